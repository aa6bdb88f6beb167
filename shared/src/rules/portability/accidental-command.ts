import type { Section } from '../../markdown/types.js';
import { substitutionsOf, type Substitution } from '../../measures/portability/substitutions.js';
import { phrase } from '../../prose/phrase.js';
import { wordsIn, wordsOf } from '../../prose/sentences.js';
import { excusedBy } from '../../prose/stance.js';
import { COLON, WORD } from '../../prose/vocabulary/grammar.js';
import { memoize } from '../../text/memo.js';
import { setOf } from '../../text/sets.js';
import { advised, excerpt } from '../../text/wording.js';
import type { Rule } from '../rule.js';
import { inSections } from '../scopes.js';

const BLANK = /^(?:<[^>]*>|\.{3}|…)$/;
const STAND_IN = phrase`^ ((cmd | shell? command) $ | your | my | some)`;
const SHOWS_SYNTAX = phrase`(example | syntax is? | write) (, | :)? $`;
/** Among commands that are meant, "Log sample:" labels some of the real thing. */
const LABELS_OUTPUT = phrase`${WORD} sample~ ${COLON} $`;
// Authors wrap a real command in a plain fence to set off its output.
const HOLDS_OUTPUT = new Set(['', ...setOf('text txt diff json console sh bash zsh shell')]);

const isNotMeant = excusedBy('forbidden', 'quoted', 'example');
const isRejected = excusedBy('forbidden', 'quoted');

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
    why: 'An exclamation mark before a code span is run before the model reads the skill, inside fences and double backticks too. If the command fails or is not permitted, the skill does not start. In the dot folder of an unknown host it is info.',
    bad: { body: 'A template looks like this:\n\n```markdown\nToday: !`your-command`\n```' },
    good: { body: 'A template puts an exclamation mark before the code span that holds its command.' },
    source: 'https://code.claude.com/docs/en/skills',
  },
  check: (skill, { targets }) => (targets.includes('claude-code') ? inBody(skill) : []),
};

export function isOnlyShown(substitution: Substitution, section: Section): boolean {
  const isLabelled = wordsOf(section).before(substitution.start).has(LABELS_OUTPUT) && hasMeantCommand(section);
  return looksShown(substitution, section, isLabelled ? isRejected : isNotMeant);
}

const hasMeantCommand = memoize((section: Section): boolean =>
  substitutionsOf(section).some((each) => each.kind === 'command' && !looksShown(each, section, isNotMeant)),
);

function looksShown(
  { start, text, block, isInCodeSpan }: Substitution,
  section: Section,
  isExcused: typeof isNotMeant,
): boolean {
  const command = text.slice(2, -1);
  const isStandIn = BLANK.test(command) || wordsIn(command.replace(/[_-]/g, ' ')).has(STAND_IN);
  if (isStandIn || isInCodeSpan || isExcused(section, start)) return true;
  return block?.kind === 'code' ? !HOLDS_OUTPUT.has(block.language) : wordsOf(section).before(start).has(SHOWS_SYNTAX);
}
