import type { Section } from '../../markdown/types.js';
import { declaresArguments, substitutionsOf, type Substitution } from '../../measures/substitutions.js';
import { insert } from '../../text/edits.js';
import type { Finding, Rule } from '../rule.js';
import { inSections } from '../scopes.js';

const PRICE_BEFORE =
  /(?:\b(?:costs?|charges?|pays?|paid|price[ds]?|fees?|fine|budget|spend|worth|saves?|under|over|about|around|than|least|most|up to|only|every|each|per|extra)\b:?(?: (?:of|is|are|at|an?|them))? |[~<>≈+(-] ?|US|\d ?[-–] ?)\**$/i;
const PRICE_AFTER =
  /^(?:\/(?:[a-z]{1,12}|\d*[A-Z]\w{0,5})\b(?![./]\w)|\+| ?[-–] ?\$?\d| (?:to \$|(?:per|each|an? (?:day|week|month|year|hour)|[mb]illion|USD|fees?|fine|off|credit|spent|bill|coin|tip|discount|surcharge)\b))/i;
const OWN_PARAMETERS = /^#!|^[ \t]*(?:function [\w-]{1,60}(?: ?\(\))?|[\w-]{1,60} ?\(\)) ?\{/m;
const REPLACEMENT_OR_QUERY =
  /\b(?:sed|perl|awk|replace\w{0,3}|rewrite|SELECT|WHERE|VALUES|SET|LIMIT)\b|\bs\/|\([.^[\\]/;
const TAKES_SHELL_ARGUMENTS = /^(?:(?:ba|z)?sh|shell|console|text|txt|markdown|md|!|)$/;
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
    return declaresArguments(skill.frontmatter) ? withArguments(skill) : withoutArguments(skill);
  },
};

function* findingsIn(section: Section, takesArguments: boolean): Generator<Finding> {
  for (const substitution of substitutionsOf(section)) {
    const { start, end, text, kind } = substitution;
    const meaning = kind === 'argument' ? meaningOf(substitution, section, takesArguments) : undefined;
    if (!meaning) continue;
    // Other hosts show a backslash, so a spelling that means the same everywhere is better.
    const spelling = { price: `${text}.00`, shell: `\${${text.slice(1)}}`, other: `\\${text}` }[meaning];
    const edits = {
      price: [insert(end, '.00')],
      shell: [insert(start + 1, '{'), insert(end, '}')],
      other: [insert(start, '\\')],
    }[meaning];
    yield {
      at: { start, end },
      hosts: ['claude-code'],
      message: `Claude Code replaces ${text} with what the skill was called with. Write ${spelling} to keep it.`,
      fixes: [{ title: `Write ${spelling}`, safe: false, edits: () => edits }],
    };
  }
}

/** What the author meant by it, unless that may be an argument of the skill. */
function meaningOf(
  { start, text, before, after, block }: Substitution,
  section: Section,
  takesArguments: boolean,
): 'price' | 'shell' | 'other' | undefined {
  const code = block?.kind === 'code' ? block : undefined;
  if (text.startsWith('$A')) return !takesArguments && SPOKEN_OF.test(after) ? 'other' : undefined;
  if (REPLACEMENT_OR_QUERY.test(before) && (!takesArguments || /\bawk\b|\\?\(/.test(before))) return 'other';
  if (code && !TAKES_SHELL_ARGUMENTS.test(code.language)) return 'other';
  const above = code ? section.text.slice(Math.max(code.content.start, start - REACH), start) : '';
  if (OWN_PARAMETERS.test(above) || (code && /\bdirname "?$/.test(before))) return 'shell';
  if (code?.language.endsWith('sh') || before.endsWith('`')) return undefined;
  return PRICE_AFTER.test(after) || (!takesArguments && PRICE_BEFORE.test(before)) ? 'price' : undefined;
}
