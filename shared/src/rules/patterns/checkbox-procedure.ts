import { isEnglish } from '../../measures/language.js';
import { statementsOf } from '../../measures/statements.js';
import type { Cue } from '../../measures/vocabulary.js';
import type { Rule } from '../rule.js';
import { inSections } from '../scopes.js';

const FEWEST_STEPS = 5;
const JUDGMENT = new Set<Cue>([
  'condition',
  'reason',
  'alternative',
  'pitfall',
  'ban',
  'demand',
  'failure',
  'check',
  'stop',
  'ask',
]);
const PROCEDURE_HEADING = /\b(?:steps|workflow|process|procedure|instructions|how to)\b/i;

export const checkboxProcedure: Rule = {
  id: 'checkbox-procedure',
  severity: 'hint',
  docs: {
    summary: 'A procedure lists steps with no decision, reason or detail in any of them ("The Checkbox Procedure").',
    why: 'A model can list the obvious steps itself. What it lacks is what an expert checks at each one, and what changes the plan.',
    bad: {
      body: '## Steps\n\n1. Open the table.\n2. Read the tides.\n3. Find the windows.\n4. Write the answer.\n5. Review the answer.',
    },
    good: {
      body: '## Steps\n\n1. Open the table.\n2. If the port is a secondary one, apply its time difference first.\n3. Find the windows.\n4. Write the answer.\n5. Review the answer.',
    },
    source: 'skill-judge, failure patterns',
  },
  check: (skill) => (isEnglish(skill) ? bareProcedures(skill) : []),
};

const bareProcedures = inSections(function* (section) {
  const { heading, blocks, links } = section;
  if (!heading || links.length > 0 || !PROCEDURE_HEADING.test(heading.title)) return;
  const steps = blocks.filter((block) => block.kind === 'paragraph' && /^\d/.test(block.marker ?? ''));
  if (steps.length < FEWEST_STEPS || section.codeSpans.length > 0) return;
  if (statementsOf(section).some(({ specific, cues }) => specific || cues.some((cue) => JUDGMENT.has(cue)))) return;
  yield {
    at: { start: heading.start, end: heading.end },
    message: `None of these ${steps.length} steps holds a decision, a reason or a command. Say what to look for, and what to do when a step goes otherwise.`,
  };
});
