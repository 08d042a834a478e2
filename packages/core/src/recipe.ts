import { z } from 'zod';
import { FastbrowseError, messageOf } from './error.ts';
import { printable } from './text.ts';

export const RECIPE_VERSION = 1;
const MAX_RECIPE_BYTES = 5_000_000;
const MAX_RECIPE_STEPS = 2_000;

/** Joins the lines of a control's `context`. */
export const CONTEXT_SEPARATOR = ' · ';

const control = z.strictObject({ role: z.string(), name: z.string(), context: z.string().optional() });
export type RecipeControl = z.infer<typeof control>;

const marks = {
  /** Passed over when the page does not offer it. */
  optional: z.boolean().optional(),
  /** It changed something outside the page. This only ever makes a replay more careful. */
  commit: z.boolean().optional(),
  /** It leads to a new tab, which an exported test has to wait for. */
  opensTab: z.boolean().optional(),
};

const stepSchema = z.discriminatedUnion('operation', [
  z.strictObject({
    operation: z.enum(['click', 'double_click', 'right_click', 'hover', 'download']),
    control,
    ...marks,
  }),
  z
    .strictObject({
      operation: z.literal('type'),
      control,
      text: z.string().optional(),
      secret: z.string().optional(),
      ...marks,
    })
    .refine(({ text, secret }) => (text === undefined) !== (secret === undefined), 'Give either "text" or "secret"'),
  z.strictObject({ operation: z.literal('press'), control: control.optional(), key: z.string().min(1), ...marks }),
  z.strictObject({ operation: z.literal('select'), control, options: z.array(z.string()), ...marks }),
  z.strictObject({ operation: z.literal('toggle'), control, checked: z.boolean(), ...marks }),
  z.strictObject({ operation: z.literal('set_value'), control, value: z.string(), ...marks }),
  z.strictObject({ operation: z.literal('drag'), control, onto: control, ...marks }),
  z.strictObject({ operation: z.enum(['scroll_down', 'scroll_up']), control: control.optional(), ...marks }),
  z.strictObject({ operation: z.literal('upload'), control, files: z.array(z.string()).min(1), ...marks }),
  /** Tabs count from 1, in the order that they opened. */
  z.strictObject({ operation: z.enum(['switch_tab', 'close_tab']), tab: z.number().int().positive(), ...marks }),
  z.strictObject({ operation: z.literal('accept_dialog'), text: z.string().optional(), ...marks }),
  z.strictObject({ operation: z.literal('open'), url: z.string(), ...marks }),
  z.strictObject({ operation: z.enum(['dismiss_dialog', 'back', 'wait', 'read']), ...marks }),
  /** The step depends on what the page says, so the decider takes it on every run. */
  z.strictObject({ operation: z.literal('decide'), control: control.optional(), ...marks }),
]);
export type RecipeStep = z.infer<typeof stepSchema>;

const recipeSchema = z.strictObject({
  version: z.literal(RECIPE_VERSION),
  task: z.string().min(1),
  start: z.string(),
  /** The values of the recorded run. A replay never types them; an exported test does. */
  inputs: z.record(z.string(), z.string()).default({}),
  /** For an exported test: each date as `YYYY-MM-DD`, or as days from today. */
  dates: z.record(z.string(), z.union([z.iso.date(), z.number().int()])).default({}),
  steps: z.array(stepSchema).max(MAX_RECIPE_STEPS),
  /** What an exported test asserts. */
  ending: z
    .strictObject({
      path: z.string().optional(),
      shows: control.optional(),
      hides: control.optional(),
      writes: z.boolean().optional(),
    })
    .default({}),
  /** The questions that the risk check was asked, to be asked again ahead of need. Never its verdicts. */
  riskQuestions: z.array(z.record(z.string(), z.unknown())).max(MAX_RECIPE_STEPS).default([]),
});
export type Recipe = z.infer<typeof recipeSchema>;

/** Reads a recipe file's bytes. `name` stands for the file in an error. */
export function parseRecipe(bytes: Uint8Array, name: string): Recipe {
  const invalid = (problem: string, remedy = 'Mend it, or delete it to record again.'): FastbrowseError =>
    new FastbrowseError('invalid_input', printable(`The recipe ${name} ${problem}. ${remedy}`));
  if (bytes.length > MAX_RECIPE_BYTES) throw invalid(`is over ${MAX_RECIPE_BYTES} bytes`);
  let json: { version?: unknown } | null;
  try {
    json = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch (error) {
    throw invalid(`is not UTF-8 JSON: ${messageOf(error)}`);
  }
  if (typeof json?.version === 'number' && json.version > RECIPE_VERSION)
    throw invalid(`has version ${json.version}, and this fastbrowse reads ${RECIPE_VERSION}`, 'Update fastbrowse.');
  const { data, error } = recipeSchema.safeParse(json);
  if (data) return data;
  const [{ path = [], message } = {}] = error.issues;
  throw invalid(`is not valid at ${z.core.toDotPath(path) || 'its top level'}: ${message}`);
}

/** JSON with one step a line, so that a healed step is a one-line change. */
export function formatRecipe(recipe: Recipe): string {
  // A line break in JSON is never inside a string.
  const inline = (value: unknown): string => JSON.stringify(value, null, 1).replace(/\n */g, ' ');
  const fields = Object.entries(recipe).map(([key, value]) => {
    const isList = Array.isArray(value) && value.length > 0;
    return `  "${key}": ${isList ? `[\n${value.map((item) => `    ${inline(item)}`).join(',\n')}\n  ]` : inline(value)}`;
  });
  return `{\n${fields.join(',\n')}\n}\n`;
}
