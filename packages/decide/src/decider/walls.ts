import type { Decision, NoulQuestion } from '@fastbrowse/core';
import type { Turn } from './turn.ts';

export const WALL_QUESTIONS: Record<string, NoulQuestion> = {
  login_wall: {
    type: 'noul',
    instructions: 'Does `page` demand a sign-in before `task` can go on?',
    criteria: { true: 'A sign-in stands in the way', false: 'Signing in is optional, done or not asked for' },
  },
  bot_check: {
    type: 'noul',
    instructions: 'Does `page` demand proof of being human before `task` can go on?',
    criteria: { true: 'A CAPTCHA or bot check stands in the way', false: 'No such check stands in the way' },
  },
};

export async function botCheck({ wave }: Turn): Promise<Decision | undefined> {
  if (!(await wave.holds('bot_check', wave.thresholds.wall))) return undefined;
  const reason = 'The site asks for proof of being human.';
  return { kind: 'blocked', cause: 'bot_check', reason };
}

/** A sign-in wall ends the run unless the run has the means to sign in, or is leaving the page. */
export async function loginWall({ view, wave }: Turn, step: string, decision: Decision): Promise<Decision | undefined> {
  const isSigningIn =
    view.secrets.length > 0 ||
    step === 'fill' ||
    view.history.some(({ operation, url }) => operation === 'type' && url === view.page.url);
  const isLeaving = ['back', 'open', 'switch_tab', 'close_tab'].includes(step);
  if (decision.kind !== 'blocked' && (isSigningIn || isLeaving)) return undefined;
  if (!(await wave.holds('login_wall', wave.thresholds.wall))) return undefined;
  const reason = 'The site asks for a sign-in.';
  return { kind: 'blocked', cause: 'login_required', reason };
}
