import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { EVERYDAY_SITES } from '../../paths.ts';
import type { Case, Split } from '../case.ts';
import { type Asked, numbered, questionCase } from './case.ts';

/** A small fictional site, such as a vet's or a library's. It and its questions are model-written. */
export interface EverydaySite {
  name: string;
  folder: string;
  questions: Asked[];
}

export function everydaySites(split: Split): EverydaySite[] {
  return readdirSync(join(EVERYDAY_SITES, split)).map((name) => {
    const folder = join(EVERYDAY_SITES, split, name);
    const labels: { text: string; start: string; answer?: string }[] = JSON.parse(
      readFileSync(join(folder, 'questions.json'), 'utf8'),
    );
    const questions = labels.map(({ answer, ...asked }) => ({ ...asked, expected: answer ? { answer } : undefined }));
    return { name, folder, questions };
  });
}

export function everydayCases(split: Split): Case[] {
  return everydaySites(split).flatMap(({ name, folder, questions }) =>
    questions.map((asked, index) => questionCase(`everyday/${name}/${numbered(index)}`, async () => folder, asked)),
  );
}
