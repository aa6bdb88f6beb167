import { LIMITS } from '../../limits.js';
import type { Block, Section } from '../../markdown/types.js';
import { declaresArguments, substitutionsOf, type Substitution } from '../../measures/portability/substitutions.js';
import { lineAt } from '../../prose/frame.js';
import { phrase } from '../../prose/phrase.js';
import { wordsOf } from '../../prose/sentences.js';
import { ARTICLE, BE, OPEN, QUOTE, SLASH } from '../../prose/vocabulary/grammar.js';
import { MONEY, ROUGHLY, UNIT } from '../../prose/vocabulary/hosts.js';
import type { Words } from '../../prose/words.js';
import type { Skill } from '../../skill/skill.js';
import { replace } from '../../text/edits.js';
import { memoize, memoizeWith } from '../../text/memo.js';
import { setOf } from '../../text/sets.js';
import { slice } from '../../text/span.js';
import { advised, counted } from '../../text/wording.js';
import type { Finding, Rule } from '../rule.js';
import { inSections } from '../scopes.js';

type Meaning = 'price' | 'shell' | 'text';

interface Accident extends Substitution {
  /** How to write it so that it stays. */
  readonly spelling: string;
  /** A call is likely to give that argument. */
  readonly isLikely: boolean;
}

const PRICE_BEFORE = phrase`${MONEY} :? (of | at | ${BE} | ${ARTICLE} | them)? ${ROUGHLY}? $`;
const PRICE_AFTER = phrase`^ ((${SLASH} | per | a | an) ${UNIT} | ${MONEY} | fine | daily | weekly | monthly)`;
// These make it an amount, but not surely one of money.
const AMOUNT_BEFORE = phrase`(${ROUGHLY} | is | are | a | an | add | save~ | every | each | per | sell~ for | ${OPEN}) :? $`;
const AMOUNT_AFTER = phrase`^ (per | back | each | million | billion | off | credit | bill | coin)`;
const SIGN_BEFORE = /(?:[~<>≈+-] ?|US|\d ?[-–] ?)\**$/;
const RANGE_AFTER = /^(?:\+| ?[-–] ?\$?\d)/;
const RATE_AFTER = /^\/\w{1,12}\b(?![./]\w)/;
// A sum that is no placeholder, or a number too high for a likely one.
const SUM = /\$(?:\d(?:[.,]?\d|[kM]\b)|[4-9])/;
const SPREADSHEET_COLUMN = /\$[A-Z]{1,2}$/;
const SIGN_OF_CODE = /[{}=]|<\w|\w\(|\s--?[A-Za-z]|\$[A-Za-z(]/;
const TALK_OF_CODE = phrase`awk | field~ | column~ | group~ | parameter~ | argument~ | variable~`;
const OWN_PARAMETERS = /^#!|\blocal \w|^[ \t]*(?:function [\w-]{1,60}(?: ?\(\))?|[\w-]{1,60} ?\(\)) ?\{/m;
const OWN_FOLDER = /\bdirname "?$/;
const REPLACEMENT_OR_QUERY =
  /\b(?:sed|perl|awk|replace\w{0,3}|rewrite|SELECT|WHERE|VALUES|SET|LIMIT)\b|\bs\/|\([.^[\\]/;
const PROGRAM_LANGUAGES = setOf('js jsx ts tsx javascript typescript perl ruby php go nginx awk');
const SAMPLE_SKILL = /^ {0,8}---\n(?:.*\n){0,12}? {0,8}description: |^ {0,8}description: (?:.*\n){1,12}? {0,8}---$/m;
// A template's blank may be filled in from this skill's own arguments.
const BLANK_TO_FILL = /[[<{][\w ]{1,60} $/;
const MAY_HOLD_ARGUMENTS = new Set(['', ...setOf('sh bash zsh shell console text txt markdown md !')]);
const SPOKEN_OF = phrase`^ ${QUOTE}? (placeholder | variable | substitution | syntax | (is | gets) replaced | expands)`;
const [LATER_ARGUMENT, FAR_ARGUMENT] = [/^\$[1-9]/, /^\$[6-9]/];
const [EARLY_OR_ALL, FIRST_OR_ALL, ALL] = [/^\$[0-2A]/, /^\$[0A]/, /^\$A/];
const ONE_SWITCH = /^argument-hint: ["']?\[--[\w-]+\]["']?$/m;
const REACH = 2_000;

/** Other hosts show a backslash, so a spelling that means the same everywhere is better. */
const SPELLINGS: Readonly<Record<Meaning, (text: string) => string>> = {
  price: (text) => `${text}.00`,
  shell: (text) => `\${${text.slice(1)}}`,
  text: (text) => `\\${text}`,
};

const withArguments = inSections((section) => findingsIn(section, true));
const withoutArguments = inSections((section) => findingsIn(section, false));

export const accidentalArgument: Rule = {
  id: 'accidental-argument',
  severity: 'warning',
  docs: {
    summary: 'A price or a piece of code looks like an argument placeholder.',
    why: 'Claude Code replaces `$0` to `$9` and `$ARGUMENTS` with the words that the skill was called with, in code blocks too. `$1.00`, `${1}` and a single-quoted awk program are left alone, and a backslash escapes the rest. A placeholder stays where the call has too few words, so it is info from `$3` on, from `$1` on where the hint is a single switch, and in a skill that takes no arguments. Once Claude Code is named as a host, a price or `$0` is a warning there too. In the dot folder of an unknown host it is info.',
    bad: { body: 'The slipway costs $2/day.' },
    good: { body: 'The slipway costs $2.00 a day.' },
    source: 'https://code.claude.com/docs/en/skills',
  },
  check(skill, { targets, settings }) {
    if (!targets.includes('claude-code') || !skill.sections.some(({ section }) => substitutionsOf(section).length > 0))
      return [];
    const takesArguments = isGivenArguments(skill);
    const findings = takesArguments ? withArguments(skill) : withoutArguments(skill);
    if (settings.hosts.includes('claude-code')) return findings;
    // A numbered placeholder stays unless the call has that many arguments.
    const filled = !takesArguments ? ALL : ONE_SWITCH.test(skill.frontmatter.text) ? FIRST_OR_ALL : EARLY_OR_ALL;
    return findings.map((each) => (filled.test(slice(skill.text, each.at)) ? each : { ...each, severity: 'info' }));
  },
};

export function isGivenArguments({ frontmatter, sections }: Skill): boolean {
  return declaresArguments(frontmatter) || sections.some(({ section }) => usesArguments(section));
}

/** The placeholders of a section that may be meant as such. */
export const meantArgumentsIn = memoizeWith((section: Section, takesArguments: boolean): readonly Substitution[] =>
  meaningsIn(section, takesArguments).flatMap(([substitution, meaning]) => (meaning ? [] : substitution)),
);

const meaningsIn = memoizeWith((section: Section, takesArguments: boolean) =>
  substitutionsOf(section)
    .filter(({ kind, before }) => kind === 'argument' && !SPREADSHEET_COLUMN.test(before))
    .slice(0, LIMITS.placesPerRule)
    .map((each) => [each, meaningOf(each, section, takesArguments)] as const),
);

/** One finding for each paragraph or code block, whose fix mends all of it. */
function* findingsIn(section: Section, takesArguments: boolean): Generator<Finding> {
  const accidents = new Map<Block | undefined, Accident[]>();
  for (const [substitution, meaning] of meaningsIn(section, takesArguments)) {
    if (!meaning) continue;
    const { text, block } = substitution;
    const isFilledIn = takesArguments || block?.kind !== 'code' || !LATER_ARGUMENT.test(text);
    const isLikely = meaning === 'price' || (isFilledIn && !FAR_ARGUMENT.test(text));
    const accident = { ...substitution, spelling: SPELLINGS[meaning](text), isLikely };
    if (!accidents.get(accident.block)?.push(accident)) accidents.set(accident.block, [accident]);
  }
  for (const [first, ...others] of accidents.values()) {
    if (!first) continue;
    const rest = others.length > 0 ? `, and the ${counted(others.length, 'other')} here likewise` : '';
    yield {
      at: { start: first.start, end: first.end },
      severity: [first, ...others].some(({ isLikely }) => isLikely) ? 'warning' : 'info',
      hosts: ['claude-code'],
      ...advised(
        `Claude Code replaces ${first.text} with what the skill was called with.`,
        `To keep it, write ${first.spelling}${rest}.`,
      ),
      fixes: [
        {
          title: `Write ${first.spelling}${rest}`,
          safe: false,
          edits: () => [first, ...others].map((accident) => replace(accident, accident.spelling)),
        },
      ],
    };
  }
}

/** What the author meant by it, unless that may be an argument of the skill. */
function meaningOf(substitution: Substitution, section: Section, takesArguments: boolean): Meaning | undefined {
  const { start, text, before, after, block, isInCodeSpan } = substitution;
  const code = block?.kind === 'code' ? block : undefined;
  const above = code ? section.text.slice(Math.max(code.content.start, start - REACH), start) : '';
  if (text.startsWith('$A')) {
    const isInSample = SAMPLE_SKILL.test(above) && !BLANK_TO_FILL.test(before);
    return isInSample || (!takesArguments && isSpokenOf(substitution, section)) ? 'text' : undefined;
  }
  const mayBeArgument = takesArguments && !before.includes('awk') && !before.includes('(');
  if ((code || isInCodeSpan) && !mayBeArgument && REPLACEMENT_OR_QUERY.test(before)) return 'text';
  const language = code?.language ?? '';
  const isProgram = PROGRAM_LANGUAGES.has(language) || language.endsWith('sql');
  if (takesArguments ? isProgram : !MAY_HOLD_ARGUMENTS.has(language)) return 'text';
  const isShell = language.endsWith('sh');
  // The prose around it may use the same placeholder for the skill's argument.
  const isOwnFolder = OWN_FOLDER.test(above) && !(takesArguments && section.text.includes(`\`${text}\``));
  if (isOwnFolder || OWN_PARAMETERS.test(above) || (isShell && !takesArguments)) return 'shell';
  if (isShell || before.endsWith('`')) return undefined;
  // Arguments are counted from the first, so a later one on its own is none.
  const isStray = !takesArguments && !hasFirstArgument(section);
  if (isInCodeSpan) return isStray ? 'text' : undefined;

  const words = wordsAround(substitution, section);
  const isPrice = words.after.has(PRICE_AFTER) || (!takesArguments && words.before.has(PRICE_BEFORE));
  const mayBeCode =
    block?.kind !== 'paragraph' ||
    SIGN_OF_CODE.test(before + after) ||
    wordsOf(section).around(start).has(TALK_OF_CODE);
  if (isPrice && !mayBeCode && !RANGE_AFTER.test(after)) return 'price';
  if (isPrice || isStray || words.after.has(AMOUNT_AFTER) || RANGE_AFTER.test(after)) return 'text';
  const isAmount =
    words.before.has(AMOUNT_BEFORE) || SIGN_BEFORE.test(before) || RATE_AFTER.test(after) || hasPrices(section);
  return !takesArguments && isAmount ? 'text' : undefined;
}

function wordsAround({ start, text, block }: Substitution, section: Section): { before: Words; after: Words } {
  const { tokens, offset } =
    block?.kind === 'paragraph' ? { tokens: wordsOf(section), offset: start } : lineAt(section.text, start);
  return { before: tokens.before(offset), after: tokens.after({ start: offset, end: offset + text.length }) };
}

function isSpokenOf(substitution: Substitution, section: Section): boolean {
  return wordsAround(substitution, section).after.has(SPOKEN_OF);
}

const hasPrices = memoize((section: Section): boolean => SUM.test(section.text) || wordsOf(section).has(MONEY));

const hasFirstArgument = memoize(({ text }: Section): boolean => /\$[01]\b/.test(text));

const usesArguments = memoize((section: Section): boolean =>
  substitutionsOf(section).some((each) => each.text.startsWith('$A') && !isSpokenOf(each, section)),
);
