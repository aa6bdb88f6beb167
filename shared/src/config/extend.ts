// A config with those that it extends.
import { LIMITS } from '../limits.js';
import { HOUSE_PREFIX } from '../settings.js';
import { unknownWord } from '../text/choices.js';
import { grouped } from '../text/wording.js';
import type { Config, Override } from './schema.js';

/** Each later config wins, also over the overrides of an earlier one. A house rule replaces one of the same id. */
export function combined(configs: readonly Config[]): Config {
  const [first = {}, ...later] = configs;
  if (later.length === 0) return first;
  const asOverrides = ({ rubric, hosts, rules, options, machineChecks, gate, overrides = [] }: Config): Override[] => [
    { paths: ['*'], rubric, hosts, rules, options, machineChecks, gate },
    ...overrides,
  ];
  const ignore = configs.flatMap((config) => config.ignore ?? []);
  return {
    ...first,
    overrides: [...(first.overrides ?? []), ...later.flatMap(asOverrides)],
    ignore: ignore.length > 0 ? ignore : undefined,
    suppressions: configs.flatMap(({ suppressions = [] }) => suppressions),
    houseRules: [
      ...new Map(configs.flatMap(({ houseRules = [] }) => houseRules.map((rule) => [rule.id, rule]))).values(),
    ],
    baseline: configs.findLast(({ baseline }) => baseline)?.baseline,
  };
}

/** What is wrong with a config's own text in the light of the whole, each with the keys that lead to it. */
export function faultsWithin(
  own: Config,
  { houseRules = [] }: Config,
): { keys: (string | number)[]; message: string }[] {
  if (houseRules.length > LIMITS.houseRules)
    return [
      {
        keys: ['extends'],
        message: `These configs have more than ${grouped(LIMITS.houseRules)} house rules between them.`,
      },
    ];
  const known = houseRules.map(({ id }) => HOUSE_PREFIX + id);
  const named = [
    ...Object.keys(own.rules ?? {}).map((id) => ({ id, keys: ['rules', id] })),
    ...(own.overrides ?? []).flatMap(({ rules = {} }, i) =>
      Object.keys(rules).map((id) => ({ id, keys: ['overrides', i, 'rules', id] })),
    ),
    ...(own.suppressions ?? []).map(({ rule }, i) => ({ id: rule, keys: ['suppressions', i, 'rule'] })),
  ];
  return named
    .filter(({ id }) => id.startsWith(HOUSE_PREFIX) && !known.includes(id))
    .slice(0, LIMITS.findingsPerRule)
    .map(({ id, keys }) => ({
      keys,
      message: known.length > 0 ? unknownWord('house rule', id, known) : `There is no house rule "${id}".`,
    }));
}
