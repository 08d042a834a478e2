import type { RunEvent } from '@fastbrowse/agent';
import { type Decision, describeControl, nameControl, type PageView } from '@fastbrowse/core';
import type { Entry, Seen } from './entries.ts';

function seenOf({ url, title, elements, omitted, text, dialog }: PageView): Seen {
  return {
    url,
    title,
    elements: elements.map((each) => ({
      id: each.id,
      name: each.name,
      description: describeControl(each),
      operations: each.operations,
    })),
    omittedElements: omitted.elements,
    text: dialog ? `${dialog.type}: ${dialog.message}` : text,
  };
}

function summaryOf(decision: Decision, { elements }: PageView): string {
  if (decision.kind === 'blocked') return [decision.cause ?? 'blocked', decision.field].filter(Boolean).join(': ');
  const choice = decision.kind === 'act' ? decision.actions[0] : undefined;
  if (!choice) return decision.kind;
  const control = elements.find(({ id }) => 'target' in choice && id === choice.target);
  return control ? `${choice.operation} ${nameControl(control)}` : choice.operation;
}

/** What the inspector keeps of an event. A view holds the whole page and history, which would repeat in every cycle. */
export function entryOf(event: RunEvent): Entry | undefined {
  switch (event.type) {
    case 'decision': {
      const { heads = [], ...decision } = event.decision;
      const {
        view: { page },
        atMs,
        ms,
      } = event;
      return { type: 'decision', seen: seenOf(page), decision, summary: summaryOf(decision, page), heads, atMs, ms };
    }
    case 'step':
      return { type: 'step', step: event.step };
    case 'stall':
      return { type: 'warning', message: event.detail };
    case 'commit':
    case 'write':
      return undefined;
    default:
      return event;
  }
}
