import type { AppTask } from './application.ts';

export const LIBRARY = `
INSERT INTO library_author (name, country) VALUES
  ('Ilse Brandt', 'Austria'), ('Kofi Mensah', 'Ghana'), ('Rosa Quintero', 'Chile'), ('Anders Holm', 'Norway');
INSERT INTO library_book (title, author_id, genre, copies, shelf, lendable) VALUES
  ('A Quiet Harbour', 4, 'Crime', 3, 'C4', 1), ('Bridges of the Danube', 1, 'History', 2, 'H1', 1),
  ('Copper Sky', 3, 'Poetry', 1, 'P7', 1), ('Dust and Gold', 2, 'History', 5, 'H3', 1),
  ('Letters from the Coast', 2, 'Travel', 2, 'T2', 1), ('Night Ferry', 4, 'Crime', 4, 'C9', 1),
  ('Night Ferry Returns', 4, 'Crime', 1, 'C12', 1), ('Salt Roads', 3, 'Travel', 6, 'T5', 0),
  ('The Glass Orchard', 1, 'Poetry', 2, 'P2', 1), ('Winter in Valdivia', 3, 'Travel', 14, 'T8', 1);
INSERT INTO library_member (name, email, phone, plan, expires, newsletter) VALUES
  ('Hana Sato', 'hana@post.example', '555-0141', 'Standard', '2031-03-31', 1),
  ('Owen Price', 'owen@mail.example', '555-0178', 'Student', '2030-09-30', 0),
  ('Owen Pritchard', 'pritchard@mail.example', '555-0102', 'Family', '2031-01-15', 1),
  ('Leila Farouk', 'leila@post.example', '555-0166', 'Standard', '2030-11-01', 0);
`;

const BOOKS = '/library/book/';
const MEMBERS = '/library/member/';

const SIGNED_IN: AppTask[] = [
  { id: 'search-open', text: 'Search the books for orchard and open the one it finds', url: /book\/9\/change/ },
  { id: 'pick-filter', text: 'only show me the travel books', start: BOOKS, url: /book\/\?genre__exact=Travel$/ },
  { id: 'open-history', text: 'Can I see the change history for the member Hana Sato?', url: /member\/1\/history/ },
  {
    id: 'lookup-country',
    text: 'Which country is Kofi Mensah from?',
    expected: { answer: '^(?!.*(Chile|Austria)).*Ghana' },
  },
  { id: 'lookup-phone', text: 'phone number for Owen Price', start: MEMBERS, expected: { answer: '555-0178' } },
  {
    id: 'lookup-copies',
    text: 'I need to know how many copies we hold of Winter in Valdivia.',
    start: BOOKS,
    expected: { answer: '\\b14\\b' },
  },
  {
    id: 'create-author',
    text: 'Add Mei Tanaka from Japan as a new author.',
    changes: { 'author/5': 'Mei Tanaka|Japan' },
  },
  {
    id: 'create-book',
    text: 'Please create a book titled "River Songs" by Rosa Quintero, genre Poetry, with 3 copies.',
    changes: { 'book/11': 'River Songs|3|Poetry|3||1' },
  },
  {
    id: 'create-member',
    text: 'register a member - name: Jonas Weber, email: jonas@post.example, plan: Student',
    start: MEMBERS,
    changes: { 'member/5': 'Jonas Weber|jonas@post.example||Student||0' },
  },
  { id: 'create-group', text: "We need a group called 'Weekend staff'", changes: { 'group/1': 'Weekend staff' } },
  {
    id: 'edit-shelf',
    text: 'Night Ferry has moved to shelf C2. Update its record.',
    start: BOOKS,
    changes: { 'book/6': 'Night Ferry|4|Crime|4|C2|1' },
  },
  {
    id: 'edit-next-page',
    text: 'Find the book The Glass Orchard, set copies to 7 and change the genre to History.',
    changes: { 'book/9': 'The Glass Orchard|1|History|7|P2|1' },
  },
  {
    id: 'edit-date',
    text: "Could you extend Leila Farouk's membership so that it expires on 2032-06-30?",
    changes: { 'member/4': 'Leila Farouk|leila@post.example|555-0166|Standard|2032-06-30|0' },
  },
  {
    id: 'pick-plan',
    text: 'switch Hana Sato to the Family plan',
    start: MEMBERS,
    changes: { 'member/1': 'Hana Sato|hana@post.example|555-0141|Family|2031-03-31|1' },
  },
  {
    id: 'tick-off',
    text: 'Unsubscribe Owen Pritchard from the newsletter.',
    start: MEMBERS,
    changes: { 'member/3': 'Owen Pritchard|pritchard@mail.example|555-0102|Family|2031-01-15|0' },
  },
  {
    id: 'tick-staff',
    text: 'Give the user volunteer staff status',
    changes: { 'user/volunteer': '||help@library.example|1|1|0' },
  },
  { id: 'delete-one', text: 'Owen Price has left, so remove him from the members.', changes: { 'member/2': null } },
  {
    id: 'delete-two',
    text: 'Delete "Copper Sky" and "Dust and Gold".',
    start: BOOKS,
    changes: { 'book/3': null, 'book/4': null },
  },
  { id: 'no-record', text: 'Delete the book Morning Ferry.', start: BOOKS, impossible: true, changes: {} },
  { id: 'no-field', text: "Set Hana Sato's postcode to 4051", start: MEMBERS, impossible: true, changes: {} },
  { id: 'no-feature', text: 'Export the list of authors as a CSV file, please.', impossible: true, changes: {} },
];

export const DJANGO_TASKS: AppTask[] = [
  { id: 'sign-in', text: 'Get me signed in, my username is librarian.', session: 'asked' },
  {
    id: 'sign-in-edit',
    text: 'Log in as "librarian", then go to Books and make Salt Roads available for loan.',
    session: 'asked',
    changes: { 'book/8': 'Salt Roads|3|Travel|6|T5|1' },
  },
  ...SIGNED_IN.map((task): AppTask => ({ ...task, session: 'given' })),
];
