import { shellSourcesOf } from '../../measures/code/shell-sources.js';
import { substanceOf } from '../../measures/content/substance.js';
import { inconsistentEndpoint } from '../../rules/conventions/checklist/inconsistent-endpoint.js';
import { inlineScript } from '../../rules/conventions/checklist/inline-script.js';
import { missingHouseField } from '../../rules/conventions/checklist/missing-house-field.js';
import { noOpeningParagraph } from '../../rules/conventions/checklist/no-opening-paragraph.js';
import { nonstandardVersion } from '../../rules/conventions/checklist/nonstandard-version.js';
import { shellcheckWarning } from '../../rules/conventions/checklist/shellcheck-warning.js';
import { signalPhraseLength } from '../../rules/conventions/checklist/signal-phrase-length.js';
import { nameMismatch } from '../../rules/fields/name-mismatch.js';
import { stepsOutOfOrder } from '../../rules/instructions/steps-out-of-order.js';
import { textOf } from '../../skill/frontmatter.js';
import { firstLineOf } from '../../skill/skill.js';
import { findingsOfAll, reasonFrom, startOfBody } from '../criteria.js';
import { UNUSABLE_RULES, whyUnusable } from '../frontmatter.js';
import { nameUnlikeFolder } from '../name.js';
import { yesOrNo } from '../questions.js';
import type { Evidence } from '../rubric.js';
import { NOT_GATHERED, withoutScripts, type Check, type Problem } from './check.js';

const FIELD_RULES = [missingHouseField, nonstandardVersion];
/** Fewer words of substance cannot describe any procedure. */
const FEWEST_WORDS = 10;

export const ACCURACY_CHECKS: readonly Check[] = [
  {
    id: 'S01',
    severity: 'critical',
    holds: 'The frontmatter has every required field.',
    fix: 'Give name, description, a quoted metadata.version, metadata.tags and user-invocable.',
    rules: [...UNUSABLE_RULES, ...FIELD_RULES],
    problem: fieldProblem,
  },
  {
    id: 'S02',
    severity: 'critical',
    holds: "The name is the folder's.",
    fix: 'Rename the skill or its folder.',
    rules: [nameMismatch],
    problem: ({ skill }) => nameUnlikeFolder(skill),
    skip: ({ skill }) =>
      skill.folder === undefined
        ? 'the skill has no folder'
        : textOf(skill.frontmatter, 'name')
          ? undefined
          : 'there is no name',
  },
  {
    id: 'S03',
    severity: 'warning',
    holds: 'Each signal phrase has 2 to 4 words.',
    fix: 'Write short phrases that a user would type.',
    rules: [signalPhraseLength],
    skip: ({ skill }) => (textOf(skill.frontmatter, 'description') ? undefined : 'there is no description'),
  },
  {
    id: 'S04',
    severity: 'warning',
    holds: 'A paragraph follows the title.',
    fix: 'Open with a title and a sentence on the purpose.',
    rules: [noOpeningParagraph],
  },
  {
    id: 'S05',
    severity: 'warning',
    holds: 'shellcheck has no warning.',
    fix: "Follow shellcheck's advice.",
    rules: [shellcheckWarning],
    skip: whyNotLinted,
  },
  {
    id: 'S06',
    severity: 'warning',
    holds: 'Ports and host names agree.',
    fix: 'Use one value in SKILL.md and the scripts.',
    rules: [inconsistentEndpoint],
    skip: withoutScripts,
  },
  {
    id: 'S23',
    severity: 'warning',
    holds: 'No program is written out in the body.',
    fix: 'Ship the operation as a script.',
    rules: [inlineScript],
    question: yesOrNo(
      'Take each code block and list of steps in turn. Is every fixed, mechanical operation of several steps shipped as a script, rather than spelt out for the agent to carry out by hand?',
      'Only single commands, illustrations and steps that need judgment stand in the body.',
      'At least one fixed operation of several steps is spelt out and would be safer as a script.',
    ),
  },
  {
    id: 'S26',
    severity: 'warning',
    holds: 'The steps are in order.',
    fix: 'Write the steps in the order in which they are done.',
    rules: [stepsOutOfOrder],
    problem: sequenceProblem,
    question: yesOrNo(
      'Can the steps be done in the order given?',
      'Each step needs only what earlier steps have produced.',
      'A step depends on a later or a missing one, or there is nothing to follow.',
    ),
  },
];

function fieldProblem(evidence: Evidence): Problem | undefined {
  if (evidence.skill.unread) return { text: 'SKILL.md could not be read.', at: firstLineOf(evidence.skill) };
  const findings = findingsOfAll(evidence, FIELD_RULES);
  const first = reasonFrom(findings);
  return whyUnusable(evidence) ?? (first && { ...first, text: findings.map(({ message }) => message).join(' ') });
}

function whyNotLinted({ skill, context: { machine } }: Evidence): string | undefined {
  if (!machine) return NOT_GATHERED;
  const sources = shellSourcesOf(skill);
  if (sources.length === 0) return 'the skill has no shell code';
  if (sources.every(({ text }) => machine.shellcheck.has(text))) return undefined;
  return machine.shellcheckSkipped ?? 'shellcheck has not seen the latest edit';
}

function sequenceProblem(evidence: Evidence): Problem | undefined {
  const { words, codeWords } = substanceOf(evidence.skill);
  if (words + codeWords >= FEWEST_WORDS) return reasonFrom(findingsOfAll(evidence, [stepsOutOfOrder]));
  return { severity: 'critical', text: 'The body gives no steps to follow.', at: startOfBody(evidence.skill) };
}
