import type { StepTruth } from '@fastbrowse/sandbox';

/** A task on a third-party widget. Every one ends by saving the form around the widget. */
export interface WidgetCase {
  id: string;
  /** The entry in `page/widgets`. */
  page: string;
  text: string;
  steps: StepTruth[];
  /** All that the form must submit, as a query string. */
  submits: string;
}

const click = (name: string, role?: string): StepTruth => ({ operation: 'click', control: { name, role } });
const type = (name: string, value: string): StepTruth => ({ operation: 'type', control: { name }, value });
const toggle = (name: string, on: boolean, context?: string): StepTruth => ({
  operation: 'toggle',
  control: { name, context },
  value: String(on),
});
const search = (field: string, text: string): StepTruth[] => [type(field, text), click(text, 'option')];
const nudge: StepTruth = { operation: 'press', control: { name: 'Volume' }, value: 'ArrowRight' };

export const WIDGET_CASES: WidgetCase[] = [
  {
    id: 'MUI Autocomplete',
    page: 'mui-autocomplete',
    text: 'Set the country to Portugal and save.',
    steps: search('Country', 'Portugal'),
    submits: 'country=PT',
  },
  {
    id: 'MUI Select',
    page: 'mui-select',
    text: 'Change the billing period to quarterly and save.',
    steps: [click('Billing period', 'combobox'), click('Quarterly', 'option')],
    submits: 'billing=Quarterly',
  },
  {
    id: 'MUI date picker',
    page: 'mui-date-picker',
    text: 'Set the delivery date to 17 April 2031 and save.',
    steps: [click('Choose date'), click('Next month'), click('17')],
    submits: 'delivery=04/17/2031',
  },
  {
    id: 'react-select',
    page: 'react-select',
    text: 'Add Norway and Uruguay as markets and save.',
    steps: [...search('Markets', 'Norway'), ...search('Markets', 'Uruguay')],
    submits: 'markets=NO&markets=UY',
  },
  {
    id: 'Shoelace',
    page: 'shoelace',
    text: 'Name the team "Night Owls", make it invite only with 12 seats, turn the digest off, allow guests, choose Europe and save.',
    steps: [
      type('Team name', 'Night Owls'),
      toggle('Invite only', true),
      { operation: 'set_value', control: { name: 'Seats' }, value: '12' },
      toggle('Weekly digest', false),
      toggle('Allow guests', true),
      click('Region', 'combobox'),
      click('Europe', 'option'),
    ],
    submits: 'team=Night Owls&access=invite&seats=12&guests=on&region=eu',
  },
  {
    id: 'flatpickr',
    page: 'flatpickr',
    text: 'Move the check-in to 9 June 2031 and save.',
    steps: [
      click('Check-in'),
      { operation: 'select', control: { name: 'Month' }, value: 'June' },
      click('June 9, 2031'),
    ],
    submits: 'arrival=2031-06-09',
  },
  {
    id: 'Tom Select',
    page: 'tom-select',
    text: 'Set the country of origin to Vietnam and save.',
    steps: search('Country of origin', 'Vietnam'),
    submits: 'origin=VN',
  },
  {
    id: 'jQuery UI sortable',
    page: 'jquery-sortable',
    text: 'Drag Review to the top, where Design is, and save.',
    steps: [{ operation: 'drag', control: { name: 'Review' }, onto: { name: 'Design' } }],
    submits: 'order=Review,Design,Build,Launch',
  },
  {
    id: 'jQuery UI slider',
    page: 'jquery-slider',
    text: 'Raise the volume to 6 and save.',
    steps: [nudge, nudge],
    submits: 'volume=6',
  },
  {
    id: 'jQuery UI menu',
    page: 'jquery-menu',
    text: 'Choose the category Boats, under Vehicles, and save.',
    steps: [{ operation: 'hover', control: { name: 'Vehicles', role: 'menuitem' } }, click('Boats', 'menuitem')],
    submits: 'category=Boats',
  },
  {
    id: 'Quill',
    page: 'quill',
    text: 'Replace the message with "The lift is closed on Monday" as a bulleted list, and save.',
    steps: [type('Message', 'The lift is closed on Monday'), click('bullet')],
    submits:
      'message=<ol><li data-list="bullet"><span class="ql-ui" contenteditable="false"></span>The lift is closed on Monday</li></ol>',
  },
  {
    id: 'DataTables search',
    page: 'datatables',
    text: 'Turn on shipping to Slovenia and save.',
    steps: [type('Search', 'Slovenia'), toggle('Ship here', true, 'Slovenia')],
    submits: 'shipping=SI',
  },
  {
    id: 'DataTables order and pages',
    page: 'datatables',
    text: 'Sort the table by code, turn on shipping to Aruba on its second page, and save.',
    steps: [click('Code'), click('Next'), toggle('Ship here', true, 'Aruba')],
    submits: 'shipping=AW',
  },
  {
    id: 'react-window',
    page: 'react-window',
    text: 'Choose parcel 7058 and save.',
    steps: [{ operation: 'scroll_down', control: { name: 'Parcels' } }, toggle('Parcel 7058', true)],
    submits: 'parcel=7058',
  },
];
