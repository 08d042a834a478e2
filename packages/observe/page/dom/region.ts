import type { Region } from '@fastbrowse/core';
import { perPass } from './pass.ts';
import { closest, parentOf } from './tree.ts';

const REGIONS = new Map<string | null, Region>([
  ['main', 'main'],
  ['nav', 'navigation'],
  ['navigation', 'navigation'],
  ['header', 'header'],
  ['banner', 'header'],
  ['footer', 'footer'],
  ['contentinfo', 'footer'],
  ['aside', 'aside'],
  ['complementary', 'aside'],
  ['search', 'search'],
  ['dialog', 'dialog'],
  ['alertdialog', 'dialog'],
]);

export const DIALOG = 'dialog,[role=dialog],[role=alertdialog]';
export const HEADING = 'h1,h2,h3,h4,h5,h6,[role=heading]';

/** The nearest landmark. Everything in a dialog belongs to the dialog. */
export const regionOf = perPass((element: Element): Region | undefined => {
  const parent = parentOf(element);
  const outer = parent && regionOf(parent);
  const role = element.getAttribute('role');
  const own = REGIONS.get(role ?? element.localName);
  if (!own || outer === 'dialog') return outer;
  // The header or footer of an article is not the page's.
  const isLocal = !role && (own === 'header' || own === 'footer') && (outer || closest(parent, 'article,section,li'));
  return isLocal ? outer : own;
});
