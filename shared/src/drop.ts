import { reportFrom, type Report } from './analyze.js';
import { RUBRICS } from './rubrics/index.js';

/**
 * The leading score to set against an earlier version's. While the estimates have moved no more than their noise, the
 * earlier ones stand, so that only findings and measured criteria make a difference.
 */
export function scoreBeyondNoise(now: Report, before: Report): number {
  const { aspects, description, shares, profile } = before.estimates();
  const estimates = { ...now.estimates(), aspects, description, shares, profile };
  const steady = reportFrom({ ...now, estimates: () => estimates });
  // By the scores rather than the estimates themselves, since it is a cap that takes the points from a gutted body.
  const moved = Object.values(RUBRICS).some(
    ({ id, noise }) => noise !== undefined && Math.abs(now.score(id).score - steady.score(id).score) > noise,
  );
  return (moved ? now : steady).score().score;
}
