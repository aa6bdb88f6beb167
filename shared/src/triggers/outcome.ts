// How a test fares in the word match.
import type { Match } from '../ids.js';
import type { Offer } from './offer.js';
import { CLEAR_LEAD, commandedBy, contestFor, type Field } from './ranking.js';
import type { TriggerTest } from './test-file.js';

export interface Outcome {
  /** For a request that should not start the skill, it wins when the skill leaves the request alone. */
  readonly match: Match;
  /** The other skill that fits best, where that one is first or close. */
  readonly rival?: string | undefined;
  /** The request is a command that names a skill, so no model chooses. */
  readonly byName?: true;
}

export function outcomeOf({ request, shouldTrigger }: TriggerTest, own: Offer, field: Field): Outcome {
  const named = commandedBy(request, field, own);
  if (named)
    return {
      match: (named === own) === shouldTrigger ? 'wins' : 'loses',
      rival: named === own ? undefined : named.skill,
      byName: true,
    };
  const {
    rivals: [best],
    ownScore,
  } = contestFor(request, field, 1, own);
  const rivalScore = best?.score ?? 0;
  if (ownScore > 0 && ownScore >= CLEAR_LEAD * rivalScore) return { match: shouldTrigger ? 'wins' : 'loses' };
  const rival = best?.offer.skill;
  if (rivalScore >= CLEAR_LEAD * ownScore) return { match: shouldTrigger ? 'loses' : 'wins', rival };
  return { match: 'contested', rival };
}
