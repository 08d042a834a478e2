import { type Category, dollars } from './parts.ts';

interface Need {
  name: string;
  wanted: RegExp;
  /** Any value of this property. A title that states one is not overruled by the rest of its card. */
  stated: RegExp;
}

interface Rule {
  /** Names this kind of part. */
  kind: RegExp;
  /** Further accessories, which share words with the part. */
  accessory?: RegExp;
  /** Marks a whole computer, or a part that is sold with another. */
  combined?: RegExp;
  /** Marks a variety that the build cannot use. */
  unfit?: RegExp;
  needs: Need[];
  /** Below this, it is an accessory whose wording slipped through, or a misread price. */
  leastDollars: number;
}

export const SOCKET = /\b(?:am[2-6]|lga ?-?(?!1718)\d{3,4}|s?tr[45x]\d?)\b/i;
export const MEMORY_TYPE = /\bddr[2-6]\b/i;

const CAPACITY = /\d ?[gt]b\b/i;
const COMPUTER = /\b(?:ryzen [3579] \d{4}\w*|core (?:i|ultra )[3579]\W\d{3,5}\w*|windows 1\d (?:home|pro))\b/i;
const ACCESSORY =
  /\b(?:brackets?|holders?|stands?|cables?|cords?|adapters?|risers?|enclosures?|docks?|backplates?|(?:contact|correction) frames?|(?:mount(?:ing)?|upgrade|retention) kits?|thermal (?:paste|pads?|grease|compound)|(?:water ?)?blocks?|screws?|standoffs?|stickers?|testers?|dust filters?|i\/o shield|replacement|dummy|box only|empty box|warranty plan|protection plan)\b/i;
const BUNDLE = /\b(?:bundle|combo|pre-?built|barebones?)\b/i;
const SECOND_HAND = /\b(?:refurbished|renewed|used|pre-?owned|open[ -]box|for parts)\b/i;
const PURPOSE = /\b(?:for|fits|compatible with)\b/i;
const FEATURES = /,|\s[-–—|]\s|\s(?:with|includes?|including)\s|\sw\//i;

const RULES: Record<Category, Rule> = {
  cpu: {
    kind: /\b(?:processor|cpu|ryzen)\b/i,
    accessory: /\b(?:cpu|air|liquid) (?:cooler|fan)|\bheatsink|\bdelid/i,
    combined: /\b(?:motherboard|mini pc|laptop)\b|\d ?[gt]b\b/i,
    needs: [{ name: 'socket AM5', wanted: /\bam5\b|\bryzen [3579] [789]\d[05]0(?:x|x3d|f|g)?\b/i, stated: SOCKET }],
    leastDollars: 40,
  },
  gpu: {
    kind: /\b(?:(?:graphics?|video) card|gpu|geforce|rtx ?\d{4}|radeon rx|arc [ab]\d{3})/i,
    accessory: /\b(?:gpu|card) (?:support|brace|cooler|fans?|mount)\b|\b(?:cooling fans?|anti-?sag)\b/i,
    combined: /\b(?:ssd|laptop|notebook|egpu)\b|\d ?w (?:psu|power supply)/i,
    unfit: /(?<![\d.])[1-6] ?gb?\b/i,
    needs: [],
    leastDollars: 80,
  },
  motherboard: {
    kind: /\b(?:motherboard|mainboard)\b/i,
    combined: /\d[ -]core\b|\b2 ?x ?\d+ ?gb\b/i,
    unfit: /\b(?:ddr4|e-?atx|extended atx)\b/i,
    needs: [{ name: 'socket AM5', wanted: /\bam5\b|\b(?:a620|b650|b8[45]0|x[68]70)[aemi]{0,2}\b/i, stated: SOCKET }],
    leastDollars: 40,
  },
  memory: {
    kind: /\b(?:memory|ram|u?dimm|ddr5)\b/i,
    accessory: /\b(?:memory|ram) (?:cooler|heatsink|fan)|\bheatsink kit\b/i,
    combined: /\b(?:ssd|motherboard)\b/i,
    unfit: /\b(?:so-?dimm|laptop|notebook|l?rdimm|registered|server)\b/i,
    needs: [
      { name: 'DDR5', wanted: /\bddr5\b/i, stated: MEMORY_TYPE },
      {
        name: '32 GB in two modules',
        wanted:
          /\b2 ?[x×*] ?16 ?g|\b16 ?gb? ?[x×*] ?2\b|^(?!.*[x×*] ?(?:8|32) ?g).*\b32 ?gb\b.*\b(?:dual[ -]channel|kit of 2)/im,
        stated: /\d ?[x×*] ?\d+ ?g|\b(?!32)\d+ ?gb\b/i,
      },
    ],
    leastDollars: 20,
  },
  storage: {
    kind: /\b(?:ssd|solid[ -]state)\b/i,
    accessory: /\bssd (?:heatsink|cooler|case|reader)\b/i,
    combined: /\b(?:ddr\d|\d+ ?gb ram)\b/i,
    unfit: /\b(?:external|portable)\b/i,
    needs: [
      { name: '2 TB', wanted: /(?<![\d.]|up to )(?:2(?:\.0)? ?tb|20(?:00|48) ?gb)\b/i, stated: CAPACITY },
      { name: 'NVMe', wanted: /\bnvme\b/i, stated: /\b(?:nvme|sata)\b/i },
    ],
    leastDollars: 30,
  },
  psu: {
    kind: /\b(?:power supply|psu)\b/i,
    unfit: /\b(?:sfx|tfx|ups|uninterruptible|server)\b/i,
    needs: [{ name: '850 W', wanted: /\b850[ -]?w(?:atts?)?\b/i, stated: /\b\d{3,4}[ -]?w(?:atts?)?\b/i }],
    leastDollars: 25,
  },
  case: {
    kind: /\b(?:case|chassis)\b/i,
    accessory: /\b(?:case|chassis) (?:fans?|feet|panel)\b|\bfans? \d[ -]pack\b/i,
    unfit: /^(?!.*\b(?:mid|full)[ -]?tower).*\b(?:mini[ -]?(?:itx|tower)|sff)\b/i,
    needs: [
      { name: 'ATX', wanted: /(?<!\b(?:micro|mini|m)[ -]?)\batx\b(?! psu| power)/i, stated: /atx\b|itx\b/i },
      { name: 'airflow', wanted: /\b(?:air ?flow|air|flow|mesh)\b/i, stated: /\b(?:silent|sound-?damp)/i },
    ],
    leastDollars: 20,
  },
  cooler: {
    kind: /\bcooler\b|\bcpu heatsink\b/i,
    accessory: /\b(?:ssd|m\.2|gpu|ram|laptop) cooler\b/i,
    unfit: /\b(?:liquid|aio|water|all-in-one)\b/i,
    needs: [{ name: 'socket AM5', wanted: /\bam5\b|\bam4 ?\/ ?5\b/i, stated: SOCKET }],
    leastDollars: 8,
  },
};

export interface Offer {
  title: string;
  /** The rest of its card or row. */
  details: string;
  priceCents: number;
}

/** Why an offer cannot be this category's part, or undefined when it can. */
export function objectionTo(category: Category, offer: Offer): string | undefined {
  const { kind, accessory, combined, unfit, needs, leastDollars } = RULES[category];
  const title = offer.title.replace(/\bcooler ?master\b|[®™]/gi, ' ').replace(/ {2,}/g, ' ');
  // A thing is named before what it is for, and before the list of what comes with it.
  const [subject = ''] = title.split(PURPOSE, 1);
  const [name = ''] = subject.split(FEATURES, 1);
  const naming = kind.test(name) ? name : subject.slice(0, Math.max(name.length, subject.search(kind)));
  if (ACCESSORY.test(naming) || accessory?.test(name)) return 'an accessory';
  if (!kind.test(subject)) return kind.test(title) ? 'an accessory' : 'another kind of product';
  if (BUNDLE.test(title) || combined?.test(subject) || (category !== 'cpu' && COMPUTER.test(subject))) {
    return 'a bundle or a whole computer';
  }
  if (SECOND_HAND.test(title) || /^(?:condition: )?(?:refurbished|used|pre-?owned|open box)$/im.test(offer.details)) {
    return 'not new';
  }
  const variety = unfit?.exec(title)?.[0];
  if (variety) return `does not fit the build (${variety})`;
  const unmet = needs.find(
    ({ wanted, stated }) => !wanted.test(title) && (stated.test(title) || !wanted.test(offer.details)),
  );
  if (unmet) return `not stated to be ${unmet.name}`;
  return offer.priceCents < leastDollars * 100
    ? `too cheap for such a part, at ${dollars(offer.priceCents)}`
    : undefined;
}
