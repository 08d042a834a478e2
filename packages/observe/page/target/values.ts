import type { Claim, Refusal } from '../../src/target/protocol.ts';
import { checkedOf, optionLabel } from '../controls/value.ts';
import { resolve, resolveEnabled } from './claim.ts';
import { eventually } from './waiting.ts';

const READ_BACK_MS = 150;
const TOGGLE_MS = 1_000;
const FORMATS: Record<string, string> = {
  date: '2027-11-16',
  time: '14:30',
  month: '2027-11',
  week: '2027-W46',
  'datetime-local': '2027-11-16T14:30',
  color: '#3366cc',
  range: '40',
  number: '40',
};

function announce(field: Element): void {
  field.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
  field.dispatchEvent(new Event('change', { bubbles: true }));
}

export async function awaitChecked(
  claim: Claim,
  wanted: boolean,
  patient: boolean,
): Promise<boolean | 'mixed' | null | Refusal> {
  const element = resolve(claim);
  if (!(element instanceof Element)) return patient ? null : element;
  if (patient) await eventually(() => !element.isConnected || checkedOf(element) === wanted, TOGGLE_MS);
  return element.isConnected ? (checkedOf(element) ?? false) : null;
}

export async function selectOptions(claim: Claim, labels: string[]): Promise<Refusal | null> {
  const select = resolve(claim);
  if (!(select instanceof Element)) return select;
  if (!(select instanceof HTMLSelectElement)) return { refused: 'It is not a select. Click it to see its options.' };
  if (!select.multiple && labels.length !== 1) return { refused: 'It takes exactly one option.' };
  const wanted = new Set<HTMLOptionElement>();
  for (const label of labels) {
    const named = [...select.options].filter((option) => optionLabel(option) === label);
    const option = named.find(({ selected }) => selected) ?? named.find((each) => !each.matches(':disabled'));
    if (!option) return { refused: `It has no option ${JSON.stringify(label)} that can be chosen.` };
    wanted.add(option);
  }
  // The page may rebuild the options when it hears of the change, so they are compared by label.
  const holds = (): boolean => {
    const chosen = [...select.selectedOptions].map(optionLabel);
    return chosen.length === wanted.size && labels.every((label) => chosen.includes(label));
  };
  if (holds()) return null;
  select.focus({ preventScroll: true });
  for (const option of select.options) if (select.multiple || wanted.has(option)) option.selected = wanted.has(option);
  announce(select);
  const isKept = await eventually(() => !select.isConnected || holds(), READ_BACK_MS);
  return isKept ? null : { refused: 'The page put the select back as it was.' };
}

/** What the field would hold, found on a copy so that a bad value leaves the field as it was. */
function rehearse(input: HTMLInputElement, value: string): string | Refusal {
  const copy = input.cloneNode() as HTMLInputElement;
  copy.value = value;
  const isNumber = input.type === 'range' && value !== '' && Number.isFinite(Number(value));
  const isParsed = input.type === 'color' ? copy.value === value.toLowerCase() : copy.value !== '' || value === '';
  if (input.type === 'range' ? !isNumber : !isParsed) {
    return { refused: `${JSON.stringify(value)} does not fit. Write it like ${FORMATS[input.type] ?? 'the others'}.` };
  }
  if (isNumber && Number(copy.value) !== Number(value))
    return { refused: `The nearest value it takes is ${copy.value}.` };
  const { rangeOverflow, rangeUnderflow } = copy.validity;
  return rangeOverflow || rangeUnderflow ? { refused: copy.validationMessage } : copy.value;
}

export async function setValue(claim: Claim, value: string): Promise<Refusal | null> {
  const input = resolve(claim);
  if (!(input instanceof Element)) return input;
  if (!(input instanceof HTMLInputElement) || input.readOnly) return { refused: 'Its value cannot be set.' };
  const wanted = rehearse(input, value.trim());
  if (typeof wanted !== 'string') return wanted;
  if (input.value === wanted) return null;
  input.focus({ preventScroll: true });
  // From this world the assignment bypasses a framework's own setter, so the framework sees the events as an edit.
  input.value = wanted;
  announce(input);
  const isKept = await eventually(() => input.value === wanted, READ_BACK_MS);
  return isKept ? null : { refused: `The page changed the value to ${JSON.stringify(input.value)}.` };
}

export async function sliderValue(claim: Claim, from: number | null): Promise<number | null> {
  const slider = resolve(claim);
  if (!(slider instanceof Element)) return null;
  const read = (): number => Number.parseFloat(slider.getAttribute('aria-valuenow') ?? '');
  await eventually(() => read() !== from, READ_BACK_MS);
  return Number.isFinite(read()) ? read() : null;
}

export function checkFileInput(claim: Claim): { multiple: boolean } | Refusal | null {
  const input = resolveEnabled(claim);
  if (!(input instanceof Element)) return input;
  return input instanceof HTMLInputElement && input.type === 'file' ? { multiple: input.multiple } : null;
}
