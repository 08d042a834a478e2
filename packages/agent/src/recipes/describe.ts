import {
  ANY_NUMBER,
  CONTEXT_SEPARATOR,
  type Control,
  fold,
  isEdit,
  NUMBER_PATTERN,
  type PageView,
  parseTemplate,
  type RecipeControl,
  type RecipeStep,
  type Value,
  words,
  writeTemplate,
} from '@fastbrowse/core';
import { findDate, isDatePart } from './dates.ts';
import { locate } from './locate.ts';
import { isDismissal, type Stride } from './trail.ts';
import { type NamedValue, nameValues, slotsIn, wordingOf } from './values.ts';

const COMPARES =
  /\b(?:(?:cheap|low|high|earli|lat|new|old|fast|short|long|larg|small|bigg|near|clos)est|best|most|least|top.rated)\b/i;
const POSITION = /^\d+ of \d+$/;
const MIN_TELLING_CHARS = 4;

/** Writes what a run did in a recipe's terms, and keeps out what belongs to that run alone. */
export class Describer {
  readonly #taskWords: Set<string>;
  readonly #inputWords: Set<string>;
  readonly #answers: string[];

  constructor(
    private readonly task: string,
    private readonly values: NamedValue[],
    private readonly stated: Value[],
    answers: string[],
  ) {
    this.#taskWords = new Set(words(wordingOf(task)));
    this.#inputWords = new Set(values.flatMap(({ text = '' }) => words(text)));
    this.#answers = answers
      .map(words)
      .filter((all) => all.some((word) => !this.#taskWords.has(word) && !this.#inputWords.has(word)))
      .map((all) => ` ${all.join(' ')} `);
  }

  holdsAnswer(template: string): boolean {
    const text = ` ${words(wordingOf(template)).join(' ')} `;
    return this.#answers.some((answer) => text.includes(answer));
  }

  /** The words of a template that the task does not say. */
  unsaid(template: string): string[] {
    return words(wordingOf(template)).filter((word) => !this.#taskWords.has(word));
  }

  /** A label with its values by name. Beside a value or in brackets, a number is a price or a count, and may change. */
  label(text: string, minLength: number, label = ''): string | undefined {
    const { template, sure } = nameValues(text, this.values, { minLength, label });
    const numbers = slotsIn(template).length > 0 ? NUMBER_PATTERN : '(?<=\\()\\d{1,3}(?=\\))';
    const loosened = this.withAnyNumber(template, numbers);
    return sure && !this.holdsAnswer(loosened) ? loosened : undefined;
  }

  withAnyNumber(template: string, numbers = NUMBER_PATTERN): string {
    const loosen = (piece: string, index: number): string | { name: string } =>
      index % 2 === 1 && this.unsaid(piece).length > 0 ? { name: ANY_NUMBER } : piece;
    return writeTemplate(
      parseTemplate(template).flatMap((part) =>
        typeof part === 'string' ? part.split(new RegExp(`(${numbers})`)).map(loosen) : part,
      ),
    );
  }

  /** The least that finds the control again. Undefined when nothing that may be kept does. */
  control(control: Control, page: PageView, hint = ''): RecipeControl | undefined {
    const { role } = control;
    const isChoice = role === 'option' || role === 'radio';
    const owner = page.elements.find(({ key }) => key === control.owner)?.name;
    // A field's label stays the same, even when it happens to equal an input.
    const isFixed = control.operations.includes('type') && this.values.some(({ text }) => text === control.name);
    const name = isFixed
      ? writeTemplate([control.name])
      : this.label(control.name, isChoice ? 1 : 3, [owner, control.context, hint].join(' '));
    if (name === undefined || this.#holdsLooseDate(name)) return undefined;
    const lines = (control.context?.split(CONTEXT_SEPARATOR) ?? []).flatMap(
      (line) => (POSITION.test(line) ? line : this.label(line, 1)) ?? [],
    );
    const given = lines.filter((line) => slotsIn(line).some((slot) => slot.name !== ANY_NUMBER));
    const said = lines.filter((line) => words(line).length > 0 && this.unsaid(line).length === 0);
    const contexts = [
      [...new Set([...given, ...said])],
      ...(given.length > 0 ? [] : lines.map((line) => [line])),
      lines,
    ];
    // What the task does not say of a control without a twin, such as its row's date, may differ next time.
    const hasTwin = page.elements.some((other) => other.key !== control.key && other.name === control.name);
    const needsNone =
      !control.context || (!hasTwin && given.length + said.length === 0 && !control.operations.some(isEdit));
    return (needsNone ? [[]] : contexts.filter((each) => each.length > 0))
      .map((each) => ({ role, name, ...(each.length > 0 && { context: each.join(CONTEXT_SEPARATOR) }) }))
      .find((wanted) => {
        const found = locate(wanted, page, this.values);
        return found?.key === control.key || (!!control.href && found?.href === control.href);
      });
  }

  /** `seen` holds the pages up to this stride. */
  step(stride: Stride, seen: PageView[]): RecipeStep {
    const { choice, deed, before } = stride;
    const { target } = deed;
    const control = target && !this.#isPickedByComparing(target, before) ? this.control(target, before) : undefined;
    const label = [target?.name, target?.context, target?.fieldName, target?.placeholder, target?.description].join(
      ' ',
    );
    const typed = (text: string): string | undefined => this.#typed(text, label, seen);
    const option = (text: string): string | undefined => {
      const template = this.label(text, 1, label);
      return template === undefined || this.#holdsLooseDate(template) ? undefined : template;
    };
    const onto = before.elements.find(({ id }) => 'onto' in choice && id === choice.onto);
    const fields = {
      operation: choice.operation,
      ...(target && { control }),
      ...('secret' in choice && choice.secret !== undefined
        ? { secret: choice.secret }
        : 'text' in choice && choice.text !== undefined && { text: typed(choice.text) }),
      ...('key' in choice && { key: choice.key }),
      ...('checked' in choice && { checked: choice.checked }),
      ...('value' in choice && { value: typed(choice.value) }),
      ...('url' in choice && { url: nameValues(choice.url, this.values).template }),
      ...('options' in choice && { options: choice.options.map(option) }),
      ...('files' in choice && { files: choice.files.map((name) => nameValues(name, this.values).template) }),
      ...(onto && { onto: this.control(onto, before) }),
      ...('tab' in choice && { tab: before.tabs.findIndex(({ id }) => id === choice.tab) + 1 }),
    };
    const isOptional = isDismissal(stride) || (deed.decidedBy === 'code' && target?.role === 'option');
    const marks = { ...(isOptional && { optional: true }), ...(deed.commit && { commit: true }) };
    if (!Object.values(fields).flat().includes(undefined)) return { ...fields, ...marks } as RecipeStep;
    return { operation: 'decide', ...(control && isEdit(choice.operation) && { control }), ...marks };
  }

  /** Undefined for text that was read off a page, or that was made from an input in a way that cannot be repeated. */
  #typed(text: string, label: string, seen: PageView[]): string | undefined {
    const { template, sure } = nameValues(text, this.values, { label, minLength: 3 });
    if (!sure || this.holdsAnswer(template)) return undefined;
    if (this.#isStated(text)) return template;
    const unsaid = this.unsaid(template);
    if (this.#holdsLooseDate(template) || unsaid.some((word) => this.#inputWords.has(word))) return undefined;
    const telling = new Set(unsaid.filter((word) => word.length >= MIN_TELLING_CHARS || /\d/.test(word)));
    const shows = ({ blocks, dialog, elements }: PageView): boolean =>
      [dialog?.message, ...blocks.map((block) => block.text), ...elements.map(({ value }) => value)].some(
        (shown = '') => words(shown).some((word) => telling.has(word)),
      );
    return telling.size > 0 && seen.some(shows) ? undefined : template;
  }

  /** Whether the text is a fixed date, time or number of the task, in the form that a field wants. */
  #isStated(text: string): boolean {
    return this.stated.some(
      ({ kind, normalized }) =>
        normalized !== undefined &&
        !this.values.some(({ date }) => date === normalized) &&
        (normalized === text || (kind === 'date' && findDate(text, normalized, '')?.written === text)),
    );
  }

  /** A date that no layout describes, such as a calendar's bare day, cannot be carried to another date. */
  #holdsLooseDate(template: string): boolean {
    const unsaid = this.unsaid(template);
    const needed = words(template).length === 1 ? 1 : 2;
    return this.values.some(({ date }) => date && unsaid.filter((word) => isDatePart(word, date)).length >= needed);
  }

  /** Which record is the cheapest or the latest has to be judged afresh. */
  #isPickedByComparing({ name, context, role, operations }: Control, { blocks }: PageView): boolean {
    if (!COMPARES.test(wordingOf(this.task)) || role === 'option' || operations.includes('type')) return false;
    const label = nameValues(context ?? name, this.values).template;
    if (this.unsaid(label).length === 0 || COMPARES.test(name)) return false;
    const line = fold(context?.split(CONTEXT_SEPARATOR)[0] ?? name);
    return blocks.some(({ list, region, text }) => list && region !== 'navigation' && fold(text).includes(line));
  }
}
