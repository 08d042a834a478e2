import {
  buildActionSpace,
  type Choice,
  type Control,
  type Finding,
  type HistoryEntry,
  type PageView,
  plainCall,
  type View,
} from '@fastbrowse/core';
import {
  type Answer,
  type Candidate,
  candidatesFor,
  findingOf,
  localDecider,
  localVerifier,
  readLists,
} from '@fastbrowse/local';
import { claimOf, draftAnswer, Notes, splitTask } from '@fastbrowse/read';
import { type Expected, gradeAnswer, pattern, plain } from '../answer.ts';
import type { Grade } from '../case.ts';
import { focusedOn, type Shelf } from './pages.ts';

/** How a run would end once it has a finding. `unverified` is an answer that its checks turn down. */
export type Ending = Grade | 'unverified';

type Shown = Pick<Answer, 'topic' | 'parts'>;

interface Marked extends Candidate {
  /** Whether its wording has the expected answer, which is what the weights are fitted to. */
  right: boolean;
}

/** A page that a lookup reads: how the list reader would end the run there, or else the passages to choose from. */
export interface Sheet {
  ending?: Ending | undefined;
  pageTitle: string;
  candidates: Marked[];
  /** Whether a wording has the expected answer. */
  holds(shown: Shown): boolean;
  /** How the run would end with this answer. Undefined when the notes would not take it, so that the lookup goes on. */
  end(answer: Answer): Promise<Ending | undefined>;
}

/** A question with every page that its lookup reads when none of them is taken to answer it. */
export interface Example {
  source: string;
  answerable: boolean;
  sheets: Sheet[];
}

const MAX_STEPS = 60;
const NO_SUPPLIES = { files: [], addresses: [], secrets: [] };
const NO_EFFECT = { appeared: [], disappeared: [], revealed: [], writeStatuses: [], downloads: [], targetGone: false };

export function viewOf(task: string, page: PageView, history: HistoryEntry[]): View {
  const { requirements } = splitTask(task);
  const unanswered = requirements.filter(({ kind }) => kind === 'answer').map(({ id }) => id);
  const offered = buildActionSpace({ ...page, elements: [] }, NO_SUPPLIES);
  const rest = { today: '2027-01-01', values: [], notes: [] };
  return { ...NO_SUPPLIES, ...rest, task, requirements, unanswered, offered, page, history: [...history] };
}

/** Takes findings through the notes, the claim check and the grader, as the loop and the suite do. */
async function endingOf(findings: Finding[], view: View, expected: Expected | undefined): Promise<Ending | undefined> {
  const notes = new Notes(view.requirements);
  for (const list of notes.add(view.page, findings).lists) {
    list.notes.add(view.page, list.first);
    notes.endList(list);
  }
  if (notes.unanswered().length > 0) return undefined;
  const entries = notes.entries();
  const verdicts = await localVerifier().checkClaims(view.task, entries.map(claimOf), plainCall());
  if (entries.some(({ doubt }) => doubt) || verdicts.some(({ verdict }) => verdict !== 'holds')) return 'unverified';
  return expected ? gradeAnswer(expected, { status: 'complete', ...draftAnswer(entries) }) : 'wrong';
}

function holds(expected: Expected | undefined, { topic, parts }: Shown): boolean {
  const shown = plain([topic, ...parts.flatMap(({ label, span }) => [label, span])].filter(Boolean).join(': '));
  const evidence = (): string => plain([shown, ...parts.map(({ block }) => block.text)].join(' '));
  return (
    expected !== undefined && pattern(expected.answer).test(shown) && pattern(expected.context ?? '').test(evidence())
  );
}

function marked(candidate: Candidate, expected: Expected | undefined): Marked {
  const { topic, passage } = candidate;
  return { ...candidate, right: holds(expected, { topic, parts: [{ block: passage.block, span: passage.text }] }) };
}

export async function sheetOf(view: View, expected: Expected | undefined): Promise<Sheet> {
  const requirements = (view.page.status ?? 200) < 400 ? new Notes(view.requirements).asks() : [];
  const { findings, rest } = readLists({ view, requirements, thorough: false });
  const [ask] = rest;
  const candidates = ask ? candidatesFor(ask.text, view) : [];
  return {
    ending: findings.length > 0 ? await endingOf(findings, view, expected) : undefined,
    pageTitle: view.page.title,
    candidates: candidates.map((each) => marked(each, expected)),
    holds: (shown) => holds(expected, shown),
    end: (answer) => endingOf(ask ? findingOf(ask, answer) : [], view, expected),
  };
}

/** Where a click on a link or a search would lead. */
function destinationOf({ operation }: Choice, target: Control | undefined, view: View): string | undefined {
  if (operation !== 'press') return target?.href?.endsWith('#') ? undefined : target?.href;
  const { page, history } = view;
  const action = page.forms.find(({ id }) => id === target?.form)?.action ?? page.url;
  return `${action.replace(/\?.*/, '')}?${target?.fieldName}=${encodeURIComponent(history.at(-1)?.argument ?? '')}`;
}

/** Follows the embedded decider through stored pages until it gives up, and gives its first view of each. */
export async function* visitsOf(task: string, start: string, shelf: Shelf): AsyncGenerator<View> {
  const open = async (address: string): Promise<PageView> => focusedOn(task, await shelf(address));
  const [trail, history] = [[await open(start)], [] as HistoryEntry[]];
  const seen = new Set<string>();
  for (let page = trail.at(-1); page && history.length < MAX_STEPS; page = trail.at(-1)) {
    const view = viewOf(task, { ...page, canGoBack: trail.length > 1 }, history);
    if (!seen.has(page.url)) yield view;
    seen.add(page.url);
    const decision = await localDecider().decide(view, plainCall());
    const [choice] = decision.kind === 'act' ? decision.actions : [];
    if (!choice) break;
    const target = page.elements.find(({ id }) => 'target' in choice && id === choice.target);
    const destination = destinationOf(choice, target, view);
    if (choice.operation === 'back') trail.pop();
    else if (destination) trail.push(await open(destination));
    const url = trail.at(-1)?.url ?? '';
    history.push({
      operation: choice.operation,
      target,
      argument: 'text' in choice ? choice.text : undefined,
      outcome: 'done',
      note: '',
      url: page.url,
      label: decision.label,
      effect: { ...NO_EFFECT, url, changed: true, navigated: url !== page.url },
    });
  }
}

export async function replay(task: string, start: string, shelf: Shelf, expected?: Expected): Promise<Sheet[]> {
  const sheets: Sheet[] = [];
  for await (const view of visitsOf(task, start, shelf)) sheets.push(await sheetOf(view, expected));
  return sheets;
}
