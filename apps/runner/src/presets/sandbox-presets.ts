import type { RunOptions } from '@fastbrowse/agent';
import { type FlightOptions, type Sandbox, type SandboxTask, unmetFlightChecks } from '@fastbrowse/sandbox';

/** A ready task on a fictional site. The task's checker grades the run afterwards and never feeds it. */
export interface Preset {
  task: SandboxTask;
  options: Pick<RunOptions, 'limits' | 'check'>;
}

/** Its own check reads the page, and turns down a `done` until the wanted search is showing. */
export function flightPreset(sandbox: Sandbox, flight: FlightOptions): Preset {
  return {
    task: sandbox.flightTask(flight),
    options: {
      limits: { maxSteps: 40, maxDecisions: 80 },
      check: ({ page }) => unmetFlightChecks(flight, page).join('; ') || undefined,
    },
  };
}

export function researchPreset(sandbox: Sandbox): Preset {
  return { task: sandbox.researchTasks()[0] as SandboxTask, options: {} };
}
