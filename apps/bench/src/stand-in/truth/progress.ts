import { isEdit, secretPlaceholder } from '@fastbrowse/core';
import type { ControlTruth, StepTruth, Truth } from '@fastbrowse/sandbox';
import { isSpelling, likeness, mentions, type SeenControl, spellingsOf } from './match.ts';

/** An action that a request's history reports as done. */
export interface Deed {
  operation: string;
  control?: SeenControl;
  argument?: string;
}

/** What one request shows of a run, whichever agent wrote it. Nothing is remembered between requests. */
export interface Scene<Seen extends SeenControl = SeenControl> {
  url: string;
  text: string;
  controls: Seen[];
  deeds: Deed[];
  /** Older deeds were left out. */
  historyCut: boolean;
}

/** The truth with each click on a radio button as the end state that it stands for. */
export function withEndStates(truth: Truth): Truth {
  const steps = truth.steps.map((step) =>
    step.operation === 'click' && step.control?.role === 'radio'
      ? { ...step, operation: 'toggle', value: 'true' }
      : step,
  );
  return { ...truth, steps };
}

function isAt(pattern: string | undefined, url: string): boolean {
  if (pattern === undefined) return true;
  if (!URL.canParse(url)) return false;
  const { pathname, search } = new URL(url);
  return new RegExp(pattern).test(pathname + search);
}

/** Whether the control is the best match for `truth` in the scene. Twins that nothing tells apart match nothing. */
export function isControl(truth: ControlTruth | undefined, control: SeenControl, scene: Scene): boolean {
  const score = truth ? likeness(truth, control) : 0;
  if (!truth || score === 0 || scene.controls.some((other) => likeness(truth, other) > score)) return false;
  if (!truth.context || control.context || mentions(control.name, truth.context)) return true;
  return mentions(scene.text, truth.context) && scene.controls.filter(({ name }) => name === control.name).length < 2;
}

export function controlOf<Seen extends SeenControl>({ control }: StepTruth, scene: Scene<Seen>): Seen | undefined {
  return scene.controls.find((seen) => isControl(control, seen, scene));
}

/** The steps that are still to do, in order, judged by the history and by what the fields hold. */
export function remainingSteps({ steps }: Truth, scene: Scene): StepTruth[] {
  const done = doneSteps(steps, scene);
  const lastMove = steps.findLastIndex((step, index) => done.has(index) && !isEdit(step.operation));
  return steps.filter((step, index) => {
    if (done.has(index)) return false;
    const control = isAt(step.page, scene.url) ? controlOf(step, scene) : undefined;
    if (control && isEdit(step.operation)) return !holds(step, control);
    return index > lastMove && (!step.optional || control !== undefined);
  });
}

/** The remaining steps that belong to this page. A scroll is repeated until it brings the next control into view. */
export function stepsHere(truth: Truth, scene: Scene): StepTruth[] {
  const here = remainingSteps(truth, scene).filter(({ page }) => isAt(page, scene.url));
  const [next] = here;
  const before = next && truth.steps[truth.steps.indexOf(next) - 1];
  return next && before?.operation.startsWith('scroll') && !controlOf(next, scene) ? [before, ...here] : here;
}

/** Whether the steps are done and the page shows their outcome. */
export function isFinished(truth: Truth, scene: Scene): boolean {
  const { page, text } = truth.end ?? {};
  const shown = isAt(page, scene.url) && (!text || mentions(scene.text, text));
  return shown && remainingSteps(truth, scene).length === 0;
}

/** With a cut history, the deeds are lined up with the latest stretch of steps that explains the most of them. */
function doneSteps(steps: StepTruth[], { deeds, historyCut }: Scene): Set<number> {
  let best = { matches: 0, done: new Set<number>() };
  for (let forgotten = 0; forgotten < (historyCut ? steps.length : 1); forgotten++) {
    const done = new Set(steps.slice(0, forgotten).keys());
    for (const deed of deeds) {
      const index = steps.findIndex((step, each) => !done.has(each) && performs(deed, step));
      if (index >= 0) done.add(index);
    }
    const matches = done.size - forgotten;
    if (matches > 0 && matches >= best.matches) best = { matches, done };
  }
  return best.done;
}

function performs({ operation, control, argument = '' }: Deed, step: StepTruth): boolean {
  if (isEdit(step.operation) ? !isEdit(operation) : operation !== step.operation) return false;
  if (step.control && !(control && likeness(step.control, control) > 0)) return false;
  if (step.secret) return argument === secretPlaceholder(step.secret);
  if (step.value === undefined || isSpelling(argument, spellingsOf(step))) return true;
  return (
    !['type', 'set_value', 'press'].includes(operation) && spellingsOf(step).some((each) => mentions(argument, each))
  );
}

function holds(step: StepTruth, { value, checked }: SeenControl): boolean {
  const state = step.operation === 'toggle' ? String(checked) : value;
  return state !== undefined && isSpelling(state, spellingsOf(step));
}
