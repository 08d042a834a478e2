import { isDeepStrictEqual } from 'node:util';
import {
  type Choice,
  FastbrowseError,
  isEdit,
  printable,
  type Recipe,
  type RiskSubject,
  type Snapshot,
  type View,
} from '@fastbrowse/core';
import { isLookup, lastDeed } from '../log/history.ts';
import type { Parts, Preparation } from '../run.ts';
import { plainPasswords } from '../safety/passwords.ts';
import { doubtsAbout } from './doubts.ts';
import { loadRecipe, saveRecipe } from './file.ts';
import { recipeOf } from './record.ts';
import { type Cue, Replay } from './replay.ts';
import { askingAhead, placeOf, subjectsOf } from './risks.ts';
import { contestedInputs, taskTemplateOf } from './task.ts';
import { opensTab, type Stride } from './trail.ts';
import { type NamedValue, namedValues } from './values.ts';

/** One run's use of a recipe file: it replays what the file holds, and saves what the run did. */
export class RecipeSession {
  readonly #inputs: Record<string, string>;
  readonly #task: string;
  readonly #values: NamedValue[];
  readonly #replay: Replay | undefined;
  readonly #trail: Stride[] = [];
  #subjects: RiskSubject[] = [];
  #expected: RiskSubject[] = [];

  /** Throws `invalid_input` for a file that is not a recipe for this task, as the caller worded it. */
  static async open(path: string, task: string, run: Preparation): Promise<RecipeSession> {
    return new RecipeSession(path, await loadRecipe(path), run, run.redactor.text(task.trim()));
  }

  private constructor(
    private readonly path: string,
    private readonly loaded: Recipe | undefined,
    private readonly run: Preparation,
    task: string,
  ) {
    const { options, redactor, settings } = run;
    // A password in the task becomes an input, so that the recipe can do without its value.
    const given = { ...plainPasswords(task, options.inputs), ...options.inputs };
    const inputs = Object.entries(given).map(([name, value]) => [name, redactor.text(value)]);
    this.#inputs = Object.fromEntries(inputs);
    const contested = loaded ? contestedInputs(loaded, task, this.#inputs) : [];
    if (!contested) {
      const found = `The recipe ${path} is for another task: ${JSON.stringify(loaded?.task)}`;
      throw new FastbrowseError('invalid_input', printable(`${found}. Name another file, or delete this one.`));
    }
    this.#task = loaded && contested.length === 0 ? loaded.task : taskTemplateOf(task, this.#inputs);
    this.#values = namedValues(this.#task, this.#inputs, settings.today);
    const trusted = this.#values.filter(({ name }) => !contested.includes(name));
    this.#replay =
      loaded && new Replay(loaded.steps, trusted, [...settings.files.keys()], doubtsAbout(loaded, this.#inputs));
  }

  /** Where the recorded run began. */
  get start(): string | undefined {
    return this.loaded?.start;
  }

  /** The risk checks, with the recipe's questions already on their way. */
  riskChecks({ riskCheck, requestCheck }: Parts): Pick<Parts, 'riskCheck' | 'requestCheck'> {
    const { task, call, settings, options } = this.run;
    const start = settings.start ?? options.page?.url() ?? this.start ?? '';
    const subjects = subjectsOf(this.loaded?.riskQuestions ?? [], this.#values, start);
    this.#expected = subjects;
    const requests = subjects.filter(({ kind }) => kind === 'request');
    const actions = subjects.filter(({ kind }) => kind !== 'request');
    return {
      riskCheck: askingAhead(riskCheck, task, actions, call),
      requestCheck: askingAhead(requestCheck, task, requests, call),
    };
  }

  cue(view: View): Cue | undefined {
    return this.#replay?.cue(view);
  }

  /** The last edit's risk question was not among the recipe's, so those of the form's other fields will not be. */
  hasMetNewForm(): boolean {
    const { choice, subjects = [] } = this.#trail.at(-1) ?? {};
    return !!choice && isEdit(choice.operation) && subjects.some((subject) => placeOf(subject, this.#expected) < 0);
  }

  readonly noteRisk = (subject: RiskSubject): void => {
    this.#subjects.push(subject);
  };

  /** Takes in the action that the log ends with. */
  noteAction(choice: Choice, before: Snapshot, after: Snapshot): void {
    const deed = lastDeed(this.run.log);
    const subjects = this.#subjects;
    this.#subjects = [];
    if (!deed || deed.outcome === 'rejected') return;
    const stride: Stride = { choice, deed, before, after, subjects, passed: [] };
    this.#replay?.advance(stride);
    this.#trail.push(stride);
  }

  /** Call it only for a complete run. */
  async save(): Promise<void> {
    const { log, redactor, settings } = this.run;
    const trail = this.#trail;
    const isAsSaved = (stride: Stride): boolean =>
      stride.step ? Boolean(stride.step.opensTab) === opensTab(stride) : stride.deed.decidedBy === 'code';
    if (this.loaded && trail.every(isAsSaved)) return;
    const kept = new Set(this.run.notebook.facts().flatMap(({ id, derivedFrom = [] }) => [id, ...derivedFrom]));
    const reads = log.all('read').flatMap(({ facts, atMs }) => {
      const after = trail.filter(({ deed }) => deed.atMs <= atMs).length;
      return facts.map((fact) => ({ fact, after, kept: kept.has(fact.id) }));
    });
    const supplied = log.all('supplied').map(({ name, value }) => ({ name, text: value }));
    const recipe = recipeOf({
      task: this.#task,
      inputs: redactor.publish(this.#inputs),
      values: [...this.#values, ...supplied],
      start: settings.start ?? trail[0]?.before.url ?? log.last('ended')?.url ?? '',
      today: settings.today,
      trail,
      reads,
      isLookup: isLookup(log),
      unneeded: this.#replay?.unneeded ?? [],
    });
    if (!isDeepStrictEqual(recipe.steps, this.loaded?.steps))
      await saveRecipe(this.path, redactor.copy(recipe), this.loaded);
  }
}
