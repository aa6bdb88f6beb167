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
import { frontmatter, frontmatterChecksOf, type FrontmatterChecks } from './frontmatter.js';
import { clarity, errorHandling, examples } from './instructions.js';
import { issuesOf, type Issue } from './issues.js';
import { platformOf, type Platform } from './platform.js';

export type EvaluatorDetails = {
  readonly platform: Platform;
  readonly strengths: readonly string[];
  readonly issues: readonly Issue[];
  readonly descriptionLacks: readonly DescriptionPart[];
  readonly measurements: FrontmatterChecks &
    Inventory &
    DescriptionFacts & { readonly bodyWords: number; readonly fields: readonly string[] };
};

export type DescriptionPart = 'what' | 'when' | 'trigger words' | 'boundary';

interface DescriptionFacts {
  readonly triggerPhrases: number;
  /** These two are absent unless there is a description in English. */
  readonly saysWhat?: boolean;
  readonly saysWhen?: boolean;
}

interface Inventory {
  /** How many files each supporting folder holds, for those that are present. */
  readonly folders: Readonly<Record<string, number>>;
  readonly otherFiles: number;
  readonly referenceWords: number;
}

const VERDICTS = { EXCELLENT: 4.5, GOOD: 3.5, 'NEEDS IMPROVEMENT': 2.5 };
const SUPPORTING_FOLDERS = ['references', 'scripts', 'assets', 'examples'];
const NO_FILES: Inventory = { folders: {}, otherFiles: 0, referenceWords: 0 };
const FEWEST_TRIGGER_WORDS = 4;

export const evaluator: Rubric = {
  id: 'evaluator',
  origin: 'skill-evaluator',
  decimals: 2,
  dimensions: [frontmatter, clarity, progressiveDisclosure, composability, errorHandling, examples, agenticDesign],
  total: weightedTotal,
  verdict: (score) => ({ verdict: bandOf(score, VERDICTS, 'NEEDS MAJOR REVISION'), passed: score >= VERDICTS.GOOD }),
  details: (dimensions, evidence): EvaluatorDetails => ({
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
