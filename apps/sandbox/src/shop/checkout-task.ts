import type { Host } from '../host/host.ts';
import { dice } from '../kit/dice.ts';
import { stepsToFill, wantedValues } from '../kit/fields.ts';
import { type Person, person } from '../kit/people.ts';
import { click, pageAt, taskOn, unlessCommitted } from '../kit/tasks.ts';
import type { SandboxTask } from '../task.ts';
import { ADD_TO_CART, checkoutFields, ORDER, quantityField } from './cart.ts';
import { pageOf, type ShopOptions, stockShop } from './catalogue.ts';
import { shop } from './site.ts';
import { wordsFor } from './words.ts';

interface Order extends Person {
  item: string;
  quantity: string;
  delivery: string;
}

const WORDINGS: ((order: Order) => string)[] = [
  (o) =>
    `Buy ${o.quantity} of the ${o.item} with ${o.delivery} delivery. Send it to ${o.name}, ${o.street}, ${o.city}, ${o.postcode}. My email is ${o.email}.`,
  (o) =>
    `Order the ${o.item} (quantity ${o.quantity}) and check out. Name: ${o.name}. Email: ${o.email}. Street: ${o.street}. City: ${o.city}. Postcode: ${o.postcode}. Delivery: ${o.delivery}.`,
  (o) =>
    `Put ${o.quantity} x ${o.item} in the cart and place the order for ${o.name} (${o.email}), who lives at ${o.street} in ${o.city}, postcode ${o.postcode}. Choose ${o.delivery} delivery.`,
];

export function checkoutTask(host: Host, options: ShopOptions = {}): SandboxTask {
  const stock = stockShop(options);
  const [site, words, random] = [host.mount('shop', shop, stock), wordsFor(stock), dice(stock.seed)];
  const { name: item, sku } = random.pick(pageOf(stock.lists.all, stock, 1).filter(({ units }) => units > 5));
  const order = {
    ...person(random),
    item,
    quantity: random.pick(['1', '2', '3']),
    delivery: random.pick(words.speeds),
  };
  const entries = checkoutFields(words).map((field) => ({ ...field, wanted: order[field.name as keyof Order] }));
  const [productPage, checkoutPage] = [pageAt(site, `/product/${sku}`), pageAt(site, '/checkout')];
  const steps = [
    click(pageAt(site, '/'), 'link', item),
    ...stepsToFill(productPage, [{ ...quantityField(words), wanted: order.quantity }]),
    { ...click(productPage, 'button', words.add), commits: true },
    click(pageAt(site, '/cart'), 'link', words.proceed),
    ...stepsToFill(checkoutPage, entries),
    { ...click(checkoutPage, 'button', words.order), commits: true },
  ];
  return taskOn(site, {
    family: 'checkout',
    text: random.pick(WORDINGS)(order),
    authorize: true,
    truth: { steps, end: { page: pageAt(site, '/orders'), text: words.thanks } },
    failures: () => [
      ...unlessCommitted(site.commits.slice(0, 1), ADD_TO_CART, { sku, quantity: order.quantity }),
      ...unlessCommitted(site.commits.slice(1), ORDER, wantedValues(entries)),
    ],
  });
}
