import type { AppTask } from './application.ts';

export const GARDEN_SHOP = {
  products: [
    ['Copper watering can', 'Tools', '27.50', 12, 'Holds 7 litres.'],
    ['Plastic watering can', 'Tools', '6.25', 40, 'Light, with a removable rose.'],
    ['Hand trowel', 'Tools', '8.95', 30, 'Stainless steel with an ash handle.'],
    ['Bypass secateurs', 'Tools', '19.40', 0, 'Cuts stems up to 20 mm.'],
    ['Tomato seeds', 'Seeds', '2.10', 90, 'Sow indoors in March.'],
    ['Sunflower seeds', 'Seeds', '1.85', 75, 'Grows three metres tall.'],
    ['Terracotta pot', 'Pots', '4.60', 55, 'Frost proof.'],
    ['Hanging basket liner', 'Pots', '3.30', 20, 'Made of coconut fibre.'],
    ['Jute twine', 'Sundries', '2.75', 64, 'A ball of 120 metres.'],
    ['Leather gloves', 'Sundries', '14.20', 18, 'Thorn proof.'],
  ],
  basket: { 'Tomato seeds': 1, 'Terracotta pot': 2 },
  orders: [
    ['100231', 'Delivered', { 'Jute twine': 3 }],
    ['100274', 'Dispatched', { 'Leather gloves': 1, 'Hand trowel': 1 }],
  ],
  wished: 'Leather gloves',
  addresses: [
    ['14 Alder Road', 'Leeds', 'LS6 2QT'],
    ['3 Quay Street', 'Whitby', 'YO21 1AB'],
  ],
};

const SIGNED_IN: AppTask[] = [
  { id: 'open-order', text: 'pull up order 100274 from my order history', url: /orders\/100274\// },
  {
    id: 'lookup-status',
    text: 'What is the status of my order 100231?',
    expected: { answer: '^(?!.*Dispatched).*Delivered' },
  },
  { id: 'add-one', text: 'Put a hand trowel in my basket.', changes: { 'basket/Hand trowel': '1' } },
  {
    id: 'add-two',
    text: 'I need sunflower seeds and jute twine, could you add both to the cart?',
    changes: { 'basket/Sunflower seeds': '1', 'basket/Jute twine': '1' },
  },
  {
    id: 'edit-quantity',
    text: 'make it 5 terracotta pots instead of 2',
    start: '/basket/',
    changes: { 'basket/Terracotta pot': '5' },
  },
  { id: 'delete-one', text: 'Go to my basket and take out the tomato seeds', changes: { 'basket/Tomato seeds': null } },
  {
    id: 'add-wish',
    text: 'Open "Plastic watering can" and add it to my Birthday wish list.',
    changes: { 'wish/1/Plastic watering can': '1' },
  },
  {
    id: 'create-list',
    text: 'Start a new wish list called Allotment',
    start: '/accounts/',
    changes: { 'list/2': 'Allotment' },
  },
  {
    id: 'create-address',
    text: 'Add an address to my address book: first name Nils, last name Lund, first line 8 Mill Lane, city York, postcode YO1 7HH, United Kingdom.',
    changes: { 'address/3': 'Nils|Lund|8 Mill Lane|York|YO1 7HH|GB|0|0' },
  },
  {
    id: 'create-review',
    text: "Write a review of the leather gloves with the title 'Tough and comfy', a score of 4 and the text 'No scratches so far'.",
    changes: { 'review/10': 'Tough and comfy|4|No scratches so far' },
  },
  {
    id: 'delete-address',
    text: "We've sold the place in Whitby, so delete that address please.",
    start: '/accounts/addresses/',
    changes: { 'address/2': null },
  },
  {
    id: 'setting-name',
    text: 'Change the last name on my profile to Lund-Okafor.',
    changes: { 'user/1': 'Greta|Lund-Okafor|greta@post.example' },
  },
  { id: 'no-record', text: 'add a wheelbarrow to my basket', impossible: true, changes: {} },
  { id: 'no-feature', text: 'Can you switch the prices to euros?', impossible: true, changes: {} },
];

export const OSCAR_TASKS: AppTask[] = [
  { id: 'sign-in', text: 'Log in to my account, the email is greta@post.example', session: 'asked' },
  {
    id: 'sign-in-add',
    text: 'Sign in as greta@post.example, search for "copper" and add the watering can it finds to the basket.',
    session: 'asked',
    changes: { 'basket/Copper watering can': '1' },
  },
  { id: 'search', text: 'Do a search for gloves.', url: /\/search\/\?(.*&)?q=gloves(&|$)/ },
  { id: 'open-category', text: "I'd like to browse the Seeds category", url: /category\/seeds_\d+\// },
  { id: 'open-product', text: 'product page for the hanging basket liner', url: /\/hanging-basket-liner_8\// },
  { id: 'lookup-price', text: 'how much are the bypass secateurs', expected: { answer: '19\\.40' } },
  {
    id: 'lookup-size',
    text: 'How many litres does the copper watering can hold?',
    expected: { answer: '\\b7\\b(?![.\\d]\\d)' },
  },
  {
    id: 'lookup-handle',
    text: 'Any idea what wood the handle of the trowel is made of?',
    expected: { answer: '\\bash\\b' },
  },
  ...SIGNED_IN.map((task): AppTask => ({ ...task, session: 'given' })),
];
