import {
  byRelevance,
  type Call,
  type Control,
  clip,
  FastbrowseError,
  isEdit,
  type Operation,
  type PageView,
  type Risk,
  type RiskCheck,
  type RiskSubject,
  riskSchema,
} from '@fastbrowse/core';
import { isField, scopeOf, shownValue } from './forms.ts';

const LIKELY_FIELDS = 24;
const LIKELY_CLICKS = 16;
const MAX_LISTED = 16;
const MAX_LABEL_CHARS = 80;

/** A subject, and what must stay the same for its verdict to be used again. */
export interface RiskQuestion {
  key: string;
  subject: RiskSubject;
}

/** A control's key stands for its document and node; the subject holds its name and its form's values. */
export function actionQuestion(
  operation: Operation,
  control: Control | undefined,
  page: PageView,
  argument?: string,
): RiskQuestion {
  const { form, path, fields, buttons } = scopeOf(control, page);
  const listed = (labels: string[]): string[] =>
    labels.slice(0, MAX_LISTED).map((label) => clip(label, MAX_LABEL_CHARS));
  // An edit is judged as a change to its one field, so filling the others does not outdate the verdict.
  const sent = isEdit(operation) ? [] : fields.map((field) => `${field.name}: ${shownValue(field)}`);
  const subject: RiskSubject = {
    kind: 'action',
    operation,
    argument,
    control: control && {
      role: control.role,
      name: control.name,
      href: control.href && clip(control.href, 2 * MAX_LABEL_CHARS),
      submits: control.submits,
    },
    form: form && {
      name: form.name,
      method: form.method,
      path,
      fields: listed(sent),
      buttons: listed(buttons.map(({ name }) => name)),
    },
  };
  return { key: JSON.stringify([control?.key, subject, sent]), subject };
}

export function questionOf(subject: RiskSubject, scope: string): RiskQuestion {
  return { key: JSON.stringify([scope, subject]), subject };
}

/** The actions that a decision on this page is likely to choose. */
export function likelyQuestions(task: string, page: PageView, isExempt: (control: Control) => boolean): RiskQuestion[] {
  if (page.dialog) return [questionOf({ kind: 'dialog', message: page.dialog.message }, page.url)];
  const usable = page.elements.filter((control) => control.operations.length > 0 && !isExempt(control));
  const prominence = ({ submits, offscreen, region }: Control): number =>
    (submits ? 4 : 0) + (offscreen ? 0 : 2) + (region === 'footer' ? 0 : 1);
  const ranked = byRelevance(
    task,
    usable.toSorted((a, b) => prominence(b) - prominence(a)),
    ({ name, context }) => `${name} ${context ?? ''}`,
  );
  const edits = ranked.filter(isField).slice(0, LIKELY_FIELDS);
  const clicks = ranked
    .filter((control) => !isField(control) && control.operations.includes('click'))
    .slice(0, LIKELY_CLICKS);
  return [
    ...edits.map((field) => actionQuestion(field.operations.find(isEdit) ?? 'click', field, page)),
    ...clicks.map((control) => actionQuestion('click', control, page)),
    ...(page.canGoBack ? [actionQuestion('back', undefined, page)] : []),
  ];
}

/** Asks a risk check, and keeps its verdicts. */
export class RiskMemory {
  readonly #verdicts = new Map<string, Promise<Risk>>();

  constructor(
    private readonly task: string,
    private readonly check: RiskCheck,
    private readonly call: Call,
    private readonly onNeed?: (subject: RiskSubject) => void,
  ) {}

  /** Starts one request for those not yet asked. A failure is forgotten, so the next need for them asks again. */
  askAhead(questions: RiskQuestion[]): void {
    const unknown = questions.filter(({ key }) => !this.#verdicts.has(key));
    if (unknown.length === 0) return;
    const answers = this.#assess(unknown.map(({ subject }) => subject));
    unknown.forEach(({ key }, index) => {
      const verdict = answers.then((all) => all[index] as Risk);
      this.#verdicts.set(key, verdict);
      verdict.catch(() => this.#verdicts.delete(key));
    });
  }

  verdict(question: RiskQuestion): Promise<Risk> {
    this.onNeed?.(question.subject);
    this.askAhead([question]);
    return this.#verdicts.get(question.key) as Promise<Risk>;
  }

  async #assess(subjects: RiskSubject[]): Promise<Risk[]> {
    const { data } = riskSchema
      .array()
      .length(subjects.length)
      .safeParse(await this.check.assess(this.task, subjects, this.call));
    if (data) return data;
    throw new FastbrowseError(
      'malformed_answer',
      'The risk check must give { commits, requested } for each subject. Nothing was done.',
    );
  }
}
