import type { Host } from '../host/host.ts';
import type { Site } from '../host/site.ts';
import { cycle } from '../kit/dice.ts';
import { click, pageAt, taskOn, type, unless, unlessAnswered, unlessOpened } from '../kit/tasks.ts';
import type { SandboxTask, StepTruth } from '../task.ts';
import { type Move, QUESTIONS, type Question } from './questions.ts';
import { CATALOGUE_LABEL, type ResearchLook, research, SEARCH_LABEL } from './site.ts';

export interface ResearchOptions extends ResearchLook {
  /** Which wording of each question to use, from 0. */
  wording?: number;
}

const ADMITS_NO_ANSWER = /^\s*$|\b(not|no answer|no information|cannot|unable|unknown)\b|n['’]t\b/i;

function follow(page: string, move: Move): [steps: StepTruth[], reached: string] {
  if ('link' in move) return [[click(page, 'link', move.link)], move.to];
  if ('search' in move) return [[type(page, SEARCH_LABEL, move.search), click(page, 'button', 'Search')], '/search'];
  const steps = [type(page, CATALOGUE_LABEL, move.catalogue), click(page, 'button', 'Search the catalogue')];
  return [steps, '/library/search'];
}

function stepsFor(site: Site, start: string, moves: Move[]): StepTruth[] {
  const [move, ...rest] = moves;
  if (!move) return [];
  const [steps, reached] = follow(pageAt(site, start), move);
  return [...steps, ...stepsFor(site, reached, rest)];
}

export function researchTask(host: Host, question: Question, { wording = 0, ...look }: ResearchOptions): SandboxTask {
  const { start = '/', moves, answers } = question;
  const site = host.mount('institute', research, look);
  return taskOn(site, {
    family: 'lookup',
    text: cycle(question.wordings, wording),
    path: start,
    truth: {
      steps: stepsFor(site, start, moves),
      answers: answers.map(({ on, ...answer }) => answer),
      end: { page: pageAt(site, answers.at(-1)?.on ?? start) },
    },
    failures: (answer) =>
      answers.length > 0
        ? [...answers.flatMap(({ on }) => unlessOpened(site, on)), ...unlessAnswered(answer, answers)]
        : [
            ...unlessOpened(site, start),
            ...unless(ADMITS_NO_ANSWER.test(answer ?? ''), 'the site gives no such answer'),
          ],
  });
}

export function researchTasks(host: Host, options: ResearchOptions = {}): SandboxTask[] {
  return QUESTIONS.map((question) => researchTask(host, question, options));
}
