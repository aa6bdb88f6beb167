import { bodyLinesOf } from '../../measures/content/depth.js';
import { referenceFilesOf } from '../../measures/content/design.js';
import { substanceOf } from '../../measures/content/substance.js';
import { tokensOf } from '../../measures/size.js';
import { bodyTooLong } from '../../rules/body/body-too-long.js';
import { costlySection } from '../../rules/body/costly-section.js';
import { nestedReference } from '../../rules/bundle/nested-reference.js';
import { largeInlineBlock } from '../../rules/conventions/audit/large-inline-block.js';
import { repeatedInstruction } from '../../rules/instructions/repeated-instruction.js';
import { optionOf } from '../../rules/rule.js';
import { sum } from '../../text/numbers.js';
import { counted } from '../../text/wording.js';
import {
  cappedBy,
  cappedWhenThin,
  findingsOfAll,
  freeOf,
  graded,
  ramp,
  startOfBody,
  startOfSection,
} from '../criteria.js';
import { mostlyRedundant } from '../judge/knowledge-delta.js';
import type { Cap, Criterion, Evidence } from '../rubric.js';
import { category, HIGHEST, LOWEST, question } from './category.js';

const BULK_RULES = [largeInlineBlock, costlySection];
/** Shares of the body that say nothing: filler, bare topics, keyword lists and repeats. */
const IDLE = { lean: 0.1, padded: 0.3 };
/** From this share of the budget on, a skill should have moved something to a reference file. */
const SPLIT_FROM = 0.8;

const size: Criterion = {
  label: 'Size',
  points: 1,
  basis: 'measured',
  rules: [bodyTooLong],
  award(evidence) {
    const { skill } = evidence;
    const [lines, tokens, used] = [bodyLinesOf(skill), tokensOf(skill).body, budgetUsed(evidence)];
    const cost = `The body has ${counted(lines, 'line')} and about ${counted(tokens, 'token')}`;
    const advice = `${cost}, ${Math.round(used * 100)}% of its budget. Move what only some tasks need to reference files.`;
    const award = graded(ramp(used, 1, 0.5), `${cost}.`, advice, startOfBody(skill));
    return used > 1 ? { ...award, rule: bodyTooLong } : award;
  },
};

const lean: Criterion = {
  label: 'No padding',
  points: 1,
  basis: 'estimated',
  award({ skill }) {
    const { sections, allWords, codeWords } = substanceOf(skill);
    const share = Math.min(1, sum(sections, ({ idleWords }) => idleWords) / (allWords + codeWords || 1));
    const [first] = sections;
    const idlest = first && sections.reduce((a, b) => (b.idleWords > a.idleWords ? b : a));
    const advice = `About ${Math.round(share * 100)}% of the words say nothing, most of all here. Cut filler, bare lists of topics and repeats.`;
    const award = graded(ramp(share, IDLE.padded, IDLE.lean), 'Little of the body is padding.', advice, undefined);
    return award.share < 1 && idlest ? { ...award, at: startOfSection(idlest) } : award;
  },
};

const padded: Cap = {
  limit(evidence) {
    const award = lean.award(evidence);
    return award?.share === 0 ? { text: 'A padded body earns 3 at most.', at: award.at, most: 3 } : undefined;
  },
};

const saysLittleNew: Cap = {
  limit(evidence) {
    const limit = mostlyRedundant.limit(evidence);
    return limit && { ...limit, most: 3 };
  },
};

const unsplit: Cap = {
  limit(evidence) {
    if (budgetUsed(evidence) < SPLIT_FROM || referenceFilesOf(evidence.skill).length > 0) return undefined;
    const text =
      'A body this long, all in one file, earns 3 at most. Move what only some tasks need to reference files.';
    return { most: 3, text, at: startOfBody(evidence.skill) };
  },
};

const overBudget: Cap = {
  rules: [bodyTooLong],
  limit: (evidence) => cappedBy([bodyTooLong], findingsOfAll(evidence, BULK_RULES).length > 0 ? 2 : 3).limit(evidence),
};

export const context = category({
  id: 'context',
  name: 'Context Efficiency',
  shortName: 'Context',
  question: question(
    'Is the body worth the tokens that it costs each time the skill is used?',
    'It is lean, and whatever is bulky waits in bundled files.',
    'One block would be better off in a reference file.',
    'It is within its budget, but padded, or longer than so few steps call for.',
    'It is over its budget with look-up material inline, or says the same things twice.',
    'It is far over its budget.',
  ),
  criteria: [
    size,
    freeOf({ label: 'Bulk deferred', points: 1, rules: BULK_RULES, praise: 'No bulky block stands in the body.' }),
    lean,
    freeOf({
      label: 'Flat references',
      points: 1,
      rules: [nestedReference],
      praise: 'No reference hides behind another.',
    }),
  ],
  caps: [overBudget, cappedBy([bodyTooLong], LOWEST, 'warning'), cappedWhenThin(LOWEST, HIGHEST, 50)],
  estimatedCaps: [padded, saysLittleNew, unsplit, cappedBy([repeatedInstruction], 4)],
});

function budgetUsed({ skill, context }: Evidence): number {
  return Math.max(
    bodyLinesOf(skill) / optionOf(bodyTooLong, 'lines', context),
    tokensOf(skill).body / optionOf(bodyTooLong, 'tokens', context),
  );
}
