import { isDeepStrictEqual } from 'node:util';
import {
  type Choice,
  type Control,
  type Decision,
  isEdit,
  isLook,
  type PageView,
  type RecipeStep,
  type View,
  whyNotOffered,
} from '@fastbrowse/core';
import { templatesIn } from './doubts.ts';
import { choiceFor, controlIn, locate } from './locate.ts';
import { changesOutside, isDismissal, type Stride } from './trail.ts';
import { type NamedValue, slotsIn } from './values.ts';

export const BY_RECIPE = 'recipe';

/** What a replay does with one page. */
export interface Cue {
  decision: Decision;
  /** The page has to be read first. */
  reads: boolean;
}

/** Says why a step that fits the page is still not to be trusted. */
export type Doubt = (step: RecipeStep, control: Control | undefined, view: View) => boolean;

function isAlreadySo(choice: Choice, control: Control | undefined): boolean {
  if (choice.operation === 'toggle') return control?.checked === choice.checked;
  if (choice.operation !== 'select') return false;
  return control?.options?.every(({ label, selected }) => selected === choice.options.includes(label)) ?? false;
}

/** Whether the decider's action can have taken the place of a step that the page no longer offers. */
function canReplace({ deed }: Stride, step: RecipeStep): boolean {
  if (step.commit) return changesOutside(deed);
  if (step.operation === 'decide') return !step.control || isEdit(deed.operation);
  return isEdit(step.operation) === isEdit(deed.operation);
}

/** Keeps the place in a recipe, whoever takes the steps. */
export class Replay {
  #pending: RecipeStep[];
  /** The decider's actions, since the recipe last took a step, that the recipe does not hold. */
  #strays: Stride[] = [];
  /** Where the last cue pointed. It counts only once its action has been carried out. */
  #cued: { index: number; passed: RecipeStep[] } | undefined;

  constructor(
    steps: RecipeStep[],
    private readonly values: NamedValue[],
    private readonly files: string[],
    private readonly doubts: Doubt,
  ) {
    this.#pending = [...steps];
  }

  /** The steps that were left over at the end and that another run may need. */
  get unneeded(): RecipeStep[] {
    return this.#pending.filter(({ optional }) => optional);
  }

  /** Undefined where the ordinary decider takes over. */
  cue(view: View): Cue | undefined {
    const last = view.history.findLast(({ operation }) => operation !== 'read');
    const wasTurnedDown = last?.operation === 'done' || last?.operation === 'blocked';
    const refusals = view.history.slice(-2).filter(({ outcome }) => outcome === 'rejected').length;
    const wasCued = this.#cued !== undefined;
    this.#cued = undefined;
    // One refusal may only mean that the page moved between the look and the input.
    if (wasTurnedDown || (last?.outcome === 'rejected' && (refusals > 1 || !wasCued))) return undefined;

    const strays = [...this.#strays];
    const passed: RecipeStep[] = [];
    for (const [index, step] of this.#pending.entries()) {
      const choice = this.#playable(step, view);
      const control = view.page.elements.find(({ id }) => choice && 'target' in choice && id === choice.target);
      if (step.operation === 'read' || (choice && (isAlreadySo(choice, control) || this.#isSpare(index, view)))) {
        passed.push(step);
      } else if (choice) {
        if (this.doubts(step, control, view)) return undefined;
        this.#cued = { index, passed };
        const reads = passed.some(({ operation }) => operation === 'read');
        return { decision: { kind: 'act', actions: [choice] }, reads };
      } else if (this.#isNeedless(step, view)) passed.push(step);
      else if (strays[0] && canReplace(strays[0], step) && !this.#hasField(step, view.page)) strays.shift();
      else return undefined;
    }
    // Once the decider has left the recipe's path, only it knows whether more is to be done.
    if (this.#strays.length > 0 || view.page.dialog) return undefined;
    return { decision: { kind: 'done' }, reads: true };
  }

  /** Moves past the step that the stride carried out, and notes on the stride what the recipe keeps. */
  advance(stride: Stride): void {
    if (stride.deed.decidedBy === BY_RECIPE && this.#cued) {
      const { index, passed } = this.#cued;
      Object.assign(stride, { passed, step: this.#pending.splice(0, index + 1).at(-1) });
      this.#strays = [];
    } else this.#follow(stride);
    this.#cued = undefined;
  }

  #follow(stride: Stride): void {
    const { choice, deed, before } = stride;
    const isSame = (step: RecipeStep): boolean => {
      const wanted = controlIn(step);
      if (!wanted) return step.operation === choice.operation;
      const fits = step.operation === 'decide' || isEdit(step.operation) === isEdit(choice.operation);
      return fits && deed.target !== undefined && locate(wanted, before, this.values)?.key === deed.target.key;
    };
    const isAside = isLook(choice.operation) || isDismissal(stride);
    // An action on the side says nothing about how far the task has come.
    const reach = isAside ? this.#pending.findIndex((step) => !step.optional && !isLook(step.operation)) : -1;
    let index = this.#pending.slice(0, reach < 0 ? undefined : reach + 1).findIndex(isSame);
    const step = this.#pending[index];
    if (step && isDeepStrictEqual(choiceFor(step, before, this.values, this.files), choice)) stride.step = step;
    // A commit by another control has taken the place of the recipe's next one.
    if (!step && deed.commit) index = this.#pending.findIndex(({ commit }) => commit);
    if (index < 0) {
      if (!isAside && deed.effect?.changed !== false && deed.decidedBy !== 'code') this.#strays.push(stride);
      return;
    }
    const earlier = this.#pending.splice(0, index + 1).slice(0, -1);
    // The decider may fill a form in another order. An edit that stays undone keeps the recipe from sending the form.
    const due = isEdit(choice.operation) ? this.#undone(earlier, before) : [];
    this.#pending.unshift(...due);
    stride.passed = earlier.filter((each) => each.optional && !due.includes(each));
    this.#strays = step ? [] : [stride];
  }

  /** The edits whose field is still there, or whose input the decider cannot have entered anywhere else. */
  #undone(steps: RecipeStep[], page: PageView): RecipeStep[] {
    let strayEdits = this.#strays.filter(({ deed }) => isEdit(deed.operation)).length;
    const namesInput = (step: RecipeStep): boolean => templatesIn(step).some((text) => slotsIn(text).length > 0);
    return steps.filter(
      (step) => this.#hasField(step, page) || (isEdit(step.operation) && namesInput(step) && strayEdits-- <= 0),
    );
  }

  /** Whether the step is an edit, of a field that the page has. */
  #hasField(step: RecipeStep, page: PageView): boolean {
    const wanted = isEdit(step.operation) || step.operation === 'decide' ? controlIn(step) : undefined;
    return wanted !== undefined && locate(wanted, page, this.values) !== undefined;
  }

  #playable(step: RecipeStep, view: View): Choice | undefined {
    const choice = choiceFor(step, view.page, this.values, this.files);
    if (!choice || whyNotOffered(choice, view.page, view) !== undefined) return undefined;
    const isCovered = view.page.elements.some(
      ({ id, coveredBy }) => 'target' in choice && id === choice.target && coveredBy !== undefined,
    );
    return isCovered ? undefined : choice;
  }

  /** A scroll or a wait only serves to bring the next control within reach. */
  #isSpare(index: number, view: View): boolean {
    const isFiller = ({ operation }: RecipeStep): boolean => operation === 'wait' || operation.startsWith('scroll');
    const [step, ...later] = this.#pending.slice(index);
    const next = later.find((each) => !isFiller(each));
    return !!step && isFiller(step) && !!next && !!controlIn(next) && !!this.#playable(next, view);
  }

  #isNeedless(step: RecipeStep, view: View): boolean {
    if (step.operation.startsWith('scroll')) return true;
    // Open suggestions of which none fits need a choice.
    const isOpen = ({ role, owner }: Control): boolean => role === 'option' && owner !== undefined;
    return step.optional === true && !(controlIn(step)?.role === 'option' && view.page.elements.some(isOpen));
  }
}
