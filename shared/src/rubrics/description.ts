// Criteria for the description, which several rubrics weigh.
import { descriptionOf, type Description } from '../measures/description/description.js';
import { descriptionWithoutTrigger } from '../rules/description/description-without-trigger.js';
import { vagueDescription } from '../rules/description/vague-description.js';
import type { Rule } from '../rules/rule.js';
import { placeOfField } from '../skill/skill.js';
import { graded, ramp } from './criteria.js';
import type { Criterion } from './rubric.js';

interface Part {
  readonly label: string;
  readonly rule: Rule;
  readonly share: (description: Description) => number;
  readonly praise: string;
  readonly advice: string | ((description: Description) => string);
}

const SAY_WHEN = 'Say in the description when to use the skill: "Use when…", with the requests that call for it.';

export const saysWhat = criterionFor({
  label: 'What it does',
  rule: vagueDescription,
  share: ({ english, what, subjects, praise }) => ramp(subjects, 1, 5) * (!english || (what && !praise) ? 1 : 0.4),
  praise: 'The description says what the skill does.',
  advice: ({ praise }) =>
    `Open the description with the actions that the skill performs, and on what${praise ? `; "${praise}" matches no request` : ''}.`,
});

export const saysWhen = criterionFor({
  label: 'When to use it',
  rule: descriptionWithoutTrigger,
  // In another language, room enough for an occasion is all that can be seen.
  share: ({ english, manualOnly, when, subjects }) => (manualOnly ? 1 : english ? Number(when) : ramp(subjects, 4, 16)),
  praise: 'The description says when the skill applies.',
  advice: SAY_WHEN,
});

export const triggerWords = criterionFor({
  label: 'Trigger words',
  share: ({ english, manualOnly, triggerWords, subjects }) =>
    manualOnly ? 1 : english ? ramp(triggerWords, 0, 8) : ramp(subjects, 4, 20),
  praise: 'The description has the words that a request would use.',
  rule: descriptionWithoutTrigger,
  advice: ({ english, when }) =>
    english && !when
      ? SAY_WHEN
      : 'Name more of the requests, file types or errors that should bring this skill in, in the words a user would type.',
});

export const triggerPhrases = criterionFor({
  label: 'Trigger phrases',
  share: ({ english, manualOnly, triggerPhrases, subjects }) =>
    manualOnly ? 1 : english ? ramp(triggerPhrases, 0, 5) : ramp(subjects, 4, 40),
  praise: 'The description covers many ways of asking.',
  rule: descriptionWithoutTrigger,
  advice: ({ english, when }) =>
    english && !when
      ? SAY_WHEN
      : 'List more of the different requests that should bring this skill in, as a user would word them.',
});

function criterionFor({ label, rule, share, praise, advice }: Part): (points: number) => Criterion {
  return (points) => ({
    label,
    points,
    basis: 'estimated',
    rules: [rule],
    award({ skill, findingsOf }) {
      const at = placeOfField(skill, 'description');
      const description = descriptionOf(skill);
      if (!description)
        return { share: 0, text: 'Add a description that says what the skill does and when to use it.', at };
      const award = graded(share(description), praise, typeof advice === 'string' ? advice : advice(description), at);
      return findingsOf(rule).length > 0 ? { ...award, rule } : award;
    },
  });
}
