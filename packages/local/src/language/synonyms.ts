// Stems already join most forms of a word. These are the everyday words that people use for a page's own.
// A group ends at a line break or a bar.

const ANYWHERE = `
  maximum max limit | maximum largest biggest highest | minimum min | minimum smallest lowest oldest least | big large
  weight weigh heavy | height tall high | length long | depth deep | width wide | quantity qty amount
  price cost fee charge fare | pay paid | sell sold | cheap low | delivery shipping ship deliver | warranty guarantee
  hours open | phone telephone tel mobile | email mail | located location based | city town | zip postcode
  company organisation organization employer firm | employee employ staff | population inhabitant resident
  child children kid | birth born | depart departure leave | found founder establish | begin began start
  lead led head manage run | win won winner | author write written wrote | build built construct
  make made generate produce | hold held capacity | introduce added new | display show output print | enable activate
  stop prevent | raise throw | require need | suggest recommend | default omitted standard | name call
  folder directory | argument parameter | config configuration | picture photo image | guide documentation docs manual
  signin authenticate`;

/** On a button or a field, a word is narrower than in a sentence: "Save" applies a change, and keeps nothing. */
export const SAME_ON_CONTROLS = `${ANYWHERE}
  delete remove erase discard trash destroy drop | edit change modify update rename amend correct
  add added create new insert put compose register | save apply update store | submit send post publish
  search find lookup query keyword | buy purchase order checkout | book reserve reservation booking
  signup register join enrol enroll | subscribe signup newsletter | accept agree consent
  history revision | ticket issue | bug issue | duplicate copy clone | coupon promo voucher discount | filter search | assign assignee reassign | expire expiry expiration
  close dismiss | reply respond answer | star favourite favorite | complete done finish
  cart basket bag | phone telephone tel mobile cell | username user userid signin
  password passphrase passcode pwd pass | family last | given first | zip postcode postal zipcode
  message comment note body enquiry inquiry feedback | subject topic title
  guest people person party diner attendee | passenger traveller traveler adult
  birth birthday dob born | depart departure leave outbound | return back inbound | destination arrive arrival
  amount cost | due deadline | watch follow | cabin class | colour color | settings preferences configuration configure | close resolve | url address | pin sticky | repo repository | admin administrator | account user | sort order | picture photo image avatar | nonstop direct | ceo chief`;

export const SAME_IN_TEXT = `${ANYWHERE}
  maximum max limit largest biggest highest most longest | minimum min smallest lowest oldest least shortest
  big large size | space storage size | salary pay wage earn | buy bought purchase order | month mo monthly
  year yr yearly annual | close shut | address located location based | job position role title | people person guest
  found founder establish start form | make made create generate produce | develop invent design
  hold held capacity contain | keep kept retain preserve store save remember | send sent | choose chosen pick select
  delete remove erase discard drop purge | change modify edit alter | add added introduce new
  display show shown output print list | disable deactivate | stop prevent abort
  skip bypass ignore omit | check verify validate test | convert turn translate transform
  default omitted standard usual | pass supply provide specify give | folder directory dir | option flag switch
  config configuration setting | program tool utility command | error mistake failure | bug issue problem
  fast quick speed | text string | letter character | previous last prior | latest recent newest
  concurrent simultaneous parallel | client visitor user | website site | password passphrase
  signin authenticate authentication
  run ran execute invoke launch start | stop halt abort terminate quit exit | kill terminate | cancel abort clear
  combine merge join concatenate | split separate divide | copy duplicate | rename move | replace overwrite override
  undo revert restore | repeat retry | find search locate | fetch retrieve obtain download | fix repair correct
  hide hidden suppress quiet silent | shrink reduce decrease | increase raise grow | allow permit | refuse reject deny
  set specify configure control determine define | compute calculate | sort order arrange | wait delay timeout
  whole entire complete full | every each all | several multiple | different other separate | remaining rest
  machine computer host system | shortcut key hotkey | colour color | dev development | app application
  spec specification | info information | db database | env environment | repo repository | id identifier
  bring brought introduce | take took taken | get got | begin began begun | find found | speak spoke spoken language
  teach taught teacher instructor lecturer tutor | report raise request requester reporter | worth value | late overdue
  fine penalty charge | pay paid | lose lost | leave left | lend lent | spend spent | meet met | grow grew grown
  book reserve reservation booking | hire rent rental | ticket admission entry entrance | discount off reduction
  refund reimburse | deadline due | venue location | doctor physician dr | staff team | car vehicle | bike bicycle
  pet dog | pet cat | wifi internet wireless | begin start commence | end finish | job vacancy | rating score star
  stock available availability | material fabric | size dimension | publish post | age old
  make brand manufacturer maker | near nearest closest`;

/** The words that a site files under one link. */
export const SAME_TOPIC = `
  price cost fee plan pricing pay subscription rate ticket fare admission
  contact phone email address reach call office location located hours open store
  about found founder history company mission story headquarters ceo
  team staff people founder ceo director lead head manager
  help faq support question policy return refund warranty shipping delivery
  visit hours open close ticket admission parking | job career hiring vacancy | product shop catalogue catalog store
  docs documentation guide manual reference | news blog press announce release changelog
  settings preferences account profile password notification theme language
  limit maximum big large many | install build compile require`;
