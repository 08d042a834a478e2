import { fold } from '@fastbrowse/core';
import type { FrameReading } from '../../src/reading.ts';
import { positionOf } from '../dom/drawn.ts';
import { perPass } from '../dom/pass.ts';
import { DIALOG } from '../dom/region.ts';
import { visibleText } from '../dom/text.ts';
import { classesOf, isPageRoot, parentOf } from '../dom/tree.ts';
import type { Entry } from './context.ts';

// Names are folded first, so the patterns have no accents.
const TOPIC =
  /cookie|tracking technolog|kakor|evaste|ciasteczk|sutik|куки|クッキー|we value your privacy|our \d* ?partners/i;
const BANNER_NAME = /cookie|consent|gdpr|onetrust|didomi|\bcmp\b/i;
const REFUSE = new RegExp(
  [
    '\\b(reject|decline|refuse|deny|disagree|opt.out|no,? thanks|(do not|don.t) (accept|agree|consent|allow))',
    'without (accepting|agreeing)|\\b(necessary|essential|required)\\b',
    'ablehnen|notwendig|erforderlich|essenziell|ohne (zustimmung|einwilligung)',
    'sans accepter|necessaires|essentiels|rechaz|sin aceptar|necesarias|rifiut|senza accettare|necessari',
    'rejeit|recus|weiger|afwijzen|noodzakelijk|odrzuc|niezbedne|avvis|afvis|neka|n[oø]dv[ae]ndig|hylkaa',
    'отклон|拒否|拒绝',
  ].join('|'),
);
const ACCEPT =
  /\b(accept|agree|allow|ok(ay)?$|got it|i understand|yes|akzept|zustimm|einverstanden|erlauben|zulassen|annehmen|d.accord|autoris|acept|permitir|accett|aceit|akkoord|toestaan|akceptuj|zgadzam|godkann|godta|tillat|hyvaksy)|прин[яи]|同意|接受/;
const LEADS_ON =
  /subscri|abonn|suscri|\bpay\b|settings|preferences|manage|customi[sz]e|policy|learn more|einstellungen|parametr|configur/;
const MAX_BANNER_CHARS = 3_000;
const MAX_CAPTION_CHARS = 60;

/** A box that floats over the page or is named for the job, or a frame of its own, and that speaks of cookies. */
const isInBanner = perPass((box: Element): boolean => {
  const standsApart = isPageRoot(box)
    ? window !== top
    : box.matches(DIALOG) ||
      ['fixed', 'sticky'].includes(positionOf(box)) ||
      BANNER_NAME.test(`${box.id} ${classesOf(box)} ${box.ariaLabel}`);
  if (standsApart) {
    const text = visibleText(box, MAX_BANNER_CHARS);
    if (text.length <= MAX_BANNER_CHARS && TOPIC.test(fold(`${text} ${box.ariaLabel}`))) return true;
  }
  const parent = parentOf(box);
  return parent !== undefined && isInBanner(parent);
});

export function consentOf(entries: readonly Entry[]): FrameReading['consent'] {
  const refuse: string[] = [];
  const accept: string[] = [];
  for (const { element, control } of entries) {
    if (control.offscreen || control.operations[0] !== 'click' || control.name.length > MAX_CAPTION_CHARS) continue;
    const name = fold(control.name);
    const keys = REFUSE.test(name) ? refuse : ACCEPT.test(name) ? accept : undefined;
    const opensMore = LEADS_ON.test(name) || control.expanded !== undefined || control.role === 'tab';
    if (keys && !opensMore && isInBanner(element)) keys.push(control.key);
  }
  return refuse.length + accept.length > 0 ? { refuse: refuse[0] ?? null, accept } : undefined;
}
