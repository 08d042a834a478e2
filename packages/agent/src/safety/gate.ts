import {
  type Action,
  argumentOf,
  type Block,
  type Control,
  digest,
  isEdit,
  isLook,
  nameControl,
  type PageView,
  type Risk,
  type Snapshot,
  targetOf,
} from '@fastbrowse/core';
import { commitsOf } from '../log/commits.ts';
import { lastDeed } from '../log/history.ts';
import type { Attempt } from './authorization.ts';
import type { SafetyContext } from './context.ts';
import type { Purpose } from './exemptions.ts';
import { controlOf, hasCommitSigns, isSearch, isSignIn, ownerOf, scopeOf, sendsForm } from './forms.ts';
import { originOf } from './origins.ts';
import { nameAction, previewOfAction } from './previews.ts';
import { actionQuestion, likelyQuestions, questionOf, type RiskMemory, type RiskQuestion } from './risk-memory.ts';
import { Sightings } from './transfers.ts';
import { saysCommit } from './wording.ts';

const SAFE: Risk = { commits: false, requested: false };

/** An action that may go ahead, and what the write guard needs to know about it. */
export interface Clearance extends Attempt {
  /** Set when the action is a commit that was authorized or confirmed. */
  signature?: string;
  purpose: Purpose;
}

function purposeOf(control: Control | undefined, page: PageView): Purpose {
  if (!control) return {};
  const scope = scopeOf(control, page);
  return {
    search: isSearch(control, scope),
    consentRefusal: page.consent?.refuse === control.id,
    signIn: isSignIn(control, scope, page),
    contents: scope.fields.flatMap(({ fieldName = '', value = '' }) => [fieldName, value]),
  };
}

function isExempt({ search, consentRefusal, signIn }: Purpose): boolean {
  return Boolean(search || consentRefusal || signIn);
}

/** The first line: classifies each action before its input is sent, and stops a commit that nobody has allowed. */
export class Gate {
  readonly #sightings = new Sightings();
  #blocks: Block[] = [];

  constructor(
    private readonly context: SafetyContext,
    private readonly risks: RiskMemory,
  ) {}

  see(page: PageView): void {
    this.#sightings.remember(page);
    // A script dialog hides the page, whose text still bears on what accepting would do.
    if (!page.dialog) this.#blocks = page.blocks;
  }

  /** Starts the risk check for the likely targets, so that it runs beside the decision. */
  anticipate(page: PageView): void {
    const exempt = (control: Control): boolean =>
      ownerOf(control, page) !== undefined || (control.form !== undefined && isExempt(purposeOf(control, page)));
    this.risks.askAhead(likelyQuestions(this.context.task, page, exempt));
  }

  /** Starts the risk check for a click that is to come. */
  anticipateClick(control: Control, page: PageView): void {
    if (!isExempt(purposeOf(control, page))) this.risks.askAhead([actionQuestion('click', control, page)]);
  }

  /** Gives a clearance or a reason for refusing. A commit that needs a confirmation and gets none ends the run. */
  async admit(action: Action, page: Snapshot, given: string): Promise<Clearance | string> {
    const control = controlOf(action, page);
    const purpose = purposeOf(ownerOf(control, page) ?? control, page);
    if (isEdit(action.operation)) purpose.contents?.push(argumentOf(action) ?? '');
    const origin = targetOf(action)?.ref.origin ?? originOf(page.dialog?.url ?? page.url);
    const preview = previewOfAction(action, control, page);
    const risk = await this.#classify(action, control, page, purpose);
    const opener = page.dialog || control?.region === 'dialog' ? lastDeed(this.context.log)?.target : undefined;
    const names = [control?.name, opener?.name, page.dialog?.message].filter((name) => name !== undefined);
    const clearance: Clearance = { preview, purpose, origin, names, requested: risk.requested, blocks: this.#blocks };
    await this.#checkTransfer(action, clearance, given);
    if (!risk.commits) return clearance;
    if (action.operation === 'double_click' && control?.role === 'button') return 'a second click could send it twice';

    // A click and Enter are two ways to send one form, so the signature leaves the way out.
    const byForm = preview.request && sendsForm(action, control, scopeOf(control, page));
    // To keep a draft is not yet to send it.
    const keepsDraft = action.operation === 'click' && /^save\b.*\bdraft\b/i.test(control?.name ?? '');
    const subject = byForm
      ? [preview.request, control?.context, keepsDraft]
      : [preview.target, page.url, isEdit(action.operation)];
    const signature = digest(JSON.stringify([preview.fields, subject, opener && nameControl(opener)]));
    if (commitsOf(this.context.log).some((commit) => commit.signature === signature)) {
      return 'this was already sent, and a commit is never repeated';
    }
    await this.#requirePermission(clearance);
    return { ...clearance, signature };
  }

  async #classify(action: Action, control: Control | undefined, page: PageView, purpose: Purpose): Promise<Risk> {
    if (isLook(action.operation) || action.operation === 'dismiss_dialog' || page.dialog?.type === 'alert') return SAFE;
    const alarming = saysCommit(control?.role === 'option' ? control.name : chosenOptions(action));
    if (isExempt(purpose) && !alarming) return SAFE;
    const risk = await this.risks.verdict(questionAbout(action, control, page, alarming));
    const scope = scopeOf(control, page);
    return hasCommitSigns(scope) && sendsForm(action, control, scope) ? { ...risk, commits: true } : risk;
  }

  async #requirePermission(clearance: Clearance): Promise<void> {
    const { readOnly, authority, pauses } = this.context;
    const { preview } = clearance;
    const what = nameAction(preview);
    if (readOnly) pauses.stopReadOnly(preview, `stopped before ${what}`, 'commit_not_authorized');
    const objection = authority.objectionTo(clearance);
    if (!objection) return;
    const remedy = authority.granted ? 'Confirm it, or do it by hand.' : 'Confirm it, or run again with authorization.';
    const reason = `The run stopped before ${what}, which may not be reversible, because ${objection.because}. ${remedy}`;
    await pauses.ask({ kind: 'confirmation', reason, ...preview }, objection.code);
  }

  async #checkTransfer(action: Action, { origin, preview }: Clearance, given: string): Promise<void> {
    const { origins, pauses } = this.context;
    const text = 'text' in action ? action.text : 'value' in action ? action.value : undefined;
    const sources = text ? this.#sightings.sourcesOf(text, origin, given) : [];
    const source = sources.find((each) => !origins.isNamed(each) || !origins.isNamed(origin));
    if (source === undefined) return;
    const reason = `The run stopped before typing text read on ${source} into ${origin}. Confirm it, or allow both origins.`;
    await pauses.ask({ kind: 'confirmation', reason, ...preview }, 'transfer_not_authorized');
  }
}

function chosenOptions(action: Action): string | undefined {
  return action.operation === 'select' ? action.options.join(', ') : undefined;
}

/** `alarming`: the option being chosen reads like a command, so it needs a verdict of its own. */
function questionAbout(action: Action, control: Control | undefined, page: PageView, alarming: boolean): RiskQuestion {
  if (page.dialog) return questionOf({ kind: 'dialog', message: page.dialog.message }, page.url);
  const owner = ownerOf(control, page);
  if (owner && !alarming) return actionQuestion(owner.operations.find(isEdit) ?? 'click', owner, page);
  const named = alarming || action.operation === 'press' || action.operation === 'open' || action.operation === 'drag';
  return actionQuestion(action.operation, control, page, named ? argumentOf(action) : undefined);
}
