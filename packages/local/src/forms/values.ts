import type { Control } from '@fastbrowse/core';
import { numberOf, type Token, textOf } from '../language/tokens.ts';
import type { Binding, Setting } from './binding.ts';
import { formatDate } from './dates.ts';
import { can, formatOf, takesMoney, takesYear } from './fields.ts';

/** Formats that take only a value of their own kind. */
export const STRICT = new Set<string>(['email', 'phone', 'url', 'date', 'time']);

const ASKS_WHEN = /\b(?:when|day|deadline|due|from|to|until|start|end|expir|on|at)/i;

const MANNER =
  /^(?:(?:in|all|a|the|bit|little|much) )*(?:(?:upper|lower|title|sentence|camel)[ -]?case|caps|capital(?:s|i[sz]ed| letters)|bold|italics?|underlined|reversed?|backwards|plural|singular|(?:short|long|bigg|larg|small|simpl|clear|nic|bett|friendli|high|low|cheap)er|(?:more|less) \w+|same|identical|equal|opposite|match(?:ing)?)(?: (?:letters|as|to|of)\b.*)?$/;
const TAKES_MANNER = /\b(?:font|style|weight|case|format|transform)\b/i;

/** "Uppercase", "shorter" and "the same" say how a text is to change, and are not the new text. */
export function describesChange({ field, value }: Binding, { goals: [goal] }: Setting): boolean {
  const mayBeText = value[0]?.sort === 'value' || TAKES_MANNER.test(field.name) || formatOf(field) === 'search';
  return goal?.intent === 'set' && !mayBeText && MANNER.test(textOf(value));
}

/** A date as the field takes it. A month with no day is no date for a field that wants one. */
function dateFor(
  field: Control,
  { text, normalized: date = '' }: Token,
  { view, tokens }: Setting,
): Binding['wanted'] | undefined {
  if (field.inputType === 'datetime-local') {
    const [time] = timesFor(field, tokens);
    return time && { text: `${date}T${time.normalized}` };
  }
  if (!/^\d+-\d+-\d+$/.test(date) && field.inputType !== 'month')
    return formatOf(field) === 'date' ? undefined : { text };
  // Whoever writes 03/04/2027 for a text field writes it in the field's own order.
  const asWritten = /^\d\d?\/\d\d?\/\d{4}$/.test(text) && !/y-m|\.m/i.test(field.placeholder ?? '');
  if (asWritten && can(field, 'type') && !can(field, 'set_value')) return { text };
  return { text: formatDate(date, field, view.page.language), date };
}

export function timesFor(field: Control, tokens: Token[]): Token[] {
  return field.inputType === 'datetime-local' ? tokens.filter(({ literal }) => literal === 'time').slice(0, 1) : [];
}

/** What to put into the field for these tokens, unless their format rules the field out. */
export function wantedFor(
  field: Control,
  value: Token[],
  setting: Setting,
  labelled: boolean,
): Binding['wanted'] | undefined {
  const [first] = value;
  if (!first || value.some(({ refers, affix }) => refers || affix === 'end')) return undefined;
  const format = formatOf(field);
  if (format !== 'search' && value.some(({ points }) => points === 'description')) return undefined;
  const text = textOf(value);
  // The currency goes without saying, unless the field shows it.
  const isBareSum =
    takesMoney(field) && /^[$€£][\d.,]+$/.test(text) && !/[$€£]/.test(`${field.value}${field.placeholder}`);
  if (format === 'number' || isBareSum) {
    const number = numberOf(first);
    return number === undefined ? undefined : { text: number };
  }
  const whole = value.length === 1 ? first.literal : undefined;
  // "Weekend" and "Friday" are also plain words, unless the field asks when.
  const asksWhen = labelled && format === 'text' && (/\d/.test(text) || ASKS_WHEN.test(field.name));
  if (whole === 'date' && (format === 'date' || asksWhen)) return dateFor(field, first, setting);
  if (format === 'time' && first.literal === 'time')
    return { text: field.inputType === 'time' ? (first.normalized ?? text) : text };
  if (takesYear(field) && /^\d{4}$/.test(text)) return { text };
  if (format === 'phone') return /\d{3}/.test(text) ? { text } : undefined;
  if (format === 'url' && labelled && value.length === 1 && /[./]/.test(text)) return { text };
  if (STRICT.has(format))
    return first.literal === format || (labelled && first.literal === 'quoted') ? { text } : undefined;
  return (whole === 'date' || whole === 'time') && !labelled ? undefined : { text };
}
