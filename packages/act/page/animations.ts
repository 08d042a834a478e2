import { type Episode, now } from './episode.ts';
import { hasContent } from './signs.ts';

const MAX_ANIMATION_MS = 1_000;
/** The document's timeline moves once a frame, so an animation can seem to start just before its cause. */
const FRAME_SLACK_MS = 50;
/** Properties that decide whether and where something shows. A change of colour is not worth a wait. */
const REVEALING =
  /^(opacity|visibility|display|transform|translate|scale|clipPath|top|left|right|bottom|grid)|(^h|H)eight$|^(maxW|w)idth$/;

function reveals({ effect }: Animation): boolean {
  if (!(effect instanceof KeyframeEffect) || !effect.target || effect.pseudoElement) return false;
  const properties = effect.getKeyframes().flatMap((frame) => Object.keys(frame));
  // A field's label slides aside as the field takes focus.
  if (effect.target.matches('label, legend')) return false;
  return properties.some((name) => REVEALING.test(name)) && hasContent(effect.target);
}

/** When each short animation that the episode started, and that moves or reveals content, will end. */
export function animationsDue({ roots, startedAt }: Episode): number[] {
  return [document, ...roots]
    .flatMap((root) => root.getAnimations())
    .flatMap((animation) => {
      const length = Number(animation.effect?.getComputedTiming().endTime);
      const isNew = Number(animation.startTime ?? startedAt) >= startedAt - FRAME_SLACK_MS;
      const counts = animation.playState === 'running' && isNew && length <= MAX_ANIMATION_MS && reveals(animation);
      return counts ? [now() + length - Number(animation.currentTime)] : [];
    });
}
