import type { ControlOperation } from './operations.ts';
import type { Dialog, Tab } from './page.ts';

/** The landmark around a control or block. */
export type Region = 'main' | 'navigation' | 'header' | 'footer' | 'aside' | 'search' | 'dialog';

export interface SelectOption {
  label: string;
  selected: boolean;
  disabled?: boolean;
}

/** One row of the element table. A field that does not apply is absent. */
export interface Control {
  /** The number in this snapshot's table, from 1. */
  id: number;
  /** The same for one DOM node in every snapshot, and never reused for another. */
  key: string;
  /** The ARIA role, explicit or implied. A control that only a script listens to is a `button`. */
  role: string;
  name: string;
  /** What the control supports. Empty when it is disabled. */
  operations: ControlOperation[];
  /** Absent for a password field, where `filled` says whether it holds anything. */
  value?: string;
  filled?: boolean;
  /** The `type` of a native input, `textarea`, `select` or `editor`. */
  inputType?: string;
  /** The `name` attribute, else the `id`. */
  fieldName?: string;
  placeholder?: string;
  autocomplete?: string;
  description?: string;
  maxLength?: number;
  checked?: boolean | 'mixed';
  selected?: boolean;
  expanded?: boolean;
  /** Marked by `aria-current`. */
  current?: boolean;
  disabled?: boolean;
  readOnly?: boolean;
  required?: boolean;
  /** The validation message, once the page or the browser has marked the field invalid. */
  invalid?: string;
  focused?: boolean;
  multiple?: boolean;
  /** The options of a native select. */
  options?: SelectOption[];
  range?: { min: number; max: number; step: number };
  /** The resolved address of a link. */
  href?: string;
  rel?: string;
  /** The kind of popup that the control promises, as in `aria-haspopup`. */
  popup?: string;
  /** The key of the control whose popup holds this one. */
  owner?: string;
  /** The row, card, group or heading that tells it from controls of the same name. */
  context?: string;
  region?: Region;
  /** The id of its entry in `forms`. */
  form?: string;
  /** Activating it submits its form. */
  submits?: boolean;
  /** Something can be dropped on it. */
  dropTarget?: boolean;
  /** Outside the viewport. It can still be chosen: the executor scrolls to it. */
  offscreen?: boolean;
  /** The name of the dialog or overlay that lies over it. */
  coveredBy?: string;
}

/** What an executor needs to find a control's node and to know that it still means what was chosen. */
export interface NodeRef {
  frameId: string;
  /** The origin of the node's own document. */
  origin: string;
  document: string;
  node: number;
  /** A digest of the control's role, name, state and context. */
  guard: string;
  /** A digest of the values in the control's form. */
  formKey: string;
}

export interface Element extends Control {
  ref: NodeRef;
}

/** A `form` element, or fields that plainly belong together without one. */
export interface Form {
  id: string;
  name: string;
  /** Upper case; null without a `form` element. */
  method: string | null;
  action: string | null;
}

export interface BlockLink {
  text: string;
  href: string;
}

/** A unit of visible text that is read and cited whole. */
export interface Block {
  /** Unique within its snapshot, such as `b12`. */
  id: string;
  kind: 'heading' | 'paragraph' | 'item' | 'row' | 'card' | 'definition' | 'code' | 'status';
  /** Verbatim as rendered. A line break stands wherever the page starts a new box, such as a cell. */
  text: string;
  /** The text as the browser's search reads it, when that runs together words which only a style parts. */
  searchText?: string;
  /** The headings above it, outermost first. A caption or a term being defined counts as one. */
  headings: string[];
  /** For a table row or a definition: each value with the headers that apply to it. */
  cells?: { header: string; text: string }[];
  links?: BlockLink[];
  /** Shared by the records of one table, list or grid, and alike on each page of that list. */
  list?: string;
  region?: Region;
  offscreen?: boolean;
  /** A message that showed since the last snapshot and has already gone. */
  vanished?: boolean;
  /** The address of its frame or file, when that is not the page's. */
  source?: string;
}

/** A page as a decider or reader sees it: plain JSON. All of its text is untrusted. */
export interface PageView {
  url: string;
  title: string;
  status: number | null;
  contentType: string | null;
  /** The document's `lang`, which hints at how numbers and dates are written. */
  language: string | null;
  elements: Control[];
  forms: Form[];
  /** The text in the viewport, bounded, with a mark where it was cut. */
  text: string;
  /** The text of the whole page, in document order. */
  blocks: Block[];
  /** What the limits left out, and the addresses of frames that could not be read. */
  omitted: { elements: number; blocks: number; frames: string[] };
  scroll: { canScrollUp: boolean; canScrollDown: boolean };
  /** While a script dialog is open the page cannot be read, so it has no elements or text. */
  dialog?: Dialog;
  /** The ids of a consent banner's controls: the one that refuses, and the ones that agree. */
  consent?: { refuse: number | null; accept: number[] };
  tabs: Tab[];
  canGoBack: boolean;
}

export interface Snapshot extends PageView {
  elements: Element[];
  /** Identifies the main document: a reload changes it, a hash change does not. */
  document: string;
  /** A digest of the page's meaning and scroll position. Text that ticks by itself, such as a clock, is left out. */
  marker: string;
}

export interface ObservationLimits {
  maxElements: number;
  /** Characters of `text`. */
  maxTextChars: number;
  /** Characters of all `blocks` together. */
  maxBlockChars: number;
}

export const DEFAULT_OBSERVATION_LIMITS: ObservationLimits = {
  maxElements: 300,
  maxTextChars: 6_000,
  maxBlockChars: 400_000,
};
