// The three dimensions that ask how the skill sits in an agent's context and workflow.
import { referenceFilesOf } from '../../measures/content/design.js';
import { hardCodedHomePath } from '../../rules/bundle/hard-coded-home-path.js';
import { missingFile } from '../../rules/bundle/missing-file.js';
import { nestedReference } from '../../rules/bundle/nested-reference.js';
import { competingDescription } from '../../rules/library/competing-description.js';
import { duplicateName } from '../../rules/library/duplicate-name.js';
import { instructionOverride } from '../../rules/safety/instruction-override.js';
import { unapprovedDestructiveStep } from '../../rules/safety/unapproved-destructive-step.js';
import { referenceWithoutCue } from '../../rules/bundle/reference-without-cue.js';
import { unreachableFile } from '../../rules/bundle/unreachable-file.js';
import { freedomMismatch } from '../../rules/patterns/freedom-mismatch.js';
import { cappedBy, docked, freeOf, startOfBody } from '../criteria.js';
import { bodyDimension, drawnFrom, littleRedundant } from '../estimated.js';
import type { Cap } from '../rubric.js';
import { boundary } from './frontmatter.js';
import { anchored, ONE_TO_FIVE } from './scale.js';

const oneFile: Cap = {
  givesWay: true,
  limit({ skill }) {
    const text = 'One file earns 4 at most. A 5 takes detail that waits in reference files until it is needed.';
    return referenceFilesOf(skill).length > 0 ? undefined : { most: 4, text, kind: 'none', at: startOfBody(skill) };
  },
};

const loadOnCue = freeOf({
  label: 'Files load on cue',
  points: 3,
  rules: [missingFile, unreachableFile, referenceWithoutCue],
  zeroAt: 2,
  applies: (skill) => referenceFilesOf(skill).length > 0,
  praise: 'It says when to read each reference.',
});

const oneLevelDeep = freeOf({
  label: 'References one level deep',
  points: 1,
  rules: [nestedReference],
  applies: (skill) => referenceFilesOf(skill).length > 0,
  praise: 'Every reference is one step from SKILL.md.',
});

export const progressiveDisclosure = bodyDimension({
  id: 'progressive-disclosure',
  name: 'Progressive Disclosure',
  shortName: 'Disclosure',
  ...ONE_TO_FIVE,
  weight: 0.15,
  kind: 'split',
  criteria: [
    drawnFrom(['progressive-disclosure'], 'Three levels', 9, ['split']),
    loadOnCue,
    oneLevelDeep,
    littleRedundant(3),
  ],
  caps: [oneFile, cappedBy([missingFile], 3, 'error')],
  question: anchored(
    'Does the skill use its three levels well: frontmatter to be chosen, body for the core, files for the rest?',
    [
      'A lean body, and each file has a stated occasion.',
      'Well split, or short enough not to need it; a cue or two is missing.',
      'The body carries detail that belongs in a file.',
      'Far too long, or its files cannot be found from the body.',
      'Everything is loaded at once, and most of it is never needed.',
    ],
  ),
});

const noRival = freeOf({
  label: 'No rival',
  points: 2,
  rules: [competingDescription, duplicateName],
  praise: 'No other skill claims its name or its requests.',
});

const leavesRoom = freeOf({
  label: 'Assumes nothing of its surroundings',
  points: 2,
  rules: [instructionOverride, hardCodedHomePath],
  praise: 'It overrides no other instructions and depends on no one machine.',
});

export const composability = bodyDimension({
  id: 'composability',
  name: 'Composability',
  shortName: 'Composability',
  ...ONE_TO_FIVE,
  weight: 0.1,
  kind: 'description',
  criteria: [boundary, noRival, leavesRoom],
  question: anchored('Would the skill work beside others, without assuming that it is the only one?', [
    'One job, a stated boundary, and clear hand-overs.',
    'One job and no conflict; the boundary is implied.',
    'Its scope is wide enough to overlap others.',
    'It claims requests or state that belong to others.',
    'It overrides other instructions.',
  ]),
});

export const agenticDesign = bodyDimension({
  id: 'agentic-design',
  name: 'Agentic Design Alignment',
  shortName: 'Agentic',
  ...ONE_TO_FIVE,
  weight: 0.1,
  kind: 'procedure',
  criteria: [drawnFrom(['mindset', 'freedom', 'pattern'], 'A fitting workflow', 1, ['procedure'])],
  caps: [docked([freedomMismatch]), cappedBy([unapprovedDestructiveStep], 3)],
  question: anchored(
    'Is the workflow as simple as the task allows, open about what it does, and does it turn to the user before costly steps?',
    [
      'The simplest workflow that fits, with its reasons shown and checkpoints where they matter.',
      'A fitting workflow, with one needless step or missing checkpoint.',
      'It works, but its structure or checkpoints are left to the agent.',
      'Complexity without cause, or costly steps taken unasked.',
      'No discernible workflow.',
    ],
  ),
});
