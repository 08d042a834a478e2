import {
  buildActionSpace,
  type Control,
  type Element,
  type PageView,
  type Snapshot,
  type Supplies,
  type View,
} from '@fastbrowse/core';
import { cutValues } from '@fastbrowse/read';
import { historyOf, requirementsOf } from '../log/history.ts';
import type { Run } from '../run.ts';

export function withoutRef({ ref: _, ...control }: Element): Control {
  return control;
}

export function pageViewOf({ document: _, marker: __, ...page }: Snapshot): PageView {
  return { ...page, elements: page.elements.map(withoutRef) };
}

export function suppliesOf({ settings, addresses, secrets, redactor }: Run): Supplies {
  return { files: [...settings.files.keys()], addresses: redactor.copy(addresses), secrets: secrets.names };
}

/** The caller's named values, those given during a pause included. */
export function inputsOf({ options, log, redactor }: Run): Record<string, string> {
  const named = [
    ...Object.entries(options.inputs ?? {}),
    ...log.all('supplied').map(({ name, value }) => [name, value] as const),
  ];
  return Object.fromEntries(named.map(([name, value]) => [name, redactor.text(value)]));
}

export function viewOf(run: Run, snapshot: Snapshot, trouble?: string): View {
  const { task, log, redactor } = run;
  const { today } = run.settings;
  const supplies = suppliesOf(run);
  const notes = redactor.copy(run.notebook.facts());
  return {
    task,
    today,
    requirements: requirementsOf(log),
    unanswered: run.notebook.unanswered(),
    values: cutValues({ task, inputs: inputsOf(run), notes, today }),
    secrets: [...supplies.secrets],
    files: [...supplies.files],
    addresses: [...supplies.addresses],
    offered: buildActionSpace(snapshot, supplies),
    page: pageViewOf(snapshot),
    notes,
    history: redactor.copy(historyOf(log)),
    ...(trouble && { trouble }),
  };
}
