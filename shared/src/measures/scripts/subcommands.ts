// A script's first argument, where that picks one of a fixed set of commands. Read from the text, so in any language.
import type { Bundle, BundleFile } from '../../skill/source.js';
import { memoize } from '../../text/memo.js';
import { contentsOf } from '../references/contents.js';
import { isScript } from '../references/roles.js';
import { loadsOf } from './loads.js';
import type { Run } from './runs.js';
import type { Word } from './types.js';

const PLAIN_WORD = /^(?!(?:sub)?command$|action$|cmd$|help$)[a-z][a-z\d]*(?:[-_][a-z\d]+)*$/;
const REFUSES_OTHERS = /\.add_subparsers\(|\b(?:unknown|invalid) (?:sub-?)?(?:command|action)\b/i;
// Where a shell's `case` also takes options, the word may be an operand that was taken before it.
const [ENDS_IN_USAGE, TAKES_OPTIONS] = [/\s\*\)\s+(?:echo ["'])?usage/i, /\s-[\w|-]+\)|getopts/];
const WORKS_THEM_OUT = /\bgetattr\((?!args)|\bglobals\(\)|add_parser\(\s*[^\s"']|parse_known_args|\bdeclare -[fF]/;
/** A string by itself, a label of `case`, or a key. */
const CHOICE = /["'`]([\w-]{1,40})["'`]|(?<=^[ \t]{0,40}|[|({,] ?| in )([\w-]{1,40})(?= ?[|):(,])/gm;

/** The first argument, if the script refuses commands that it lacks, and has none for this word or a later one. */
export function lostSubcommandOf({ script, args }: Run, bundle: Bundle): Word | undefined {
  const [first] = args;
  const { text = '' } = script;
  if (!first || !PLAIN_WORD.test(first.text) || choicesOf(script).has(first.text)) return undefined;
  const refuses = REFUSES_OTHERS.test(text) || (ENDS_IN_USAGE.test(text) && !TAKES_OPTIONS.test(text));
  if (!refuses || WORKS_THEM_OUT.test(text)) return undefined;
  // It may hand each command to a script of that name.
  if (
    contentsOf(bundle)
      .byShortName.get(first.text)
      ?.some((path) => isScript(path) && path !== script.path)
  )
    return undefined;
  const loaded = loadsOf(script, bundle).flatMap(({ path }) => bundle.files.get(path) ?? []);
  const end = args.findIndex((word) => word.text.startsWith('-'));
  const operands = end < 0 ? args : args.slice(0, end);
  const isChoice = operands.some((word) => choicesOf(script).has(word.text));
  return isChoice || loaded.some((file) => choicesOf(file).has(first.text)) ? undefined : first;
}

const choicesOf = memoize(
  ({ text = '' }: BundleFile): ReadonlySet<string> =>
    new Set(Array.from(text.matchAll(CHOICE), ([, a, b]) => a ?? b ?? '')),
);
