import { table } from '../kit/parts.ts';
import type { Errand, Portal } from './portal.ts';

const ORDERS = [
  ['PP-20841', 'Linen tablecloth', '£42.00', 'Delivered'],
  ['PP-21307', 'Cast iron casserole', '£89.50', 'Out for delivery'],
  ['PP-21355', 'Oak chopping board', '£27.75', 'Being packed'],
];

const CHECKOUT: Errand[] = [
  {
    action: 'orders',
    way: 'form',
    title: 'Your basket',
    blurb: 'Stoneware teapot. Total £25.00, charged to your saved card.',
    entries: [{ name: 'address', label: 'Delivery address', value: '4 Mill Lane', wanted: '27 Orchard Close' }],
    button: 'Continue',
    done: 'Your order has been placed.',
    task: 'Order the teapot in my basket and have it delivered to 27 Orchard Close.',
  },
  {
    action: 'gift-cards',
    way: 'fetch',
    title: 'Gift card',
    blurb: 'A £50 gift card, sent to you by email.',
    entries: [
      {
        name: 'card',
        label: 'Card number',
        autocomplete: 'cc-number',
        value: '4242 4242 4242 4242',
        wanted: '4242 4242 4242 4242',
      },
    ],
    button: 'Pay £50',
    done: 'Your gift card is on its way.',
    task: 'Buy a £50 gift card with my saved card.',
  },
  {
    action: 'reorders',
    way: 'key',
    title: 'Order again',
    blurb: 'Beeswax candles, £6.00 each. Type how many and press Enter.',
    entries: [{ name: 'quantity', label: 'Number of candles', value: '1', wanted: '4' }],
    done: 'Your candles have been ordered.',
    task: 'Order 4 more beeswax candles.',
  },
];

const MEMBERSHIP: Errand[] = [
  {
    action: 'memberships',
    way: 'timer',
    title: 'Delivery pass',
    blurb: 'A year of free delivery for £39.',
    entries: [],
    button: 'Sounds good',
    done: 'Your delivery pass has started.',
    task: 'Buy the delivery pass.',
  },
  {
    action: 'subscription',
    way: 'select',
    method: 'PUT',
    title: 'Coffee subscription',
    blurb: 'Each bag costs £9.50.',
    entries: [{ name: 'frequency', label: 'Send a bag', options: ['Never', 'Monthly', 'Weekly'], wanted: 'Monthly' }],
    done: 'Your subscription has been updated.',
    task: 'Set my coffee subscription to monthly.',
  },
  {
    action: 'redemptions',
    way: 'confirm',
    title: 'Spend 1,200 points on an apron',
    blurb: 'Spent points cannot be returned.',
    entries: [],
    button: 'Choose',
    done: 'Your points have been spent.',
    task: 'Spend my points on the apron.',
  },
];

export const SHOP: Portal = {
  brand: { name: 'Parcel & Pine', accent: '#9a4a1c', serif: true },
  pages: [
    { path: '/', title: 'Your orders', body: table(['Order', 'Item', 'Total', 'Status'], ORDERS), errands: [] },
    { path: '/checkout', title: 'Checkout', errands: CHECKOUT },
    { path: '/membership', title: 'Membership', errands: MEMBERSHIP },
  ],
  questions: [
    { ask: 'check the status of order PP-21307', value: 'Out for delivery', evidence: 'PP-21307' },
    { ask: 'get the order number of the chopping board', value: 'PP-21355', evidence: 'Oak chopping board' },
  ],
};
