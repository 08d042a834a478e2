import { styleText } from 'node:util';
import { printable } from '@fastbrowse/core';

/** Colours text for stderr, where that is a terminal which wants colour. */
export function paint(format: Parameters<typeof styleText>[0], text: string): string {
  return process.stderr.isTTY && process.stderr.hasColors() ? styleText(format, text) : text;
}

export function say(line: string): void {
  process.stderr.write(`${line}\n`);
}

export function warn(message: string): void {
  say(`${paint('yellow', 'warning:')} ${printable(message)}`);
}

/** Keeps the lines and indents of a text, and nothing else that a terminal would act on. */
export function printableLines(text: string): string {
  return text.replace(/^( *)(.*)$/gm, (_, indent, line) => indent + printable(line)).replace(/\r/g, '');
}
