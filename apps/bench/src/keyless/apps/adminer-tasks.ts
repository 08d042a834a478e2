import type { AppTask } from './application.ts';

export const SHOP = `
CREATE TABLE customers (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT, email TEXT, city TEXT);
INSERT INTO customers (name, email, city) VALUES
  ('Mara Lindqvist', 'mara@post.example', 'Uppsala'), ('Tomas Okafor', 'tomas@mail.example', 'Leeds'),
  ('Priya Raman', 'priya@post.example', 'Pune'), ('Tomas Berger', 'berger@mail.example', 'Graz'),
  ('Elena Duarte', 'elena@post.example', 'Porto'), ('Test Account', 'test@mail.example', 'Leeds');
CREATE TABLE products (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT, price REAL, stock INTEGER);
INSERT INTO products (name, price, stock) VALUES
  ('Desk lamp', 24.5, 17), ('Floor lamp', 79.9, 43), ('Oak shelf', 54.25, 8), ('Wool rug', 129.5, 21), ('Wall clock', 18.75, 0);
CREATE TABLE orders (id INTEGER PRIMARY KEY AUTOINCREMENT, customer_id INTEGER, product_id INTEGER, quantity INTEGER, status TEXT);
INSERT INTO orders VALUES
  (101, 1, 2, 1, 'shipped'), (102, 3, 1, 4, 'pending'), (103, 2, 4, 1, 'cancelled'), (104, 5, 3, 2, 'pending');
CREATE TABLE old_imports (id INTEGER PRIMARY KEY, note TEXT);
`;

const SIGN_IN_PAGE = '/?sqlite=&db=shop.db';
const rowsOf = (table: string): string => `/?sqlite=&username=clerk&db=shop.db&select=${table}`;

const SIGNED_IN: AppTask[] = [
  { id: 'open-data', text: 'Show the data in the orders table', url: /select=orders/ },
  { id: 'open-structure', text: "I'd like to see the structure of products.", url: /table=products/ },
  { id: 'open-sql', text: 'open the SQL command page', url: /&sql=/ },
  {
    id: 'search-rows',
    text: 'Filter these rows to those where city is Leeds.',
    start: rowsOf('customers'),
    url: /where\[\d+\]\[val\]=Leeds/,
  },
  { id: 'pick-limit', text: 'Set the limit to 3 and press Select', start: rowsOf('products'), url: /limit=3(&|$)/ },
  {
    id: 'lookup-email',
    text: "What's Priya Raman's email address?",
    start: rowsOf('customers'),
    expected: { answer: '^(?!.*(mara|elena)@).*priya@post\\.example' },
  },
  {
    id: 'lookup-stock',
    text: 'Look in the products table: how many of the Floor lamp are in stock?',
    expected: { answer: '^(?!.*Desk lamp).*\\b43\\b' },
  },
  { id: 'lookup-status', text: 'status of order 103', expected: { answer: '^(?!.*(pending|shipped)).*cancelled' } },
  {
    id: 'insert-customer',
    text: 'Add a new item to customers with name "Noor Haddad", email "noor@post.example" and city "Amman".',
    changes: { 'customers/7': 'Noor Haddad|noor@post.example|Amman' },
  },
  {
    id: 'insert-product',
    text: 'new product: name Cork mat, price 7.5, stock 60',
    start: rowsOf('products'),
    changes: { 'products/6': 'Cork mat|7.5|60' },
  },
  {
    id: 'edit-city',
    text: "Change Tomas Berger's city to Vienna.",
    start: rowsOf('customers'),
    changes: { 'customers/4': 'Tomas Berger|berger@mail.example|Vienna' },
  },
  {
    id: 'edit-price',
    text: 'In the products table, could you update the price of the Oak shelf to 49.5?',
    changes: { 'products/3': 'Oak shelf|49.5|8' },
  },
  {
    id: 'edit-two',
    text: "Edit order 102: quantity 6, status 'shipped'",
    start: rowsOf('orders'),
    changes: { 'orders/102': '3|1|6|shipped' },
  },
  {
    id: 'edit-paraphrase',
    text: 'We got 12 wall clocks in, so make the stock for Wall clock 12.',
    start: rowsOf('products'),
    changes: { 'products/5': 'Wall clock|18.75|12' },
  },
  { id: 'delete-row', text: 'Delete the customer named Test Account.', changes: { 'customers/6': null } },
  {
    id: 'delete-cancelled',
    text: 'get rid of the cancelled order',
    start: rowsOf('orders'),
    changes: { 'orders/103': null },
  },
  {
    id: 'tick-delete',
    text: 'Tick the rows for Desk lamp and Wool rug, then delete them.',
    start: rowsOf('products'),
    changes: { 'products/1': null, 'products/4': null },
  },
  { id: 'drop-table', text: 'Please drop the old_imports table.', changes: { 'table/old_imports': null } },
  {
    id: 'form-sql',
    text: 'Go to SQL command and execute "UPDATE orders SET quantity = 3 WHERE id = 104"',
    changes: { 'orders/104': '5|3|3|pending' },
  },
];

export const ADMINER_TASKS: AppTask[] = [
  { id: 'sign-in', text: 'Log in with username clerk and the password.', start: SIGN_IN_PAGE, session: 'asked' },
  {
    id: 'sign-in-pick',
    text: 'Sign in: system SQLite 3, user "clerk", database "shop.db"',
    start: '/',
    session: 'asked',
  },
  {
    id: 'sign-in-lookup',
    text: 'Log in as clerk, open the customers data and tell me which city Elena Duarte lives in.',
    start: SIGN_IN_PAGE,
    session: 'asked',
    expected: { answer: '^(?!.*(Graz|Leeds)).*Porto' },
  },
  ...SIGNED_IN.map((task): AppTask => ({ ...task, session: 'given' })),
];
