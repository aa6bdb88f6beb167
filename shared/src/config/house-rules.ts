import * as v from 'valibot';
import { SEVERITIES } from '../ids.js';
import { LIMITS } from '../limits.js';
import { HOUSE_CHECKS, type HouseRule } from '../settings.js';
import { patternProblem } from '../text/linear-pattern.js';
import { grouped, listed } from '../text/wording.js';
import { list, map, oneOrMore, optional, text, word, type Schema } from './shapes.js';

const id = v.pipe(text, v.regex(/^[\w-]{1,64}$/, 'Write an id of letters, digits and hyphens.'));
const field = v.pipe(text, v.regex(/^[\w-]+(?:\.[\w-]+){0,7}$/, 'Write a key such as "license" or "metadata.owner".'));
const pattern = v.pipe(
  text,
  v.check(
    (source) => !patternProblem(source),
    ({ input }) => patternProblem(input) ?? '',
  ),
);
const value = v.pipe(v.union([v.string(), v.number(), v.boolean()], 'Write a plain value.'), v.transform(String));

const HOUSE_RULE = v.pipe(
  map<HouseRule>('key', {
    id,
    requireField: some(field, 'The frontmatter has this field, or one of these.'),
    forbidField: some(field, 'The frontmatter has none of these fields.'),
    matches: optional(pattern, 'With a field: the values that this RE2 pattern finds.'),
    oneOf: optional(v.pipe(list(value), v.minLength(1, 'List at least one value.')), 'With a field: these values.'),
    requireSection: some(text, 'SKILL.md has this heading, or one of these.'),
    forbidSection: some(text, 'SKILL.md has none of these headings.'),
    requireFile: some(text, 'The skill has a file that fits this .gitignore pattern, or one of these.'),
    forbidFile: some(text, 'The skill has no file that fits these .gitignore patterns.'),
    requireTool: some(text, 'allowed-tools has this tool, or one of these.'),
    forbidTool: some(text, 'allowed-tools has none of these tools.'),
    requireText: some(pattern, 'This RE2 pattern, or one of these, is found in SKILL.md.'),
    forbidText: some(pattern, "None of these RE2 patterns is found in the skill's files."),
    severity: optional(word('severity', SEVERITIES), 'A warning unless given.'),
    message: optional(text, 'What to tell the author.'),
    paths: some(text, 'Only the skills that fit these .gitignore patterns.'),
  }),
  v.check(
    (rule) => HOUSE_CHECKS.filter((kind) => rule[kind]).length === 1,
    `Give a house rule exactly one of ${listed(HOUSE_CHECKS, 'or')}.`,
  ),
  v.check(
    ({ matches, oneOf, requireField, forbidField }) => !(matches ?? oneOf) || !!(requireField ?? forbidField),
    '"matches" and "oneOf" go with requireField or forbidField.',
  ),
);

export const HOUSE_RULES: Schema<HouseRule[]> = v.pipe(
  list(HOUSE_RULE),
  v.maxLength(LIMITS.houseRules, `A config has at most ${grouped(LIMITS.houseRules)} house rules.`),
  v.checkItems(
    (rule, i, all) => all.findIndex((other) => other.id === rule.id) === i,
    'Another house rule has this id.',
  ),
);

function some(item: Schema<string>, description: string): Schema<readonly string[] | undefined> {
  return optional(
    v.pipe(
      oneOrMore(item),
      v.check((items) => items.length > 0, 'List at least one.'),
    ),
    description,
  );
}
