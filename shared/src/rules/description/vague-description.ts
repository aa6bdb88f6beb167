import { descriptionOf, type Description } from '../../measures/description/description.js';
import { placeOfField } from '../../skill/skill.js';
import { advised } from '../../text/wording.js';
import type { Rule } from '../rule.js';

const FEWEST_SUBJECTS = 3;

export const vagueDescription: Rule = {
  id: 'vague-description',
  severity: 'warning',
  docs: {
    summary: 'The description says too little for an agent to choose the skill.',
    why: 'An agent sees only the name and the description when it picks a skill. With no action, input or occasion in them, no request matches and the body is never read.',
    bad: { header: 'description: Helps with tides.' },
    good: {
      header: 'description: Finds safe launch windows in a tide table. Use when the user plans a kayak trip.',
    },
    source: 'https://agentskills.io/specification',
  },
  *check(skill) {
    const description = descriptionOf(skill);
    if (!description || !isVague(description)) return;
    yield {
      at: placeOfField(skill, 'description'),
      ...advised(
        'This description gives an agent almost nothing to match.',
        'Say what the skill does, to what, and when to use it, in the words that a request would use.',
      ),
    };
  },
};

export function isVague({ english, manualOnly, subjects, when }: Description): boolean {
  return english && !manualOnly && subjects < (when ? FEWEST_SUBJECTS - 1 : FEWEST_SUBJECTS);
}
