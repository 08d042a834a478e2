import type { Control, Decision } from '@fastbrowse/core';
import { RECORD_NOUN } from '@fastbrowse/read';
import { can, isField } from '../forms/fields.ts';
import { contentKeys } from '../language/keys.ts';
import { heldBy } from '../language/mentions.ts';
import { addsPart, deletes, homeOf, nameIn, speaksOfMine, subjectOf } from '../language/roles.ts';
import { indexesOf, matters, type Token, textOf } from '../language/tokens.ts';
import { OPENS_EDITOR } from '../language/wording.ts';
import { type Match, namesAnother, rankControls, rivalOf } from './controls.ts';
import { firstItem } from './seeking.ts';
import {
  explainedBy,
  listsResults,
  openSubject,
  pendingName,
  recordNouns,
  type Situation,
  sceneOf,
  unexplained,
} from './situation.ts';
import { cellsOf } from './surroundings.ts';
import { act, arrivalIn, opensEditor } from './trail.ts';

/** How many more words than its name a record's title may have. */
const MAX_AFFIX_WORDS = 3;
const EDITS_WHOLE = new RegExp(`^\\W*\\w+ (?:this )?(?:page|${RECORD_NOUN})$`, 'i');

function editors({ view, steps }: Situation): Control[] {
  if (steps.some((step) => step.mark.step === 'submit' || (opensEditor(step) && !step.mark.abandoned))) return [];
  return view.page.elements.filter(
    (control) =>
      can(control, 'click') &&
      !isField(control) &&
      OPENS_EDITOR.test(control.name) &&
      !steps.some(({ target, url }) =>
        control.href === undefined
          ? url === view.page.url && target?.name === control.name && target.context === control.context
          : target?.href === control.href,
      ),
  );
}

function enter({ position, satisfied }: Situation, editor: Control, told: Token[]): Decision {
  return act(
    { operation: 'click', target: editor.id },
    { goal: position, step: 'click', uses: indexesOf([...satisfied, ...told]) },
  );
}

/** Whether a control's row only speaks of the record, which has a link of its own. */
export function onlyMentions(situation: Situation, { control, named }: Match): boolean {
  const name = pendingName(situation);
  const isName = (text: string): boolean => contentKeys(text).join() === contentKeys(textOf(name)).join();
  const isProse = (cell: string): boolean =>
    name.every((token) => heldBy(token, contentKeys(cell)) > 0) &&
    cell.split(' ').length > name.length + MAX_AFFIX_WORDS;
  return (
    name.length > 0 &&
    !named.some((token) => name.includes(token)) &&
    cellsOf(control).some(isProse) &&
    !cellsOf(control).some(isName) &&
    situation.view.page.elements.some((link) => link.role === 'link' && isName(link.name))
  );
}

/** Opens the editor of the one row that the goal names. A row with no button to delete it may have one in there. */
function editRow(situation: Situation): Decision | undefined {
  const { view, goal } = situation;
  const subject = isForListedRecord(situation) ? nameIn(homeOf(goal)) : firstItem(situation, openSubject(situation));
  const matches = rankControls(view, editors(situation), subject).filter(
    (match) => !namesAnother(match, subject) && !onlyMentions(situation, match),
  );
  const [top] = matches;
  if (!top || rivalOf(matches) || !top.placed.some(matters) || top.named.some(matters)) return undefined;
  // A column's header names the field to change, which is still to be found.
  const told = top.placed.filter((token) => explainedBy(view.page, [token]).length === 0 || token.sort === 'value');
  const left = unexplained(subject, [...top.placed, ...explainedBy(view.page, subject)]);
  if (told.length === 0) return undefined;
  if (deletes(goal)) return left.length === 0 ? enter(situation, top.control, subject) : undefined;
  const isName = (token: Token): boolean => token.sort === 'value' && token.index < (told.at(-1)?.index ?? 0) + 2;
  const scene = [...sceneOf(view.page), ...recordNouns(view.page)];
  return left.some(isName)
    ? undefined
    : enter(situation, top.control, [...told, ...subject.filter((token) => heldBy(token, scene) > 0)]);
}

/** Whether an editor is for another kind of thing than the goal names, as "Edit file" is for a project. */
function editsOtherKind({ goal }: Situation, { name }: Control): boolean {
  const [, object, more] = contentKeys(name);
  if (!object || more || EDITS_WHOLE.test(name) || /(?:source|entry|item|record|details)$/i.test(name)) return false;
  return (
    goal.tokens.some(({ points }) => points === 'kind') && goal.tokens.every((token) => heldBy(token, [object]) === 0)
  );
}

/** Opens the editor of the page itself, when the goal is about this page or about text that stands on it. */
function editPage(situation: Situation): Decision | undefined {
  const { view, goal } = situation;
  const subject = openSubject(situation);
  const names = subject.filter(({ sort }) => sort === 'value');
  const linked = contentKeys(
    view.page.elements.map(({ name, href }) => (href === undefined || href === view.page.url ? '' : name)).join(' '),
  );
  const [scene, text] = [sceneOf(view.page), contentKeys(view.page.blocks.map((block) => block.text).join(' '))];
  const isHere = (token: Token): boolean =>
    heldBy(token, scene) > 0 || (heldBy(token, text) > 0 && heldBy(token, linked) === 0);
  const said = subject.filter(matters);
  // A field that the page shows under its label is a part of the record that the page is about.
  const isLabel = (line: string): boolean => contentKeys(line).join() === said.flatMap(({ keys }) => keys).join();
  const isShown =
    said.length > 0 &&
    view.page.blocks.some(({ text, links }) => !links?.length && text.split(/[\n:]/, 12).some(isLabel));
  const pointed =
    (isShown && !speaksOfMine(goal)) ||
    addsPart(goal) ||
    goal.tokens.some(({ word }) => /^(?:this|it|append|prepend)$/.test(word));
  const arrived =
    situation.steps.some(({ mark }) => mark.step === 'click') ||
    situation.position > 0 ||
    goal.tokens.some(({ word }) => /^(?:replace|after|before|summary|top|end|bottom)$/.test(word));
  const isElsewhere = view.page.elements.some(
    ({ name, href }) =>
      href !== undefined &&
      href !== view.page.url &&
      !OPENS_EDITOR.test(name) &&
      subject.some(
        (token) => matters(token) && heldBy(token, scene) === 0 && token.keys.join() === contentKeys(name).join(),
      ),
  );
  const isQuoted =
    said.length > 1 &&
    view.page.blocks.some(
      ({ kind, text }) => kind !== 'heading' && said.every((token) => heldBy(token, contentKeys(text)) > 0),
    );
  if ((isElsewhere && !pointed) || !names.every(isHere) || (names.length === 0 && !pointed && !arrived && !isQuoted))
    return undefined;
  const all = editors(situation);
  const matches = rankControls(view, all, subject);
  const [first] = all;
  const single = all.every(({ href }) => all.length === 1 || (href !== undefined && href === first?.href));
  const opened = view.history.findLast(({ target }) => target?.role === 'link')?.target?.name;
  const own = all.find((editor) => names.length === 0 && cellsOf(editor)[0] === opened && opened);
  if (own) return enter(situation, own, []);
  const placed = rivalOf(matches)
    ? undefined
    : matches.find((match) => match.placed.length > 0 && !onlyMentions(situation, match));
  // Beside the editors of its parts, one may be for the whole: "Edit this page".
  const [whole, another] = all.filter(({ name }) => EDITS_WHOLE.test(name));
  const editor = single ? first : (placed?.control ?? (another ? undefined : whole));
  return editor && !editsOtherKind(situation, editor) ? enter(situation, editor, []) : undefined;
}

/** Whether the page has a record of just this name, as against one whose name only holds it. */
export function isListed({ view }: Situation, name: readonly Token[]): boolean {
  const wanted = contentKeys(textOf(name)).join();
  const { elements, blocks } = view.page;
  const texts = [...elements.map((control) => control.name), ...blocks.flatMap(({ text }) => text.split('\n', 12))];
  return texts.some((text) => text.length < 4 * wanted.length + 20 && contentKeys(text).join() === wanted);
}

/** Whether what the goal adds is for one of the page's rows, as in "add a note to Ida Lund". */
export function isForListedRecord({ view, goal }: Situation): boolean {
  const name = contentKeys(textOf(nameIn(homeOf(goal)))).join();
  return name !== '' && view.page.blocks.some(({ cells }) => contentKeys(cells?.[0]?.text ?? '').join() === name);
}

/** Whether a control's record only begins with the name that the goal gives in full, as "Orchard II" does with "Orchard". */
export function isNamesake(situation: Situation, { control }: Match): boolean {
  const name = pendingName(situation);
  const isFull = name.length > 1 || name[0]?.literal === 'quoted';
  if (!isFull || situation.goal.intent === 'click' || isListed(situation, name)) return false;
  const start = `${contentKeys(textOf(name)).join()},`;
  const titles = [control.name, ...cellsOf(control)].filter((title) => title.split(' ').length <= name.length + 2);
  return titles.some((title) => contentKeys(title).join().startsWith(start));
}

/** Opens the editor that the goal's record has, on its row or on its page. */
export function openEditor(situation: Situation): Decision | undefined {
  return editRow(situation) ?? (deletes(situation.goal) ? undefined : editPage(situation));
}

/** Whether the goal's words have led to the page of the record that it names, by a link or straight from a search. */
export function isAtRecord({ view: { page }, goal, steps }: Situation): boolean {
  const name = nameIn(subjectOf(goal)).filter(({ sort }) => sort === 'value');
  const arrival = steps[arrivalIn(steps)];
  const isFound = arrival?.operation === 'press' && !URL.parse(page.url)?.search && !listsResults(page);
  return (
    name.length > 0 &&
    unexplained(name, explainedBy(page, name)).length === 0 &&
    (arrival?.mark.step === 'click' || isFound)
  );
}
