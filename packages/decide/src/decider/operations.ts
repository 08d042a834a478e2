import type { Decision, View } from '@fastbrowse/core';
import { FILL_OPERATIONS, fillRoute } from './forms.ts';
import type { Option, Selection } from './options.ts';
import {
  acceptRoute,
  dragRoute,
  openRoute,
  pointerRoute,
  pressRoute,
  scrollRoute,
  settled,
  tabRoute,
  uploadRoute,
} from './routes.ts';
import { act, type Route, type Turn } from './turn.ts';

interface Step {
  text: string;
  route(turn: Turn): Route;
  /** By default a step applies when the view offers the operation of its name. */
  applies?(view: View): boolean;
  /** When set, its questions are asked ahead only for a task that matches. Otherwise they cost a second request. */
  cue?: RegExp;
}

const INSTRUCTIONS =
  'What is the next step for `task` on `page`? `history` shows what is already done and what it caused. ' +
  'Typed text counts only once its suggestion is picked and its form is sent.';

const always = (view: View): boolean => !view.page.dialog;
const seeksAnswer = (view: View): boolean => always(view) && view.unanswered.length > 0;
const blocked = (cause: Extract<Decision, { kind: 'blocked' }>['cause'], reason: string): Step['route'] => {
  return () => settled({ kind: 'blocked', cause, reason });
};

const STEPS: Record<string, Step> = {
  fill: {
    text: 'Type into, select, tick or set fields that do not yet hold what `task` wants',
    route: fillRoute,
    applies: ({ offered }) => FILL_OPERATIONS.some((operation) => operation in offered),
  },
  click: {
    text: 'Click a link, button, tab, menu item or suggestion, or close what covers the page',
    route: (turn) => pointerRoute(turn, 'click'),
  },
  double_click: { text: 'Double-click a control', route: (turn) => pointerRoute(turn, 'double_click'), cue: /double/i },
  right_click: {
    text: "Right-click to open a control's context menu",
    route: (turn) => pointerRoute(turn, 'right_click'),
    cue: /right.?click|context menu/i,
  },
  hover: {
    text: 'Hover to reveal a menu, a tip or hidden buttons',
    route: (turn) => pointerRoute(turn, 'hover'),
    cue: /hover|tooltip|mouse over/i,
  },
  press: { text: 'Press a key or a shortcut', route: pressRoute, cue: /\b(?:press|hit|key|keyboard|shortcut)\b/i },
  drag: { text: 'Drag one thing onto another', route: dragRoute, cue: /drag|drop|move|order|sort/i },
  upload: { text: 'Attach one of `files`', route: uploadRoute },
  download: {
    text: 'Download a file',
    route: (turn) => pointerRoute(turn, 'download'),
    cue: /download|export|save/i,
  },
  scroll_down: { text: 'Scroll down to load or see more', route: (turn) => scrollRoute(turn, 'scroll_down') },
  scroll_up: { text: 'Scroll up', route: (turn) => scrollRoute(turn, 'scroll_up') },
  back: { text: 'Go back to the previous page', route: () => settled(act([{ operation: 'back' }])) },
  switch_tab: { text: 'Switch to another of `page.tabs`', route: (turn) => tabRoute(turn, 'switch_tab') },
  close_tab: { text: 'Close one of `page.tabs`', route: (turn) => tabRoute(turn, 'close_tab') },
  open: { text: 'Open a web address that `task` names', route: openRoute },
  accept_dialog: { text: 'Accept `page.dialog`: `task` wants what it asks', route: acceptRoute },
  dismiss_dialog: {
    text: 'Cancel `page.dialog`: `task` does not want what it asks',
    route: () => settled(act([{ operation: 'dismiss_dialog' }])),
  },
  wait: { text: 'Wait: the page says that it is still loading', route: () => settled(act([{ operation: 'wait' }])) },
  read: {
    text: 'Read this page: it holds what `to_find` asks for',
    route: () => settled({ kind: 'read' }),
    applies: seeksAnswer,
  },
  done: {
    text: 'Finish: `page`, `history` and `notes` show that every part of `task` is done',
    route: () => settled({ kind: 'done' }),
    applies: always,
  },
  not_found: {
    text: 'Stop: this is where `to_find` would be, and the site does not give it',
    route: blocked('answer_not_found', 'The site does not seem to give the answer.'),
    applies: seeksAnswer,
  },
  need_file: {
    text: 'Stop: `task` needs a file to be uploaded, and none was supplied',
    route: blocked('file_missing', 'The page asks for a file and none was supplied.'),
    applies: ({ files, page }) =>
      files.length === 0 && page.elements.some((each) => each.operations.includes('upload')),
  },
  blocked: {
    text: 'Stop: no step can bring `task` closer',
    route: blocked('no_way_forward', 'Nothing on this page leads further.'),
    applies: always,
  },
};

/** The choice among the steps that exist on this page, and the questions that are worth sending along with it. */
export function operationQuestion(turn: Turn): { question: Selection<Route>; ahead: Selection<unknown>[] } {
  const { view } = turn;
  const options: Option<Route>[] = Object.entries(STEPS)
    .filter(([key, { applies }]) => (applies ? applies(view) : key in view.offered))
    .map(([key, { text, route }]) => ({ key, text, value: route(turn) }));
  // A form's questions come last, so that when they spill into a second request a click does not wait for them.
  const ahead = options
    .filter(({ key }) => STEPS[key]?.cue?.test(view.task) ?? true)
    .sort((first, second) => Number(first.key === 'fill') - Number(second.key === 'fill'))
    .flatMap(({ value }) => value.ahead);
  return { question: { id: 'operation', instructions: INSTRUCTIONS, options, escapes: {}, loneWins: true }, ahead };
}
