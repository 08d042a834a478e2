import type { Control } from '@fastbrowse/core';
import { contentKeys } from '../language/keys.ts';
import { heldBy, labelKeys, mentions } from '../language/mentions.ts';
import { creates } from '../language/roles.ts';
import { followsBreak, type Token } from '../language/tokens.ts';
import { wordSet } from '../language/vocabulary.ts';
import { alike, remembered } from '../remembered.ts';
import { WEIGHTS } from '../weights.ts';
import type { Binding, Setting } from './binding.ts';
import { cuesFor } from './cues.ts';
import { datePartOption } from './dates.ts';
import { NEAR, optionReadings, type Reading } from './options.ts';
import { supplyFit } from './supplies.ts';

const NEGATIONS = wordSet(`uncheck untick deselect unselect disable deactivate off no not don't dont without never
  unsubscribe unmark undone incomplete unfinished reopen except instead stop remove clear out unchecked unticked disabled`);
const NONE = /^\W*(?:none|nobody|unassigned)?\W*$/i;
const SPARES_REST = /\bnot only\b|(?:\b(?:leav\w+|keep\w*|not|without)|n['’]t) (?:\w+ ){0,3}(?:rest|others?|else)\b/i;
const AFFIRMATIONS = wordSet('check tick select enable activate on with yes keep');

/** Whether the task wants a box ticked: the nearest word before it that says either way decides, or one just after. */
function wantsOn(value: Token[], { goals }: Setting): { checked: boolean; said: Token[] } {
  if (value.some(({ denies }) => denies)) return { checked: false, said: [] };
  const [first, last] = [value[0]?.index ?? 0, value.at(-1)?.index ?? 0];
  const clause = goals.find(({ tokens }) => tokens.some(({ index }) => index === first))?.tokens ?? [];
  const [next, beyond] = clause.filter(
    ({ index, sort, word }) => index > last && sort !== 'generic' && word !== 'to' && word !== 'as',
  );
  const trailing =
    next &&
    !followsBreak(next) &&
    /^(?:off|on|no|yes|un(?:checked|ticked|done|finished)|incomplete|disabled)$/.test(next.word) &&
    (!beyond || followsBreak(beyond) || beyond.word === 'and');
  const ticksOff = next?.word === 'off' && /^(?:check|tick)$/.test(clause.find(({ verb }) => verb)?.word ?? '');
  if (trailing) return { checked: ticksOff || !NEGATIONS.has(next.word), said: [next] };
  if (next?.word === 'not' && !followsBreak(next)) return { checked: false, said: [next] };
  // To "check off" is to tick.
  const before = clause.filter(
    ({ index, word, sort }, place) =>
      index < first &&
      (sort !== 'value' || first - index === 1) &&
      !(word === 'off' && /^(?:check|tick)$/.test(clause[place - 1]?.word ?? '')) &&
      (word !== 'instead' || clause[place + 1]?.word === 'of'),
  );
  const nearest = before.findLast(
    ({ word, index }) =>
      (NEGATIONS.has(word) && (first - index < NEAR || !/^(?:no|not|out|instead)$/.test(word))) ||
      AFFIRMATIONS.has(word),
  );
  const negated = before.find(
    ({ word, index }) => /^(?:not|don't|dont|never)$/.test(word) && index + 1 === nearest?.index,
  );
  const negation = negated ?? (nearest && NEGATIONS.has(nearest.word) ? nearest : undefined);
  return { checked: !negation, said: negation ? [negation] : [] };
}

/** Whether the box is the one to give up, as Email is in "switch from email to SMS". */
function isGivenUp([first]: Token[], { goals: [goal] }: Setting): boolean {
  const joints = goal?.tokens.filter(({ word }) => word === 'from' || word === 'to') ?? [];
  const nearest = joints.findLast(({ index }) => index < (first?.index ?? 0));
  return /^(?:switch|change|move)$/.test(goal?.verb?.word ?? '') && joints.length > 1 && nearest?.word === 'from';
}

/** A pair of radio buttons for yes and no is a box under the label of the pair. */
function yesNoReadings(field: Control, setting: Setting): Binding[] {
  const isYes = /^(?:yes|on|enabled?)$/i.test(field.name);
  const isAnswered = setting.tokens.some(({ word }) => word === 'yes' || word === 'no');
  if (field.role !== 'radio' || isAnswered || !(isYes || /^(?:no|off|disabled?)$/i.test(field.name))) return [];
  const [line, another] = setting.view.page.blocks.flatMap(({ text }) => /^(.+)\nYes\sNo$/.exec(text)?.[1] ?? []);
  const label = labelKeys(field.context ?? (another ? '' : line) ?? '');
  return mentions(label, setting.tokens).flatMap(({ tokens: value, coverage }) => {
    const { checked, said } = wantsOn(value, setting);
    return coverage > WEIGHTS.control.covered && checked === isYes
      ? [{ field, wanted: { checked: true }, value, cue: said, score: WEIGHTS.field.option }]
      : [];
  });
}

const peersOf = alike((field: Control) => `${field.role} ${groupOf(field)}`);
const ofSameRole = alike(({ role }: Control) => role);
const namesOf = remembered((fields: readonly Control[]): string[] => fields.map(({ name }) => name));

export function checkableReadings(field: Control, qualifier: Token[], setting: Setting): Binding[] {
  const peers = peersOf(field, setting.fields);
  const group = { ...field, name: field.context ?? '' };
  const cues = field.role === 'radio' || peers.length > 1 ? cuesFor(group, setting.tokens) : [];
  const siblings = namesOf(field.role === 'radio' ? peers : ofSameRole(field, setting.fields));
  const own = contentKeys(field.name);
  const supplied = setting.view.values.flatMap(({ name, text }) =>
    name !== undefined &&
    field.role !== 'radio' &&
    supplyFit(name, field) >= 0.5 &&
    /^(?:true|false|yes|no|on|off)$/i.test(text)
      ? [
          {
            field,
            wanted: { checked: /^(?:true|yes|on)$/i.test(text) },
            value: [],
            cue: [],
            supply: name,
            score: WEIGHTS.field.labelled,
          },
        ]
      : [],
  );
  const named = optionReadings(field.name, siblings, group, cues, setting).flatMap((reading) => {
    const { checked, said } = wantsOn(reading.value, setting);
    if (field.role === 'radio' && !checked) return [];
    // The rest of a long label, such as "agree" before "the terms", belongs to it too.
    const rest = setting.tokens.filter(
      (token) => heldBy(token, own) > 0 && Math.abs(token.index - (reading.value[0]?.index ?? 0)) <= NEAR,
    );
    const isDropped = field.role !== 'radio' && said.length === 0 && isGivenUp(reading.value, setting);
    const flips = setting.goals[0]?.verb?.word === 'toggle' && said.length === 0 && field.role !== 'radio';
    return [
      {
        ...reading,
        field,
        wanted: { checked: flips ? field.checked !== true : checked && !isDropped },
        cue: [...reading.cue, ...said, ...rest, ...qualifier],
      },
    ];
  });
  return [...named, ...supplied, ...yesNoReadings(field, setting)];
}

/** With "only Sales", the other boxes of that group are cleared. */
export function exclusions(bindings: readonly Binding[], { tokens, goals, fields, view }: Setting): Binding[] {
  const only = tokens.find(({ word, index }) => word === 'only' && index > (goals[0]?.verb?.index ?? -1));
  if (!only || SPARES_REST.test(view.task) || fields.some(({ name }) => heldBy(only, contentKeys(name)) > 0)) return [];
  const isBeside = ({ index }: Token): boolean =>
    index === only.index - 1
      ? !followsBreak(only) && !/\bonly (?:for|until|this)\b/i.test(view.task)
      : index > only.index && index - only.index <= NEAR;
  const kept = bindings.find(
    ({ field, wanted, value }) =>
      field.role === 'checkbox' && 'checked' in wanted && wanted.checked && value.some(isBeside),
  )?.field;
  const isPeer = ({ role, fieldName, context }: Control): boolean =>
    role === kept?.role &&
    ((fieldName !== undefined && fieldName === kept.fieldName) || (context !== undefined && context === kept.context));
  const named = new Set(bindings.map(({ field }) => field));
  return fields
    .filter((field) => field.checked && isPeer(field) && !named.has(field))
    .map((field) => ({ field, wanted: { checked: false }, value: [only], cue: [], score: 0 }));
}

export function selectReadings(field: Control, qualifier: Token[], setting: Setting): Binding[] {
  const labels = field.options?.filter(({ disabled }) => !disabled).map(({ label }) => label) ?? [];
  const cues = cuesFor(field, setting.tokens);
  const name = labelKeys(field.name).join();
  const found = labels
    .filter((label) => !/^\W*(?:select|choose|pick|please)\b/i.test(label) && labelKeys(label).join() !== name)
    .flatMap((label) => optionReadings(label, labels, field, cues, setting).map((reading) => ({ ...reading, label })));
  const bind = ({ value, cue, score, supply }: Reading, options: string[]): Binding => ({
    field,
    wanted: { options },
    value,
    cue: [...cue, ...qualifier],
    score,
    supply,
  });
  if (field.multiple && found.length > 0) {
    const isNew = setting.goals.some(creates);
    const keeps = !isNew && setting.tokens.some(({ word }) => /^(?:add|also|too|remove|deselect|unselect)$/.test(word));
    const kept = keeps ? (field.options?.filter(({ selected }) => selected).map(({ label }) => label) ?? []) : [];
    const states = new Map(found.map(({ label, value }) => [label, wantsOn(value, setting).checked]));
    const whole = {
      value: found.flatMap(({ value }) => value),
      cue: found.flatMap(({ cue }) => cue),
      score: WEIGHTS.field.labelled,
    };
    const verb = setting.goals[0]?.verb;
    return [
      bind(
        { ...whole, cue: [...whole.cue, ...(verb ? [verb] : [])] },
        labels.filter((label) => states.get(label) ?? kept.includes(label)),
      ),
    ];
  }
  // "Set the status to empty" may name an option.
  const said = /\bto (blank|empty|nothing)\b/.exec(setting.view.task)?.[1];
  const none = labels.find((label) => label.toLowerCase() === said) ?? labels.find((label) => NONE.test(label));
  const verb = setting.goals[0]?.verb;
  const [cue] = cues.filter(({ introduces }) => !introduces);
  if (verb && /^(?:clear|blank)$/.test(verb.word) && none !== undefined && cue && found.length === 0)
    return [bind({ value: cue.tokens, cue: [verb], score: cue.strength }, [none])];
  // The selects for a day, a month and a year share one date, so each takes it as a cue.
  const parts = setting.tokens.flatMap((token) => {
    const option = token.literal === 'date' && datePartOption(field, token.normalized ?? '');
    return option ? [bind({ value: [], cue: [token], score: WEIGHTS.field.typed }, [option])] : [];
  });
  // In "from Draft to Published" the first option only says what the field holds now.
  const former = found.find(
    ({ label, value }) =>
      label === field.value &&
      setting.tokens.some(({ index, word }) => word === 'from' && index + 1 === value[0]?.index) &&
      setting.goals[0]?.intent === 'set',
  );
  // To "turn off the weekly digest" is not to keep "Weekly".
  const isRefused = ({ label, value }: Reading & { label: string }): boolean => {
    const { checked, said } = wantsOn(value, setting);
    return label === field.value && !checked && said.some(({ index }) => Math.abs(index - (value[0]?.index ?? 0)) <= 2);
  };
  const fresh = found.filter((reading) => (reading !== former || found.length === 1) && !isRefused(reading));
  return [
    ...fresh.map((reading) =>
      bind({ ...reading, cue: [...reading.cue, ...(former && reading !== former ? former.value : [])] }, [
        reading.label,
      ]),
    ),
    ...parts,
  ];
}

/** Names the set of boxes or radio buttons that a control belongs to. */
export function groupOf(field: Control): string {
  return `${field.form} ${field.role === 'radio' && field.inputType ? field.fieldName : field.context}`;
}
