import { triggerTermsOf, type TriggerTerms } from '../../measures/description/trigger-terms.js';
import { placeOfMetadata } from '../../rules/conventions/additions.js';
import { genericTrigger } from '../../rules/conventions/metrics/generic-trigger.js';
import { missingTriggers } from '../../rules/conventions/metrics/missing-triggers.js';
import { noConversationalTrigger } from '../../rules/conventions/metrics/no-conversational-trigger.js';
import { triggerCount } from '../../rules/conventions/metrics/trigger-count.js';
import type { Rule } from '../../rules/rule.js';
import { findingsOfAll, reasonFrom } from '../criteria.js';
import type { Cap, Criterion } from '../rubric.js';

const COUNT_POINTS = 40;
const QUESTION_POINTS = 30;
const SPECIFIC_POINTS = 30;
const GENERIC_PENALTY = 15;
const CAP = 50;

export const TRIGGER_DESIGN: readonly Criterion[] = [
  {
    // Stands in for the other three when there is nothing for them to look at.
    label: 'Triggers',
    points: 100,
    basis: 'measured',
    rules: [missingTriggers],
    award({ skill }) {
      if (triggerTermsOf(skill.frontmatter).terms.length > 0) return undefined;
      const text = 'No triggers. List 5 to 8 phrases in "metadata.triggers".';
      return { share: 0, text, rule: missingTriggers, at: placeOfMetadata(skill, 'triggers') };
    },
  },
  criterion('Five to eight triggers', COUNT_POINTS, triggerCount, countPoints),
  criterion('A trigger worded as a question', QUESTION_POINTS, noConversationalTrigger, questionPoints),
  criterion('No generic triggers', SPECIFIC_POINTS, genericTrigger, ({ generic }) =>
    Math.max(0, SPECIFIC_POINTS - GENERIC_PENALTY * generic.length),
  ),
];

export const TRIGGER_CAPS: readonly Cap[] = [
  cap(triggerCount, `Fewer than 4 triggers earn ${CAP} at most.`, ({ terms }) => (terms.length < 4 ? CAP : undefined)),
  cap(
    genericTrigger,
    `Two generic triggers cost ${GENERIC_PENALTY} more points and earn ${CAP} at most.`,
    (triggers) => {
      const others = countPoints(triggers) + (questionPoints(triggers) ?? 0);
      return triggers.generic.length > 1 ? Math.min(CAP, Math.max(0, others - GENERIC_PENALTY)) : undefined;
    },
  ),
];

function countPoints({ terms: { length } }: TriggerTerms): number {
  if (length >= 5 && length <= 8) return COUNT_POINTS;
  return length >= 3 && length <= 10 ? 25 : 0;
}

function questionPoints({ conversational }: TriggerTerms): number | undefined {
  return conversational === undefined ? undefined : Number(conversational) * QUESTION_POINTS;
}

function criterion(
  label: string,
  points: number,
  rule: Rule,
  earned: (triggers: TriggerTerms) => number | undefined,
): Criterion {
  return {
    label,
    points,
    basis: 'measured',
    rules: [rule],
    award(evidence) {
      const triggers = triggerTermsOf(evidence.skill.frontmatter);
      const won = triggers.terms.length > 0 ? earned(triggers) : undefined;
      if (won === undefined) return undefined;
      return { share: won / points, ...(reasonFrom(findingsOfAll(evidence, [rule])) ?? { text: `${label}.` }) };
    },
  };
}

function cap(rule: Rule, text: string, most: (triggers: TriggerTerms) => number | undefined): Cap {
  return {
    rules: [rule],
    limit({ skill }) {
      const limit = most(triggerTermsOf(skill.frontmatter));
      return limit === undefined ? undefined : { most: limit, text, rule, at: placeOfMetadata(skill, 'triggers') };
    },
  };
}
