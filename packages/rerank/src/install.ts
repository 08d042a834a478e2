import { exec } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, readdir, rm, rmdir, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { FastbrowseError, messageOf, plainCall, type Reranker } from '@fastbrowse/core';
import { debertaGraph } from './deberta.ts';
import { obtainFile, type Source } from './files.ts';
import { GRAPH_FILE, MODEL, RUNTIME } from './model.ts';
import { rerankerIn } from './reranker.ts';
import { tensorsIn } from './safetensors.ts';

/** A pair with the score that the model gives it in PyTorch. */
const PROBE = { question: 'When does the shop open?', passage: 'Hours: We open at nine.', score: -0.3554 };
const TOLERANCE = 0.01;
/** It says that the folder is the reranker's. */
const MARK_FILE = '.fastbrowse-reranker';
const OWN_FILES = [
  GRAPH_FILE,
  ...Object.keys(MODEL.sha256),
  'node_modules',
  'package.json',
  'package-lock.json',
  MARK_FILE,
];

/** npm rewrites a folder's manifest and modules, so one that has any must be the reranker's already. */
async function claim(folder: string): Promise<void> {
  try {
    await mkdir(folder, { recursive: true });
    const names = await readdir(folder);
    if (!names.includes(MARK_FILE) && names.length > 0) throw new Error('it has other files');
    await writeFile(join(folder, MARK_FILE), '');
  } catch (cause) {
    const remedy = 'Set FASTBROWSE_RERANKER to a new folder.';
    throw new FastbrowseError('invalid_input', `Cannot install in ${folder}: ${messageOf(cause)}. ${remedy}`, {
      cause,
    });
  }
}

async function installRuntime(folder: string, { signal, onProgress }: Source): Promise<void> {
  onProgress?.(`Installing ${RUNTIME.name} ${RUNTIME.version} with npm…`);
  const manifest = { private: true, dependencies: { [RUNTIME.name]: RUNTIME.version } };
  await writeFile(join(folder, 'package.json'), JSON.stringify(manifest));
  // npm takes a damaged package for a whole one.
  await rm(join(folder, 'node_modules'), { recursive: true, force: true });
  // The package's script only fetches libraries for graphics cards.
  const command = 'npm install --prefix . --ignore-scripts --no-audit --no-fund --loglevel error';
  await promisify(exec)(command, { cwd: folder, signal }).catch((cause) => {
    signal?.throwIfAborted();
    throw new FastbrowseError('reranker_missing', `Cannot install ${RUNTIME.name}. ${messageOf(cause).trim()}`, {
      cause,
    });
  });
}

/** Rejects unless the reranker loads, and scores a known pair as it should. */
export async function checkReranker(reranker: Reranker): Promise<void> {
  const [score = Number.NaN] = await reranker.score(PROBE.question, [PROBE.passage], plainCall());
  if (Math.abs(score - PROBE.score) < TOLERANCE) return;
  throw new FastbrowseError(
    'reranker_missing',
    `The reranker scores a known passage ${score}, not ${PROBE.score}. Run \`fastbrowse install-reranker\`.`,
  );
}

function isSound(folder: string): Promise<boolean> {
  return checkReranker(rerankerIn(folder)).then(
    () => true,
    () => false,
  );
}

/** Installs the model and its runtime in a folder, or mends them there. Until it has worked, no run uses that folder. */
export async function installReranker(path: string, source: Source = {}): Promise<void> {
  const folder = resolve(path);
  const graph = join(folder, GRAPH_FILE);
  await claim(folder);
  try {
    for (const [name, sha256] of Object.entries(MODEL.sha256)) await obtainFile(name, sha256, folder, source);
    // One that works is left alone, since npm may be out of reach.
    if (existsSync(graph) && (await isSound(folder))) return;
    await rm(graph, { force: true });
    await installRuntime(folder, source);
    await writeFile(graph, debertaGraph(await tensorsIn(join(folder, 'model.safetensors'))));
    await checkReranker(rerankerIn(folder));
  } catch (error) {
    if (!(await isSound(folder))) await rm(graph, { force: true });
    throw error;
  }
}

/** Deletes what `installReranker` has written, and the folder if that is all. Resolves with whether there was any. */
export async function removeReranker(folder: string): Promise<boolean> {
  if (!existsSync(join(folder, MARK_FILE))) return false;
  for (const name of OWN_FILES) await rm(join(folder, name), { recursive: true, force: true });
  // It fails for a folder that has other files, or is a link.
  await rmdir(folder).catch(() => undefined);
  return true;
}
