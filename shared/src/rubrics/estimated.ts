// What the dimensions that judge the body have in common.
import { isEnglish } from '../measures/language.js';
import { substanceOf } from '../measures/substance.js';
import { cappedWhenThin, graded, ramp, startOfBody } from './criteria.js';
import type { Criterion, Dimension } from './rubric.js';

/** A dimension in which a stub earns nothing for its lack of faults. */
export function bodyDimension(dimension: Dimension & { readonly max: number }): Dimension {
  return { ...dimension, caps: [...(dimension.caps ?? []), cappedWhenThin(dimension.min ?? 0, dimension.max)] };
}

/**
 * Takes the place of criteria that read English, for a body in another language. Without it only the easy criteria
 * would be left. It gives a body of ordinary depth the `typical` share that such a body gets in English.
 */
export function standIn(points: number, typical: number): Criterion {
  return {
    label: 'Depth, in any language',
    points,
    basis: 'estimated',
    award({ skill }) {
      if (isEnglish(skill)) return undefined;
      const { words, allWords, count } = substanceOf(skill);
      const statements = count.sentence + count.step + count.row;
      const depth = (ramp(words / (allWords || 1), 0.7, 1) + ramp(statements, 0, 60) + ramp(count.specific, 0, 15)) / 3;
      return graded(
        typical + (depth - 0.7) * 0.8,
        'The body is detailed and specific.',
        'Only English wording is read, so this is estimated from depth. Whole sentences with exact commands and figures raise it; a model (--judge) reads any language.',
        startOfBody(skill),
      );
    },
  };
}
