import type { KeyState, Notice, PresetTasks, Question } from '../../src/ui/protocol.ts';
import type { Run } from '../inspector/run.ts';

export interface State {
  phase: 'connecting' | 'idle' | 'running' | 'disconnected';
  /** Counts the runs, so that each starts with a fresh inspector. */
  runs: number;
  run?: Run;
  frame?: Blob;
  question?: Question | null;
  problem?: string;
  tasks?: PresetTasks;
  keys?: KeyState;
}

export type Change = Notice | { type: 'frame'; frame: Blob } | { type: 'commanded' | 'disconnected' };

export function reduce(state: State, change: Change): State {
  switch (change.type) {
    case 'presets':
      return { ...state, phase: 'idle', tasks: change.tasks };
    case 'keys':
      return { ...state, keys: change.keys };
    case 'started': {
      const run = { task: change.task, address: change.address, entries: [] };
      return { ...state, phase: 'running', runs: state.runs + 1, run, frame: undefined };
    }
    case 'entry':
      return { ...state, run: state.run && { ...state.run, entries: [...state.run.entries, change.entry] } };
    case 'frame':
      return { ...state, frame: change.frame };
    case 'question':
      return { ...state, question: change.question };
    case 'ended':
      return { ...state, phase: 'idle', question: null };
    case 'problem':
      return { ...state, problem: change.message };
    case 'commanded':
      return { ...state, problem: undefined };
    case 'disconnected': {
      const problem = 'The connection to fastbrowse is lost. Run “fastbrowse ui” and open the address that it prints.';
      return { ...state, phase: 'disconnected', question: null, problem };
    }
  }
}
