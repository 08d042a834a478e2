import { type Control, clip, nameControl, type PageView } from '@fastbrowse/core';
import { cutSpans } from '@fastbrowse/read';
import { addressOf, formatOf, isEmpty, isField, isLongText, isPosted, isTypable } from '../forms/fields.ts';
import type { Goal } from '../language/goals.ts';
import { contentKeys, keys, likeness } from '../language/keys.ts';
import { heldBy } from '../language/mentions.ts';
import { bearsNumber } from '../language/references.ts';
import {
  arranges,
  changes,
  creates,
  deletes,
  detailsOf,
  givesValue,
  nameIn,
  subjectOf,
  ticks,
  wantsCleared,
} from '../language/roles.ts';
import { matters, type Token, textOf } from '../language/tokens.ts';
import { soundsLikeOrder } from '../language/verbs.ts';
import { GRAMMAR } from '../language/vocabulary.ts';
import { ADVANCES, CROSS, DESTROYS, MAKES } from '../language/wording.ts';
import { onlyLooksUp, opensMore, takesEffect } from '../policy/effects.ts';
import { isPeripheral, sceneOf } from '../policy/situation.ts';
import { opensEditor, type Step, usedBy } from '../policy/trail.ts';
import { deletesPossession, deletesWhole } from './deletions.ts';

// What must hold of a step before it is taken, whichever stage chose it. A field may store as it is set, so edits count.

/** A step that is about to be taken for a goal, after the `earlier` ones. */
export interface Intended {
  goal: Goal;
  earlier: readonly Step[];
  page: PageView;
  control: Control;
  /** What would be typed. */
  text?: string | undefined;
}

/** Verbs that any button which keeps or sends a form carries out. */
const PLAIN_VERBS = keys(
  'add create make write leave save submit send apply confirm continue proceed finish complete done start run execute comment reply message email contact request register subscribe book schedule buy pay place append prepend mark tag invite join',
);
/** Verbs that a form's button may bear whatever the task calls the job. */
const NEUTRAL_VERBS = keys('save submit send confirm continue proceed finish complete start run place');

const MAKING = keys('new add create');

function sendsForm({ control }: Intended): boolean {
  return !isField(control) && takesEffect(control);
}

/** To open, to search or to filter stores nothing. */
function storesForLook({ goal, page, control }: Intended): string | undefined {
  const opens = goal.intent === 'open';
  // A box may show something more, but it leads nowhere.
  if (
    opens &&
    control.role === 'checkbox' &&
    !opensMore(control) &&
    !/^(?:show|display|expand|collapse)$/.test(goal.verb?.word ?? '')
  )
    return `To tick ${nameControl(control)} opens nothing.`;
  if (goal.intent !== 'search' && !arranges(goal) && !(opens && isTypable(control))) return undefined;
  const sends = page.elements.filter(({ form, submits }) => submits && form === control.form);
  const posts = opens && isPosted(control.form, page);
  const stores = (button: Control): boolean =>
    MAKES.test(button.name) ||
    DESTROYS.test(button.name) ||
    /^save\b/i.test(button.name) ||
    (posts && !onlyLooksUp(button));
  const isForStoring = isField(control)
    ? formatOf(control) !== 'search' && sends.length > 0 && sends.every(stores)
    : takesEffect(control) && stores(control);
  return isForStoring ? `${nameControl(control)} would store something, and the task only asks to look.` : undefined;
}

/** The button does not do another job than the goal's, as "Add to basket" does for "change the quantity". */
function doesOtherJob(intended: Intended): string | undefined {
  const { goal, control } = intended;
  const [verb = '', ...object] = contentKeys(control.name);
  if (!changes(goal) || !sendsForm(intended) || !soundsLikeOrder(control.name)) return undefined;
  const isSaid = goal.tokens.some((token) => heldBy(token, token.verb ? [verb, ...object] : [verb]) > 0);
  const isAdding = MAKES.test(control.name) && (goal.intent === 'do' || object.length === 0);
  const isPlain =
    [verb, ...object].some((key) => NEUTRAL_VERBS.includes(key)) ||
    likeness(verb, NEUTRAL_VERBS) > 0 ||
    (goal.intent === 'do' && likeness(verb, PLAIN_VERBS) > 0);
  return isSaid || isAdding || isPlain
    ? undefined
    : `${nameControl(control)} does something that the task does not ask for.`;
}

/** A verb such as "archive" is done only by a control, an option or a page that bears it. */
function lacksVerb(intended: Intended): string | undefined {
  const { goal, earlier, page, control } = intended;
  const { verb } = goal;
  if (goal.intent !== 'do' || !verb || !sendsForm(intended) || !control.submits) return undefined;
  if (heldBy(verb, PLAIN_VERBS) > 0 || creates(goal) || ticks(goal) || givesValue(goal)) return undefined;
  const used = [control, ...earlier.flatMap(({ target }) => target ?? [])];
  const said = [
    ...used.map(({ name, description = '' }) => `${name} ${description}`),
    ...earlier.map(({ argument }) => argument),
    addressOf(control.form, page),
  ];
  // A box may stand for the verb, and to take something out of a field is to delete it.
  const isDone = earlier.some(({ operation, mark, target, argument = '' }) =>
    operation === 'type'
      ? deletes(goal) && argument.length < (target?.value?.length ?? 0)
      : mark.edits?.[target?.key ?? '']?.includes(verb.index),
  );
  return isDone || CROSS.test(control.name) || heldBy(verb, [...contentKeys(said.join(' ')), ...sceneOf(page)]) > 0
    ? undefined
    : `Nothing that was used says "${verb.text}".`;
}

/** The record must be on show, unless its own link or button has led straight here. */
function missesRecord(intended: Intended): string | undefined {
  const { goal, earlier, page, control } = intended;
  const typed = usedBy(earlier.filter(({ operation }) => operation === 'type'));
  const name = nameIn(subjectOf(goal)).filter(
    (token) => token.sort === 'value' && matters(token) && !typed.has(token.index),
  );
  const stores = sendsForm(intended) || (isField(control) && !isTypable(control));
  const isNew = goal.intent === 'do' && !givesValue(goal) && goal.verb && heldBy(goal.verb, PLAIN_VERBS) > 0;
  const arrival = earlier.findLast(
    ({ operation, target, effect }) => operation === 'click' && (effect?.navigated || target?.role === 'tab'),
  );
  if (!changes(goal) || isNew || !stores || !arrival?.target) return undefined;
  const { name: caption, context } = arrival.target;
  const isOwn = opensEditor(arrival) || (goal.verb !== undefined && heldBy(goal.verb, contentKeys(caption)) > 0);
  const central = page.blocks.filter((block) => !isPeripheral(block)).map(({ text }) => text);
  const held = [...page.elements, ...earlier.flatMap(({ target }) => target ?? [])].map(({ value }) => value ?? '');
  const captions = [
    caption,
    context ?? '',
    page.title,
    ...page.elements.flatMap((each) => (isField(each) ? [] : each.name)),
  ];
  const offered = control.options?.map(({ label }) => label) ?? [];
  const texts = [...central, ...held, ...captions, ...offered];
  const shown = contentKeys(texts.join(' '));
  // Any page has a small number somewhere.
  const isShown = (token: Token): boolean =>
    token.points === 'number'
      ? texts.some((text) => bearsNumber(text.replace(/\n/g, ' · '), token))
      : heldBy(token, shown) > 0;
  return isOwn || name.every(isShown) ? undefined : `The page does not show "${textOf(name)}".`;
}

/** A new record is made in an empty form, and an edit in the record's own. */
function mistakesForm(intended: Intended): string | undefined {
  const { goal, earlier, page, control } = intended;
  // An "Add" on the way says nothing of an editor that was opened after it.
  const since = earlier.slice(earlier.findLastIndex(opensEditor) + 1);
  const names = [control, ...since.flatMap(({ target }) => target ?? [])].flatMap((each) =>
    isField(each) ? [] : each.name,
  );
  const isForNew = names.some((name) => MAKES.test(name)) || sceneOf(page).some((key) => MAKING.includes(key));
  if (creates(goal)) {
    const holdsName =
      isTypable(control) &&
      !isLongText(control) &&
      /\b(?:name|title|subject)\b/i.test(control.name) &&
      !isEmpty(control);
    const isEditing = isTypable(control) && !isLongText(control) && !isEmpty(control) && earlier.some(opensEditor);
    return (holdsName || isEditing) && !isForNew
      ? `The form is that of "${clip(control.value ?? '', 60)}", and not for a new record.`
      : undefined;
  }
  const name = nameIn(subjectOf(goal));
  const filled = usedBy(
    earlier.filter(
      ({ operation, target }) => operation === 'type' && target && isEmpty(target) && formatOf(target) !== 'search',
    ),
  );
  const makesTwin =
    goal.intent === 'set' &&
    isForNew &&
    sendsForm(intended) &&
    !/^rename/i.test(control.name) &&
    name.some(({ index }) => filled.has(index));
  return makesTwin ? `The form would make a new "${textOf(name)}".` : undefined;
}

/** A time or an address does not replace a title, unless the goal names that field. Nor does a stray word replace a number. */
function overwritesUnlike({ goal, control, text }: Intended): string | undefined {
  const typed = goal.tokens.find((token) => text !== undefined && (token.text === text || token.normalized === text));
  const refusal = `${nameControl(control)} holds "${clip(control.value ?? '', 60)}", which "${text}" would replace.`;
  if (
    typed?.sort === 'plain' &&
    goal.intent === 'set' &&
    /^[\d.,]+$/.test(control.value ?? '') &&
    !/\d|^(?:unlimited|latest|auto|none|never)$/.test(text ?? '')
  )
    return refusal;
  if (!/^(?:email|phone|time|date)$/.test(typed?.literal ?? '') || isEmpty(control)) return undefined;
  const isNamed = goal.tokens.some((token) => token !== typed && heldBy(token, contentKeys(control.name)) > 0);
  const isPlain = formatOf(control) === 'text' || formatOf(control) === 'prose';
  const isAlike = cutSpans(control.value ?? '').some(({ kind }) => kind === typed?.literal);
  return isPlain && !isNamed && !isAlike && !isLongText(control) ? refusal : undefined;
}

/** What was entered in a form is lost by leaving it. */
function dropsEdits({ goal, earlier, page, control }: Intended): string | undefined {
  const { mark, target, effect } = earlier.findLast((step) => step.mark.step !== 'aside') ?? {};
  const isUnsent =
    mark?.step === 'edit' &&
    !effect?.writeStatuses.length &&
    page.elements.some(({ form, submits }) => submits && form === target?.form);
  const leaves =
    control.href !== undefined &&
    control.form === undefined &&
    control.href.split('#')[0] !== page.url.split('#')[0] &&
    !control.href.startsWith('javascript:');
  return changes(goal) && isUnsent && leaves && !takesEffect(control)
    ? 'The form that was filled could not be sent.'
    : undefined;
}

/** Each name that the goal gives is in the form that is sent, or has been used on the way to it. */
function dropsValue(intended: Intended): string | undefined {
  const { goal, earlier, page, control } = intended;
  const { form } = control;
  if (!creates(goal) || !sendsForm(intended) || !isPosted(form, page) || ADVANCES.test(control.name)) return undefined;
  const held = page.elements.flatMap((field) => {
    if (field.form !== form || field.checked === false) return [];
    return field.options?.filter(({ selected }) => selected).map(({ label }) => label) ?? [field.name, field.value];
  });
  const used = earlier.flatMap(({ target, argument }) => [target?.name, target?.context, argument]);
  const shown = [...contentKeys([...held, ...used].join(' ')), ...sceneOf(page)];
  const lost = detailsOf(goal).filter(
    (token) =>
      token.sort === 'value' &&
      /^\p{L}+$/u.test(token.text) &&
      !token.literal &&
      !GRAMMAR.has(token.word) &&
      heldBy(token, shown) === 0,
  );
  const isFilled = earlier.some(({ mark, target }) => mark.step === 'edit' && target?.form === form);
  return isFilled && lost.length > 0 && !wantsCleared(goal) ? `The form does not hold "${textOf(lost)}".` : undefined;
}

/** Of the rows that have the same button, none fits the goal's words better than the one that is acted on. */
function mistakesRow({ goal, page, control }: Intended): string | undefined {
  if (!changes(goal) || isField(control)) return undefined;
  const words = subjectOf(goal).filter(matters);
  const toldOf = ({ context = '' }: Control): Token[] =>
    words.filter((token) => heldBy(token, contentKeys(context)) === 1);
  if (control.context === undefined || toldOf(control).length > 0) return undefined;
  const isNamed = (told: Token[]): boolean => told.length > 1 || told[0]?.literal === 'quoted';
  const meant = page.elements.find((twin) => twin.name === control.name && isNamed(toldOf(twin)));
  return meant && `${nameControl(control)} is not in the row of "${textOf(toldOf(meant))}".`;
}

/** Why the step must not be taken, if there is a reason. */
export function objectionTo(intended: Intended): string | undefined {
  return [
    storesForLook,
    doesOtherJob,
    lacksVerb,
    missesRecord,
    mistakesRow,
    deletesWhole,
    deletesPossession,
    mistakesForm,
    overwritesUnlike,
    dropsEdits,
    dropsValue,
  ]
    .map((check) => check(intended))
    .find(Boolean);
}
