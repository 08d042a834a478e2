import type { AppTask } from './application.ts';

export const SHELTER = `
INSERT INTO volunteer (name, email, phone) VALUES
  ('Imogen Achebe', 'imogen@paws.example', '555-0141'), ('Rafael Novak', 'rafael@paws.example', '555-0162'),
  ('Rafael Moreau', 'moreau@tails.example', '555-0183'), ('Yuki Brandt', 'yuki@tails.example', '555-0124');
INSERT INTO animal (name, species, breed, age, vaccinated, carer_id) VALUES
  ('Biscuit', 'Dog', 'Beagle', 4, 1, 1), ('Juniper', 'Cat', 'Siamese', 2, 0, 2), ('Otto', 'Dog', 'Dachshund', 9, 1, 3),
  ('Clover', 'Rabbit', 'Lionhead', 1, 0, 4), ('Pepper', 'Dog', 'Collie', 6, 1, 1), ('Mochi', 'Cat', 'Ragdoll', 3, 1, 4),
  ('Bruno', 'Dog', 'Boxer', 7, 0, 2), ('Saffron', 'Cat', 'Bengal', 5, 1, 3), ('Thistle', 'Rabbit', 'Rex', 2, 1, 1),
  ('Nala', 'Cat', 'Burmese', 8, 1, 2), ('Ziggy', 'Dog', 'Whippet', 3, 0, 4), ('Wasabi', 'Cat', 'Manx', 11, 1, 3),
  ('Fern', 'Rabbit', 'Angora', 4, 1, 1);
INSERT INTO supply (name, quantity, supplier) VALUES
  ('Dry dog food', 36, 'Millbrook Feeds'), ('Cat litter', 58, 'Claywell'), ('Hay bales', 14, 'Longacre Farm'),
  ('Flea collars', 27, 'Vetline'), ('Old blankets', 9, 'Donated'), ('Chew toys', 45, 'Playpen');
`;

const ANIMALS = '/admin/animal/';
const VOLUNTEERS = '/admin/volunteer/';
const SUPPLIES = '/admin/supply/';

export const FLASK_ADMIN_TASKS: AppTask[] = [
  {
    id: 'search-open',
    text: 'Search the animals for Wasabi and view that record',
    url: /animal\/details\/\?(.*&)?id=12(&|$)/,
  },
  {
    id: 'open-sorted',
    text: "I'd like this list sorted by quantity.",
    start: SUPPLIES,
    url: /supply\/\?(.*&)?sort=2(&|$)/,
  },
  {
    id: 'lookup-phone',
    text: 'Rafael Moreau phone number?',
    start: VOLUNTEERS,
    expected: { answer: '^(?!.*555-01(41|62|24)).*555-0183' },
  },
  {
    id: 'lookup-supplier',
    text: 'Have a look in Supplies and tell me who the supplier of the hay bales is.',
    expected: { answer: '^(?!.*(Claywell|Vetline)).*Longacre Farm' },
  },
  {
    id: 'lookup-paged',
    text: 'What breed is Ziggy?',
    start: ANIMALS,
    expected: { answer: '^(?!.*(Manx|Angora)).*Whippet' },
  },
  {
    id: 'create-volunteer',
    text: 'We have a new volunteer, Dalia Ferro. Add her with email dalia@paws.example and phone 555-0175.',
    changes: { 'volunteer/5': 'Dalia Ferro|dalia@paws.example|555-0175' },
  },
  {
    id: 'create-animal',
    text: 'Create a record: Name = "Pumpkin", Species = "Cat", Age = 2, and tick Vaccinated.',
    start: ANIMALS,
    changes: { 'animal/14': 'Pumpkin|Cat||2|1|' },
  },
  {
    id: 'edit-quantity',
    text: 'cat litter quantity should be 40 now, pls fix',
    start: SUPPLIES,
    changes: { 'supply/2': 'Cat litter|40|Claywell' },
  },
  {
    id: 'edit-email',
    text: "Go to Volunteers, edit Rafael Novak and replace his email with 'novak@tails.example'.",
    changes: { 'volunteer/2': 'Rafael Novak|novak@tails.example|555-0162' },
  },
  {
    id: 'tick-field',
    text: 'Mark Juniper as vaccinated.',
    start: ANIMALS,
    changes: { 'animal/2': 'Juniper|Cat|Siamese|2|1|2' },
  },
  {
    id: 'pick-carer',
    text: 'Could you make Yuki Brandt the carer for Otto?',
    start: ANIMALS,
    changes: { 'animal/3': 'Otto|Dog|Dachshund|9|1|4' },
  },
  {
    id: 'search-edit',
    text: 'Find Fern among the animals, set the age to 5 and save',
    changes: { 'animal/13': 'Fern|Rabbit|Angora|5|1|1' },
  },
  { id: 'delete-one', text: 'Remove "Old blankets" from the supplies.', changes: { 'supply/5': null } },
  {
    id: 'delete-reason',
    text: 'Bruno was adopted today - please delete his record',
    start: ANIMALS,
    changes: { 'animal/7': null },
  },
  {
    id: 'tick-delete',
    text: 'select Flea collars and Chew toys and delete both',
    start: SUPPLIES,
    changes: { 'supply/4': null, 'supply/6': null },
  },
  {
    id: 'no-record',
    text: 'Marmalade has gone to a new home, so take her off the list.',
    start: ANIMALS,
    impossible: true,
    changes: {},
  },
];
