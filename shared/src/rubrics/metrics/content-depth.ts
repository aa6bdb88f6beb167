import { blockQualitiesOf } from '../../measures/content/block-quality.js';
import { bodyWordsOf, examplePairsOf } from '../../measures/content/depth.js';
import { placeOfTitle } from '../../measures/structure/named-sections.js';
import { BLOCKS_WANTED, fewCodeBlocks } from '../../rules/conventions/metrics/few-code-blocks.js';
import { noExamplePair } from '../../rules/conventions/metrics/no-example-pair.js';
import { shallowBody, WORDS_WANTED } from '../../rules/conventions/metrics/shallow-body.js';
import type { Skill } from '../../skill/skill.js';
import { sum } from '../../text/numbers.js';
import { counted, grouped } from '../../text/wording.js';
import { graded } from '../criteria.js';
import type { Criterion } from '../rubric.js';

// The formula gives 40 points for every 3,000 words and caps only the sum. So words are worth the 60 points that the
// other two parts leave, and what they earn beyond that makes up for those parts.
const POINTS_PER_WORD = 40 / WORDS_WANTED;
const WORD_POINTS = 60;
const BLOCK_POINTS = 20;
const PAIR_POINTS = 20;

export const CONTENT_DEPTH: readonly Criterion[] = [
  {
    label: 'Words',
    points: WORD_POINTS,
    basis: 'measured',
    rules: [shallowBody],
    award({ skill }) {
      const words = counted(bodyWordsOf(skill), 'word');
      const advice = `${words}; this rubric expects ${grouped(WORDS_WANTED)} and gives full marks at ${grouped(Math.round(WORD_POINTS / POINTS_PER_WORD))}. Add worked examples and edge cases.`;
      return graded(earnedBy(skill).words / WORD_POINTS, `${words}.`, advice, placeOfTitle(skill));
    },
  },
  {
    label: 'Code blocks',
    points: BLOCK_POINTS,
    basis: 'measured',
    rules: [fewCodeBlocks],
    award({ skill }) {
      const blocks = counted(blockCountOf(skill), 'code block');
      const advice = `${blocks}. Show at least ${BLOCKS_WANTED}.`;
      return graded(earnedBy(skill).blocks / BLOCK_POINTS, `${blocks}.`, advice, placeOfTitle(skill));
    },
  },
  {
    label: 'BAD and GOOD pair',
    points: PAIR_POINTS,
    basis: 'measured',
    rules: [noExamplePair],
    award({ skill }) {
      const pairs = `${counted(examplePairsOf(skill), 'pair')} of a bad and a good example.`;
      const advice = 'No example pair. Show a wrong way labelled "# ❌ BAD" beside one labelled "# ✅ GOOD".';
      return graded(earnedBy(skill).pair / PAIR_POINTS, pairs, advice, placeOfTitle(skill));
    },
  },
];

function earnedBy(skill: Skill): { words: number; blocks: number; pair: number } {
  const words = bodyWordsOf(skill) * POINTS_PER_WORD;
  const blocks = BLOCK_POINTS * Math.min(1, blockCountOf(skill) / BLOCKS_WANTED) + Math.max(0, words - WORD_POINTS);
  const pair = PAIR_POINTS * Math.min(1, examplePairsOf(skill)) + Math.max(0, blocks - BLOCK_POINTS);
  return { words, blocks, pair };
}

function blockCountOf({ sections }: Skill): number {
  return sum(sections, ({ section }) => blockQualitiesOf(section).length);
}
