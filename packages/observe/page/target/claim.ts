import type { Claim, Refusal } from '../../src/target/protocol.ts';
import { formKeyOf, guardOf } from '../controls/guard.ts';
import { isDisabled } from '../controls/value.ts';
import { documentId, nodeOf } from '../registry.ts';

export function stale(refused: string): Refusal {
  return { refused, stale: true };
}

/** The claimed node, if it still means what was chosen. */
export function resolve({ document, node, guard, formKey }: Claim): Element | Refusal {
  if (document !== documentId) return stale('The page has been replaced since it was observed.');
  const element = nodeOf(node);
  if (!element) return stale('It is no longer on the page.');
  if (guard !== undefined && guardOf(element) !== guard) return stale('It has changed since it was chosen.');
  if (formKey !== undefined && formKeyOf(element) !== formKey)
    return stale('Its form has changed since it was chosen.');
  return element;
}

/** Like `resolve`, for a node that has to accept input. */
export function resolveEnabled(claim: Claim): Element | Refusal {
  const element = resolve(claim);
  if (!(element instanceof Element)) return element;
  return isDisabled(element) ? { refused: 'It is disabled.' } : element;
}
