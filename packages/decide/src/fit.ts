import { clip, jsonBytes } from '@fastbrowse/core';

/** Cuts a text, with a mark, until its JSON form takes at most `maxBytes`. */
export function fitText(text: string, maxBytes: number): string {
  let fitted = clip(text, Math.floor(maxBytes));
  for (let bytes = jsonBytes(fitted); fitted && bytes > maxBytes; bytes = jsonBytes(fitted)) {
    fitted = clip(text, Math.floor((fitted.length * maxBytes) / bytes) - 1);
  }
  return fitted;
}

/** The longest start of `items` whose JSON takes at most `maxBytes`. */
export function fitItems<T>(items: readonly T[], maxBytes: number, shown: (item: T) => unknown = (item) => item): T[] {
  let bytes = 0;
  const end = items.findIndex((item) => {
    bytes += jsonBytes(shown(item)) + 1;
    return bytes > maxBytes;
  });
  return end < 0 ? [...items] : items.slice(0, end);
}

/** The longest end of `items` whose JSON takes at most `maxBytes`. */
export function fitLatest<T>(items: readonly T[], maxBytes: number): T[] {
  return fitItems(items.toReversed(), maxBytes).reverse();
}

/** Untrusted text as one short JSON string, which cannot end its line or pass for an instruction. */
export function quote(text: string, maxChars = 160): string {
  return JSON.stringify(clip(text, maxChars));
}

/** A long task is mostly pasted text, with the orders at its two ends. */
export function fitTask(task: string, maxBytes: number): string {
  if (fitText(task, maxBytes) === task.toWellFormed()) return task;
  return fitText(task, maxBytes * 0.7) + fitLatest([...task.slice(-maxBytes)], maxBytes * 0.2).join('');
}
