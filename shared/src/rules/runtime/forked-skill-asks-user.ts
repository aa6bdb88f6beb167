import type { Section } from '../../markdown/types.js';
import { isShellBlock } from '../../measures/code/commands.js';
import { hasFallback, isUsed, mechanismsOf } from '../../measures/portability/mechanisms.js';
import { phrase } from '../../prose/phrase.js';
import { wordsOf } from '../../prose/sentences.js';
import { excusedBy } from '../../prose/stance.js';
import { ADVERB, MARK, NOT, NUMBER, WORD } from '../../prose/vocabulary/grammar.js';
import { fieldOf, textOf } from '../../skill/frontmatter.js';
import type { Skill } from '../../skill/skill.js';
import { memoize } from '../../text/memo.js';
import { lastStartingBy, shift, type Span } from '../../text/span.js';
import { advised } from '../../text/wording.js';
import type { Rule } from '../rule.js';

const DENIES = phrase`
  unavailable |
  (is not | isn't | does not | doesn't | will not | won't | cannot) (be)? (available | work | exist | used | called) |
  (caller | parent | orchestrator | main (agent | conversation | session | thread))`;
const JUST_DENIED = phrase`(${NOT} | no | without | lack~ | instead of | rather than) (${WORD}){0,4} $`;
const AS_TEXT = phrase`^ (block~ | syntax | usage)`;
const LEAD = phrase`(^ (${MARK} | ${NUMBER}){0,3} | , | and | then) ${ADVERB}?`;
const ASKS = phrase`(?<= ${LEAD}) (ask the user | wait for (the user | (the user's | user | their) ${WORD}))`;
const WAITS = phrase`wait for | before (continuing | proceeding | you (continue | proceed | go on))`;
// A fork that lacks something can stop and return the question.
const ON_A_CONDITION = phrase`if | when (no | none) | unless | otherwise`;
const ADVICE = 'Take the answer as an argument, return the question as the result, or remove "context: fork".';

const isNotMeant = excusedBy('forbidden', 'discussed', 'quoted', 'example');

export const forkedSkillAsksUser: Rule = {
  id: 'forked-skill-asks-user',
  severity: 'warning',
  docs: {
    summary: 'A skill with `context: fork` puts a question to the user.',
    why: 'A fork is a subagent. It has no AskUserQuestion tool and gets no reply, so it guesses or ends early. A question in plain words that it is not told to wait on, or that it puts only on a condition, is info, and so is any in the dot folder of an unknown host.',
    bad: { header: 'context: fork', body: 'Use AskUserQuestion to learn the port.' },
    good: { header: 'context: fork', body: 'If no port is given, say so and stop.' },
    source: 'https://code.claude.com/docs/en/sub-agents',
  },
  *check(skill, { targets }) {
    const field = fieldOf(skill.frontmatter, 'context');
    if (!field || !targets.includes('claude-code') || textOf(skill.frontmatter, 'context') !== 'fork') return;
    const common = {
      hosts: ['claude-code'] as const,
      related: [{ at: field.valueAt, message: 'This makes it a subagent.' }],
    };
    const mentions = mechanismsOf(skill).filter(({ name }) => name === 'AskUserQuestion');
    if (mentions.some((mention) => hasFallback(skill, mention))) return;
    const call = mentions.find((mention) => isUsed(skill, mention) && !isOnlyNamed(skill, mention));
    if (call) {
      const problem = 'A forked skill runs as a subagent, which has no AskUserQuestion tool.';
      yield { ...common, at: shift(call, 0), ...advised(problem, ADVICE) };
      return;
    }
    const questions = skill.sections.flatMap(({ section, start }) =>
      questionsIn(section).map(({ at, waits }) => ({ at: shift(at, start), waits })),
    );
    const question = questions.find(({ waits }) => waits) ?? questions[0];
    if (!question || mentions.length > 0) return;
    const problem =
      'A forked skill runs as a subagent, which gets no reply from the user and has no AskUserQuestion tool.';
    yield { ...common, at: question.at, severity: question.waits ? 'warning' : 'info', ...advised(problem, ADVICE) };
  },
};

/** The tool is said to be absent or another's, or its name is text to be searched for. */
function isOnlyNamed({ sections }: Skill, mention: Span): boolean {
  const placed = lastStartingBy(sections, mention.start);
  if (!placed) return false;
  const at = shift(mention, -placed.start);
  const block = lastStartingBy(placed.section.blocks, at.start);
  if (block?.kind === 'code' && isShellBlock(placed.section, block)) return true;
  const words = wordsOf(placed.section);
  return words.around(at.start).has(DENIES) || words.before(at.start).has(JUST_DENIED) || words.after(at).has(AS_TEXT);
}

const questionsIn = memoize((section: Section): readonly { at: Span; waits: boolean }[] => {
  const words = wordsOf(section);
  return [...words.findAll(ASKS)].flatMap(({ found: { span } }) => {
    const sentence = words.around(span.start);
    const waits = sentence.has(WAITS) && !words.before(span.start).has(ON_A_CONDITION);
    return isNotMeant(section, span.start) || sentence.has(DENIES) ? [] : { at: span, waits };
  });
});
