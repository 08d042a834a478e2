import {
  ANY_NUMBER,
  CONTEXT_SEPARATOR,
  FastbrowseError,
  parseTemplate,
  printable,
  type Recipe,
  type RecipeControl,
  type Slot,
  type TemplatePart,
} from '@fastbrowse/core';

/** The only way that a recipe's text enters the code. What a terminal or an editor could misread is escaped too. */
export function quote(text: string): string {
  return JSON.stringify(text).replace(/[\p{Cc}\p{Cf}\u2028\u2029]/gu, (character) =>
    character.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
  );
}

export function cannotExport(problem: string): FastbrowseError {
  return new FastbrowseError('invalid_input', printable(`The recipe cannot be exported: ${problem}`));
}

function slotCode({ name, format }: Slot, { inputs, dates }: Recipe): string {
  if (name === ANY_NUMBER && format === undefined) return 'anyNumber';
  const isDate = format !== undefined && format !== 'first' && format !== 'last';
  const source = isDate ? 'dates' : 'inputs';
  if (!Object.hasOwn(isDate ? dates : inputs, name))
    throw cannotExport(`it has no value for {${name}}. Add one to its "${source}".`);
  const value = `${source}[${quote(name)}]`;
  if (isDate) return `written(${value}, ${quote(format)})`;
  return format ? `${value}.trim().split(/\\s+/)[${format === 'first' ? 0 : 1}]` : value;
}

function partCodes(parts: TemplatePart[], recipe: Recipe): string[] {
  return parts.map((part) => (typeof part === 'string' ? quote(part) : slotCode(part, recipe)));
}

/** An expression for the template's text. */
export function textCode(template: string, recipe: Recipe): string {
  return partCodes(parseTemplate(template), recipe).join(' + ') || '""';
}

/** An expression for what a name must match: its text, or a pattern when it holds a value. */
export function nameCode(template: string, recipe: Recipe): string {
  const parts = parseTemplate(template);
  if (parts.every((part) => typeof part === 'string')) return textCode(template, recipe);
  return `like(${partCodes(parts, recipe).join(', ')})`;
}

/** An option's name, then its value alone, since what follows a value changes with it. */
export function optionCode(template: string, recipe: Recipe): string {
  const slots = parseTemplate(template).filter((part) => typeof part !== 'string' && part.name !== ANY_NUMBER);
  const leading = slots.length === 1 ? [`like(${partCodes(slots, recipe)}, /(?:(?:,| ?[(·–—-]).*)?/)`] : [];
  return `[${[nameCode(template, recipe), ...leading].join(', ')}]`;
}

/** The arguments of `find` and `look`. */
export function controlArguments({ role, name, context }: RecipeControl, recipe: Recipe): string {
  const lines = context?.split(CONTEXT_SEPARATOR).map((line) => nameCode(line, recipe));
  const names = role === 'option' ? optionCode(name, recipe) : nameCode(name, recipe);
  return [quote(role), names, ...(lines ? [`[${lines.join(', ')}]`] : [])].join(', ');
}
