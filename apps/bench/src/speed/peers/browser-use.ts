import { isEdit } from '@fastbrowse/core';
import type { SandboxTask, StepTruth } from '@fastbrowse/sandbox';
import { mentions, type SeenControl, spellingsOf } from '../../stand-in/truth/match.ts';
import {
  controlOf,
  type Deed,
  isFinished,
  type Scene,
  stepsHere,
  withEndStates,
} from '../../stand-in/truth/progress.ts';
import type { Answerer } from '../../stand-in/wire/answerer.ts';
import { deedOf } from './deed.ts';

const ELEMENT = /\[(\d+)\]<(\w+) ?(.*?) ?\/>/;
const ROLES: Record<string, string> = { a: 'link', select: 'combobox', input: 'textbox', textarea: 'textbox' };
const FIELDS = ['input', 'select', 'textarea'];

type Indexed = SeenControl & { index: number };

/**
 * An element has no name on the wire, so it is listed under each text that may be one: inside it, or beside it.
 * The text since the last element of its kind tells it from its twins.
 */
function controlsIn(lines: string[]): Indexed[] {
  return lines.flatMap((line, at) => {
    const [, index, tag = '', attributes = ''] = ELEMENT.exec(line) ?? [];
    if (!index || tag === 'form' || tag === 'label') return [];
    const attribute = (name: string): string | undefined =>
      new RegExp(`(?:^| )${name}=(.*?)(?= [\\w-]+=|$)`).exec(attributes)?.[1];
    const type = attribute('type') ?? '';
    const toggles = type === 'radio' || type === 'checkbox';
    const role = attribute('role') ?? (toggles ? type : (ROLES[tag] ?? tag));
    const beside = FIELDS.includes(tag) && !toggles ? lines.slice(0, at).reverse() : lines.slice(at + 1);
    const text = beside.find((each) => !ELEMENT.test(each))?.trim();
    const names = [attribute('aria-label') ?? text, attribute('placeholder')];
    const checked = toggles ? attribute('checked') === 'true' : undefined;
    const before = lines.slice(0, at);
    const context = before.slice(before.findLastIndex((each) => ELEMENT.exec(each)?.[2] === tag) + 1).join(' ');
    return names.flatMap((name) => (name ? [{ index: Number(index), role, name, checked, context }] : []));
  });
}

function actionOf(step: StepTruth, index: number): object {
  const text = step.secret ? `<secret>${step.secret}</secret>` : spellingsOf(step)[0];
  if (step.operation === 'select') return { select_dropdown: { index, text } };
  if (step.operation === 'press') return { send_keys: { keys: text } };
  return step.operation === 'type' || step.operation === 'set_value'
    ? { input: { index, text } }
    : { click: { index } };
}

/** Answers browser-use for one run, with as many actions in a reply as the page allows and no other words. */
export function answerBrowserUse(task: SandboxTask): Answerer {
  const truth = withEndStates(task.truth);
  const deeds: Deed[] = [];

  function actionsOn(scene: Scene<Indexed>): object[] {
    const answers = (truth.answers ?? []).map(({ value }) => value);
    if (isFinished(truth, scene) && answers.every((value) => mentions(scene.text, value))) {
      return [{ done: { text: answers.join(', ') || 'Done', success: true } }];
    }
    const actions: object[] = [];
    for (const step of stepsHere(truth, scene)) {
      const control = controlOf(step, scene);
      if (!control) break;
      actions.push(actionOf(step, control.index));
      deeds.push(deedOf(step));
      if (!isEdit(step.operation) && control.role !== 'option') break;
    }
    if (actions.length > 0) return actions;
    return [scene.text.includes('[End of page]') ? { wait: { seconds: 1 } } : { scroll: { down: true, pages: 1 } }];
  }

  return {
    chat({ messages }): object {
      const text = /<browser_state>.*<\/browser_state>/s.exec(String(messages.at(-1)?.content))?.[0] ?? '';
      const tab = /^Current tab: (\w+)/m.exec(text)?.[1];
      const url = new RegExp(`^Tab ${tab}: (\\S+)`, 'm').exec(text)?.[1] ?? '';
      return { action: actionsOn({ url, text, controls: controlsIn(text.split('\n')), deeds, historyCut: false }) };
    },
  };
}
