import type { Control, HistoryEntry, View } from '@fastbrowse/core';
import { cutValues, splitTask } from '@fastbrowse/read';

const today = '2031-01-01';
export const control = (role: string, name: string, more: Partial<Control> = {}): Control => ({
  id: 1,
  key: name,
  role,
  name,
  operations: ['click'],
  ...more,
});

export function viewOf(task: string, history: HistoryEntry[] = [], elements: Control[] = []) {
  const page = { url: 'http://127.0.0.1/', title: '', text: '', elements, forms: [], blocks: [], tabs: [], scroll: {} };
  const supplies = { secrets: [], files: [], addresses: [], notes: [], unanswered: [] };
  return {
    task,
    today,
    ...splitTask(task),
    values: cutValues({ task, today }),
    history,
    page,
    ...supplies,
  } as unknown as View;
}
