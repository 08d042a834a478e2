import {
  buildActionSpace,
  type Choice,
  type Control,
  type HistoryEntry,
  type Page,
  type PageView,
  plainCall,
  type View,
} from '@fastbrowse/core';
import { candidatesFor, localDecider } from '@fastbrowse/local';
import { observe } from '@fastbrowse/observe';
import { type Expected, pattern, plain } from '../answer.ts';
import type { Question } from '../questions/manuals.ts';
import { EVERYDAY } from './everyday.ts';
import type { Example, Sheet } from './fit.ts';
import type { Shelf } from './pages.ts';

const MAX_STEPS = 55;
/** The most pages that are read, by where the answer is. */
const MAX_PAGES = { here: 1, none: 4, away: 9 };
const NO_SUPPLIES = { files: [], addresses: [], secrets: [] };
const NO_EFFECT = { appeared: [], disappeared: [], revealed: [], writeStatuses: [], downloads: [], targetGone: false };

function viewOf(task: string, page: PageView, history: HistoryEntry[]): View {
  const requirements = [{ id: 'r1', kind: 'answer' as const, text: task }];
  const offered = buildActionSpace(page, NO_SUPPLIES);
  const rest = { today: '2027-01-01', unanswered: ['r1'], values: [], notes: [] };
  return { ...NO_SUPPLIES, ...rest, task, requirements, offered, page, history };
}

function sheetOf(view: View, expected: Expected | undefined): Sheet {
  return candidatesFor(view.task, view).map((candidate) => {
    const shown = plain([candidate.topic, candidate.span].filter(Boolean).join(': '));
    const right =
      expected !== undefined &&
      pattern(expected.answer).test(shown) &&
      pattern(expected.context ?? '').test(`${shown} ${plain(candidate.block.text)}`);
    return { ...candidate, right };
  });
}

/** Where a click on a link or a search would lead. */
function destinationOf(
  { operation }: Choice,
  target: Control | undefined,
  { page, history }: View,
): string | undefined {
  if (operation !== 'press') return target?.href?.endsWith('#') ? undefined : target?.href;
  const action = page.forms.find(({ id }) => id === target?.form)?.action ?? page.url;
  return `${action.replace(/\?.*/, '')}?${target?.fieldName}=${encodeURIComponent(history.at(-1)?.argument ?? '')}`;
}

/** Follows the embedded decider through stored pages as if none of them answered, up to the one that is labelled. */
export async function walk(source: string, question: Question, shelf: Shelf): Promise<Example> {
  const expected = question.absent === undefined ? question : undefined;
  const most = !expected ? MAX_PAGES.none : expected.page === question.start ? MAX_PAGES.here : MAX_PAGES.away;
  const [trail, history] = [[await shelf(question.start)], [] as HistoryEntry[]];
  const sheets = new Map<string, Sheet>();
  for (let page = trail.at(-1); page && history.length < MAX_STEPS; page = trail.at(-1)) {
    const view = viewOf(question.text, { ...page, canGoBack: trail.length > 1 }, history);
    if (!sheets.has(page.url)) sheets.set(page.url, sheetOf(view, expected));
    const arrived = page.url.endsWith(`/${expected?.page}`);
    const decision = await localDecider().decide(view, plainCall());
    const [choice] = decision.kind === 'act' ? decision.actions : [];
    if (!choice || arrived || sheets.size >= most) break;
    const target = page.elements.find(({ id }) => 'target' in choice && id === choice.target);
    const destination = destinationOf(choice, target, view);
    if (choice.operation === 'back') trail.pop();
    else if (destination) trail.push(await shelf(destination));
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
  return { source, answerable: expected !== undefined, sheets: [...sheets.values()] };
}

export async function everydayExamples(page: Page): Promise<Example[]> {
  const examples: Example[] = [];
  for (const { title, body, asked } of EVERYDAY) {
    const html = `<title>${title}</title><main><h1>${title.split(/ [-|] /)[0]}</h1>${body}</main>`;
    await page.goto(`data:text/html;charset=utf-8,${encodeURIComponent(html)}`);
    const shown = { ...(await observe(page)), url: 'http://everyday.test/' };
    for (const [text, answer] of asked) {
      const sheet = sheetOf(viewOf(text, shown, []), answer === undefined ? undefined : { answer });
      examples.push({ source: 'everyday', answerable: answer !== undefined, sheets: [sheet] });
    }
  }
  return examples;
}
