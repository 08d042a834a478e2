import type { Block } from '@fastbrowse/core';
import { type Content, classify } from './classify.ts';

/** Text with the element that styles it. Null stands for a line break. */
export type Piece = {
  text: string;
  holder: Element;
  /** The text node, and where the text starts in it. Without one the text is all that the holder has. */
  node: Text | undefined;
  offset: number;
  /** The link that it is in. */
  link: Element | undefined;
} | null;

/** Text that flows in one box with no other box in between. */
export interface Run {
  box: Element;
  /** It is inside a box that lies off screen. */
  far: boolean;
  pieces: Piece[];
  /** The number of its characters, and of its pieces that are a link's own text. */
  length: number;
  links: number;
  heading: Heading | undefined;
}

export interface Heading {
  level: number;
  runs: Run[];
  parent: Heading | undefined;
}

/** The runs that make one block, before it is known how much of their text can be seen. */
export interface Draft {
  kind: Block['kind'];
  element: Element;
  runs: Run[];
  /** The index of its first run in the page. */
  position: number;
  heading: Heading | undefined;
  /** It is one of a list's records. */
  listed: boolean;
  /** For a card or row: the links in it that hold a picture. */
  pictureLinks?: Element[] | undefined;
}

/** The counts when an element was entered. What they have gained when it is left is its content. */
interface Mark {
  element: Element;
  isBlock: boolean;
  runs: number;
  groups: number;
  chars: number;
  substance: number;
  pictureLinks: number;
  heading: Heading | undefined;
}

/** A heading inside one of these does not reach past it. */
const SECTIONS = new Set('section article nav aside footer dialog form fieldset details dd'.split(' '));
const SECTION_ROLES = /navigation|dialog|complementary|banner|contentinfo|tabpanel/;

function headingLevel(element: Element): number {
  return Number(/^h(\d)$/.exec(element.localName)?.[1] ?? element.ariaLevel ?? 2);
}

export function extend(run: Run, piece: Piece): void {
  run.pieces.push(piece);
  run.length += piece?.text.length ?? 1;
  if (piece && piece.link === piece.holder) run.links++;
}

/** Collects text in document order, and groups it into drafts as each element closes. */
export class Outline {
  heading: Heading | undefined;
  readonly #runs: Run[] = [];
  readonly #groups: (Draft & { substantial: boolean })[] = [];
  readonly #pictureLinks: Element[] = [];
  #open: Run | undefined;
  #chars = 0;
  #substance = 0;

  get position(): number {
    return this.#runs.length;
  }

  addText(text: string, holder: Element, place: Pick<Run, 'box' | 'far'> & { link?: Element }, node?: Text): void {
    const { length } = text.trim();
    if (!this.#open) {
      if (length === 0) return;
      this.#open = { box: place.box, far: place.far, pieces: [], length: 0, links: 0, heading: this.heading };
      this.#runs.push(this.#open);
    }
    extend(this.#open, { text, holder, node, offset: 0, link: place.link });
    this.#chars += length;
  }

  breakLine(): void {
    if (this.#open) extend(this.#open, null);
  }

  /** Notes a control, picture or heading: what makes a box a thing of its own, and not a part of one. */
  noteSubstance(): void {
    this.#substance++;
  }

  notePictureIn(link: Element): void {
    this.#pictureLinks.push(link);
  }

  enter(element: Element, isBlock: boolean): Mark {
    if (isBlock) this.#open = undefined;
    const { position: runs, heading } = this;
    return {
      element,
      isBlock,
      runs,
      groups: this.#groups.length,
      chars: this.#chars,
      substance: this.#substance,
      pictureLinks: this.#pictureLinks.length,
      heading,
    };
  }

  leave(mark: Mark): void {
    const { element } = mark;
    if (mark.isBlock) this.#open = undefined;
    if (this.#open || this.position === mark.runs) return;
    const content: Content = {
      runs: this.position - mark.runs,
      chars: this.#chars - mark.chars,
      groups: this.#groups.slice(mark.groups, mark.groups + 50),
    };
    const found = classify(element, content);
    if (found) this.#group(mark, found);
    else if (this.heading !== mark.heading && this.#endsSection(element)) this.heading = mark.heading;
  }

  #endsSection(element: Element): boolean {
    return SECTIONS.has(element.localName) || SECTION_ROLES.test(element.getAttribute('role') ?? '');
  }

  #group(mark: Mark, { kind, listed }: Pick<Draft, 'kind' | 'listed'>): void {
    const { element } = mark;
    this.#groups.length = mark.groups;
    this.heading = mark.heading;
    const term = element.localName === 'dd' ? this.#groups.at(-1) : undefined;
    if (term?.kind === 'definition' && term.position + term.runs.length === mark.runs) {
      term.runs.push(...this.#runs.slice(mark.runs));
      return;
    }
    const runs = this.#runs.slice(mark.runs);
    if (kind === 'heading') {
      const level = headingLevel(element);
      while (this.heading && this.heading.level >= level) this.heading = this.heading.parent;
      this.noteSubstance();
    }
    const { heading } = this;
    const substantial = this.#substance > mark.substance;
    const pictureLinks = kind === 'card' || kind === 'row' ? this.#pictureLinks.slice(mark.pictureLinks) : undefined;
    this.#groups.push({ kind, element, runs, position: mark.runs, heading, listed, pictureLinks, substantial });
    if (kind === 'heading') this.heading = { level: headingLevel(element), runs, parent: heading };
  }

  /** The groups, and a draft for each run that is in none. */
  drafts(): Draft[] {
    const drafts: Draft[] = [];
    let next = 0;
    for (let position = 0, run = this.#runs[0]; run; run = this.#runs[position]) {
      const group = this.#groups[next];
      const { box: element, heading } = run;
      const listed = element.localName === 'li';
      const draft: Draft =
        group?.position === position
          ? group
          : { kind: listed ? 'item' : 'paragraph', element, runs: [run], position, heading, listed };
      if (draft === group) next++;
      drafts.push(draft);
      position += draft.runs.length;
    }
    return drafts;
  }
}
