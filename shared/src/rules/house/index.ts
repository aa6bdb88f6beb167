// A team's own rules, made from the data in its config.
import { HOUSE_CHECKS, HOUSE_PREFIX, type HouseCheck, type HouseRule } from '../../settings.js';
import { advised } from '../../text/wording.js';
import type { Finding, Rule } from '../rule.js';
import type { DemandKind } from './demand.js';
import { forbidField, requireField } from './fields.js';
import { forbidFile, forbidSection, forbidTool, requireFile, requireSection, requireTool } from './parts.js';
import { textDemands } from './texts.js';

const KINDS = {
  requireField,
  forbidField,
  requireSection,
  forbidSection,
  requireFile,
  forbidFile,
  requireTool,
  forbidTool,
};
const WHOSE = "It is one of the team's house rules, and costs no points.";

export function rulesFrom(given: readonly HouseRule[]): Rule[] {
  const kinds: Record<HouseCheck, DemandKind> = { ...KINDS, ...textDemands(given) };
  return given.flatMap((rule) =>
    HOUSE_CHECKS.flatMap((kind): Rule[] => {
      const names = rule[kind];
      if (!names) return [];
      const { summary, advice, check } = kinds[kind](names, rule);
      const { id, severity = 'warning', message } = rule;
      const told = message?.replace(/\s+/g, ' ').trim();
      const worded = (found: readonly Finding[]): Finding[] =>
        found.map((each) => ({ knownAs: each.message, ...each, ...advised(each.message, told ?? advice) }));
      return [
        {
          id: HOUSE_PREFIX + id,
          severity,
          docs: { summary, why: [told, WHOSE].filter(Boolean).join(' '), bad: {}, good: {} },
          check(skill) {
            const found = check(skill);
            return found.length === 0 ? found : worded(found);
          },
        },
      ];
    }),
  );
}

/** The check of one of our own conventions that is no more than a house rule. */
export function checkOf(rule: Omit<HouseRule, 'id'>): Rule['check'] {
  const [made] = rulesFrom([{ ...rule, id: '' }]);
  return (skill, context) => made?.check(skill, context) ?? [];
}
