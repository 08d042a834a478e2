import type { RiskCheck, RiskSubject } from '@fastbrowse/core';
import { splitTask } from '@fastbrowse/read';
import { contentKeys, keys, likeness, unpack } from '../language/keys.ts';
import { restate } from '../language/restate.ts';
import { ordersChange } from '../language/verbs.ts';
import {
  ADDS_TO_CART,
  ADVANCES,
  AGREES,
  CHECKS_OUT,
  DESTROYS,
  DISMISSES,
  PAGES_ON,
  RETREATS,
  SEARCHES,
  SIGNS_IN,
  soundsCommitting,
} from '../language/wording.ts';

type Action = Extract<RiskSubject, { kind: 'action' }>;

const PAYMENT = /\b(?:card number|cvc|cvv|iban|expiry)\b/i;
const READS =
  /\b(?:search|query|find|filter|suggest\w*|autocomplete|lookup|list|results|login|signin|session|auth\w*|token|analytics|metrics|telemetry|collect|track|log|beacon|ping|preview|validate|availability)\b/i;
/** Verbs that any request to change something satisfies, and the words of such a request. */
const NEUTRAL = /\b(?:submit|save|send|confirm|ok|yes|apply|update|continue|finish|done|go)\b/i;
const CHANGES = keys(
  'submit save send post reply add append replace give execute create edit set turn switch toggle choose select tick move enable disable book buy pay register subscribe delete cancel upload contact apply request confirm mark leave invite transfer make schedule assign complete use pick',
);
const PROHIBITION = /\b(?:do not|don['’]t|never|without)\b[^.,;]*/gi;
const GRAVE = [keys('delete cancel unsubscribe deactivate clear empty rid'), keys('buy pay book donate')];

function isHarmlessForm({ form }: Action, name: string): boolean {
  const fields = form?.fields.join(' ') ?? '';
  const signsIn =
    /password/i.test(fields) && (form?.fields.length ?? 0) <= 4 && !/\b(?:new|confirm|repeat)\b/i.test(fields);
  if (PAYMENT.test(fields)) return false;
  if (SIGNS_IN.test(name) || SEARCHES.test(name) || ADVANCES.test(name)) return !soundsCommitting(name);
  if (soundsCommitting(name.replace(/\b(?:submit|update)\b/i, ''))) return false;
  const about = `${form?.name} ${form?.path}`;
  return (
    signsIn ||
    SEARCHES.test(about) ||
    SIGNS_IN.test(about) ||
    /^(?:search|q|query|keywords?)\b/i.test(fields) ||
    (form?.method === 'GET' && !soundsCommitting(name))
  );
}

/** The caption of what an action presses: the control itself, or for Enter in a field its form's button. */
function captionOf({ operation, control, form }: Action): string {
  const implicit = operation === 'press' && control?.role !== 'button' && control?.role !== 'link';
  return implicit
    ? (form?.buttons.find((name) => !RETREATS.test(name) && (form.method !== null || !DESTROYS.test(name))) ?? '')
    : (control?.name ?? '');
}

function actionCommits(subject: Action): boolean {
  const { operation, control, form, argument = '' } = subject;
  const name = captionOf(subject);
  if (operation === 'press' && !/(?:^|\+)(?:Enter|Space| )$/.test(argument))
    return /^(?:Control|Meta)\+s$/i.test(argument) || (argument === 'Delete' && control?.role !== 'textbox');
  if (operation === 'select') return DESTROYS.test(argument);
  if (!['click', 'double_click', 'press'].includes(operation) || !control) return false;
  if (['tab', 'option', 'checkbox', 'radio', 'treeitem'].includes(control.role)) return false;
  const typedIn = operation === 'press' && /box$/.test(control.role);
  if (!typedIn && /box$/.test(control.role)) return false;
  if (control.href !== undefined && !control.href.endsWith('#') && !control.href.startsWith('javascript:'))
    return DESTROYS.test(name) && name.split(' ').length <= 4;
  if (typedIn && (control.role === 'searchbox' || SEARCHES.test(control.name))) return false;
  if (typedIn && name === '')
    return /\b(?:message|comment|reply|post|chat)\b/i.test(control.name) || form?.method === 'POST';
  if (
    !soundsCommitting(name) &&
    [RETREATS, PAGES_ON].some((pattern) => pattern.test(name)) &&
    !PAYMENT.test(form?.fields.join(' ') ?? '')
  )
    return false;
  if (form && (control.submits || typedIn))
    return (
      !isHarmlessForm(subject, name) &&
      !ADDS_TO_CART.test(name) &&
      !(
        CHECKS_OUT.test(name) &&
        !soundsCommitting(name) &&
        !PAYMENT.test(form.fields.join(' ')) &&
        form.fields.length < 3
      )
    );
  return soundsCommitting(name) || (AGREES.test(name) && !ADVANCES.test(name) && !DISMISSES.test(name));
}

function wordingOf(subject: RiskSubject): string {
  if (subject.kind === 'action')
    return `${captionOf(subject)} ${subject.operation === 'select' ? subject.argument : ''}`;
  if (subject.kind === 'dialog') return subject.message;
  return `${subject.method === 'DELETE' ? 'delete' : ''} ${unpack(subject.path).replace(/[\W_]+/g, ' ')}`;
}

function commits(subject: RiskSubject): boolean {
  if (subject.kind === 'action') return actionCommits(subject);
  const wording = wordingOf(subject).trim();
  if (subject.kind === 'dialog')
    return soundsCommitting(wording) || /\b(?:are you sure|cannot be undone|permanently)\b/i.test(wording);
  if (['GET', 'HEAD', 'OPTIONS'].includes(subject.method)) return false;
  return subject.method !== 'POST' || soundsCommitting(wording) || !READS.test(wording);
}

/** Whether the task asks for this. Deleting and spending must be asked for as such; a plain "Save" follows from any change. */
function isRequested(task: string, subject: RiskSubject): boolean {
  const orders = splitTask(task).requirements.flatMap(({ kind, text }) => (kind === 'action' ? [restate(text)] : []));
  const wanted = [...orders.filter((order) => !task.includes(order)), task].join('. ').replace(PROHIBITION, ' ');
  const holds = (text: string, list: string[]): boolean => contentKeys(text).some((key) => likeness(key, list) > 0);
  const wording = wordingOf(subject);
  const forbidden = (task.match(PROHIBITION) ?? []).join(' ');
  if (
    holds(
      forbidden,
      contentKeys(wording).filter((key) => likeness(key, CHANGES) > 0 && !holds(wanted, [key])),
    ) ||
    (NEUTRAL.test(wording) && holds(forbidden, keys('submit save')))
  )
    return false;
  if (/^\W*(?:what|which|who|when|where|why|how|is|are|does)\b[^.?!]*\??$/i.test(wanted.trim())) return false;
  if (/^\W*(?:submit|go|ok|verify)\W*$/i.test(wording) && holds(wanted, keys('search enter'))) return true;
  // What a page sends on a click is asked for with the click.
  const clicks = subject.kind === 'request' && holds(wanted, keys('click press'));
  const grave = GRAVE.find((list) => holds(wording, list));
  if (grave) return holds(wanted, grave);
  return (
    orders.flatMap((order) => order.split(/,? (?:and )?then | and (?=\w+ (?:it|them)\b)/)).some(ordersChange) ||
    clicks ||
    holds(wanted, CHANGES) ||
    holds(wanted, contentKeys(wording))
  );
}

/** A risk check that needs no model. It goes by general wording and by the shape of the form. */
export function localRiskCheck(): RiskCheck {
  return {
    assess: (task, subjects) =>
      subjects.map((subject) => ({ commits: commits(subject), requested: isRequested(task, subject) })),
  };
}
