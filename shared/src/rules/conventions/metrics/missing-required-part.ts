import { placeOfTitle } from '../../../measures/structure/named-sections.js';
import type { Rule } from '../../rule.js';
import { REQUIRED_PARTS } from './required-parts.js';

const OPENING = '# Tide tables\n\nFinds the hours in which a slipway has enough water.';

export const missingRequiredPart: Rule = {
  id: 'missing-required-part',
  severity: 'info',
  convention: 'metrics',
  docs: {
    summary: 'The body lacks its title, its purpose paragraph or one of four standard sections.',
    why: 'The metrics rubric expects "When to Use", "When NOT to Use", "Core Workflow" and "Constraints" in every skill, so that a reader finds each in the same place.',
    bad: { body: OPENING },
    good: {
      body: `${OPENING}\n\n## When to Use\n\nBefore a launch.\n\n## When NOT to Use\n\nOn lakes.\n\n## Core Workflow\n\n1. Read the table.\n\n## Constraints\n\nKeep 30 minutes of margin.`,
    },
  },
  *check(skill) {
    for (const { what, isIn, fixes } of REQUIRED_PARTS) {
      if (isIn(skill) === false) yield { at: placeOfTitle(skill), message: `Add ${what}.`, fixes: fixes(skill) };
    }
  },
};
