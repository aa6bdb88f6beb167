import { lineCountOf, offsetAt } from '../../../skill/document.js';
import type { Skill } from '../../../skill/skill.js';
import { lineAround } from '../../../text/span.js';
import { grouped } from '../../../text/wording.js';
import { bodyTooLong } from '../../body/body-too-long.js';
import type { Finding, Rule } from '../../rule.js';
import { fires } from '../../run.js';

const MOST_LINES = 300;

export const overLineBudget: Rule = {
  id: 'over-line-budget',
  severity: 'info',
  convention: 'checklist',
  docs: {
    summary: 'SKILL.md has more than 300 lines.',
    why: "The checklist's budget is tighter than the 500 lines that the specification advises. Past those, `body-too-long` reports it instead.",
    bad: { body: 'Go at high tide.\n'.repeat(MOST_LINES), shown: 'A SKILL.md of more than 300 lines.' },
    good: { body: 'Go at high tide.', shown: 'The steps in SKILL.md, and the detail in references/.' },
  },
  *check(skill, context) {
    const excess = excessLinesOf(skill);
    if (excess && !fires(bodyTooLong, skill, context)) yield excess;
  },
};

export function excessLinesOf(skill: Skill): Finding | undefined {
  const lines = lineCountOf(skill);
  if (lines <= MOST_LINES) return undefined;
  return {
    at: lineAround(skill.text, offsetAt(skill, { line: MOST_LINES, column: 0 })),
    message: `SKILL.md has ${grouped(lines)} lines. Move detail to references/ until it has ${MOST_LINES} or fewer.`,
  };
}
