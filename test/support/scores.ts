import fs from 'node:fs';
import { analyze, reportFrom } from '../../shared/src/analyze.js';
import { ASPECTS, NEEDS } from '../../shared/src/estimates/estimates.js';
import { sharesOf } from '../../shared/src/estimates/marks.js';
import type { RubricId } from '../../shared/src/ids.js';
import type { Example } from '../../shared/src/rules/example.js';
import { reportOf, skillOf } from './examples.js';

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
  return reportFrom({ ...analyze(skillOf(example)), judged }).score(rubric);
}

/**
 * A report whose estimates are given, for tests that must not turn on the fitted weights. Unless told otherwise they are
 * the best there are. `marks` go by a section's title, and the `needs` that are named are likely in that order.
 */
export function estimatedAs(
  example: Example,
  { marks = {}, needs = [], share = 1, description = 1 } = {},
  settings = {},
) {
  const report = reportOf(example, settings);
  const chapters = report.estimates().chapters.map((marked) => {
    const mark = marks[marked.chapter.section.heading?.title ?? ''] ?? 'Expert';
    return {
      ...marked,
      mark: marked.chapter.isMain ? mark : undefined,
      odds: { Expert: 0, Activation: 0, Redundant: 0, [mark]: 1 },
    };
  });
  const estimates = {
    ...report.estimates(),
    aspects: Object.fromEntries(Object.entries(ASPECTS).map(([id, max]) => [id, share * max])),
    description,
    chapters,
    shares: sharesOf(chapters),
    needs: Object.fromEntries(NEEDS.map((need) => [need, needs.includes(need) ? 0.5 - 0.05 * needs.indexOf(need) : 0])),
  };
  return reportFrom({ ...report, estimates: () => estimates });
}
