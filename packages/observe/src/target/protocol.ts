// What the guards in the page (`page/target/`) and the operations that call them exchange.
import type { NodeRef } from '@fastbrowse/core';

export interface Point {
  x: number;
  y: number;
}

/** Why no input may be sent, in words for a decider. */
export interface Refusal {
  refused: string;
  stale?: boolean;
}

/** A node, with the digests that must still match. One that is left out is not compared. */
export type Claim = Pick<NodeRef, 'document' | 'node'> & Partial<Pick<NodeRef, 'guard' | 'formKey'>>;

export interface Aim extends Point {
  scrolled: boolean;
  focused: boolean;
}

/** Where a guarded press went. A miss was cancelled before the page could see it. */
export type Landing = 'hit' | 'missed' | 'unseen';

export interface Readiness {
  /** How many one-character boxes the text is spread over; 0 for an ordinary field. */
  boxes: number;
  multiline: boolean;
  /** A rich editor that holds text, which only a key reliably clears. */
  needsClearing: boolean;
  /** For an editor that draws its own text: the modifier with which A selects all of it. */
  selectsBy?: 'Control' | 'Meta';
  /** The control that the page moved the focus to, from which it was taken back. */
  thief?: string;
}

export interface Typed {
  value: string;
  maxLength: number | null;
  /** The control that took the focus while keys were arriving. Those keys were cancelled. */
  thief?: string;
}

export interface Scrolled {
  moved: boolean;
  atEnd: boolean;
}

export interface TargetApi {
  /** Checks the node, brings it to a clear spot and returns a point on it. `guard` then cancels a press that misses. */
  aim(claim: Claim, guard: boolean): Promise<Aim | Refusal>;
  /** The same for a point inside a frame, given the frame's element. */
  aimThrough(owner: unknown, point: Point, guard: boolean): Aim | Refusal;
  aimDrop(claim: Claim, source: Claim): Aim | Refusal;
  landing(): Landing;
  nextFrames(): Promise<void>;
  focus(claim: Claim): Refusal | null;
  readyToType(claim: Claim, length: number): Promise<Readiness | Refusal>;
  focusBox(index: number): Promise<Refusal | null>;
  insertSecret(claim: Claim, text: string): Refusal | null;
  /** Reads the field back, and tells the page that the edit is over if it holds `text`. */
  finishTyping(text: string): Promise<Typed | Refusal>;
  awaitChecked(claim: Claim, wanted: boolean, patient: boolean): Promise<boolean | 'mixed' | null | Refusal>;
  selectOptions(claim: Claim, labels: string[]): Promise<Refusal | null>;
  setValue(claim: Claim, value: string): Promise<Refusal | null>;
  /** A scripted slider's value, after waiting briefly for it to leave `from`. */
  sliderValue(claim: Claim, from: number | null): Promise<number | null>;
  scroll(claim: Claim | null, direction: 1 | -1): Promise<Scrolled | Refusal>;
  /** Null when the node is not a file input, so that a click has to bring one up. */
  checkFileInput(claim: Claim): { multiple: boolean } | Refusal | null;
}

export function isRefusal(value: unknown): value is Refusal {
  return typeof value === 'object' && value !== null && 'refused' in value;
}
