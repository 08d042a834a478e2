import { abortable, type Call, type Preview } from '@fastbrowse/core';
import { addressesIn } from '@fastbrowse/read';
import { Notebook } from '../answering/index.ts';
import { StepLog } from '../log/step-log.ts';
import type { RunOptions } from '../options.ts';
import type { Preparation } from '../run.ts';
import { Authority } from '../safety/authorization.ts';
import { Origins } from '../safety/origins.ts';
import { plainPasswords } from '../safety/passwords.ts';
import { Pauses } from '../safety/pauses.ts';
import { Redactor } from '../safety/redactor.ts';
import { Secrets } from '../safety/secrets.ts';
import { Lifetime } from './lifetime.ts';
import { Meter } from './meter.ts';
import { Reporter } from './reporter.ts';
import { settingsOf } from './settings.ts';

/** Checks the caller's input and builds all that needs no browser. Bad input throws `invalid_input`. */
export function prepareRun(rawTask: string, options: RunOptions): Preparation {
  const settings = settingsOf(rawTask, options);
  const callersStart = settings.start ?? options.page?.url().match(/^(https?|file):.*/)?.[0];
  const addresses = addressesIn(rawTask);
  const origins = new Origins(callersStart, addresses, options.allowOrigins);
  const redactor = new Redactor(origins.named.filter((origin) => origin.startsWith('http')));
  for (const password of Object.values(plainPasswords(rawTask, options.inputs))) redactor.withhold(password);
  const secrets = new Secrets(redactor, options.secrets ?? {}, callersStart);
  const task = redactor.text(rawTask.trim());

  const log = new StepLog();
  const lifetime = new Lifetime(settings.limits, options.signal);
  const reporter = new Reporter(log, redactor, options.onEvent);
  const call: Call = { signal: lifetime.signal, report: (usage) => log.append({ kind: 'used', usage }) };
  return {
    task,
    options,
    settings,
    addresses,
    log,
    lifetime,
    call,
    reporter,
    redactor,
    secrets,
    origins,
    readOnly: options.readOnly ?? false,
    meter: new Meter(log, settings.limits, reporter, call),
    notebook: new Notebook(log, options.schema),
    authority: new Authority(task, log, origins, options.authorize),
    pauses: new Pauses(log, lifetime, redactor, options.onPause),
    async declareCommit(preview: Preview, signature: string): Promise<void> {
      log.append({ kind: 'committing', preview, signature });
      await abortable(reporter.emit({ type: 'commit', preview }), lifetime.signal);
    },
    declareWrite: (preview: Preview): Promise<void> =>
      abortable(reporter.emit({ type: 'write', preview }), lifetime.signal),
  };
}
