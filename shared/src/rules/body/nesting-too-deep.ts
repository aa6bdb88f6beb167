import { LIMITS } from '../../limits.js';
import { isInstructions } from '../../measures/references/roles.js';
import type { Document } from '../../skill/document.js';
import { shift } from '../../text/span.js';
import type { Finding, Rule } from '../rule.js';
import { inBundledFiles } from '../scopes.js';

export const nestingTooDeep: Rule = {
  id: 'nesting-too-deep',
  severity: 'warning',
  docs: {
    summary: `Lists or quotes nest more than ${LIMITS.nesting} levels deep.`,
    why: 'No reader follows that, and some Markdown parsers stall on it. Skillgauge reads the deeper levels as plain text.',
    bad: {
      body: `${'> '.repeat(LIMITS.nesting + 1)}High water is at six.`,
      shown: `A line that starts with ${LIMITS.nesting + 1} quote marks.`,
    },
    good: { body: '> High water is at six.' },
  },
  check: (skill) => [...firstTooDeep(skill), ...inFiles(skill)],
};

const inFiles = inBundledFiles(firstTooDeep, isInstructions);

function firstTooDeep({ sections }: Document): Finding[] {
  const placed = sections.find(({ section }) => section.tooDeep);
  if (!placed?.section.tooDeep) return [];
  const message = `Lists and quotes nest more than ${LIMITS.nesting} levels deep here, so the deeper ones are read as plain text. Flatten them.`;
  return [{ at: shift(placed.section.tooDeep, placed.start), message }];
}
