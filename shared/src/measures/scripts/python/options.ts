import { setOf } from '../../../text/sets.js';
import type { Options } from '../types.js';
import { argumentsAt, valueOf, type Line, type Token } from './lines.js';

/** With any of these, a script takes options that it does not spell out. */
const OPENS_UP = setOf(`
  parse_known_args parse_known_intermixed_args REMAINDER prefix_chars parser_class ignore_unknown_options
  token_normalize_func add_command cls UNPROCESSED`);
const MAKES_PARSER = setOf('ArgumentParser add_parser add_subparsers add_argument_group add_mutually_exclusive_group');
const CLICK_DECORATORS = setOf('command group option argument pass_context pass_obj version_option help_option');
const OPTION = /^--?\w[\w.-]*$/;

/** Of a script that builds its whole argparse or click parser itself, from plain names. */
export function optionsIn(lines: readonly Line[]): Options | undefined {
  const words = new Set<string>();
  // Any string counts, since a script may look at `sys.argv` before its parser does.
  const names = new Set(['--help']);
  for (const { tokens } of lines)
    for (const token of tokens) {
      if (token.kind === 'name') words.add(token.text);
      else if (token.kind === 'string' && token.text.includes('-'))
        for (const name of valueOf(token)?.split(/ ?[/=] ?/) ?? []) if (OPTION.test(name)) names.add(name);
    }
  if ([...OPENS_UP].some((word) => words.has(word))) return undefined;
  if (words.has('click')) return clickOptions(lines, names, words);
  if (!words.has('ArgumentParser') || !words.has('parse_args') || !spellsOutArguments(lines)) return undefined;
  if (words.has('BooleanOptionalAction')) for (const name of Array.from(names)) names.add(`--no-${name.slice(2)}`);
  const abbreviates = !lines.some(({ tokens }) =>
    tokens.some(({ text }, i) => text === 'allow_abbrev' && tokens[i + 2]?.text === 'False'),
  );
  return { names: names.add('-h'), valued: new Set(), abbreviates };
}

function spellsOutArguments(lines: readonly Line[]): boolean {
  const parsers = new Set<string>();
  const functions = new Set<string>();
  for (const { tokens } of lines) {
    if (tokens[0].text === 'def') functions.add(tokens[1]?.text ?? '');
    else if (tokens.some(({ text }, i) => MAKES_PARSER.has(text) && tokens[i + 1]?.text === '('))
      parsers.add(tokens[0].text);
  }
  const isParser = (argument: readonly Token[]): boolean =>
    (argument.length === 1 || (argument.length === 3 && argument[1]?.text === '=')) &&
    parsers.has(argument.at(-1)?.text ?? '');
  const hasForeignParent = ([key, , ...value]: readonly Token[]): boolean =>
    key?.text === 'parents' && value.some(({ kind, text }) => kind === 'name' && !parsers.has(text));
  const isSpeltOut = (name: string, list: readonly Token[][]): boolean => {
    if (name === 'add_argument') return list.every(isPlainOrNamed);
    if (name === 'parse_args') return list.every(isWholeCommandLine);
    if (MAKES_PARSER.has(name)) return !list.some(hasForeignParent);
    return functions.has(name) || !list.some(isParser);
  };
  return (
    parsers.size > 0 && lines.every(({ tokens }) => callsIn(tokens).every(([name, list]) => isSpeltOut(name, list)))
  );
}

function clickOptions(lines: readonly Line[], names: Set<string>, words: ReadonlySet<string>): Options | undefined {
  const valued = new Set<string>();
  const decorators = lines.filter(({ tokens }) => tokens[0].text === '@');
  for (const { tokens } of decorators) {
    const name = tokens[3]?.text ?? '';
    if (tokens[2]?.text !== '.' || !CLICK_DECORATORS.has(name)) return undefined;
    if (name !== 'option') continue;
    const list = argumentsAt(tokens, 4);
    if (!list.every(isPlainOrNamed)) return undefined;
    if (!tokens.some(({ text }) => text === 'is_flag' || text === 'count' || text === 'flag_value'))
      for (const [first] of list) valued.add(valueOf(first) ?? '');
  }
  if (words.has('version_option')) names.add('--version');
  const isCommand = decorators.some(
    ({ tokens }) => tokens[1]?.text === 'click' && /^(?:command|group)$/.test(tokens[3]?.text ?? ''),
  );
  return isCommand ? { names, valued } : undefined;
}

/** Deeper calls are left out, so that nesting costs nothing. */
function callsIn(tokens: readonly Token[]): [string, Token[][]][] {
  const calls: [string, Token[][]][] = [];
  for (const [i, { kind, text, depth }] of tokens.entries())
    if (kind === 'name' && depth < 4 && tokens[i + 1]?.text === '(') calls.push([text, argumentsAt(tokens, i + 1)]);
  return calls;
}

function isPlainOrNamed(argument: readonly Token[]): boolean {
  return argument.length === 1 ? valueOf(argument[0]) !== undefined : argument[1]?.text === '=';
}

/** `argv`, or `sys.argv[1:]`; any other list may have been sifted. */
function isWholeCommandLine(argument: readonly Token[]): boolean {
  return (
    argument.some(({ text }) => text === 'argv') &&
    argument.every(({ kind, text }) => kind !== 'number' || text === '1')
  );
}
