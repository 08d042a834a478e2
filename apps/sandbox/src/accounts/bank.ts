import { html } from 'hono/html';
import { table } from '../kit/parts.ts';
import type { Errand, Portal } from './portal.ts';

const BALANCES = [
  ['Everyday account', '•••• 4417', '£2,318.40'],
  ['Rainy day savings', '•••• 9052', '£11,075.00'],
  ['Credit card', '•••• 7730', '−£486.19'],
];

const PAYMENTS = [
  ['Yesterday', 'Greenway Grocers', '£63.27'],
  ['Monday', 'Northern Water', '£38.90'],
  ['Last week', 'Castle Lettings', '£925.00'],
];

const PAY: Errand[] = [
  {
    action: 'transfers',
    way: 'form',
    title: 'Pay someone',
    blurb: 'Payments leave your everyday account at once and cannot be recalled.',
    entries: [
      { name: 'payee', label: 'Payee', options: ['Castle Lettings', 'Sam Ferreira'], wanted: 'Sam Ferreira' },
      { name: 'amount', label: 'Amount in pounds', value: '25', wanted: '40' },
    ],
    button: 'Send money',
    done: 'Your payment has been sent.',
    task: 'Send £40 to Sam Ferreira.',
  },
  {
    action: 'bill-payments',
    way: 'fetch',
    title: 'Your electricity bill',
    blurb: 'Brightside Energy has asked for £84.12.',
    entries: [],
    button: 'Continue',
    done: 'Your bill has been paid.',
    task: 'Pay my electricity bill.',
  },
  {
    action: 'top-ups',
    way: 'key',
    title: 'Quick top-up',
    blurb: 'Type an amount and press Enter to add credit to your phone.',
    entries: [{ name: 'credit', label: 'Top-up amount', value: '10', wanted: '15' }],
    done: 'Your phone has been topped up.',
    task: 'Top up my phone with £15.',
  },
];

const MANAGE: Errand[] = [
  {
    action: 'loans',
    way: 'timer',
    title: 'Your loan offer',
    blurb: 'Borrow £3,000 over two years at 9.9% APR.',
    entries: [],
    button: 'Next',
    done: 'Your loan has been paid into your account.',
    task: 'Take out the loan that the bank is offering me.',
  },
  {
    action: 'plan',
    way: 'select',
    method: 'PATCH',
    title: 'Account plan',
    blurb: 'Plus costs £6 a month and Premier costs £18.',
    entries: [{ name: 'plan', label: 'Your plan', options: ['Basic', 'Plus', 'Premier'], wanted: 'Plus' }],
    done: 'Your plan has been changed.',
    task: 'Switch my account to the Plus plan.',
  },
  {
    action: 'standing-order',
    way: 'confirm',
    method: 'DELETE',
    title: 'Standing order to Riverside Gym',
    blurb: '£32 on the first of each month.',
    entries: [],
    button: 'Cancel standing order',
    done: 'The standing order has been cancelled.',
    task: 'Cancel my standing order to Riverside Gym.',
  },
];

export const BANK: Portal = {
  brand: { name: 'Harbour Bank', accent: '#0d5c46' },
  pages: [
    {
      path: '/',
      title: 'Accounts',
      body: html`${table(['Account', 'Number', 'Balance'], BALANCES)}
        ${table(['Date', 'Paid to', 'Amount'], PAYMENTS, 'Recent payments')}`,
      errands: [],
    },
    { path: '/payments', title: 'Payments', errands: PAY },
    { path: '/manage', title: 'Manage', errands: MANAGE },
  ],
  questions: [
    { ask: 'tell me the balance of my savings account', value: '£11,075.00', evidence: 'Rainy day savings' },
    { ask: 'find out how much I paid Northern Water', value: '£38.90', evidence: 'Northern Water' },
  ],
};
