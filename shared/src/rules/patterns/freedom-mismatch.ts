import { fragilityOf, freedomOf } from '../../measures/content/design.js';
import { substanceOf } from '../../measures/content/substance.js';
import { isEnglish } from '../../prose/language.js';
import { placeOfField } from '../../skill/skill.js';
import type { Rule } from '../rule.js';

const FEWEST_RIGID_RULES = 5;

export const freedomMismatch: Rule = {
  id: 'freedom-mismatch',
  severity: 'hint',
  docs: {
    summary: 'A fragile task has loose guidance, or a creative one has rigid rules ("The Freedom Mismatch").',
    why: 'Where a wrong step is costly, an agent needs the exact steps and a check. Where many results are good, a wall of rules makes them all alike.',
    bad: {
      header: 'description: Deploys the tide service. Use when the user wants a release to go live.',
      body: 'Consider taking a backup, and roll the release out as you see fit.',
    },
    good: {
      header: 'description: Deploys the tide service. Use when the user wants a release to go live.',
      body: '1. Always take a backup with `tidectl backup` first.\n2. Verify that `tidectl health` passes on the staging host.',
    },
    source: 'skill-judge, failure patterns',
  },
  *check(skill) {
    const { fragility, sign } = fragilityOf(skill.frontmatter);
    if (fragility === 'standard' || !isEnglish(skill)) return;
    const { count, first, words } = substanceOf(skill);
    const rules = count.demand + count.ban;
    if (fragility === 'fragile' && words > 0 && freedomOf(skill) === 'high' && rules + count.check < 3)
      yield {
        at: first.latitude ?? placeOfField(skill, 'description'),
        message: `The task sounds fragile ("${sign}"), but the body leaves the method open. Give the exact steps, what must hold, and how to check it.`,
      };
    if (fragility === 'creative' && rules >= FEWEST_RIGID_RULES && rules > (count.sentence + count.step) / 2)
      yield {
        at: first.demand ?? first.ban ?? placeOfField(skill, 'description'),
        message: `The task sounds creative ("${sign}"), but most of the body is hard rules. Keep the few that matter, and give principles for the rest.`,
      };
  },
};
