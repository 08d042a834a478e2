import { type Finding, isFastbrowseError, type Models, plainCall, type Reader } from '@fastbrowse/core';
import { listQuestionOf } from '../lists/query.ts';
import { Reading } from './context.ts';
import { readFact } from './facts.ts';
import { continueList, readList } from './lists.ts';
import { writeFindings } from './writer.ts';

const SYNTHESIS =
  /^(?:please )?(?:summari[sz]e|explain|describe|compare|why|how (?:do|does|can|to|is|are))\b|\bdifferences?\b/i;

/** A reader over a judge. The writer, when there is one, takes synthesis and whatever the judge is unsure of. */
export function judgeReader(models: Models): Reader {
  return {
    async read({ view, requirements, thorough = false }, call = plainCall()): Promise<Finding[]> {
      if (view.page.blocks.length === 0) return [];
      const readings = requirements.map((ask) => new Reading(models, view, ask, call));
      return (
        await Promise.all(readings.map((reading) => readOne(reading, thorough).catch(nothingIfMalformed)))
      ).flat();
    },
  };
}

/** An answer that failed validation is no evidence, and the page can be read again. */
function nothingIfMalformed(error: unknown): Finding[] {
  if (isFastbrowseError(error, 'malformed_answer')) return [];
  throw error;
}

async function readOne(reading: Reading, thorough: boolean): Promise<Finding[]> {
  const {
    ask,
    models: { writer },
  } = reading;
  if (ask.continues) return [(await continueList(reading, ask.continues.list, ask.continues.query)) ?? []].flat();
  const question = listQuestionOf(ask);
  // "How many" may be stated or may have to be counted, so both readings start at once.
  const wantsRecords = ask.columns?.some(({ path }) => path !== '');
  const stated = wantsRecords ? undefined : readFact(reading, thorough);
  // A reading that a list makes needless must not fail the process.
  stated?.catch(() => undefined);
  const list = question && (await readList(reading, question));
  if (typeof list === 'object') return [list];
  const fact = await stated;
  const found = fact && 'found' in fact ? fact.found : undefined;
  const needsWriter =
    list === 'unsure' || (fact ? !found || SYNTHESIS.test(ask.text) || question?.among : thorough || question?.among);
  if (writer && needsWriter) return writeFindings(writer, reading);
  if (list === 'unsure' || !fact) return [];
  return 'found' in fact ? [fact.found] : [fact.fallback ?? []].flat();
}
