// A team's own rules, made from the data in its config.
import { HOUSE_CHECKS, HOUSE_PREFIX, type HouseCheck, type HouseRule } from '../../settings.js';
import { advised } from '../../text/wording.js';
import type { Rule } from '../rule.js';
import type { Demand, DemandKind } from './demand.js';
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
const ANY: HouseRule = { id: '' };
const WHOSE = "It is one of the team's house rules, and costs no points.";

export function rulesFrom(given: readonly HouseRule[]): Rule[] {
  const kinds: Record<HouseCheck, DemandKind> = { ...KINDS, ...textDemands(given) };
  const widerFor = (kind: HouseCheck): Rule | undefined => {
    const alike = given.filter((rule) => rule[kind]);
    // A ban on all their names at once, so that an edit costs the same however many bans there are.
    const names = alike
      .flatMap((rule) => rule[kind] ?? [])
      .filter((name) => kind !== 'forbidFile' || !name.startsWith('!'));
    return alike.length > 1 && kind.startsWith('forbid') ? ruleOf(kinds[kind](names, ANY), ANY) : undefined;
  };
  const wider = new Map(HOUSE_CHECKS.map((kind) => [kind, widerFor(kind)]));
  return given.flatMap((rule) =>
    HOUSE_CHECKS.flatMap((kind) => (rule[kind] ? ruleOf(kinds[kind](rule[kind], rule), rule, wider.get(kind)) : [])),
  );
}

function ruleOf(
  { summary, advice, check }: Demand,
  { id, severity = 'warning', message }: HouseRule,
  wider?: Rule,
): Rule {
  const told = message?.replace(/\s+/g, ' ').trim();
  return {
    id: HOUSE_PREFIX + id,
    severity,
    wider,
    holdsInAnyPage: true,
    docs: { summary, why: [told, WHOSE].filter(Boolean).join(' '), bad: {}, good: {} },
    check: (skill) =>
      check(skill).map((found) => ({ knownAs: found.message, ...found, ...advised(found.message, told ?? advice) })),
  };
}

/** The check of one of our own conventions that is no more than a house rule. */
export function checkOf(rule: Omit<HouseRule, 'id'>): Rule['check'] {
  const [made] = rulesFrom([{ ...rule, id: '' }]);
  return (skill, context) => made?.check(skill, context) ?? [];
}
