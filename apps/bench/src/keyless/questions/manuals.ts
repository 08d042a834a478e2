import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { MANUAL_ROOT } from '../../referee/manual.ts';
import type { Expected } from '../answer.ts';
import type { Case, Split } from '../case.ts';
import { cached, runProgram, unpackDebian } from '../material.ts';
import apache from './apache.json' with { type: 'json' };
import { type Asked, numbered, questionCase } from './case.ts';
import debian from './debian.held-out.json' with { type: 'json' };
import django from './django.json' with { type: 'json' };
import flask from './flask.held-out.json' with { type: 'json' };
import git from './git.json' with { type: 'json' };
import homebank from './homebank.json' with { type: 'json' };
import postgres from './postgres.json' with { type: 'json' };
import python from './python.json' with { type: 'json' };
import sites from './sites.json' with { type: 'json' };
import sqlite from './sqlite.json' with { type: 'json' };
import tuxpaint from './tuxpaint.held-out.json' with { type: 'json' };
import zsh from './zsh.held-out.json' with { type: 'json' };

/** Model-labelled. `page` holds the answer; `absent` is a pattern for the subject, which no page of the manual has. */
export type Question = { text: string; start: string } & (
  | (Expected & { page: string; absent?: undefined })
  | { absent: string }
);

export interface Manual {
  name: string;
  split: Split;
  packages: string[];
  /** Debian's packages are the default. */
  unpack?: typeof unpackDebian;
  path: string;
  /** The subfolder that the questions are about, where translations stand beside it and share its styles. */
  language?: string;
  questions: Question[];
}

/** Sphinx's search and sidebar link to these. */
const SPHINX_SCRIPTS = ['libjs-sphinxdoc', 'libjs-jquery', 'libjs-underscore'];

/** Each package goes into a folder of its name, without its dependencies and without running its scripts. */
async function unpackNpm(packages: string[], folder: string): Promise<void> {
  for (const spec of packages) {
    const archive = (await runProgram('npm', ['pack', '--silent', spec], folder)).trim();
    const name = spec.slice(0, spec.lastIndexOf('@'));
    await runProgram(
      'tar',
      ['--extract', '--file', archive, '--strip-components=1', `--one-top-level=${name}`],
      folder,
    );
    await rm(join(folder, archive));
  }
}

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
    name: 'postgres',
    split: 'development',
    packages: ['postgresql-doc-15'],
    path: 'usr/share/doc/postgresql-doc-15/html',
    questions: postgres,
  },
  {
    name: 'apache',
    split: 'development',
    packages: ['apache2-doc'],
    path: 'usr/share/doc/apache2-doc/manual',
    language: 'en',
    questions: apache,
  },
  {
    name: 'git',
    split: 'development',
    packages: ['git-doc'],
    path: 'usr/share/doc/git-doc',
    questions: git,
  },
  {
    name: 'sqlite',
    split: 'development',
    packages: ['sqlite3-doc'],
    path: 'usr/share/doc/sqlite3',
    questions: sqlite,
  },
  {
    name: 'homebank',
    split: 'development',
    packages: ['homebank-data'],
    path: 'usr/share/doc/homebank-data/help',
    questions: homebank,
  },
  {
    name: 'sites',
    split: 'development',
    packages: [
      'startbootstrap-agency@7.0.12',
      'startbootstrap-business-casual@7.0.9',
      'startbootstrap-modern-business@5.0.7',
      'startbootstrap-resume@7.0.6',
      'startbootstrap-sb-admin-2@4.1.4',
    ],
    unpack: unpackNpm,
    path: '.',
    questions: sites,
  },
  {
    name: 'debian',
    split: 'held-out',
    packages: ['debian-reference-en', 'debian-reference-common'],
    path: 'usr/share/debian-reference',
    questions: debian,
  },
  {
    name: 'zsh',
    split: 'held-out',
    packages: ['zsh-doc'],
    path: 'usr/share/doc/zsh-common/html',
    questions: zsh,
  },
  {
    name: 'flask',
    split: 'held-out',
    packages: ['python-flask-doc', ...SPHINX_SCRIPTS],
    path: 'usr/share/doc/python-flask-doc/html',
    questions: flask,
  },
  {
    name: 'tuxpaint',
    split: 'held-out',
    packages: ['tuxpaint-data'],
    path: 'usr/share/doc/tuxpaint-data/en',
    questions: tuxpaint,
  },
];

export async function manualFolder({ name, packages, unpack = unpackDebian, path }: Manual): Promise<string> {
  return join(await cached(`${name}-manual`, (folder) => unpack(packages, folder)), path);
}

function reach(question: Question): string {
  if (question.absent !== undefined) return 'none';
  return question.page === question.start ? 'here' : 'away';
}

export function askedBy(question: Question): Asked {
  return { text: question.text, start: question.start, expected: question.absent === undefined ? question : undefined };
}

export function questionCases(split: Split): Case[] {
  return MANUALS.filter((manual) => manual.split === split).flatMap((manual) =>
    manual.questions.map((question, index) =>
      questionCase(
        `${manual.name}/${reach(question)}/${numbered(index)}`,
        () => manualFolder(manual),
        askedBy(question),
      ),
    ),
  );
}
