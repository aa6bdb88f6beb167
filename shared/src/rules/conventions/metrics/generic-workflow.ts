import { genericStepsOf } from '../../../measures/content/stub-signs.js';
import type { Rule } from '../../rule.js';

export const genericWorkflow: Rule = {
  id: 'generic-workflow',
  severity: 'info',
  convention: 'metrics',
  docs: {
    summary: "Two or more steps come from a generator's stock workflow.",
    why: 'Steps that would fit any task tell an agent nothing about this one.',
    bad: { body: '1. Identify the use case.\n2. Apply the pattern.' },
    good: { body: "1. Ask for the slipway's depth.\n2. List the hours in which the tide is above it." },
  },
  *check(skill) {
    const [first, ...others] = genericStepsOf(skill);
    if (!first || others.length === 0) return;
    yield {
      at: first,
      message: `${others.length + 1} steps would fit any task. Say what to do in this one.`,
      related: others.map((at) => ({ at, message: 'Another stock step.' })),
    };
  },
};
