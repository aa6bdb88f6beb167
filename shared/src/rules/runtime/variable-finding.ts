import type { LiveUse } from '../../measures/portability/variable-uses.js';
import { replace } from '../../text/edits.js';
import { shift } from '../../text/span.js';
import { advised } from '../../text/wording.js';
import type { Finding } from '../rule.js';

/** The uses of one variable in one file are shown as one. `meant` is what should stand in its place. */
export function variableFinding(use: LiveUse, problem: string, advice: string, meant: string | undefined): Finding {
  const at = shift(use, use.offset);
  return {
    at,
    cause: use.name,
    hosts: ['claude-code'],
    ...advised(problem, advice),
    fixes: meant ? [{ title: `Change to ${meant}`, safe: false, edits: () => [replace(at, meant)] }] : [],
  };
}
