import { type Control, clip, type Download, type Effect, type Snapshot, squash } from '@fastbrowse/core';
import type { SentWrite } from '../safety/traffic.ts';

const MAX_PIECES = 6;
const MAX_PIECE_CHARS = 200;

/** The text of `page` that `other` lacks, messages first. */
function textOnlyIn(page: Snapshot, other: Snapshot): string[] {
  const known = new Set(other.blocks.map(({ text }) => text));
  const unknown = page.blocks.filter(({ text }) => !known.has(text));
  return [...unknown.filter(({ kind }) => kind === 'status'), ...unknown.filter(({ kind }) => kind !== 'status')]
    .slice(0, MAX_PIECES)
    .map(({ text }) => clip(squash(text), MAX_PIECE_CHARS));
}

export function effectOf(
  before: Snapshot,
  after: Snapshot,
  target: Control | undefined,
  writes: SentWrite[],
  downloads: Download[],
): Effect {
  // A script dialog hides the page, which has not changed for that.
  const comparable = !before.dialog && !after.dialog;
  const newDocument = comparable && before.document !== after.document;
  const known = new Set(before.elements.map(({ key }) => key));
  const writeStatuses = writes.map(({ status }) => status ?? 0);
  const complete = downloads.filter(({ state }) => state === 'complete').map(({ name }) => name);
  const otherTabs = before.tabs.length !== after.tabs.length;
  return {
    changed: before.marker !== after.marker || otherTabs || writes.length > 0 || complete.length > 0,
    url: after.url,
    navigated: newDocument || before.url !== after.url,
    appeared: after.dialog ? [clip(after.dialog.message, MAX_PIECE_CHARS)] : textOnlyIn(after, before),
    disappeared: comparable && !newDocument ? textOnlyIn(before, after) : [],
    revealed: comparable && !newDocument ? after.elements.map(({ key }) => key).filter((key) => !known.has(key)) : [],
    targetGone: !after.dialog && target !== undefined && !after.elements.some(({ key }) => key === target.key),
    writeStatuses,
    downloads: complete,
  };
}

/** The effect in a few words, for people and for the history. */
export function describeEffect(effect: Effect, after: Snapshot, downloads: Download[]): string {
  const [shown] = effect.appeared;
  const failedWrite = effect.writeStatuses.find((status) => status === 0 || status >= 400);
  const parts = [
    after.dialog && `a ${after.dialog.type} dialog opened`,
    effect.navigated && `went to ${clip(after.url, MAX_PIECE_CHARS)}`,
    failedWrite !== undefined && (failedWrite ? `the server answered ${failedWrite}` : 'the server did not answer'),
    ...downloads.map(
      ({ name, state }) =>
        `the download of ${JSON.stringify(name)} ${state === 'complete' ? 'finished' : 'did not finish'}`,
    ),
    effect.revealed.length > 0 &&
      `revealed ${effect.revealed.length} control${effect.revealed.length === 1 ? '' : 's'}`,
    !effect.navigated && shown !== undefined && `shows ${JSON.stringify(clip(shown, MAX_PIECE_CHARS / 2))}`,
    !effect.changed && 'nothing changed',
  ];
  return parts.filter(Boolean).join('; ');
}
