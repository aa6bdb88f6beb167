import type { Block, Section } from '../../markdown/types.js';
import { declaresArguments, substitutionsOf, type Substitution } from '../../measures/portability/substitutions.js';
import { replace } from '../../text/edits.js';
import { memoize } from '../../text/memo.js';
import { advised, counted } from '../../text/wording.js';
import type { Finding, Rule } from '../rule.js';
import { inSections } from '../scopes.js';

type Meaning = 'price' | 'shell' | 'text';

interface Accident extends Substitution {
  /** How to write it so that it stays. */
  readonly spelling: string;
}

const PRICE_BEFORE =
  /(?:\b(?:costs?|charges?|pays?|paid|price[ds]?|fees?|fine|budget|spend|worth|saves?|under|over|above|below|add|sells? for|about|around|nearest|than|least|most|minimum|maximum|is|are|up to|only|every|each|per|extra|an?)\b:?(?: (?:of|is|are|at|an?|them))? |[~<>≈+(-] ?|US|\d ?[-–] ?)\**$/i;
const PRICE_AFTER =
  /^(?:\/(?:[a-z]{1,12}|\d*[A-Z]\w{0,5})\b(?![./]\w)|\+| ?[-–] ?\$?\d| (?:(?:per|back|each|an? (?:day|week|month|year|hour|kilo|pound|head|piece)|[mb]illion|USD|fees?|fine|off|credit|spent|bill|coin|daily|weekly|monthly|tip|deposit|charge|discount|surcharge)\b))/i;
// A sum that is no placeholder, a number too high for a likely one, or talk of money.
const MONEY =
  /\$(?:\d(?:[.,]?\d|[kM]\b)|[4-9])|\b(?:costs?|fees?|fines?|prices?|pay|tip|charge|refund|incurs?|dollars?|cents)\b/i;
const OWN_PARAMETERS =
  /^#!|\bdirname "?$(?![^])|\blocal \w|^[ \t]*(?:function [\w-]{1,60}(?: ?\(\))?|[\w-]{1,60} ?\(\)) ?\{/m;
const REPLACEMENT_OR_QUERY =
  /\b(?:sed|perl|awk|replace\w{0,3}|rewrite|SELECT|WHERE|VALUES|SET|LIMIT)\b|\bs\/|\([.^[\\]/;
const PROGRAM_LANGUAGE = /^(?:[jt]sx?|(?:java|type)script|\w{0,8}sql|perl|ruby|php|go|nginx|awk)$/;
const SAMPLE_SKILL = /^ {0,8}description: /m;
const MAY_HOLD_ARGUMENTS = /^(?:(?:ba|z)?sh|shell|console|text|txt|markdown|md|!|)$/;
const SPOKEN_OF = /^[`"]? (?:placeholder|variable|substitution|syntax|is replaced|gets replaced|expands)/;
const REACH = 2_000;

const withArguments = inSections((section) => findingsIn(section, true));
const withoutArguments = inSections((section) => findingsIn(section, false));

export const accidentalArgument: Rule = {
  id: 'accidental-argument',
  severity: 'warning',
  docs: {
    summary: 'A price or a piece of code looks like an argument placeholder.',
    why: 'Claude Code replaces `$0` to `$9` and `$ARGUMENTS` with the words that the skill was called with, in code blocks too. `$1.00`, `${1}` and a single-quoted awk program are left alone, and a backslash escapes the rest.',
    bad: { body: 'The slipway costs $2/day.' },
    good: { body: 'The slipway costs $2.00 a day.' },
    source: 'https://code.claude.com/docs/en/skills',
  },
  check(skill, { targets }) {
    if (!targets.includes('claude-code')) return [];
    const takesArguments =
      declaresArguments(skill.frontmatter) || skill.sections.some(({ section }) => usesArguments(section));
    return takesArguments ? withArguments(skill) : withoutArguments(skill);
  },
};

/** One finding for each paragraph or code block, whose fix mends all of it. */
function* findingsIn(section: Section, takesArguments: boolean): Generator<Finding> {
  const accidents = new Map<Block | undefined, Accident[]>();
  for (const substitution of substitutionsOf(section)) {
    const meaning = substitution.kind === 'argument' ? meaningOf(substitution, section, takesArguments) : undefined;
    if (!meaning) continue;
    const accident = { ...substitution, spelling: spellingOf(substitution, meaning) };
    if (!accidents.get(accident.block)?.push(accident)) accidents.set(accident.block, [accident]);
  }
  for (const [first, ...others] of accidents.values()) {
    if (!first) continue;
    const rest = others.length > 0 ? `, and the ${counted(others.length, 'other')} here likewise` : '';
    yield {
      at: { start: first.start, end: first.end },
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
  const { start, text, before, after, block } = substitution;
  const code = block?.kind === 'code' ? block : undefined;
  const above = code ? section.text.slice(Math.max(code.content.start, start - REACH), start) : '';
  // A spreadsheet's cell, as in $B$6.
  if (/\$[A-Z]{1,2}$/.test(before)) return undefined;
  if (text.startsWith('$A'))
    return SAMPLE_SKILL.test(above) || (!takesArguments && SPOKEN_OF.test(after)) ? 'text' : undefined;
  if (
    REPLACEMENT_OR_QUERY.test(before) &&
    (code || before.includes('`')) &&
    (!takesArguments || /\bawk\b|\(/.test(before))
  )
    return 'text';
  if (code && (takesArguments ? PROGRAM_LANGUAGE.test(code.language) : !MAY_HOLD_ARGUMENTS.test(code.language)))
    return 'text';
  const isShell = code?.language.endsWith('sh');
  if (OWN_PARAMETERS.test(above) || (isShell && !takesArguments)) return 'shell';
  if (isShell || before.endsWith('`')) return undefined;
  // Arguments are counted from the first, so a later one on its own is a sum.
  const isAmongPrices = PRICE_BEFORE.test(before) || hasPrices(section) || !hasFirstArgument(section);
  return PRICE_AFTER.test(after) || (!takesArguments && isAmongPrices) ? 'price' : undefined;
}

/** Other hosts show a backslash, so a spelling that means the same everywhere is better. */
function spellingOf({ text, after }: Substitution, meaning: Meaning): string {
  if (meaning === 'shell') return `\${${text.slice(1)}}`;
  return meaning === 'price' && !/^ ?[-–]|^ [mb]illion/.test(after) ? `${text}.00` : `\\${text}`;
}

const hasPrices = memoize(({ text }: Section): boolean => MONEY.test(text));

const hasFirstArgument = memoize(({ text }: Section): boolean => /\$[01]\b/.test(text));

const usesArguments = memoize((section: Section): boolean =>
  substitutionsOf(section).some(({ text, after }) => text.startsWith('$A') && !SPOKEN_OF.test(after)),
);
