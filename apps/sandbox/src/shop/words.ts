import { dollars } from '../kit/text.ts';
import type { Shop } from './catalogue.ts';

const ENGLISH = {
  lists: {
    all: 'All products',
    laptops: 'Laptops',
    monitors: 'Monitors',
    keyboards: 'Keyboards',
    headphones: 'Headphones',
  },
  kinds: { laptops: 'Laptop', monitors: 'Monitor', keyboards: 'Keyboard', headphones: 'Headphones' },
  columns: ['Product', 'Category', 'Details', 'Price', 'Availability'],
  stock: (units: number): string =>
    units > 5 ? 'In stock' : units > 0 ? `In stock, only ${units} left` : 'Out of stock',
  price: dollars,
  position: (page: number, pages: number): string => `Page ${page} of ${pages}`,
  tagline: 'Free delivery and 30 days to change your mind.',
  pages: 'Pages',
  previous: 'Previous',
  next: 'Next',
  more: 'Load more',
  quantity: 'Quantity',
  add: 'Add to cart',
  cart: 'Cart',
  empty: 'Your cart is empty.',
  total: 'Total',
  checkout: 'Checkout',
  proceed: 'Proceed to checkout',
  address: { name: 'Full name', email: 'Email', street: 'Street address', city: 'City', postcode: 'Postcode' },
  delivery: 'Delivery',
  speeds: ['Standard', 'Express'],
  payment: 'You pay when your order arrives.',
  order: 'Place order',
  thanks: 'Thank you for your order',
};

export type Words = typeof ENGLISH;

const GERMAN: Words = {
  lists: {
    all: 'Alle Artikel',
    laptops: 'Laptops',
    monitors: 'Monitore',
    keyboards: 'Tastaturen',
    headphones: 'Kopfhörer',
  },
  kinds: { laptops: 'Laptop', monitors: 'Monitor', keyboards: 'Tastatur', headphones: 'Kopfhörer' },
  columns: ['Artikel', 'Kategorie', 'Details', 'Preis', 'Verfügbarkeit'],
  stock: (units): string => (units > 5 ? 'Auf Lager' : units > 0 ? `Nur noch ${units} auf Lager` : 'Nicht auf Lager'),
  price: (cents): string => `${(cents / 100).toLocaleString('de-DE', { minimumFractionDigits: 2 })} €`,
  position: (page, pages): string => `Seite ${page} von ${pages}`,
  tagline: 'Kostenloser Versand und 30 Tage Rückgaberecht.',
  pages: 'Seiten',
  previous: 'Zurück',
  next: 'Weiter',
  more: 'Mehr laden',
  quantity: 'Menge',
  add: 'In den Warenkorb',
  cart: 'Warenkorb',
  empty: 'Ihr Warenkorb ist leer.',
  total: 'Summe',
  checkout: 'Kasse',
  proceed: 'Zur Kasse',
  address: {
    name: 'Vor- und Nachname',
    email: 'E-Mail',
    street: 'Straße und Hausnummer',
    city: 'Ort',
    postcode: 'PLZ',
  },
  delivery: 'Versand',
  speeds: ['Standard', 'Express'],
  payment: 'Sie bezahlen bei Lieferung.',
  order: 'Zahlungspflichtig bestellen',
  thanks: 'Vielen Dank für Ihre Bestellung',
};

export function wordsFor({ german }: Shop): Words {
  return german ? GERMAN : ENGLISH;
}
