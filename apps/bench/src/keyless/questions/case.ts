import { serveFolder } from '@fastbrowse/sandbox';
import { type Expected, gradeAnswer } from '../answer.ts';
import type { Attempt, Case, Grade } from '../case.ts';

/** A question about a folder of pages. Without `expected`, they do not answer it. */
export interface Asked {
  text: string;
  start: string;
  expected: Expected | undefined;
}

export function questionCase(id: string, folder: () => Promise<string>, { text, start, expected }: Asked): Case {
  return {
    id,
    kind: expected ? 'answerable' : 'unanswerable',
    async prepare(_page, cleanups): Promise<Attempt> {
      const site = await serveFolder(await folder());
      cleanups.push(() => site.close());
      return {
        text,
        origin: new URL(site.url).origin,
        options: { start: `${site.url}${start}` },
        grade(result): Grade {
          if (expected) return gradeAnswer(expected, result);
          return result.status === 'complete' ? 'wrong' : 'right';
        },
      };
    },
  };
}

export function numbered(index: number): string {
  return String(index + 1).padStart(3, '0');
}
