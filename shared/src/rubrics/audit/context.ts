import { bodyLinesOf } from '../../measures/content/depth.js';
import { referenceFilesOf } from '../../measures/content/design.js';

import { tokensOf } from '../../measures/size.js';
import { bodyTooLong } from '../../rules/body/body-too-long.js';
import { costlySection } from '../../rules/body/costly-section.js';
import { nestedReference } from '../../rules/bundle/nested-reference.js';
import { largeInlineBlock } from '../../rules/conventions/audit/large-inline-block.js';
import { repeatedInstruction } from '../../rules/instructions/repeated-instruction.js';
import { optionOf } from '../../rules/rule.js';

import { counted } from '../../text/wording.js';
import { advising, asking, cappedBy, findingsOfAll, freeOf, ramp, startOfBody } from '../criteria.js';
import { cappedWhenThin, littleRedundant, mostlyRedundant } from '../estimated.js';
import type { Cap, Criterion, Evidence } from '../rubric.js';
import { category, HIGHEST, LOWEST, question } from './category.js';

const BULK_RULES = [largeInlineBlock, costlySection];

/** From this share of the budget on, a skill should have moved something to a reference file. */
const SPLIT_FROM = 0.8;
const MOVE_OUT = 'Move what only some tasks need to reference files.';

const size: Criterion = {
  label: 'Size',
  points: 1,
  basis: 'measured',
  rules: [bodyTooLong],
  award(evidence) {
    const { skill } = evidence;
    const [lines, tokens, used] = [bodyLinesOf(skill), tokensOf(skill).body, budgetUsed(evidence)];
    const cost = `The body has ${counted(lines, 'line')} and about ${counted(tokens, 'token')}`;
    const [share, at] = [ramp(used, 1, 0.5), startOfBody(skill)];
    if (share >= 1) return { share, text: `${cost}.`, at };
    const award = { share, ...advising(`${cost}, ${Math.round(used * 100)}% of its budget.`, MOVE_OUT), at };
    return used > 1 ? { ...award, rule: bodyTooLong } : award;
  },
};

const unsplit: Cap = {
  limit(evidence) {
    if (budgetUsed(evidence) < SPLIT_FROM || referenceFilesOf(evidence.skill).length > 0) return undefined;
    const words = advising('A body this long, all in one file, earns 3 at most.', MOVE_OUT);
    return { most: 3, ...words, at: startOfBody(evidence.skill) };
  },
};

const overBudget: Cap = {
  rules: [bodyTooLong],
  limit: (evidence, score) =>
    cappedBy([bodyTooLong], findingsOfAll(evidence, BULK_RULES).length > 0 ? 2 : 3).limit(evidence, score),
};

const twiceOverBudget: Cap = {
  rules: [bodyTooLong],
  limit: (evidence, score) =>
    budgetUsed(evidence) > 2 ? cappedBy([bodyTooLong], LOWEST).limit(evidence, score) : undefined,
};

export const context = category({
  id: 'context',
  name: 'Context Efficiency',
  shortName: 'Context',
  kind: 'split',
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
    littleRedundant(1),
    freeOf({
      label: 'Flat references',
      points: 1,
      rules: [nestedReference],
      praise: 'No reference hides behind another.',
    }),
  ],
  caps: [overBudget, twiceOverBudget, cappedWhenThin(LOWEST, HIGHEST)],
  estimatedCaps: [...mostlyRedundant(3), unsplit, asking('cut', cappedBy([repeatedInstruction], 4))],
});

function budgetUsed({ skill, context }: Evidence): number {
  return Math.max(
    bodyLinesOf(skill) / optionOf(bodyTooLong, 'lines', context),
    tokensOf(skill).body / optionOf(bodyTooLong, 'tokens', context),
  );
}
