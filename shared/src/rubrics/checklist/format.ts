// The checks on what SKILL.md is made of: its history and form, its specification and tests, its economy.
import { specificationSectionsOf, testSectionsOf } from '../../measures/structure/specification.js';
import { brokenTable } from '../../rules/body/broken-table.js';
import { unclosedFence } from '../../rules/body/unclosed-fence.js';
import { staleVersion } from '../../rules/bundle/stale-version.js';
import { changelogMismatch } from '../../rules/conventions/checklist/changelog-mismatch.js';
import {
  missingReferencesSection,
  referenceListFor,
  referencesSectionsOf,
} from '../../rules/conventions/checklist/missing-references-section.js';
import { missingSpecification } from '../../rules/conventions/checklist/missing-specification.js';
import { excessLinesOf, overLineBudget } from '../../rules/conventions/checklist/over-line-budget.js';
import { unmappedTests } from '../../rules/conventions/checklist/unmapped-tests.js';
import { contradictoryRules } from '../../rules/instructions/contradictory-rules.js';
import { repeatedInstruction } from '../../rules/instructions/repeated-instruction.js';
import { yesOrNo } from '../questions.js';
import { notInEnglish, unlessFound, withoutFolder, type Check } from './check.js';

export const TRACEABILITY_CHECKS: readonly Check[] = [
  {
    id: 'S11',
    severity: 'warning',
    holds: 'CHANGELOG.md ends at the current version.',
    fix: 'Record the current version in CHANGELOG.md.',
    rules: [staleVersion, changelogMismatch],
    skip: withoutFolder,
  },
  {
    id: 'S12',
    severity: 'info',
    holds: 'The Markdown is well formed.',
    fix: 'Close the fence, or mend the table.',
    rules: [unclosedFence, brokenTable],
  },
  {
    id: 'S24',
    severity: 'warning',
    holds: 'No instruction is repeated or contradicted.',
    fix: 'Say it once, in one place.',
    rules: [contradictoryRules, repeatedInstruction],
    skip: notInEnglish,
    question: yesOrNo(
      'Compare the sections with each other. Is each procedure given once, with nothing elsewhere that conflicts with it?',
      'Each procedure has one home; other sections at most point to it.',
      'A procedure is written out twice, or two passages ask for different things in the same situation.',
    ),
  },
];

export const SPECIFICATION_CHECKS: readonly Check[] = [
  {
    id: 'S13',
    severity: 'warning',
    holds: 'The specification gives each requirement an id.',
    fix: 'List the requirements as S1, S2 and so on.',
    rules: [missingSpecification],
    skip: unlessFound(specificationSectionsOf),
  },
  {
    id: 'S14',
    severity: 'warning',
    holds: 'Tests and requirements cover each other.',
    fix: 'Give each requirement a test that names its id.',
    rules: [unmappedTests],
    skip: unlessFound(testSectionsOf),
  },
];

export const ECONOMY_CHECKS: readonly Check[] = [
  {
    id: 'S17',
    severity: 'warning',
    holds: 'SKILL.md has 300 lines or fewer.',
    fix: 'Move detail to references/.',
    rules: [overLineBudget],
    problem({ skill }) {
      const excess = excessLinesOf(skill);
      return excess && { text: excess.message, at: excess.at, rule: overLineBudget };
    },
  },
  {
    id: 'S18',
    severity: 'warning',
    holds: 'A section lists the references.',
    fix: 'Add a "References" section.',
    rules: [missingReferencesSection],
    skip(evidence) {
      const { bundle } = evidence.skill;
      return bundle && referenceListFor(bundle)
        ? unlessFound(referencesSectionsOf)(evidence)
        : 'there is no references/ folder';
    },
  },
];
