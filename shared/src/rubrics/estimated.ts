// What the dimensions that judge the body have in common.
import { substanceOf } from '../measures/content/substance.js';
import { areCuesRead } from '../measures/language/language.js';
import { cappedWhenThin, graded, ramp, startOfBody } from './criteria.js';
import type { Criterion, Dimension } from './rubric.js';

/** A dimension in which a stub earns nothing for its lack of faults. */
export function bodyDimension(dimension: Dimension & { readonly max: number }): Dimension {
  return { ...dimension, caps: [...(dimension.caps ?? []), cappedWhenThin(dimension.min ?? 0, dimension.max)] };
}

/**
 * Takes the place of criteria that count cues, for a body in a language where they are not read. Without it only the easy criteria
 * would be left. It gives a body of ordinary depth the `typical` share that such a body gets in English.
 */
export function standIn(points: number, typical: number, unread: string): Criterion {
  return {
    label: 'Depth, in any language',
    points,
    basis: 'estimated',
    award({ skill }) {
      if (areCuesRead(skill)) return undefined;
      const { words, allWords, count } = substanceOf(skill);
      const statements = count.sentence + count.step + count.row;
      const depth = (ramp(words / (allWords || 1), 0.7, 1) + ramp(statements, 0, 60) + ramp(count.specific, 0, 15)) / 3;
      return graded(
        typical + (depth - 0.7) * 0.8,
        'The body is detailed and specific.',
        `The ${unread} cannot be read in this language, so this is estimated from depth: write whole sentences with exact commands and figures.`,
        startOfBody(skill),
      );
    },
  };
}
