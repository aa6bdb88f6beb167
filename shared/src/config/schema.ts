import * as v from 'valibot';
import { HOST_CHOICES, RUBRIC_IDS, SEVERITIES } from '../ids.js';
import { RULES } from '../rules/index.js';
import type { HouseRule } from '../settings.js';
import { HOUSE_RULES } from './house-rules.js';
import {
  amount,
  byName,
  flag,
  list,
  map,
  oneOrMore,
  optional,
  text,
  word,
  type Fields,
  type Schema,
} from './shapes.js';

export interface Gate {
  /** Fail a skill that the leading rubric does not pass. */
  readonly verdict?: boolean;
  readonly minScore?: number;
  readonly maxWarnings?: number;
  readonly failOnDrop?: boolean;
}

/** What the top level sets for every skill, and an override for some. */
export interface Choices {
  readonly rubric?: (typeof RUBRIC_IDS)[number];
  readonly hosts?: readonly (typeof HOST_CHOICES)[number][];
  readonly rules?: Readonly<Record<string, (typeof SEVERITIES)[number] | 'off'>>;
  readonly options?: Readonly<Record<string, Readonly<Record<string, number>>>>;
  readonly machineChecks?: boolean;
  readonly gate?: Gate;
}

export interface Override extends Choices {
  readonly paths: readonly string[];
}

export interface SkillSuppression {
  readonly skill: string;
  readonly rule: string;
  readonly reason: string;
}

export interface Config extends Choices {
  readonly formatVersion?: 1;
  readonly extends?: readonly string[];
  readonly baseline?: string;
  readonly houseRules?: readonly HouseRule[];
  readonly ignore?: readonly string[];
  readonly overrides?: readonly Override[];
  readonly suppressions?: readonly SkillSuppression[];
}

const severity = word('severity', ['off', ...SEVERITIES]);

const choicesWith = (houseIds: readonly string[]): Fields<Choices> => ({
  rubric: optional(word('rubric', RUBRIC_IDS), 'The leading rubric.'),
  hosts: optional(oneOrMore(word('host', HOST_CHOICES)), "The target hosts. Unless given, a skill's location decides."),
  rules: optional(
    byName('rule', [
      ...RULES.map(({ id, docs }) => [id, optional(severity, docs.summary)] as const),
      ...houseIds.map((id) => [id, v.optional(severity)] as const),
    ]),
    'Gives a rule another severity, or switches it off.',
  ),
  options: optional(
    byName(
      'rule with options',
      RULES.flatMap(({ id, options }) => (options ? [[id, optionsOf(options)]] : [])),
    ),
    'The limits of the rules that have any.',
  ),
  machineChecks: optional(flag, 'Runs shellcheck and looks for commands on PATH under any rubric.'),
  gate: optional(
    map<Gate>('key', {
      verdict: optional(flag, 'Fails a skill that the leading rubric does not pass.'),
      minScore: optional(amount, "Fails a skill below this score, on the leading rubric's scale."),
      maxWarnings: optional(amount, 'Fails when the skills have more warnings than this between them.'),
      failOnDrop: optional(flag, 'In changed mode, fails a skill whose score went down.'),
    }),
    'What fails `skillgauge check`, besides an error.',
  ),
});

/** `houseIds` are the ids of house rules that `rules` and `suppressions` may name. */
export const configSchema = (houseIds: readonly string[] = []): Schema<Config> =>
  map<Config>('key', {
    formatVersion: optional(
      v.literal(1, 'This release reads version 1 of the config. Upgrade Skillgauge, or write 1.'),
      "The version of this file's format.",
    ),
    extends: optional(
      oneOrMore(text),
      'Other configs to start from: local files, or packages in node_modules. This one wins.',
    ),
    baseline: optional(text, 'The file of known findings, for the command line and the editor alike.'),
    houseRules: optional(HOUSE_RULES, "The team's own rules. Each reports as house/ID."),
    ...choicesWith(houseIds),
    ignore: optional(oneOrMore(text), 'Skills to leave out, as .gitignore patterns.'),
    overrides: optional(
      list(map<Override>('key', { paths: oneOrMore(text), ...choicesWith(houseIds) })),
      'Other choices for the skills that match `paths`. Later entries win.',
    ),
    suppressions: optional(
      list(
        map<SkillSuppression>('key', {
          skill: text,
          rule: word('rule', [...RULES.map(({ id }) => id), ...houseIds]),
          reason: text,
        }),
      ),
      "Silences one rule in one skill, given as the path of the skill's folder.",
    ),
  });

function optionsOf(defaults: Readonly<Record<string, number>>): Schema<Record<string, number> | undefined> {
  const entries = Object.entries(defaults);
  return v.optional(
    byName(
      'option',
      entries.map(([name, value]) => [name, optional(amount, `${value} unless given.`)]),
    ),
  );
}
