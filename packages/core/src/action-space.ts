import type { Action, Choice } from './action.ts';
import { type Operation, PAGE_OPERATIONS } from './operations.ts';
import type { Element, PageView, Snapshot } from './snapshot.ts';

/** The operations that exist on this page, each with the ids of the controls that it applies to. */
export type Offered = Partial<Record<Operation, number[]>>;

/** What the caller supplied. Nothing else can be uploaded, opened or typed as a secret. */
export interface Supplies {
  files: readonly string[];
  addresses: readonly string[];
  secrets: readonly string[];
}

export function buildActionSpace(page: PageView, supplies: Supplies): Offered {
  if (page.dialog) return { accept_dialog: [], ...(page.dialog.type !== 'alert' && { dismiss_dialog: [] }) };
  const offered: Offered = { wait: [] };
  for (const { id, operations } of page.elements) {
    for (const operation of operations) {
      offered[operation] ??= [];
      offered[operation].push(id);
    }
  }
  if (supplies.files.length === 0) delete offered.upload;
  if (page.elements.length > 0 || page.blocks.length > 0) offered.press ??= [];
  if (page.scroll.canScrollDown) offered.scroll_down ??= [];
  if (page.scroll.canScrollUp) offered.scroll_up ??= [];
  if (page.canGoBack) offered.back = [];
  if (page.tabs.length > 1) Object.assign(offered, { switch_tab: [], close_tab: [] });
  if (supplies.addresses.length > 0) offered.open = [];
  return offered;
}

/** Why a choice lies outside the action space, or undefined when it was offered. */
export function whyNotOffered(choice: Choice, page: PageView, supplies: Supplies): string | undefined {
  const { operation } = choice;
  const targets = buildActionSpace(page, supplies)[operation];
  if (!targets) return `${operation} is not offered on this page`;
  const id = 'target' in choice ? choice.target : undefined;
  const allowed = id === undefined ? (PAGE_OPERATIONS as readonly string[]).includes(operation) : targets.includes(id);
  return allowed ? whyArgumentNotOffered(choice, page, supplies) : `${operation} is not offered for control ${id}`;
}

function whyArgumentNotOffered(choice: Choice, page: PageView, supplies: Supplies): string | undefined {
  const unless = (holds: boolean, reason: string): string | undefined => (holds ? undefined : reason);
  switch (choice.operation) {
    case 'type':
      if (choice.secret === undefined) return unless(choice.text !== undefined, 'type needs a text or a secret');
      return unless(supplies.secrets.includes(choice.secret), `there is no secret named ${choice.secret}`);
    case 'select': {
      const select = page.elements.find(({ id }) => id === choice.target);
      if (!select?.multiple && choice.options.length !== 1) return 'this select takes exactly one option';
      const labels = new Set(select?.options?.filter(({ disabled }) => !disabled).map(({ label }) => label));
      const unknown = choice.options.find((label) => !labels.has(label));
      return unless(unknown === undefined, `"${unknown}" is not one of its options`);
    }
    case 'drag':
      return unless(
        page.elements.some(({ id }) => id === choice.onto),
        `there is no control ${choice.onto} to drop onto`,
      );
    case 'upload':
      return unless(
        choice.files.every((file) => supplies.files.includes(file)),
        'only files that the caller supplied can be uploaded',
      );
    case 'switch_tab':
    case 'close_tab':
      return unless(
        page.tabs.some(({ id }) => id === choice.tab),
        'there is no such tab',
      );
    case 'open':
      return unless(supplies.addresses.includes(choice.url), 'only an address that the task names can be opened');
    default:
      return undefined;
  }
}

/** Swaps the numbers in an offered choice for the observed elements. Secrets and files are still names. */
export function bindChoice(choice: Choice, snapshot: Snapshot): Action {
  const element = (id: number | undefined): Element | undefined => snapshot.elements.find((each) => each.id === id);
  return {
    ...choice,
    ...('target' in choice && { target: element(choice.target) }),
    ...(choice.operation === 'drag' && { onto: element(choice.onto) }),
    ...(choice.operation === 'type' && { text: choice.secret === undefined ? choice.text : '' }),
  } as Action;
}
