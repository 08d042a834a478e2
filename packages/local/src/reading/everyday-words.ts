// What visitors and sites call the same thing. A group ends at a line break or a bar.

const MONEY = `
  rate price cost charge | rent cost | bill charge fee invoice | surcharge extra supplement | discount saving concession
  discount promo voucher coupon code offer | budget allowance | deposit bond | free complimentary | tip gratuity
  income earn salary | payday salary | contribute add | award worth | spend order purchase | rise increase
  hour hourly hr | day daily | night nightly overnight | week weekly wk | month pcm | year annually annum pa`;

const BUYING = `
  buy bought acquire sold | resell resale | stock sold backorder | return refund exchange | dispatch despatch ship
  postage shipping | courier carrier | collect collection pickup | cutoff deadline | window within period
  cancel cancellation terminate termination leave exit | pause freeze suspend | signup enrol enroll enrollment joining
  join membership | setup installation activation | contract agreement term | plan package tier policy membership
  pass permit ticket | subscription subscribe | complaint complain | owner buyer | insurance insured cover policy
  excess deductible | additional extra second another | another different other | appointment consultation booking
  checkup examination exam | trial try | missed show | repair fix mend | provider supplier`;

const PEOPLE = `
  student pupil learner | child junior son daughter | baby infant toddler | senior pensioner retired | teen teenager youth
  staff colleague worker | customer client | party group | member subscriber | people staff | husband wife spouse married
  boss head director chief | ceo chief | headteacher principal head | teach coach trainer instructor | captain master skipper
  die died death | nervous anxious | sick ill illness sickness absence unwell | pregnant prenatal antenatal maternity
  disabled accessible accessibility wheelchair | daycare childcare creche nursery | study graduate qualify trained
  graduation commencement | charity nonprofit | holiday vacation leave | training learning course | class lesson session
  speak fluent | start found launch | publish release | write by | autobiography memoir | qualify eligible | job role
  give gave donate | marry marriage wed | run direct | talk speaker lecture | artwork illustration | support help | pensioner older`;

const TRAVEL = `
  taxi cab | bus coach shuttle | train rail railway | boat ferry vessel ship sailing | plane aircraft flight fly
  motorbike motorcycle | car vehicle van | luggage baggage bag suitcase | trip journey crossing | hike trail walk
  route line service | overseas abroad international | arrive arrival land | timetable schedule | parking garage
  single oneway | early earliest first | late latest last | bring carry take | divert diversion | mileage mile
  lift elevator | toilet restroom bathroom wc | shop store branch showroom | headquarters based office | town city centre center
  house home property | flat apartment | empty unoccupied vacant | garden yard | campsite campground camping | held venue`;

const THINGS = `
  sofa couch | fridge refrigerator | washer washing | rubbish trash garbage waste bin | router hub modem | tv television
  screen display | ram memory | disk storage ssd | battery playtime runtime | laptop notebook | mobile cell smartphone
  film movie | newspaper paper | story article | medical health | vaccine vaccination shot jab | chip microchip
  puppy pet | kitten pet | tooth teeth dental | surgery operation | alcohol drink wine beer | food meal eat feed
  lunch meal | dinner meal | serve feed portion | substitute swap instead | dress attire wear | atm cash | noise loud
  app application | colour available | limit allowance | allow permit welcome accept prohibit ban | required mandatory compulsory
  broken damaged faulty | lost missing | reset restore | rating rated grade | hours close | urgent emergency
  made manufactured | fail failure | room location | target aim goal | threshold exceed limit | scheduled planned`;

export const EVERYDAY_WORDS = [MONEY, BUYING, PEOPLE, TRAVEL, THINGS].join('\n');

/** Verbs with a particle, which a page tends to put in one word. */
const PHRASAL: [RegExp, string][] = [
  [/\b(?:send|give|take) ((?:\w+ ){0,3}?)back\b/, 'return $1'],
  [/\b(?:go|goes|gone|went) up\b/, 'rise'],
  [/\b(?:pull|drop)(?:s|ped|ed)? out\b/, 'withdraw'],
  [/\bgets? in\W*$/, 'arrive'],
  [/\b(?:take|taken) away\b/, 'remove'],
  [/\bin charge of\b/, 'managing'],
  [/\broll (?:over|(?=(?:\w+ ){1,2}into))/, 'carry '],
];

export function withPlainVerbs(question: string): string {
  return PHRASAL.reduce((text, [phrase, verb]) => text.replace(phrase, verb), question);
}
