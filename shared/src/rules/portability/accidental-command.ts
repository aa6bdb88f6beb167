import type { Section } from '../../markdown/types.js';
import { isIllustration, isMentioned } from '../../measures/intent/mentions.js';
import { substitutionsOf, type Substitution } from '../../measures/portability/substitutions.js';
import { contains, lastStartingBy } from '../../text/span.js';
import { advised, excerpt } from '../../text/wording.js';
import type { Rule } from '../rule.js';
import { inSections } from '../scopes.js';

const STAND_IN = /^!`(?:<[^>]*>|\.{3}|…|cmd|(?:shell[ -])?command|(?:your|my|some)[ _-].*)`$/;
// Authors wrap a real command in a plain fence to set off its output.
const HOLDS_OUTPUT = /^(?:|text|txt|diff|json|console|(?:ba|z)?sh|shell)$/;

const inBody = inSections(function* (section) {
  for (const substitution of substitutionsOf(section)) {
    const { start, end, kind, text } = substitution;
    if (kind !== 'command' || !isOnlyShown(substitution, section)) continue;
    yield {
      at: { start, end },
      hosts: ['claude-code'],
      ...advised(
        `Claude Code runs ${excerpt(text, 40)} when it loads the skill, even in an example.`,
        'Move the example to a reference file, or put a space after the "!".',
      ),
    };
  }
});

export const accidentalCommand: Rule = {
  id: 'accidental-command',
  severity: 'warning',
  docs: {
    summary: 'An example holds a command that Claude Code runs on loading.',
    why: 'An exclamation mark before a code span is run before the model reads the skill, inside fences and double backticks too. If the command fails or is not permitted, the skill does not start.',
    bad: { body: 'A template looks like this:\n\n```markdown\nToday: !`your-command`\n```' },
    good: { body: 'A template puts an exclamation mark before the code span that holds its command.' },
    source: 'https://code.claude.com/docs/en/skills',
  },
  check: (skill, { targets }) => (targets.includes('claude-code') ? inBody(skill) : []),
};

function isOnlyShown({ start, text, before, block }: Substitution, section: Section): boolean {
  const span = lastStartingBy(section.codeSpans, start);
  if (STAND_IN.test(text) || (span && contains(span, start)) || isMentioned(section, start)) return true;
  if (block?.kind !== 'code') return /\b(?:e\.g\.|example|such as|like|syntax(?: is)?|write)[,:]? $/i.test(before);
  return !HOLDS_OUTPUT.test(block.language) || isIllustration(section, start);
}
