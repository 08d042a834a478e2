import type { Block, Control, Element, Form, ObservationLimits, Region } from '@fastbrowse/core';

// What passes between Node and the script in one frame.

export interface Rect {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface ReadRequest {
  focus: string;
  limits: ObservationLimits;
  /** For a child frame: the part of its viewport that its parent shows. */
  shown?: Rect;
}

/** Versions of the frame's earlier readings. */
export interface EarlierReadings {
  /** One that can be used again if nothing has changed. */
  known?: string | undefined;
  /** The last that anyone was shown. The short-lived messages of a later one are reported again. */
  shown?: string | undefined;
}

/** A control before it is numbered. */
export interface FrameControl extends Omit<Control, 'id'> {
  ref: Pick<Element['ref'], 'node' | 'guard' | 'formKey'>;
}

export type FrameBlock = Omit<Block, 'id'>;

/** On the wire, a block leaves out headings that are those of the block before it. */
export type SentBlock = Omit<FrameBlock, 'headings'> & { headings?: string[] };

/** A visible `iframe`, with the positions in its parent's controls and blocks where its own belong. */
export interface Embed {
  node: number;
  controlsBefore: number;
  blocksBefore: number;
  shown: Rect;
  address: string;
  title: string;
  region?: Region;
  coveredBy?: string;
}

export interface FrameReading {
  document: string;
  url: string;
  title: string;
  language: string | null;
  controls: FrameControl[];
  blocks: SentBlock[];
  forms: Form[];
  embeds: Embed[];
  text: string;
  omitted: { elements: number; blocks: number };
  scroll: { canScrollUp: boolean; canScrollDown: boolean };
  /** The keys of a consent banner's controls. */
  consent?: { refuse: string | null; accept: string[] };
  marker: string;
  /** Names this reading. */
  version: string;
}

/** What a listener on a node suggests that a person can do with it. */
export type Gesture = 'click' | 'double_click' | 'right_click' | 'hover' | 'press' | 'drop' | 'wheel';
