import * as v from 'valibot';
import { HOST_CHOICES, RUBRIC_IDS, SEVERITIES } from '../ids.js';
import { RULES } from '../rules/index.js';
import { unknownWord } from '../text/choices.js';

export interface Gate {
  /** Fail a skill that the leading rubric does not pass. */
  readonly verdict?: boolean;
  readonly minScore?: number;
  readonly maxWarnings?: number;
  readonly failOnDrop?: boolean;
  readonly failOnGain?: boolean;
}

type Schema<Output> = v.GenericSchema<unknown, Output>;
type Fields<Shape> = { [Key in keyof Shape]-?: Schema<Shape[Key]> };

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
  readonly ignore?: readonly string[];
  readonly overrides?: readonly Override[];
  readonly suppressions?: readonly SkillSuppression[];
}

export const NOT_A_MAP = 'Write "key: value" lines here.';

const flag = v.boolean('Write true or false.');
const amount = v.pipe(v.number('Write a number.'), v.minValue(0, 'Write a number that is 0 or more.'));
const text = v.pipe(v.string('Write text here, in quotes if need be.'), v.nonEmpty('This cannot be empty.'));
const severity = word('severity', ['off', ...SEVERITIES]);

const CHOICES: Fields<Choices> = {
  rubric: optional(word('rubric', RUBRIC_IDS), 'The leading rubric.'),
  hosts: optional(oneOrMore(word('host', HOST_CHOICES)), "The target hosts. Unless given, a skill's location decides."),
  rules: optional(
    byName(
      'rule',
      RULES.map(({ id, docs }) => [id, optional(severity, docs.summary)]),
    ),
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
      failOnGain: optional(flag, 'In changed mode, fails a skill that gained a capability, became automatic or lost an approval step.'),
    }),
    'What fails `skillgauge check`, besides an error.',
  ),
};

export const CONFIG_SCHEMA = map<Config>('key', {
  formatVersion: optional(
    v.literal(1, 'This release reads version 1 of the config. Upgrade Skillgauge, or write 1.'),
    "The version of this file's format.",
  ),
  ...CHOICES,
  ignore: optional(oneOrMore(text), 'Skills to leave out, as .gitignore patterns.'),
  overrides: optional(
    list(map<Override>('key', { paths: oneOrMore(text), ...CHOICES })),
    'Other choices for the skills that match `paths`. Later entries win.',
  ),
  suppressions: optional(
    list(
      map<SkillSuppression>('key', {
        skill: text,
        rule: word(
          'rule',
          RULES.map(({ id }) => id),
        ),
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

function optional<Output>(schema: Schema<Output>, description: string): Schema<Output | undefined> {
  return v.optional(v.pipe(schema, v.description(description)));
}

function word<const Word extends string>(kind: string, words: readonly Word[]): Schema<Word> {
  return v.picklist(words, ({ input }) =>
    unknownWord(kind, typeof input === 'string' ? input : JSON.stringify(input), words),
  );
}

function list<Item>(item: Schema<Item>): Schema<Item[]> {
  return v.array(item, 'Write a list here, with "- " before each entry.');
}

function oneOrMore<Item extends string>(item: Schema<Item>): Schema<Item[]> {
  return v.pipe(
    v.union([item, list(item)]),
    v.transform((value) => (Array.isArray(value) ? value : [value])),
  );
}

function byName<Value>(kind: string, entries: [string, Schema<Value | undefined>][]): Schema<Record<string, Value>> {
  return map(kind, Object.fromEntries(entries)) as Schema<Record<string, Value>>;
}

function map<Shape>(kind: string, fields: Fields<Shape>): Schema<Shape> {
  const entries = v.strictObject(fields as v.ObjectEntries, ({ expected, input }) => {
    if (expected === 'never') return unknownWord(kind, String(input), Object.keys(fields));
    return expected === 'Object' ? NOT_A_MAP : `Add the key ${expected}.`;
  });
  return entries as Schema<unknown> as Schema<Shape>;
}
