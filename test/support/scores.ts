import fs from 'node:fs';
import { analyze } from '../../shared/src/analyze.js';
import type { RubricId } from '../../shared/src/ids.js';
import type { Example } from '../../shared/src/rules/example.js';
import { skillOf } from './examples.js';

const STRONG_FOLDER = new URL('../../examples/photo-archive-import/', import.meta.url);
const read = (file) => fs.readFileSync(new URL(file, STRONG_FOLDER), 'utf8');

/** The strong example's body and files, under the usual test frontmatter. */
export const STRONG = {
  body: read('SKILL.md').split('\n---\n')[1].trim(),
  files: Object.fromEntries(
    ['references/camera-clocks.md', 'scripts/verify_copy.py'].map((file) => [file, read(file)]),
  ),
};

/** Scores by dimension id, in the rubric's order. */
export function dimensionsOf(scored) {
  return Object.fromEntries(scored.dimensions.map(({ dimension, score }) => [dimension.id, score]));
}

/** The score when a model has given these scores for the dimensions. */
export function judgedAs(rubric: RubricId, scores: Record<string, number>, example: Example = STRONG) {
  const judged = (id, dimension) =>
    id === rubric && dimension in scores ? { score: scores[dimension], text: 'Judged.' } : undefined;
  return analyze(skillOf(example), { judged }).score(rubric);
}
