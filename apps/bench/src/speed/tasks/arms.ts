import { join } from 'node:path';
import type { SandboxTask } from '@fastbrowse/sandbox';
import { PEER_SCRIPTS } from '../../paths.ts';
import { answerFromTruth } from '../../stand-in/fastbrowse/answerer.ts';
import type { Answerer } from '../../stand-in/wire/answerer.ts';
import { answerBaselines } from '../baselines/answerer.ts';
import { ARM } from '../figures.ts';
import { answerBrowserUse } from '../peers/browser-use.ts';
import { PEER_ENV, pythonPeer } from '../peers/install.ts';
import { answerNamesake } from '../peers/namesake.ts';
import type { Program } from '../rig/channel.ts';
import type { OwnLoop } from './job.ts';

/** An agent that does whole tasks, in a process of its own. */
export interface Arm {
  name: string;
  /** Installs what it needs. */
  program(): Promise<Program>;
  /** Who answers it from the ground truth, for one run of the task. */
  answerers(task: SandboxTask): Answerer[];
  /** The variables that point it at a stand-in. */
  envFor(standIn: Record<string, string>): Record<string, string | undefined>;
}

function ownArm(name: string, loop: OwnLoop): Arm {
  const args = [process.argv[1] ?? '', 'speed', '--serve', loop];
  return {
    name,
    program: async () => ({ command: process.execPath, args, env: process.env }),
    answerers: (task) => [answerBaselines(task), answerFromTruth([task])],
    envFor: (env) => env,
  };
}

function pythonArm(name: string, peer: 'browser-use' | 'fastbrowse', answerer: (task: SandboxTask) => Answerer): Arm {
  // -B keeps compiled files out of the checkout.
  const args = ['-B', join(PEER_SCRIPTS, `run_${peer.replace('-', '_')}.py`)];
  return {
    name,
    program: async () => ({ command: await pythonPeer(peer), args, env: PEER_ENV }),
    answerers: (task) => [answerer(task)],
    envFor: (env) => ({ ...env, TYPESAFE_API_KEY: env.FASTBROWSE_JEV_API_KEY, FASTBROWSE_LLM_STRICT: '0' }),
  };
}

export const OWN_ARMS = [ownArm(ARM.ours, 'fastbrowse'), ownArm(ARM.a, 'A'), ownArm(ARM.b, 'B')];
export const PEER_ARMS = [
  pythonArm(ARM.namesake, 'fastbrowse', answerNamesake),
  pythonArm(ARM.browserUse, 'browser-use', answerBrowserUse),
];
