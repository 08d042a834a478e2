import type { RunEvent } from '@fastbrowse/agent';
import { describeControl, type PageView } from '@fastbrowse/core';
import type { Entry, Seen } from './entries.ts';

function seenOf({ url, title, elements, omitted, text, dialog }: PageView): Seen {
  return {
    url,
    title,
    elements: elements.map((each) => ({
      id: each.id,
      description: describeControl(each),
      operations: each.operations,
    })),
    omittedElements: omitted.elements,
    text: dialog ? `${dialog.type}: ${dialog.message}` : text,
  };
}

/** What the inspector keeps of an event. A view holds the whole page and history, which would repeat in every cycle. */
export function entryOf(event: RunEvent): Entry | undefined {
  switch (event.type) {
    case 'decision': {
      const { heads = [], ...decision } = event.decision;
      return { type: 'decision', seen: seenOf(event.view.page), decision, heads, atMs: event.atMs, ms: event.ms };
    }
    case 'step':
      return { type: 'step', step: event.step };
    case 'stall':
      return { type: 'warning', message: event.detail };
    case 'commit':
      return undefined;
    default:
      return event;
  }
}
