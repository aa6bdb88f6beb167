import type { Section } from '../../markdown/types.js';
import { substanceOf } from '../../measures/content/substance.js';
import { statementsOf } from '../../measures/language/statements.js';
import { isEnglish } from '../../prose/language.js';
import { titleWordsOf } from '../../prose/sentences.js';
import type { Cue } from '../../prose/vocabulary/cues.js';
import { PROCEDURE } from '../../prose/vocabulary/instructions.js';
import type { Skill } from '../../skill/skill.js';
import type { Span } from '../../text/span.js';
import type { Finding, Rule } from '../rule.js';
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
  check(skill) {
    if (!isEnglish(skill)) return [];
    const findings = bareProcedures(skill);
    return findings.length > 0 ? findings : bareBody(skill);
  },
};

/** The steps may be headings, or stand under any heading, when there is no judgment anywhere in the body. */
function bareBody(skill: Skill): Finding[] {
  if (skill.sections.some(({ section }) => hasCode(section))) return [];
  const { count, first } = substanceOf(skill);
  if (!first.step || count.step < FEWEST_STEPS || count.specific + count.code > 0) return [];
  return [...JUDGMENT].some((cue) => count[cue] > 0) ? [] : [findingAt(first.step, count.step)];
}

const bareProcedures = inSections(function* (section) {
  const { heading, blocks, links } = section;
  if (!heading || links.length > 0 || hasCode(section) || !titleWordsOf(section).has(PROCEDURE)) return;
  const steps = blocks.filter((block) => block.kind === 'paragraph' && /^\d/.test(block.marker ?? ''));
  if (steps.length < FEWEST_STEPS) return;
  if (statementsOf(section).some(({ specific, cues }) => specific || cues.some((cue) => JUDGMENT.has(cue)))) return;
  yield findingAt(heading, steps.length);
});

function hasCode({ codeSpans, blocks }: Section): boolean {
  return codeSpans.length > 0 || blocks.some(({ kind }) => kind === 'code');
}

function findingAt({ start, end }: Span, steps: number): Finding {
  return {
    at: { start, end },
    message: `None of these ${steps} steps holds a decision, a reason or a command. Say what to look for, and what to do when a step goes otherwise.`,
  };
}
