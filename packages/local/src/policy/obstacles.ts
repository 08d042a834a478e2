import { type Control, clip, type Decision, type PageView, type View } from '@fastbrowse/core';
import { RECORD_NOUN } from '@fastbrowse/read';
import { can, isTypable } from '../forms/fields.ts';
import { DISMISSES, SIGNS_IN } from '../language/wording.ts';
import { isPeripheral } from './situation.ts';
import { act, markOf, targetOf } from './trail.ts';

const BOT_CHECK =
  /\b(?:(?:verify|verifying|prove|confirm|checking|check) (?:that )?(?:you(?: are|['’]re) (?:a )?(?:human|not a (?:ro)?bot)|your browser)|not a robot|are you (?:a )?(?:human|robot)|(?:re|h)?captcha|unusual traffic|human verification|press (?:&|and) hold)\b/i;
const ASKS_TO_SIGN_IN =
  /\b(?:(?:log|sign)[ -]?in (?:to (?:continue|view|see|read|access)|is required|required)|must (?:be )?(?:log|sign)(?:ged|ed)? in|members only)\b/i;
/** A wall has little to say. An article about CAPTCHAs, or a shop with a sign-in box, has more. */
const MAX_WALL_CHARS = 900;
const MAX_WALL_OFFERS = 3;
const MAX_REFUSALS = 3;
const MAX_REFUSED_TEXTS = 2;

function contentOf({ blocks }: PageView): string {
  return blocks
    .filter((block) => !isPeripheral(block))
    .map(({ text }) => text)
    .join(' ');
}

/** The stop for a page that only a person may pass. */
export function wallOn(page: PageView): Decision | undefined {
  const content = contentOf(page);
  const bare = content.length < MAX_WALL_CHARS;
  const names = page.elements.filter((control) => control.role !== 'link').map(({ name }) => name);
  if (bare && BOT_CHECK.test([page.title, content, ...names].join(' '))) {
    return { kind: 'blocked', cause: 'bot_check', reason: 'The site asks for proof that a person is present.' };
  }
  const passwords = page.elements.filter(
    (field) => field.inputType === 'password' && !isPeripheral(field) && field.autocomplete !== 'new-password',
  );
  const signsIn = passwords.length === 1 && SIGNS_IN.test([page.title, content, ...names].join(' '));
  // Beside content, such words are about one part of it: "Log in to see prices".
  const offers = page.blocks.filter((block) => !isPeripheral(block) && block.links?.length).length;
  const refuses = offers <= MAX_WALL_OFFERS && ASKS_TO_SIGN_IN.test(content);
  if (page.status === 401 || (bare && (signsIn || refuses))) {
    return {
      kind: 'blocked',
      cause: 'login_required',
      reason: 'The site asks for a sign-in, and the task gives none.',
    };
  }
  return undefined;
}

const CLOSES_RECORD = new RegExp(`^\\W*close (?:\\w+ )?(?:${RECORD_NOUN}|account|request)\\b`, 'i');

/** "Close issue" clears no way. */
function closesRecord({ name, submits, region }: Control): boolean {
  return CLOSES_RECORD.test(name) || (submits === true && region !== 'dialog' && /^\W*close\b/i.test(name));
}

/** Clears what lies over a decision's control first, and never repeats an action that the page has refused. */
export function clearTheWay(view: View, decision: Decision): Decision {
  const [target] = decision.kind === 'act' ? decision.actions.flatMap((each) => targetOf(each, view.page) ?? []) : [];
  if (!target) return decision;
  const refusals = view.history.filter((entry) => entry.outcome === 'rejected' && entry.target?.key === target.key);
  const last = view.history.at(-1);
  if (target.coveredBy !== undefined || (last && refusals.includes(last) && /\bcover/i.test(last.note))) {
    const mark = {
      goal: markOf(decision)?.goal ?? 0,
      step: 'aside',
    } as const;
    const tried = view.history.slice(-4).filter((entry) => markOf(entry)?.step === 'aside');
    const closers = view.page.elements.filter(
      (control) =>
        can(control, 'click') &&
        !isTypable(control) &&
        !control.coveredBy &&
        DISMISSES.test(control.name) &&
        !closesRecord(control) &&
        control.href === undefined &&
        !tried.some((entry) => entry.target?.key === control.key),
    );
    // A menu that we opened closes by the control that opened it.
    const opened = view.history.findLast(({ effect }) => effect)?.target?.key;
    const opener = view.page.elements.find(({ key, expanded, coveredBy }) => key === opened && expanded && !coveredBy);
    const closer = closers.find(({ region }) => region === 'dialog') ?? opener ?? closers[0];
    if (closer) return act({ operation: 'click', target: closer.id }, mark);
    if (!tried.some(({ argument }) => argument === 'Escape')) return act({ operation: 'press', key: 'Escape' }, mark);
  }
  if (refusals.length < (isTypable(target) ? MAX_REFUSED_TEXTS : MAX_REFUSALS)) return decision;
  return {
    kind: 'blocked',
    cause: 'unsure',
    reason: `"${clip(target.name, 60)}" could not be used: ${refusals.at(-1)?.note}`,
  };
}
