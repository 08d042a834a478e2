import { isEdit } from '@fastbrowse/core';
import type { ControlTruth, StepTruth } from '@fastbrowse/sandbox';
import { isSpelling, mentions, spellingsOf } from '../truth/match.ts';
import { controlOf, isControl, isFinished, remainingSteps, stepsHere } from '../truth/progress.ts';
import { type Asked, lineOf, parseControl, pickOption, quotedIn, type Situation } from './scene.ts';

const LOADING = /\b(?:loading|searching|please wait)\b/i;

function isFill({ operation }: StepTruth): boolean {
  return isEdit(operation) && operation !== 'upload';
}

/** What to do next, as a key of the `operation` question. */
export function nextOperation({ truth, scene, state, lie }: Situation): string {
  if (lie === 'done_early') return 'done';
  const seeking = state.to_find.length > 0 && (truth.answers ?? []).length > 0;
  const unnoted = (truth.answers ?? []).filter(({ value }) => !mentions(JSON.stringify(state.notes), value));
  const [next] = stepsHere(truth, scene);
  const justRead = state.history.findLast(({ operation }) => operation !== 'blocked')?.operation === 'read';
  if (seeking && !justRead && unnoted.some(({ evidence }) => evidence && mentions(scene.text, evidence))) return 'read';
  if (next) return isFill(next) ? 'fill' : next.operation;
  if (remainingSteps(truth, scene).length > 0) return 'back';
  if (truth.wall) return 'blocked';
  if (state.to_find.length > 0) return seeking && !justRead ? 'read' : 'not_found';
  if (isFinished(truth, scene)) return 'done';
  return LOADING.test(scene.text) ? 'wait' : 'blocked';
}

export function pickOperation(asked: Asked, situation: Situation): string {
  const wanted = nextOperation(situation);
  return pickOption(asked, (_, key) => key === wanted, 'blocked', 'dismiss_dialog');
}

export function isWall({ truth, scene }: Situation, wall: 'login' | 'bot_check'): boolean {
  return truth.wall === wall && remainingSteps(truth, scene).length === 0;
}

function nextStep({ truth, scene }: Situation, operation: string): StepTruth | undefined {
  return stepsHere(truth, scene).find((step) => step.operation === operation);
}

export function describes(text: string | undefined, truth: ControlTruth | undefined, { scene }: Situation): boolean {
  const control = parseControl(text);
  return control !== undefined && isControl(truth, control, scene);
}

/** The control of the next step with that operation. A step that names no control is done on the page. */
export function pickTarget(asked: Asked, situation: Situation, operation: string, part: 'control' | 'onto'): string {
  const step = nextStep(situation, operation);
  if (!step) return 'none';
  const passes = (text: string, key: string): boolean =>
    step[part] ? describes(text, step[part], situation) : key === 'page';
  return pickOption(asked, passes, 'other', 'none');
}

/** The key, tab, address or file of the next step with that operation. */
export function pickArgument(asked: Asked, situation: Situation, operation: string): string {
  const step = nextStep(situation, operation);
  const wanted = step
    ? [...spellingsOf(step), ...(step.control && operation.endsWith('_tab') ? [step.control.name] : [])]
    : [];
  const fits = operation === 'press' ? (text: string, key: string): boolean => text === key : mentions;
  return pickOption(
    asked,
    (text) => quotedIn(text).some((each) => wanted.some((one) => fits(each, one))),
    'other',
    'none',
  );
}

export function pickUpload(asked: Asked, situation: Situation): string {
  const [file = ''] = quotedIn(lineOf(asked, 'File') ?? '');
  return isSpelling(file, spellingsOf(nextStep(situation, 'upload') ?? {})) ? 'on' : 'off';
}

function editsHere({ truth, scene }: Situation): StepTruth[] {
  return stepsHere(truth, scene).filter(isFill);
}

export function pickForm(asked: Asked, situation: Situation): string {
  const [next] = editsHere(situation);
  if (!next) return 'none';
  const members = (text: string): string[] => text.replace(/^form ".*?" with: /, '').split('; ');
  const holdsField = (text: string): boolean => members(text).some((each) => describes(each, next.control, situation));
  return pickOption(asked, holdsField, 'other', 'none');
}

/** The next step that sets the field of this description. */
export function editOf(description: string | undefined, situation: Situation): StepTruth | undefined {
  return editsHere(situation).find(({ control }) => describes(description, control, situation));
}

export function pickEndState(asked: Asked, situation: Situation): string {
  if (lineOf(asked, 'Group')) return pickRadio(asked, situation);
  const step = editOf(lineOf(asked, 'Control'), situation);
  if (!step) return pickOption(asked, () => false, 'keep', 'none');
  const [option] = quotedIn(lineOf(asked, 'Option') ?? '');
  if (option !== undefined) return isSpelling(option, spellingsOf(step)) ? 'on' : 'off';
  if (step.operation === 'toggle') return step.value === 'false' ? 'off' : 'on';
  return pickValue(asked, step);
}

export function pickPromptText(asked: Asked, situation: Situation): string {
  const step = nextStep(situation, 'accept_dialog');
  return step?.value === undefined ? 'keep' : pickValue(asked, step);
}

function pickRadio(asked: Asked, situation: Situation): string {
  const [group = ''] = quotedIn(lineOf(asked, 'Group') ?? '');
  const isUnlisted = ({ control }: StepTruth): boolean => mentions(group, control?.context ?? group);
  const escapes = editsHere(situation).some(isUnlisted) ? ['other', 'keep', 'none'] : ['keep', 'none'];
  return pickOption(asked, (text) => editOf(text, situation) !== undefined, ...escapes);
}

/** Only a whole value will do: a candidate with a word too many or too few is not picked. */
function pickValue(asked: Asked, step: StepTruth): string {
  const spellings = spellingsOf(step);
  const passes = (text: string, key: string): boolean => {
    if (step.secret) return text === `secret ${JSON.stringify(step.secret)}`;
    if (key === 'clear') return spellings.includes('');
    const meaning = /^".*" \(([\d:T.-]+)\)/.exec(text)?.[1];
    return text.startsWith('"') && [quotedIn(text)[0], meaning].some((each) => each && isSpelling(each, spellings));
  };
  return pickOption(asked, passes, 'other', ...(step.secret ? [] : ['write']), 'missing', 'none');
}

/** The button that follows the form's fields. Picking a suggestion counts as part of filling in its field. */
export function pickSend(asked: Asked, situation: Situation): string {
  const { truth, scene } = situation;
  const next = stepsHere(truth, scene).find((step) => {
    if (isFill(step)) return !controlOf(step, scene);
    const typedBefore = truth.steps[truth.steps.indexOf(step) - 1]?.operation === 'type';
    return !step.optional && !(typedBefore && step.control?.role === 'option');
  });
  const passes = (text: string, key: string): boolean =>
    key === 'enter'
      ? next?.operation === 'press' && next.value === 'Enter'
      : next?.operation === 'click' && describes(text, next.control, situation);
  return pickOption(asked, passes, 'stay', 'none');
}
