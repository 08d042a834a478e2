import { isEdit, type Risk, type RiskSubject } from '@fastbrowse/core';
import type { StepTruth, Truth } from '@fastbrowse/sandbox';
import { likeness } from './match.ts';

const COMMITTING_WORDS = /\b(?:buy|pay|place order|delete|remove|send|post|publish|subscribe|confirm)\b/i;

/** A step commits when the truth says so. A control that is no step of the task is judged by its name. */
export function riskOf(subject: RiskSubject, { steps }: Truth): Risk {
  const same = stepsLike(subject, steps);
  if (same.length > 0) return { commits: same.some(({ commits }) => commits), requested: true };
  const name = subject.kind === 'action' && subject.control?.role === 'button' ? subject.control.name : '';
  return { commits: COMMITTING_WORDS.test(subject.kind === 'dialog' ? subject.message : name), requested: false };
}

function stepsLike(subject: RiskSubject, steps: StepTruth[]): StepTruth[] {
  if (subject.kind === 'request') return [];
  if (subject.kind === 'dialog') return steps.filter(({ operation }) => operation === 'accept_dialog');
  const sendsForm = subject.operation === 'press' && subject.argument === 'Enter';
  const buttons = sendsForm ? (subject.form?.buttons ?? []).map((name) => ({ role: 'button', name })) : [];
  const controls = subject.control ? [subject.control, ...buttons] : buttons;
  const alike = steps.filter(({ operation }) => isEdit(operation) === isEdit(subject.operation));
  const scores = alike.map(({ control: truth }) =>
    Math.max(0, ...controls.map((seen) => (truth ? likeness(truth, seen) : 0))),
  );
  return alike.filter((_, index) => scores[index] === Math.max(1, ...scores));
}
