import type { SandboxTask, StepTruth, Truth } from '@fastbrowse/sandbox';
import { z } from 'zod';
import { isSpelling, mentions, spellingsOf } from '../../stand-in/truth/match.ts';
import {
  controlOf,
  type Deed,
  isFinished,
  remainingSteps,
  stepsHere,
  withEndStates,
} from '../../stand-in/truth/progress.ts';
import type { Answerer, Picked } from '../../stand-in/wire/answerer.ts';
import { promptOf } from '../../stand-in/wire/chat-request.ts';
import type { JevQuestion } from '../../stand-in/wire/jev-request.ts';
import { deedOf } from './deed.ts';

/** The peer's name for each operation of the ground truth that it calls otherwise. */
const OPERATIONS: Record<string, string> = { type: 'fill', set_value: 'fill', toggle: 'click', press: 'enter' };

const elementSchema = z.looseObject({ id: z.string(), label: z.string(), role: z.string() });
const stateSchema = z.object({
  page: z.object({ url: z.string(), text: z.string() }),
  elements: z.array(elementSchema.extend({ context: z.string().optional(), checked: z.boolean().optional() })),
  unread_requirements: z.array(z.string()).nullish(),
  recent_actions: z.array(z.object({ target: z.string().nullish(), outcome: z.string() })),
});
type State = z.infer<typeof stateSchema>;

/** Answers agent-labs-dev's fastbrowse for one run, always with what lets it finish in the fewest requests. */
class Guide implements Answerer {
  readonly #truth: Truth;
  readonly #deeds: Deed[] = [];
  /** The steps that were handed out since the last decision. The next state says which of them were taken. */
  #pending: StepTruth[] = [];
  #here: StepTruth[] = [];

  constructor(private readonly task: SandboxTask) {
    this.#truth = withEndStates(task.truth);
  }

  judge: Answerer['judge'] = ({ state, questions }) => {
    const decided = questions.operation ? this.#decide(stateSchema.parse(state)) : {};
    return Object.fromEntries(
      Object.entries(questions).map(([id, question]) => [id, decided[id] ?? this.#answer(id, question)]),
    );
  };

  chat: Answerer['chat'] = (request) => {
    const name = promptOf(request);
    const input = String(request.messages.at(-1)?.content);
    if (name === 'Plan') return this.#plan();
    if (name === '_FieldText') return { missing: false, text: spellingsOf(this.#pending[0] ?? {})[0] };
    if (name === '_FormText') return { fields: this.#formFields(JSON.parse(input).fields) };
    return name === '_ReadResponse' ? this.#claims(input) : undefined;
  };

  #plan(): object {
    const asks = this.#truth.answers !== undefined;
    return {
      requirements: [{ id: 'r1', text: this.task.text, kind: asks ? 'information' : 'action' }],
      answer_expected: asks,
    };
  }

  #decide({ page, elements, unread_requirements: unread, recent_actions: recent }: State): Record<string, Picked> {
    const taken = recent.slice(-this.#pending.length).filter(({ outcome }) => outcome === 'executed');
    for (const step of this.#pending.filter(({ control }) =>
      taken.some(({ target }) => mentions(target ?? '', control?.name ?? '')),
    ))
      this.#deeds.push(deedOf(step));
    const controls = elements.map(({ id, label, role, context, checked }) => ({
      id,
      name: label,
      role,
      context,
      checked,
    }));
    const scene = { ...page, controls, deeds: this.#deeds, historyCut: false };
    this.#here = stepsHere(this.#truth, scene);
    this.#pending = this.#here.slice(0, 1);
    const [next] = this.#here;
    if (!next) {
      if (remainingSteps(this.#truth, scene).length > 0) throw new Error('the adapter has lost its place');
      // It has no way to wait for a page that is still loading, and a scroll is its cheapest step.
      if (!isFinished(this.#truth, scene)) return { operation: 'scroll' };
      const reads = this.#truth.answers !== undefined && unread?.length !== 0;
      return reads ? { operation: 'read', read_assessment: 'evidence' } : { operation: 'done' };
    }
    const operation = OPERATIONS[next.operation] ?? next.operation;
    const target = controlOf(next, scene);
    if (!target) throw new Error(`the adapter found no control named ${next.control?.name}`);
    return { operation, [`${operation}_target`]: target.id };
  }

  #answer(id: string, question: JevQuestion): Picked {
    const [step] = this.#pending;
    if (question.type !== 'choice') return id === 'complete' || (id === 'irreversible' && step?.commits === true);
    const options = Object.entries(question.criteria);
    const keyOf = (passes: (option: unknown) => boolean): string | undefined =>
      options.find(([, option]) => passes(option))?.[0];
    if (id === 'r1') {
      const values = (this.#truth.answers ?? []).map(({ value }) => value);
      const states = (option: unknown): boolean =>
        values.every((value) => mentions(String(Object(option).value), value));
      return keyOf(states) ?? 'synthesis';
    }
    if (id === 'pick' && step?.secret) return `secret:${step.secret}`;
    if (id === 'pick') return keyOf((option) => isSpelling(String(option), spellingsOf(step ?? {}))) ?? 'generate';
    // What is left is a speculative head, whose answer goes unused, or `read_assessment`, whose first option is no.
    return options[0]?.[0] ?? '';
  }

  #formFields(fields: unknown): object[] {
    const texts = this.#here.filter(({ operation, secret }) => OPERATIONS[operation] === 'fill' && !secret);
    const controls = elementSchema
      .array()
      .parse(fields)
      .map(({ id, label, role }) => ({ id, name: label, role }));
    const scene = { url: '', text: '', controls, deeds: [], historyCut: false };
    const filled = texts.flatMap((step) => {
      const field = controlOf(step, scene);
      return field ? [{ step, id: field.id }] : [];
    });
    this.#pending = filled.map(({ step }) => step);
    return filled.map(({ step, id }) => ({ id, missing: false, text: spellingsOf(step)[0] }));
  }

  #claims(capture: string): object {
    const blocks = capture.split(/^(?=\[main\/)/m).slice(1);
    const claims = (this.#truth.answers ?? []).map(({ value, evidence = value }) => {
      const block = blocks.find((each) => mentions(each, evidence) && mentions(each, value));
      const label = /^\[(.*?)\]/.exec(block ?? '')?.[1];
      return { cite: { first: label, last: label }, text: value, requirement_id: 'r1' };
    });
    return { claims, answered: true };
  }
}

export function answerNamesake(task: SandboxTask): Answerer {
  return new Guide(task);
}
