import { bodyWordsOf, wordCountIn } from '../../measures/content/depth.js';
import { descriptionOf } from '../../measures/description/description.js';
import type { Skill } from '../../skill/skill.js';
import type { Bundle } from '../../skill/source.js';
import { memoize } from '../../text/memo.js';
import { sum } from '../../text/numbers.js';
import type { Rubric } from '../rubric.js';
import { strengthsOf } from '../strengths.js';
import { bandOf, weightedTotal } from '../totals.js';
import { agenticDesign, composability, progressiveDisclosure } from './design.js';
import type { DescriptionFacts, DescriptionPart, EvaluatorDetails, Inventory } from './details.js';
import { frontmatter, frontmatterChecksOf } from './frontmatter.js';
import { clarity, errorHandling, examples } from './instructions.js';
import { issuesOf } from './issues.js';
import { platformOf } from './platform.js';

const VERDICTS = { EXCELLENT: 4.5, GOOD: 3.5, 'NEEDS IMPROVEMENT': 2.5 };
const SUPPORTING_FOLDERS = ['references', 'scripts', 'assets', 'examples'];
const NO_FILES: Inventory = { folders: {}, otherFiles: 0, referenceWords: 0 };
const FEWEST_TRIGGER_WORDS = 4;

export const evaluator: Rubric<EvaluatorDetails> = {
  id: 'evaluator',
  origin: 'skill-evaluator',
  decimals: 2,
  dimensions: [frontmatter, clarity, progressiveDisclosure, composability, errorHandling, examples, agenticDesign],
  total: weightedTotal,
  verdict: (score) => ({ verdict: bandOf(score, VERDICTS, 'NEEDS MAJOR REVISION'), passed: score >= VERDICTS.GOOD }),
  scoresBareFolder: true,
  details: (dimensions, evidence) => ({
    platform: platformOf(evidence),
    strengths: strengthsOf(dimensions),
    issues: issuesOf(dimensions, evidence),
    descriptionLacks: partsLackingIn(evidence.skill),
    measurements: {
      bodyWords: bodyWordsOf(evidence.skill),
      ...descriptionFactsOf(evidence.skill),
      fields: evidence.skill.frontmatter.fields.map(({ key }) => key),
      ...frontmatterChecksOf(evidence.skill),
      ...(evidence.skill.bundle ? inventoryOf(evidence.skill.bundle) : NO_FILES),
    },
  }),
};

function descriptionFactsOf(skill: Skill): DescriptionFacts {
  const { english, what, when, triggerPhrases = 0 } = descriptionOf(skill) ?? {};
  return english ? { triggerPhrases, saysWhat: what, saysWhen: when } : { triggerPhrases };
}

function partsLackingIn(skill: Skill): DescriptionPart[] {
  const description = descriptionOf(skill);
  if (!description) return ['what', 'when', 'trigger words', 'boundary'];
  const { english, manualOnly, what, when, triggerWords, boundary } = description;
  if (!english) return [];
  const parts = manualOnly ? { what } : { what, when, 'trigger words': triggerWords >= FEWEST_TRIGGER_WORDS, boundary };
  return Object.entries(parts).flatMap(([part, isThere]) => (isThere ? [] : (part as DescriptionPart)));
}

const inventoryOf = memoize((bundle: Bundle): Inventory => {
  const files = [...bundle.files.values()].filter(({ path }) => !/(?:^|\/)\./.test(path));
  const filesIn = (folder: string): typeof files => files.filter(({ path }) => path.startsWith(`${folder}/`));
  const counts = SUPPORTING_FOLDERS.map((folder) => [folder, filesIn(folder).length] as const);
  return {
    folders: Object.fromEntries(counts.filter(([, count]) => count > 0)),
    otherFiles: files.length - sum(counts, ([, count]) => count),
    referenceWords: Math.round(sum(filesIn('references'), ({ text = '' }) => wordCountIn(text))),
  };
});
