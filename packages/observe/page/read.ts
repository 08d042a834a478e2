import type { EarlierReadings, Embed, FrameBlock, FrameReading, ReadRequest, SentBlock } from '../src/reading.ts';
import { consentOf } from './controls/consent.ts';
import { coverFinder } from './controls/cover.ts';
import { describeForm, formOf } from './controls/forms.ts';
import { tidy } from './controls/name.ts';
import { readControls } from './controls/read-controls.ts';
import { rectOf } from './dom/drawn.ts';
import { areaAround, intersect, pageScroller, scrollRoom, setShown, windowScrolls } from './dom/geometry.ts';
import { inPass } from './dom/pass.ts';
import { regionOf } from './dom/region.ts';
import { isVisible } from './dom/visibility.ts';
import { markerOf } from './marker.ts';
import { documentId, forgetCollected, idOf, randomId } from './registry.ts';
import { type Survey, surveyPage } from './survey.ts';
import { readText } from './text/read-text.ts';
import { fingerprint } from './unchanged.ts';
import { takeChanges } from './watch/changes.ts';
import { hasMessages, settleMessages } from './watch/messages.ts';
import { hasTicked } from './watch/ticking.ts';

/** A smaller page is read afresh every time, which costs little and can miss nothing. */
const MIN_ELEMENTS_TO_REUSE = 1_000;
const MAX_TITLE_CHARS = 300;

let last: { version: string; reusableFor: string | undefined; isUnchanged(): boolean } | undefined;

function placeOf(frame: Element): Pick<Embed, 'node' | 'shown' | 'address' | 'title' | 'region'> {
  const box = rectOf(frame);
  const { left, top, right, bottom } = intersect(box, areaAround(frame).view);
  return {
    node: idOf(frame),
    shown: { left: left - box.left, top: top - box.top, right: right - box.left, bottom: bottom - box.top },
    address: (frame as HTMLIFrameElement).src,
    title: tidy(frame.ariaLabel || (frame.getAttribute('title') ?? '')),
    region: regionOf(frame),
  };
}

/** All that there is to say before the first tag has arrived. */
function blankReading(): FrameReading {
  return {
    document: documentId,
    url: location.href,
    title: tidy(document.title, MAX_TITLE_CHARS),
    language: null,
    controls: [],
    blocks: [],
    forms: [],
    embeds: [],
    text: '',
    omitted: { elements: 0, blocks: 0 },
    scroll: { canScrollUp: false, canScrollDown: false },
    marker: '',
    version: randomId(),
  };
}

function withoutRepeatedHeadings(block: FrameBlock, index: number, blocks: FrameBlock[]): SentBlock {
  const [own, before] = [block.headings, blocks[index - 1]?.headings];
  const isRepeated = own.length === before?.length && own.every((heading, level) => heading === before[level]);
  return isRepeated ? { ...block, headings: undefined } : block;
}

function assemble(survey: Survey, request: ReadRequest): FrameReading {
  const coverOf = coverFinder(survey.layers);
  const { entries, omitted } = readControls(survey, coverOf, request);
  const text = readText(survey.drafts, request);
  const embeds = survey.frames
    .filter(({ element }) => isVisible(element))
    .map(({ element, candidatesBefore, position }) => ({
      ...placeOf(element),
      coveredBy: coverOf(element),
      controlsBefore: entries.filter(({ index }) => index < candidatesBefore).length,
      blocksBefore: text.positions.filter((each) => each < position).length,
    }));
  return {
    ...blankReading(),
    language: tidy(document.documentElement.getAttribute('lang') ?? '') || null,
    controls: entries.map(({ control }) => control),
    blocks: text.blocks.map(withoutRepeatedHeadings),
    forms: [...new Set(entries.flatMap(({ element }) => formOf(element) ?? []))].map(describeForm),
    embeds,
    text: text.text,
    omitted: { elements: omitted, blocks: text.omitted },
    ...(windowScrolls() && { scroll: scrollRoom(pageScroller()) }),
    consent: consentOf(entries),
    marker: markerOf(survey, text.shown),
  };
}

function remember({ roots, candidates, size }: Survey, reading: FrameReading, request: string): void {
  const boxes = candidates.filter(({ role }) => !role || role === 'listbox').map(({ element }) => element);
  const taken = fingerprint(roots, boxes);
  const isReusable = size >= MIN_ELEMENTS_TO_REUSE && !reading.blocks.at(-1)?.vanished;
  last = {
    version: reading.version,
    reusableFor: isReusable ? request : undefined,
    isUnchanged: () => fingerprint(roots, boxes) === taken,
  };
}

/** Reads this frame in one synchronous pass. Null says that the `known` reading still holds. */
export function read(request: ReadRequest, { known, shown }: EarlierReadings): FrameReading | null {
  settleMessages(shown === last?.version);
  takeChanges();
  const asked = JSON.stringify(request);
  if (last && last.version === known && last.reusableFor === asked && last.isUnchanged() && !hasMessages()) return null;
  if (!document.documentElement) return blankReading();
  setShown(request.shown);
  forgetCollected();
  return inPass(() => {
    const survey = surveyPage();
    const reading = assemble(survey, request);
    remember(survey, reading, asked);
    return reading;
  });
}

/** Whether nothing has been seen to change since the last reading. */
export function isAsRead(): boolean {
  return last?.isUnchanged() === true && !hasTicked();
}
