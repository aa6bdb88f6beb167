import type { Section } from '../../markdown/types.js';
import { declaresArguments, substitutionsOf, type Substitution } from '../../measures/portability/substitutions.js';
import { teachesAuthoring } from '../../measures/portability/variable-uses.js';
import { fieldOf, type Frontmatter } from '../../skill/frontmatter.js';
import { replace } from '../../text/edits.js';
import { memoize } from '../../text/memo.js';
import { shift, slice } from '../../text/span.js';
import { advised } from '../../text/wording.js';
import { isGivenArguments, meantArgumentsIn } from '../portability/accidental-argument.js';
import type { Rule } from '../rule.js';

const PARAMETER = /<[^<>]*>|\[[^[\]]*\]|[^\s<>[\]"']+/g;
const SHELL_LIST = /\$[#@]|^[ \t]*shift\b/m;
const SUM = /\$\d[\d,.]*\d/;
const QUERY = /\b(?:WHERE|VALUES|LIMIT)\b/;
const FOR_THE_AGENT = /^(?:\w*sh|shell|console|te?xt|markdown|md|!|)$/;
const INNER_CODE = /[{(']|\b(?:awk|sed|xargs)\b/;
/** The first argument is a subcommand, which picks the section. */
const CHOICE_FIRST = /^["'[<(]*[a-z]+ ?\| ?[a-z]+ ?[|\]>)]/;
const HINT = 'argument-hint: "<port> <day>"';

export const argumentsCountedFromOne: Rule = {
  id: 'arguments-counted-from-one',
  severity: 'warning',
  docs: {
    summary: 'The body takes `$1` for the first argument.',
    why: "Claude Code counts from `$0`, unlike a shell. Each placeholder gets the argument after the one that was meant, and the last stays as written. It is info where the first argument may be skipped on purpose, as a subcommand is, or where `$1` may be a sum of money or a shell's own.",
    bad: { header: HINT, body: 'Give the tides at $1 on $2.' },
    good: { header: HINT, body: 'Give the tides at $0 on $1.' },
    source: 'https://code.claude.com/docs/en/skills',
  },
  *check(skill, { targets }) {
    const { sections, frontmatter } = skill;
    if (!targets.includes('claude-code') || !sections.some(({ section }) => substitutionsOf(section).length > 0))
      return;
    const takesArguments = isGivenArguments(skill);
    const declaresNone = !declaresArguments(frontmatter);
    const speaksOfSums = sections.some(({ section }) => hasSums(section));
    const uses = sections.flatMap(({ section, start }) =>
      meantArgumentsIn(section, takesArguments)
        .filter((use) => !isScriptsOwn(use, section) && !isNotation(use) && !isInSample(use))
        .map((use) => ({
          at: shift(use, start),
          text: use.text,
          isPlain: isPlainlyArgument(use),
          isCode: use.isInCodeSpan || use.block?.kind === 'code',
          mayBeSum: speaksOfSums && mayBePrice(use),
          index: Number(/\d+/.exec(use.text)?.[0] ?? Number.NaN),
        })),
    );
    const indexes = new Set(uses.map(({ index }) => index));
    const firsts = uses.filter(({ index }) => index === 1);
    const first = firsts.find(({ isPlain, mayBeSum }) => isPlain && !mayBeSum) ?? firsts[0];
    if (!first || indexes.has(0) || (declaresNone && teachesAuthoring(frontmatter))) return;
    let last = 1;
    while (indexes.has(last + 1)) last++;
    const declared = parameterCountOf(frontmatter);
    const skipsFirst = last < declared || CHOICE_FIRST.test(hintOf(frontmatter));
    // The first may be read by its name, or as part of the whole.
    if (skipsFirst && (indexes.has(Number.NaN) || fieldOf(frontmatter, 'arguments'))) return;
    if (!takesArguments && (last === 1 || sections.some(({ section }) => hasShellList(section)))) return;
    // A text that takes its arguments as a whole, and declares none or has one number in code, may mean something else by a number.
    const mayBeOther = (declaresNone || (last === 1 && first.isCode)) && indexes.has(Number.NaN);
    // Among sums of money, only a run of placeholders for declared arguments is surely that.
    const mayBeSum = first.mayBeSum && (declaresNone || last === 1);
    const numbered = uses.filter(({ index }) => index <= last);
    const lowered = (text: string): string => text.replace(/\d+/, (digits) => String(Number(digits) - 1));
    const remedy = `${lowered(first.text)}${last > 1 ? ', and lower the others by one' : ''}`;
    yield {
      at: first.at,
      severity: takesArguments && first.isPlain && !skipsFirst && !mayBeOther && !mayBeSum ? 'warning' : 'info',
      hosts: ['claude-code'],
      ...advised(
        `Claude Code counts arguments from 0, so ${first.text} is the second, and no placeholder takes the first.`,
        mayBeSum
          ? `If it is a sum of money, write $1.00. If it is the first argument, write ${remedy}.`
          : `Write ${remedy}.`,
      ),
      fixes: mayBeSum
        ? undefined
        : [
            {
              title: 'Count the arguments from 0',
              safe: false,
              edits: () => numbered.map(({ at, text }) => replace(at, lowered(text))),
            },
          ],
    };
  },
};

const hasSums = memoize(({ text }: Section): boolean => SUM.test(text));

function mayBePrice({ block, isInCodeSpan, before, text }: Substitution): boolean {
  return !text.startsWith('$A') && block?.kind !== 'code' && !isInCodeSpan && !before.trimEnd().endsWith(':');
}

const hasShellList = memoize(({ text }: Section): boolean => SHELL_LIST.test(text));

/** Code that walks a shell's list of parameters counts as a shell does, and `$0` would break it. */
function isScriptsOwn({ block, text }: Substitution, section: Section): boolean {
  return block?.kind === 'code' && !text.startsWith('$A') && hasShellList(section);
}

/** Deep in a shell command it may belong to a function, or to a program that the command starts. */
function isPlainlyArgument({ block, text, before }: Substitution): boolean {
  return block?.kind !== 'code' || text.startsWith('$A') || (!INNER_CODE.test(before) && !/^\s{2}/.test(before));
}

/** A query, and code in any language but a shell's or plain text, has `$1` of its own. */
function isInSample({ block, text, before }: Substitution): boolean {
  return (
    !text.startsWith('$A') && (QUERY.test(before) || (block?.kind === 'code' && !FOR_THE_AGENT.test(block.language)))
  );
}

/** A bare list in code, `$1, $2`, shows how placeholders are written in SQL or a shell. */
function isNotation({ isInCodeSpan, before, after }: Substitution): boolean {
  return isInCodeSpan && (/^, ?\$\d/.test(after) || /\$\d, ?$/.test(before));
}

function hintOf(frontmatter: Frontmatter): string {
  const field = fieldOf(frontmatter, 'argument-hint');
  return field ? slice(frontmatter.text, field.valueAt) : '';
}

/** Options are left out, since they have no fixed place. */
function parameterCountOf(frontmatter: Frontmatter): number {
  const names = fieldOf(frontmatter, 'arguments')?.value;
  if (Array.isArray(names)) return names.length;
  const field = fieldOf(frontmatter, 'arguments') ?? fieldOf(frontmatter, 'argument-hint');
  const parameters = field ? slice(frontmatter.text, field.valueAt).match(PARAMETER) : [];
  return parameters?.filter((parameter) => !/^[[<]?-|^\W+$/.test(parameter)).length ?? 0;
}
