import { isDeepStrictEqual } from 'node:util';
import { type Call, type Recipe, type Risk, type RiskCheck, type RiskSubject, words } from '@fastbrowse/core';
import type { Describer } from './describe.ts';
import type { Stride } from './trail.ts';
import { fill, type NamedValue, nameValues } from './values.ts';

type Question = Recipe['riskQuestions'][number];
const STRUCTURAL = new Set(['kind', 'operation', 'role', 'method']);
const TOKEN = /[?#;]|[a-z\d_-]{0,64}\d[a-z\d_-]{15}|[a-z\d]{20}/i;

function mapTexts<T>(value: unknown, change: (text: string, key: string) => string | undefined): T {
  return JSON.parse(JSON.stringify(value), (key, each) =>
    typeof each === 'string' && !STRUCTURAL.has(key) ? change(each, key) : each,
  );
}

/** An address may carry a session's token, and a field may hold text that the page put there. */
function holdsPageData(subject: RiskSubject, { before, deed }: Stride, isGiven: (text: string) => boolean): boolean {
  if (subject.kind === 'dialog') return /\d|@/.test(subject.message);
  if (subject.kind === 'request') return TOKEN.test(subject.path);
  const address = URL.parse(subject.control?.href ?? '');
  const isPlainQuery = [...(address?.searchParams.values() ?? [])].every((value) => value.length < 8 || isGiven(value));
  if (!isPlainQuery || TOKEN.test(`${address?.pathname} ${subject.form?.path}`)) return true;
  const fields = subject.form?.fields.length ? before.elements.filter(({ form }) => form === deed.target?.form) : [];
  return fields.some(({ value, options, checked }) => value && !options && checked === undefined && !isGiven(value));
}

/** What the risk check was asked for these strides, with values by name and addresses from the start's origin. */
export function riskQuestionsOf(
  trail: Stride[],
  describer: Describer,
  values: NamedValue[],
  origin: string,
): Question[] {
  const typed = new Set(
    trail.flatMap(({ deed }) => words(deed.argument ?? (deed.target?.role === 'option' ? deed.target.name : ''))),
  );
  const isGiven = (text: string): boolean => words(text).every((word) => typed.has(word));
  const questions = trail.flatMap((stride) =>
    stride.subjects.flatMap((subject) => {
      let isKept = !holdsPageData(subject, stride, isGiven);
      const question = mapTexts<Question>(subject, (text, key) => {
        const local = key === 'href' && text.startsWith(`${origin}/`) ? text.slice(origin.length) : text;
        const { template } = nameValues(local, values, { label: local, minLength: key === 'name' ? 3 : 1 });
        isKept &&= !describer.holdsAnswer(template);
        return fill(template, values) === local ? template : nameValues(local, []).template;
      });
      return isKept ? [JSON.stringify(question)] : [];
    }),
  );
  return [...new Set(questions)].map((question) => JSON.parse(question));
}

export function subjectsOf(questions: Question[], values: NamedValue[], start: string): RiskSubject[] {
  return mapTexts(questions, (template, key) => {
    const text = fill(template, values) ?? '';
    return key === 'href' && text.startsWith('/') ? `${URL.parse(start)?.origin}${text}` : text;
  });
}

export function placeOf(subject: RiskSubject, expected: RiskSubject[]): number {
  // The trip through JSON drops undefined fields, as the file has.
  const plain = JSON.parse(JSON.stringify(subject));
  return expected.findIndex((each) => isDeepStrictEqual(each, plain));
}

/**
 * Asks about the expected subjects at once, while the browser starts. A verdict is used only for a live subject that
 * equals its own in every field, so the check answers exactly what it would have been asked anyway.
 */
export function askingAhead(check: RiskCheck, task: string, expected: RiskSubject[], call: Call): RiskCheck {
  if (expected.length === 0) return check;
  const early = (async (): Promise<Risk[]> => check.assess(task, expected, call))().then(
    (risks) => (risks.length === expected.length ? risks : []),
    () => [],
  );
  return {
    async assess(_task, subjects, liveCall): Promise<Risk[]> {
      const places = subjects.map((subject) => placeOf(subject, expected));
      const known = places.includes(-1) ? [] : await early;
      return known.length > 0 ? places.map((place) => known[place] as Risk) : check.assess(task, subjects, liveCall);
    },
  };
}
