import { substanceOf } from '../../measures/content/substance.js';
import { isEnglish } from '../../prose/language.js';
import { lineCountOf } from '../../skill/document.js';
import { placeOfField } from '../../skill/skill.js';
import { grouped } from '../../text/wording.js';
import type { Rule } from '../rule.js';

const MOST_LINES = 1000;
// A domain that needs so many lines has a decision or a trap at least this often.
const LINES_PER_DECISION = 25;

export const overEngineered: Rule = {
  id: 'over-engineered',
  severity: 'hint',
  docs: {
    summary: 'A skill of 1,000 lines or more has few decisions to show for them ("The Over-Engineered").',
    why: 'Length should follow the difficulty of the task. Where little has to be decided or avoided, moving the text to references only moves the waste.',
    bad: {
      get body() {
        return Array.from({ length: 250 }, (_, i) => `## Stage ${i}\n\nRead the next row of the table.\n`).join('\n');
      },
      shown: '(1,000 lines on how to read one table)',
    },
    good: { body: 'Read the row for the day. If the port is a secondary one, apply its time difference.' },
    source: 'skill-judge, failure patterns',
  },
  *check(skill) {
    const lines = lineCountOf(skill);
    if (lines < MOST_LINES || !isEnglish(skill)) return;
    const { condition, ban, pitfall } = substanceOf(skill).count;
    if (condition + ban + pitfall >= lines / LINES_PER_DECISION) return;
    yield {
      at: placeOfField(skill, 'name'),
      message: `These ${grouped(lines)} lines hold few decisions or warnings. Cut the skill down to what an agent would get wrong without it.`,
    };
  },
};
