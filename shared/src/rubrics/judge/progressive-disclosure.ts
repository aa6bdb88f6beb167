import type { PlacedSection } from '../../markdown/types.js';
import { referenceFilesOf } from '../../measures/content/design.js';
import { tokensOf } from '../../measures/size.js';
import { bodyTooLong } from '../../rules/body/body-too-long.js';
import { costlySection } from '../../rules/body/costly-section.js';
import { missingFile } from '../../rules/bundle/missing-file.js';
import { referenceWithoutCue } from '../../rules/bundle/reference-without-cue.js';
import { unreachableFile } from '../../rules/bundle/unreachable-file.js';
import { buriedKnowledge } from '../../rules/patterns/buried-knowledge.js';
import { lineCountOf } from '../../skill/document.js';
import type { Skill } from '../../skill/skill.js';
import { largest } from '../../text/numbers.js';
import { grouped } from '../../text/wording.js';
import { cappedBy, findingsOfAll, freeOf, graded, placeIn, ramp, reasonFrom } from '../criteria.js';
import { bodyDimension } from '../estimated.js';
import { sectionName } from '../places.js';
import type { Cap, Criterion } from '../rubric.js';

const ONE_FILE_LINES = 100;
const MOST_LINES = 500;

export const leanBody: Criterion = {
  label: 'A lean body',
  points: 4,
  basis: 'measured',
  rules: [bodyTooLong],
  award({ skill }) {
    const [lines, tokens] = [lineCountOf(skill), tokensOf(skill).body];
    const share = Math.min(ramp(lines, 700, 200), ramp(tokens, 7000, 2500));
    const longest = largestSection(skill);
    const advice = `Every use loads ${grouped(lines)} lines, about ${grouped(tokens)} tokens. Move what only some tasks need to reference files, starting with ${sectionName(longest)}.`;
    return graded(share, 'The body is lean.', advice, placeIn(skill, longest));
  },
};

export const layers: Criterion = {
  label: 'Layers',
  points: 6,
  basis: 'measured',
  award({ skill }) {
    if (referenceFilesOf(skill).length > 0) return { share: 1, text: 'Detail is kept in reference files.' };
    const longest = largestSection(skill);
    const advice = `Everything is in one file. Move a section that only some tasks need to references/, and say when to read it. The longest is ${sectionName(longest)}.`;
    return graded(
      ramp(lineCountOf(skill), 400, ONE_FILE_LINES),
      'It is short enough to be one file.',
      advice,
      placeIn(skill, longest),
    );
  },
};

const LOADING_RULES = [missingFile, unreachableFile, referenceWithoutCue];

export const loadingCues: Criterion = {
  label: 'Files load on cue',
  points: 3,
  basis: 'estimated',
  rules: LOADING_RULES,
  award(evidence) {
    const findings = findingsOfAll(evidence, LOADING_RULES);
    const references = referenceFilesOf(evidence.skill).length;
    if (references + findings.length === 0) return undefined;
    const share = ramp(findings.length, Math.max(2, references), 0);
    return { share, ...(reasonFrom(findings) ?? { text: 'It says when to read each reference.' }) };
  },
};

const rightPlace = freeOf({
  label: 'Content in its place',
  points: 2,
  basis: 'estimated',
  rules: [costlySection, buriedKnowledge],
  zeroAt: 2,
  praise: 'No section is a dump, and no hard rule hides in a reference.',
});

const oneLongFile: Cap = {
  limit({ skill }) {
    if (lineCountOf(skill) <= MOST_LINES || referenceFilesOf(skill).length > 0) return undefined;
    return {
      most: 8,
      text: `Split the skill: it is one file of over ${MOST_LINES} lines.`,
      at: placeIn(skill, largestSection(skill)),
    };
  },
};

export const progressiveDisclosure = bodyDimension({
  id: 'progressive-disclosure',
  name: 'Progressive Disclosure',
  shortName: 'Disclosure',
  max: 15,
  criteria: [leanBody, layers, loadingCues, rightPlace],
  caps: [oneLongFile, cappedBy([missingFile], 8, 'error')],
  question: {
    ask: 'Does the skill spend context well: selection in the frontmatter, the core in the body, depth in references that load on a stated cue? A skill under 100 lines loses nothing for being one file.',
    anchors: [
      ['13-15', 'Three clear layers, and the body says when to load each reference.'],
      ['9-12', 'Two layers, with some guidance on loading.'],
      ['0-8', 'A long skill with everything in one file.'],
    ],
  },
});

function largestSection(skill: Skill): PlacedSection | undefined {
  return largest(skill.sections, ({ section }) => section.text.length);
}
