import {
  type Answer,
  type Answers,
  type Call,
  type ChoiceAnswer,
  type ChoiceQuestion,
  DEFAULT_THRESHOLDS,
  type Head,
  isFastbrowseError,
  type Judge,
  jsonBytes,
  type NoulQuestion,
  type Question,
  type Questions,
  splitQuestions,
  type Thresholds,
} from '@fastbrowse/core';
import { describedByKey, type Option, type Selection, shortlist } from './options.ts';

const SHORTLIST_SIZE = 40;
const PART_SIZE = 60;
/** The share of a request that one question may take beside the state. */
const QUESTION_SHARE = 0.3;
const OTHER = 'other';
export const NONE = 'none';

/** The key that was picked, its value unless it is an escape, and the probability behind it. */
export interface Picked<T> {
  key: string;
  value?: T;
  probability: number;
}

interface Asked {
  question: Question;
  reply: Promise<Answers>;
  arrived?: Answers;
  used: boolean;
}

/** The questions about one page state. Those asked ahead travel together; any other is sent when it is needed. */
export class Wave {
  readonly thresholds: Thresholds;
  readonly #asked = new Map<string, Asked>();
  readonly #judge: Judge;
  readonly #state: object;
  readonly #call: Call;
  readonly #maxBytes: number;

  constructor(judge: Judge, state: object, call: Call, maxBytes: number) {
    this.thresholds = judge.thresholds ?? DEFAULT_THRESHOLDS;
    this.#judge = judge;
    this.#state = state;
    this.#call = call;
    this.#maxBytes = maxBytes;
  }

  /** Sends what has not been sent yet, without waiting for it. Earlier questions share the first request. */
  askAhead(selections: Selection<unknown>[], nouls: Record<string, NoulQuestion> = {}): void {
    const choices = selections
      .filter((selection) => !this.#asked.has(selection.id) && !isSettled(selection))
      .map((selection) => [selection.id, this.#firstRound(selection).question]);
    this.#send({ ...nouls, ...Object.fromEntries(choices) });
  }

  /** Whether a yes-or-no question that was asked ahead reaches the threshold. */
  async holds(id: string, threshold: number): Promise<boolean> {
    const answer = await this.#read(id);
    return answer.type === 'noul' && answer.noul >= threshold;
  }

  async pick<T>(selection: Selection<T>): Promise<Picked<T>> {
    const [only] = selection.options;
    if (isSettled(selection)) return { key: only?.key ?? NONE, value: only?.value, probability: 1 };
    const { question, rest } = this.#firstRound(selection);
    this.#send({ [selection.id]: question });
    const picked = await this.#readPick(selection.id, selection.options);
    return picked.key === OTHER ? this.#pickAmongRest(selection, rest) : picked;
  }

  /** Drops a question, so that it can be asked anew with other options. */
  forget(id: string): void {
    this.#asked.delete(id);
  }

  isSure({ probability }: Picked<unknown>): boolean {
    return probability >= this.thresholds.choice;
  }

  /** The valid answers that have arrived. */
  heads(): Head[] {
    return [...this.#asked].flatMap(([question, { arrived, used }]) => {
      const answer = arrived && validAnswer(arrived, question);
      if (!answer) return [];
      const probabilities = answer.type === 'noul' ? { yes: answer.noul, no: 1 - answer.noul } : answer.probabilities;
      return [{ question, probabilities, used }];
    });
  }

  #firstRound<T>(selection: Selection<T>): { question: ChoiceQuestion; rest: Option<T>[] } {
    const [listed, rest] = shortlist(selection.options, SHORTLIST_SIZE, this.#roomForOptions(selection));
    const other = rest.length > 0 && { [OTHER]: `One of ${rest.length} more that are not listed here` };
    return { question: choice(selection, listed, { ...other, ...selection.escapes }), rest };
  }

  /** Probabilities from different questions are not comparable, so the winners of the parts meet in a final round. */
  async #pickAmongRest<T>(selection: Selection<T>, rest: Option<T>[]): Promise<Picked<T>> {
    const escapes = { [NONE]: 'None of these is the one' };
    const parts: Questions = {};
    for (let left = rest, number = 1; left.length > 0; number++) {
      const [listed, others] = shortlist(left, PART_SIZE, this.#roomForOptions(selection));
      parts[`${selection.id}.part${number}`] = choice(selection, listed, escapes);
      left = others;
    }
    this.#send(parts);
    const picks = await Promise.all(Object.keys(parts).map((id) => this.#readPick(id, rest)));
    const winners = picks.filter(({ key }) => key !== NONE);
    if (winners.length < 2) return winners[0] ?? { key: NONE, probability: 0 };
    const options = rest.filter((option) => winners.some(({ key }) => key === option.key));
    return this.pick({ ...selection, id: `${selection.id}.final`, options, escapes });
  }

  #roomForOptions({ instructions, escapes }: Selection<unknown>): number {
    return this.#maxBytes * QUESTION_SHARE - jsonBytes([instructions, escapes]);
  }

  #send(questions: Questions): void {
    const unsent = Object.fromEntries(Object.entries(questions).filter(([id]) => !this.#asked.has(id)));
    for (const part of splitQuestions(this.#state, unsent, this.#maxBytes)) {
      const reply = this.#judge.ask(this.#state, part, this.#call);
      for (const [id, question] of Object.entries(part)) {
        const asked: Asked = { question, reply, used: false };
        this.#asked.set(id, asked);
        // A failure counts only when one of the request's answers is read.
        reply.then(
          (answers) => Object.assign(asked, { arrived: answers }),
          () => undefined,
        );
      }
    }
  }

  async #readPick<T>(id: string, options: Option<T>[]): Promise<Picked<T>> {
    const { choice: key, probabilities } = (await this.#read(id)) as ChoiceAnswer;
    return { key, value: options.find((option) => option.key === key)?.value, probability: probabilities[key] ?? 0 };
  }

  /** An invalid answer that turns out to be needed is asked for once more, alone. */
  async #read(id: string): Promise<Answer> {
    const asked = this.#asked.get(id) as Asked;
    asked.used = true;
    const answer = validAnswer(await asked.reply, id);
    if (answer) return answer;
    asked.arrived = await this.#judge.ask(this.#state, { [id]: asked.question }, this.#call);
    return asked.arrived[id] as Answer;
  }
}

function isSettled({ options, loneWins }: Selection<unknown>): boolean {
  return loneWins === true && options.length < 2;
}

function choice<T>({ instructions }: Selection<T>, options: Option<T>[], escapes: object): ChoiceQuestion {
  return { type: 'choice', instructions, criteria: { ...describedByKey(options), ...escapes } };
}

function validAnswer(answers: Answers, id: string): Answer | undefined {
  try {
    return answers[id];
  } catch (error) {
    if (isFastbrowseError(error, 'malformed_answer')) return undefined;
    throw error;
  }
}
