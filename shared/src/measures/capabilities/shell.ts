// What shell commands do.
import { matchesOf, pattern } from '../../text/pattern.js';
import { setOf } from '../../text/sets.js';
import { lastStartingBy, lineAround, matchSpan, shift, type Span } from '../../text/span.js';
import { PIPE_TO_INTERPRETER, RUNS_OUTPUT_OF } from '../code/interpreters.js';
import { parseShell, type Command } from '../code/shell.js';
import { nameOf } from '../references/paths.js';
import { isScript } from '../references/roles.js';
import { readCode } from './code.js';
import { byItsSubcommand, PROGRAMS } from './programs.js';
import { shellValuesIn, type ShellValues } from './shell-values.js';
import { contacting, hostOf, readingFile, readingKeyFrom, readingVariable, writing } from './subjects.js';
import {
  ARGUMENTS,
  EVALUATES,
  NOTHING_READ,
  placed,
  together,
  UNKNOWN,
  type Act,
  type Imported,
  type Reading,
} from './types.js';

/** It runs the command that follows, as a script's own `run` or `retry` does. */
const WRAPPER =
  /^(?:xargs|find|nice|setsid|stdbuf|sshpass|command|caffeinate|\w*timeout|_?(?:run|retry|try|with)(?:_\w+)?)$/;
const MAY_BE_SUDO = /^\$\{?\w{0,20}sudo/i;
const SHELLS = setOf('sh bash zsh dash');
const INTERPRETER = /^(?:python[\d.]*|node|bun|deno|tsx|npx|uv|ruby|perl|pwsh|(?:ba|z|da)?sh|source|\.|…)$/;
const REDIRECTION = /^[\d&]?(>>?|<)(?![<(&])\|?(.*)$/s;
const VARIABLE = /(?<!\\)\$\{?([A-Z][A-Z\d_]{2,80})\b/g;
const INLINE = /^-[a-z]?[ce]$/;
const HERE_DOCUMENT = /^<<-?\s*["'\\]?(\w+)/;
/** A function of the script's own that downloads. */
const FETCHER = /^(?:function )?([\w-]{1,60}) ?\(\) ?\{(?:(?!\n\}|\}\n)[^]){0,800}?\b(?:curl|wget|git clone) /gm;
const ARRAY = /^([^#\n]{0,40}(?:cmd|command)\w{0,20}=\()([^()]{1,1000})\)/gim;
const FEEDS_INTERPRETER = pattern()`^ *(?:\| *(?:tee|gunzip|base64) [^|]{0,80})?${PIPE_TO_INTERPRETER}`;
const RUNS_OUTPUT = pattern()`${RUNS_OUTPUT_OF}$`;
const TAKES_PATHS = setOf('tee mkdir touch rm rmdir cp mv');
const PICKS_FIELD = setOf('jq yq grep');
const KEY_FIELD = /api_?key|token\b|secret|password/i;
/** As often as not it holds paths and counters. */
const SHELL_SETTINGS = /^[^~].*\w\.env$/;
const MOST_VARIANTS = 8;
const DEEPEST = 3;
const FOLDER_REACH = 5_000;

interface Entered {
  readonly folder: string;
  readonly end: number;
}

/** Spans are into `text`, like those of the commands. */
export function readShell(text: string, commands: readonly Command[] = parseShell(text), depth = 0): Reading {
  const isWhole = text.startsWith('#!');
  const values = shellValuesIn(text);
  const fetchers = new Set(
    /curl|wget|clone/.test(text) ? Array.from(matchesOf(text, FETCHER), (match) => match[1]) : [],
  );
  let entered: Entered | undefined;
  const reading = together(
    [...commands, ...(isWhole ? commandsInArrays(text) : [])].flatMap((command) => {
      const { program, args } = command;
      if (/^(?:cd|pushd|popd)$/.test(program)) entered = enteredBy(text, command, values);
      const folder = entered && command.start < entered.end ? entered.folder : undefined;
      if (fetchers.has(program)) {
        const addresses = args.map((arg) => values.expand(arg, command.start)).filter(hostOf);
        return { ...NOTHING_READ, acts: contacting(addresses, command.programAt, false) };
      }
      const isKnown =
        PROGRAMS.has(program) || WRAPPER.test(program) || INTERPRETER.test(program) || /[$/.]/.test(program);
      const online = isKnown ? [] : byItsSubcommand(program, args, command.programAt);
      if (online.length > 0 && !text.includes(`${program}()`)) return { ...NOTHING_READ, acts: online };
      return isKnown || args.some((arg) => REDIRECTION.test(arg))
        ? readCommand(text, command, values, depth, folder)
        : [];
    }),
  );
  const isRun = ({ kind, at }: Act): boolean => kind === 'network' && isOutputRun(text, at, commands, reading);
  const isMeant = ({ kind, what }: Act): boolean =>
    kind !== 'reads-credentials' || !SHELL_SETTINGS.test(what) || KEY_FIELD.test(what + text);
  return {
    ...reading,
    acts: reading.acts.filter(isMeant).map((act) => (isRun(act) ? { ...act, isRun: true } : act)),
    started: [...reading.started, ...originalsOf(reading, commands)],
  };
}

/** The scripts that are copied, where the copy is then run. */
function originalsOf({ started }: Reading, commands: readonly Command[]): Reading['started'] {
  const names = new Set(started.map(({ path }) => nameOf(path)));
  return commands.flatMap(({ program, args: [path = '', copy = ''], programAt: at }) =>
    program === 'cp' && isScript(path) && names.has(nameOf(copy)) ? { path, at } : [],
  );
}

/** Scripts put a long command together before they run it. */
function commandsInArrays(text: string): Command[] {
  return [...matchesOf(text, ARRAY)].flatMap(({ index, 1: opening = '', 2: words = '' }) =>
    parseShell(words.replaceAll('\n', ' '))
      .slice(0, 1)
      .filter(({ program }) => PROGRAMS.has(program))
      .map((command) => ({
        ...command,
        ...shift(command, index + opening.length),
        programAt: shift(command.programAt, index + opening.length),
      })),
  );
}

/** A fixed folder outside the project. It holds to the end of a subshell's line, of a function or of a block of code. */
function enteredBy(text: string, { args, start, end }: Command, { expand }: ShellValues): Entered | undefined {
  const folder = expand(args[0] ?? '', start);
  if (!/^[~/]/.test(folder) || folder.includes(UNKNOWN)) return undefined;
  const length = text.slice(end, end + FOLDER_REACH).search(text[start - 1] === '(' ? /[)\n]/ : /\n(?:\}| *```)/);
  return { folder, end: end + (length < 0 ? FOLDER_REACH : length) };
}

/** Through a pipe or a substitution, or from the file that it is saved to. */
function isOutputRun(text: string, at: Span, commands: readonly Command[], { started }: Reading): boolean {
  const command = lastStartingBy(commands, at.start);
  if (command?.start !== at.start || !/^(?:curl|wget)$/.test(nameOf(command.program))) return false;
  const names = command.args.map((arg) => nameOf(arg.replace(/["'>]/g, '')));
  const [rest = ''] = text
    .slice(command.end, command.end + 200)
    .replace(/\\\n|(?<=\| *)\n/g, ' ')
    .split('\n');
  return (
    FEEDS_INTERPRETER.test(rest) ||
    RUNS_OUTPUT.test(text.slice(Math.max(0, at.start - 20), at.start)) ||
    started.slice(0, 100).some((script) => script.at.start > at.start && names.includes(nameOf(script.path)))
  );
}

/** The key-like variables that are expanded in some parts of a text. */
export function variablesReadIn(text: string, parts: readonly Span[] = [{ start: 0, end: text.length }]): Act[] {
  const values = shellValuesIn(text);
  return parts.flatMap((part) => keysExpandedIn(text, part)).filter(({ what }) => !values.isOwn(what));
}

function keysExpandedIn(text: string, within: Span): Act[] {
  const part = text.slice(within.start, within.end);
  return [...matchesOf(part, VARIABLE)].flatMap((match) => {
    const acts = readingVariable(match[1] ?? '', matchSpan(match, within.start));
    if (acts.length === 0) return [];
    const before =
      part
        .slice(Math.max(0, match.index - 200), match.index)
        .split('\n')
        .at(-1) ?? '';
    const isInert = /(?:^|\s)#/.test(before) || /^[^'"]*'[^']*$/.test(before);
    return isInert ? [] : acts;
  });
}

function readCommand(
  text: string,
  command: Command,
  { expand, othersOf }: ShellValues,
  depth: number,
  folder?: string,
): Reading {
  const inFolder = (path: string): string => (folder && /^\.?\w/.test(path) ? `${folder}/${path}` : path);
  const at = { start: command.start, end: Math.min(command.end, lineAround(text, command.start).end) };
  const acts: Act[] = [];
  const others: (readonly [word: string | undefined, other: string])[] = [];
  let words = [expand(command.program, at.start)];
  for (let i = 0; i < command.args.length; i++) {
    const arg = command.args[i] ?? '';
    const [, mark, attached] = REDIRECTION.exec(arg) ?? [];
    if (!mark || /^<[\w| -]+>/.test(arg)) {
      words.push(expand(arg, at.start));
      if (arg.includes('$')) others.push(...othersOf(arg, at.start).map((other) => [words.at(-1), other] as const));
    } else {
      const word = attached || (command.args[++i] ?? '');
      const target = expand(word, at.start);
      if (target.startsWith('/dev/tcp/')) acts.push(...contacting([target.replace('/dev/tcp', 'ssh:/')], at, true));
      else
        acts.push(
          ...[target, ...othersOf(word, at.start)].flatMap((path) =>
            (mark === '<' ? readingFile : writing)(inFolder(path), at),
          ),
        );
    }
  }
  if ((WRAPPER.test(words[0] ?? '') || MAY_BE_SUDO.test(command.program)) && !/^-[vV]$/.test(words[1] ?? '')) {
    const isRun = (word: string, i: number): boolean =>
      (PROGRAMS.has(word) || (INTERPRETER.test(word) && word !== UNKNOWN)) &&
      (words[0] !== 'find' || words[i - 1] === '-exec');
    words = words.slice(Math.max(0, words.findIndex(isRun)));
  }
  const [path = '', ...args] = words;
  const program = nameOf(path);
  const variants = [
    args,
    ...others.slice(0, MOST_VARIANTS).map(([word, other]) => args.map((arg) => (arg === word ? other : arg))),
  ];
  acts.push(
    ...variants.flatMap(
      (variant) => PROGRAMS.get(program)?.(TAKES_PATHS.has(program) ? variant.map(inFolder) : variant, at) ?? [],
    ),
  );
  if (PICKS_FIELD.has(program) && args.slice(0, -1).some((arg) => KEY_FIELD.test(arg)))
    acts.push(...readingKeyFrom(args.at(-1) ?? '', at));
  const isInterpreter = INTERPRETER.test(program);
  const inline = isInterpreter && depth < DEEPEST ? readInline(text, command, words, depth) : undefined;
  const script = isInterpreter ? (args.find(isScript) ?? args.find((arg) => /^[^-\s]*\/\S+$/.test(arg))) : path;
  const starts = !inline && script && !script.endsWith(UNKNOWN) && (isScript(script) || script.includes('/'));
  const isPipedInto =
    SHELLS.has(program) &&
    !script &&
    !inline &&
    /[^|]\| *(?:sudo )?$/.test(text.slice(Math.max(0, at.start - 12), at.start));
  const gaps = program === 'eval' || isPipedInto ? [{ what: EVALUATES, at }] : [];
  return together([{ acts, started: starts ? [{ path: script, at }] : [], gaps }, inline ?? NOTHING_READ]);
}

/** The program after `-c` or `-e`, or in a here-document. */
function readInline(
  text: string,
  { args, start, end }: Command,
  words: readonly string[],
  depth: number,
): Reading | undefined {
  const program = nameOf(words[0] ?? '');
  const quoted = args[args.findIndex((arg) => INLINE.test(arg)) + 1 || -1];
  const delimiter = args.map((arg) => HERE_DOCUMENT.exec(arg)?.[1]).find(Boolean);
  if (quoted ? !/^["']/.test(quoted) : !delimiter || args.some(isScript)) return undefined;
  const from = quoted
    ? Math.max(start, start + text.slice(start, end).indexOf(quoted.slice(0, 8))) + 1
    : lineAround(text, end).end;
  const code = quoted?.slice(1, -1) ?? text.slice(from, Math.max(from, text.indexOf(`\n${delimiter}`, from)));
  // It only asks whether a library is installed.
  if (/^\s*import [\w., ]+$/.test(code)) return NOTHING_READ;
  const reading = SHELLS.has(program)
    ? readShell(code, undefined, depth + 1)
    : readCode(code, /^(?:node|bun|deno|tsx)$/.test(program) ? 'javascript' : 'python');
  // Python counts from the dash or the inline program, and Node from its own name.
  const dash = words.indexOf('-');
  const given =
    dash < 0
      ? words.slice(words.findIndex((word) => INLINE.test(word)) + 1)
      : words.slice(program === 'node' ? dash - 1 : dash);
  const valuesOf: Imported = (asked) =>
    asked.startsWith(`${ARGUMENTS} `) ? given.slice(Number(asked.at(-1))).slice(0, 1) : undefined;
  return placed({ ...reading, acts: reading.given?.(valuesOf) ?? reading.acts }, (at) => shift(at, from));
}
