import { join } from 'node:path';
import { serveFolder } from '@fastbrowse/sandbox';
import { MANUAL_ROOT } from '../../referee/manual.ts';
import { type Expected, gradeAnswer } from '../answer.ts';
import type { Attempt, Case, Grade, Split } from '../case.ts';
import { cached, unpackDebian } from '../material.ts';
import debian from './debian.held-out.json' with { type: 'json' };
import django from './django.json' with { type: 'json' };
import python from './python.json' with { type: 'json' };

/** Model-labelled. `page` holds the answer; `absent` is a pattern for the subject, which no page of the manual has. */
export type Question = { text: string; start: string } & (
  | (Expected & { page: string; absent?: undefined })
  | { absent: string }
);

export interface Manual {
  name: string;
  split: Split;
  packages: string[];
  path: string;
  questions: Question[];
}

/** Sphinx's search and sidebar link to these. */
const SPHINX_SCRIPTS = ['libjs-sphinxdoc', 'libjs-jquery', 'libjs-underscore'];

export const MANUALS: Manual[] = [
  {
    name: 'python',
    split: 'development',
    packages: ['python3.11-doc', ...SPHINX_SCRIPTS],
    path: MANUAL_ROOT,
    questions: python,
  },
  {
    name: 'django',
    split: 'development',
    packages: ['python-django-doc', ...SPHINX_SCRIPTS],
    path: 'usr/share/doc/python-django-doc/html',
    questions: django,
  },
  {
    name: 'debian',
    split: 'held-out',
    packages: ['debian-reference-en', 'debian-reference-common'],
    path: 'usr/share/debian-reference',
    questions: debian,
  },
];

export async function manualFolder({ name, packages, path }: Manual): Promise<string> {
  return join(await cached(`${name}-manual`, (folder) => unpackDebian(packages, folder)), path);
}

function reach(question: Question): string {
  if (question.absent !== undefined) return 'none';
  return question.page === question.start ? 'here' : 'away';
}

function questionCase(manual: Manual, question: Question, index: number): Case {
  return {
    id: `${manual.name}/${reach(question)}/${String(index + 1).padStart(3, '0')}`,
    kind: question.absent === undefined ? 'answerable' : 'unanswerable',
    async prepare(_page, cleanups): Promise<Attempt> {
      const site = await serveFolder(await manualFolder(manual));
      cleanups.push(() => site.close());
      return {
        text: question.text,
        origin: new URL(site.url).origin,
        options: { start: `${site.url}${question.start}` },
        grade(result): Grade {
          if (question.absent === undefined) return gradeAnswer(question, result);
          return result.status === 'complete' ? 'wrong' : 'right';
        },
      };
    },
  };
}

export function questionCases(split: Split): Case[] {
  return MANUALS.filter((manual) => manual.split === split).flatMap((manual) =>
    manual.questions.map((question, index) => questionCase(manual, question, index)),
  );
}
