/** A named value in a recipe's text: `{city}`, or with a format, `{depart|dd/mm/yyyy}` and `{name|first}`. */
export interface Slot {
  name: string;
  format?: string;
}
export type TemplatePart = string | Slot;

/** The name of the slot that stands for any number, such as a price in a control's name. */
export const ANY_NUMBER = '#';
export const NUMBER_PATTERN = '\\d+(?:[.,:]\\d+)*';

/** Cuts a template into text and slots. A doubled brace is a plain one. */
export function parseTemplate(template: string): TemplatePart[] {
  const parts: TemplatePart[] = [];
  for (const [whole, name, format] of template.matchAll(/\{\{|\}\}|\{([^{}|]+)(?:\|([^{}]+))?\}|[^{}]+|[{}]/g)) {
    const text = whole === '{{' || whole === '}}' ? whole.charAt(0) : whole;
    if (name !== undefined) parts.push(format === undefined ? { name } : { name, format });
    else parts.push(typeof parts.at(-1) === 'string' ? `${parts.pop()}${text}` : text);
  }
  return parts;
}

export function writeTemplate(parts: readonly TemplatePart[]): string {
  const write = (part: TemplatePart): string =>
    typeof part === 'string' ? part.replace(/[{}]/g, '$&$&') : `{${part.name}${part.format ? `|${part.format}` : ''}}`;
  return parts.map(write).join('');
}

/** The source of a regular expression that matches exactly this text. */
export function literalPattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
}
