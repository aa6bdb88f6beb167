import type { Rival } from '../../../measures/library/overlap.js';
import { standingOf } from '../../../measures/library/standing.js';
import { placeOfField, type Skill } from '../../../skill/skill.js';
import { advised, excerpt } from '../../../text/wording.js';
import { competingDescription } from '../../library/competing-description.js';
import type { Context, Rule } from '../../rule.js';
import { fires } from '../../run.js';

const WORDS_SHOWN = 6;
const NEIGHBOUR = {
  'tide-charts':
    'name: tide-charts\ndescription: Draws a chart from a tide table for printing. Use when the user plans a kayak trip and wants a picture of heights, currents and daylight.',
};

export const discoveryOverlap: Rule = {
  id: 'discovery-overlap',
  severity: 'info',
  convention: 'audit',
  needs: 'library',
  docs: {
    summary: "The description shares a fifth of its words with another skill's, and neither names the other.",
    why: 'The audit flags overlap earlier than `competing-description` does, and counts it against both skills.',
    bad: { neighbours: NEIGHBOUR },
    good: {
      header:
        'description: Finds launch windows in a tide table. Use when the user plans a kayak trip; for a picture use tide-charts.',
      neighbours: NEIGHBOUR,
    },
  },
  *check(skill, context) {
    const rival = nearestRivalOf(skill, context);
    if (!rival || fires(competingDescription, skill, context)) return;
    const words = rival.sharedWords.slice(0, WORDS_SHOWN).map((word) => excerpt(word));
    yield {
      at: placeOfField(skill, 'description'),
      ...advised(
        `This description shares ${Math.round(rival.similarity * 100)}% of its words with that of "${excerpt(rival.name)}" (${words.join(', ')}).`,
        'Say when to use that skill instead.',
      ),
    };
  },
};

/** Of those with no stated boundary, one that is not told apart by its subject comes first. */
export function nearestRivalOf(skill: Skill, { library }: Context): Rival | undefined {
  const rivals = standingOf(skill, library).rivals.filter(({ bounded }) => !bounded);
  return rivals.find(({ ownSubjects }) => !ownSubjects) ?? rivals[0];
}
