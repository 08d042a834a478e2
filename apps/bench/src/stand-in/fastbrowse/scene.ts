import type { Truth } from '@fastbrowse/sandbox';
import { z } from 'zod';
import type { SeenControl } from '../truth/match.ts';
import type { Scene } from '../truth/progress.ts';

/** One question, with the descriptions of its options by key. */
export interface Asked {
  id: string;
  instructions: string;
  options: Record<string, string>;
}

/** On request the stand-in misreads or misreports, so that the guards against each can be tested. */
export type Lie = 'wrong_span' | 'invented_quote' | 'unknown_block' | 'done_early';

/** All that an answer may depend on. */
export interface Situation {
  truth: Truth;
  state: State;
  scene: Scene;
  lie?: Lie;
}

const entrySchema = z.object({
  step: z.number().optional(),
  operation: z.string(),
  target: z.string().nullish(),
  argument: z.string().nullish(),
  outcome: z.string(),
});

export const stateSchema = z.looseObject({
  task: z.string(),
  to_find: z.array(z.string()).default([]),
  notes: z.array(z.unknown()).default([]),
  history: z.array(entrySchema).default([]),
  steps: z.array(z.string().transform(parseStep)).default([]),
  page: z
    .object({
      url: z.string(),
      text: z.string().default(''),
      controls: z.union([z.record(z.string(), z.string()), z.array(z.string())]).default([]),
    })
    .prefault({ url: '' }),
  question: z.string().optional(),
  passages: z.array(z.object({ id: z.string(), text: z.string() })).default([]),
  claims: z
    .array(z.object({ id: z.string(), question: z.string(), answer: z.string(), quotes: z.array(z.string()) }))
    .default([]),
});
export type State = z.infer<typeof stateSchema>;

const QUOTED = String.raw`"(?:[^"\\]|\\.)*"`;
const CONTROL = new RegExp(
  `^(?<role>[\\w-]+) (?<name>${QUOTED})(?: in (?<context>${QUOTED}))?(?:, value (?<value>${QUOTED}))?` +
    `(?:, (?:empty|filled))?(?:, placeholder (?<placeholder>${QUOTED}))?(?:, (?<checked>checked|unchecked))?`,
);

const STEP = new RegExp(
  `^(?<operation>\\w+)(?: (?<target>[\\w-]+ ${QUOTED}(?: in ${QUOTED})?))?(?: (?<argument>${QUOTED}))?: (?<outcome>\\w+)`,
);

/** The JSON strings in a text, which is how page text stands in questions and options. */
export function quotedIn(text: string): string[] {
  return (text.match(new RegExp(QUOTED, 'g')) ?? []).map((each) => JSON.parse(each));
}

/** Reads back a control's one-line description. */
export function parseControl(description: string | null | undefined): SeenControl | undefined {
  const { role, checked, ...quoted } = CONTROL.exec(description ?? '')?.groups ?? {};
  if (!role) return undefined;
  const texts = Object.entries(quoted).flatMap(([key, text]) => (text ? [[key, JSON.parse(text)]] : []));
  return { role, ...Object.fromEntries(texts), ...(checked && { checked: checked === 'checked' }) };
}

/** The rest of the instruction line that starts with `label`, as in `Control: …`. */
export function lineOf({ instructions }: Asked, label: string): string | undefined {
  return new RegExp(`^${label}: (.*)$`, 'm').exec(instructions)?.[1];
}

/** The key of the first option that passes, else the first of the escapes that is offered. */
export function pickOption(
  { options }: Asked,
  passes: (text: string, key: string) => boolean,
  ...escapes: string[]
): string {
  const keys = Object.keys(options);
  const found = keys.find((key) => passes(options[key] ?? '', key)) ?? escapes.find((key) => keys.includes(key));
  if (found === undefined) throw new Error('neither the right option nor an escape is offered');
  return found;
}

/** Reads back a step as the completion check lists it: `type textbox "City" "Bern": done, …`. */
function parseStep(line: string): z.infer<typeof entrySchema> {
  const { operation = '', outcome = '', target, argument } = STEP.exec(line)?.groups ?? {};
  return { operation, outcome, target, argument: argument && JSON.parse(argument) };
}

export function sceneOf({ page, history, steps }: State, questions: readonly Asked[]): Scene {
  const described = questions.flatMap((asked) => [lineOf(asked, 'Control'), ...Object.values(asked.options)]);
  const descriptions = new Set([...Object.values(page.controls), ...described]);
  return {
    url: page.url,
    text: page.text,
    controls: [...descriptions].flatMap((each) => parseControl(each) ?? []),
    deeds: [...history, ...steps]
      .filter(({ outcome }) => outcome !== 'rejected')
      .map(({ operation, target, argument }) => ({
        operation,
        control: parseControl(target),
        argument: argument ?? '',
      })),
    historyCut: (history[0]?.step ?? 1) > 1,
  };
}
