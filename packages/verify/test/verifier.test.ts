import { type HistoryEntry, plainCall, type View, type Writer } from '@fastbrowse/core';
import { scriptedJudge } from '@fastbrowse/decide';
import { auditClaims, auditCompletion, judgeVerifier } from '@fastbrowse/verify';
import { expect, test } from 'vitest';

function viewOf(text = 'Saved.', rest: Partial<View> = {}) {
  const page = { url: 'http://127.0.0.1/', title: '', text, elements: [], blocks: [] };
  const requirements = [{ id: 'r1', kind: 'action', text: 'Save the name' }];
  return { task: 'Save the name', requirements, values: [], notes: [], history: [], page, ...rest } as View;
}

const agreeing: Writer = {
  write: async ({ schema }) => schema.parse({ verdicts: [{ id: 'r1', verdict: 'holds', reason: '' }] }),
};

test.each([
  [0.5, undefined, 'holds'],
  [0.3, undefined, 'unsure'],
  [0.3, agreeing, 'holds'],
  [0.04, agreeing, 'fails'],
])('only an unsure verdict goes to the writer: %d', async (probability, writer, verdict) => {
  const verifier = judgeVerifier({ judge: scriptedJudge({ 'done.r1': probability }), writer });
  expect(await verifier.checkCompletion(viewOf(), plainCall())).toMatchObject([{ id: 'r1', verdict }]);
});

test('page text is cut first, with a mark, and evidence that still does not fit ends the run', async () => {
  const judge = scriptedJudge({});
  const verifier = judgeVerifier({ judge, tokens: { judge: 1_000, writer: 1_000, workingMemory: 100 } });
  const notes = (quote: string) => ({ notes: [{ requirementId: 'r2', text: 'x', quote }] }) as View;
  await verifier.checkCompletion(viewOf('😀'.repeat(5_000), notes('Reference K-481')), plainCall());
  expect(judge.requests[0]?.state).toMatchObject({
    notes: [{ quote: 'Reference K-481' }],
    page: { text: expect.stringMatching(/^(?:😀)+\[…\]$/u) },
  });
  expect(Buffer.byteLength(JSON.stringify(judge.requests[0]))).toBeLessThan(2_000);
  await expect(verifier.checkCompletion(viewOf('', notes('long '.repeat(900))), plainCall())).rejects.toMatchObject({
    code: 'evidence_too_large',
  });
});

test('RC6: a value that never got into its field is named, until a later step puts it there', () => {
  const step = (name: string, outcome: string) =>
    ({
      operation: 'type',
      target: { key: name, role: 'textbox', name },
      argument: name,
      outcome,
      note: 'covered',
    }) as HistoryEntry;
  const history = [step('City', 'rejected'), step('Name', 'done')];
  expect(auditCompletion(viewOf('', { history }))).toContain('textbox "City" failed');
  expect(auditCompletion(viewOf('', { history: [...history, step('City', 'done')] }))).toBeUndefined();
});

test('a claim needs a quote and a verdict of its own', () => {
  const claim = { id: 'n1', question: 'Price?', text: '$4', quotes: ['It is $4.'] };
  expect(auditClaims([claim], [{ id: 'n1', verdict: 'holds' }])).toBeUndefined();
  expect(auditClaims([claim], [{ id: 'n2', verdict: 'holds' }])).toContain('could not be confirmed');
  expect(auditClaims([{ ...claim, quotes: [] }], [{ id: 'n1', verdict: 'holds' }])).toContain('no quote');
});
