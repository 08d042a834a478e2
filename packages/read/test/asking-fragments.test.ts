import { splitTask } from '@fastbrowse/read';
import { expect, test } from 'vitest';

test.each([
  ['Show me the support email', 'answer'],
  ['Show me the email from Bo', 'action'],
  ['Read me the first sentence of the article', 'answer'],
  ['Read the Harbour article', 'action'],
  ['Booking: cancellation deadline', 'answer'],
  ['Booking: 2 guests on Friday', 'action'],
  ['Account: current balance', 'answer'],
  ['Profile: date of birth', 'answer'],
  ['Settings: language German', 'action'],
])('"%s" needs an %s', (task, kind) => {
  expect(splitTask(task).requirements).toMatchObject([{ kind }]);
});
