// The commands that Python, JavaScript and TypeScript start, each as its words.
import { matchesOf } from '../../text/pattern.js';
import { lineAround, matchSpan, slice, type Span } from '../../text/span.js';
import { parseShell } from '../code/shell.js';
import { argumentsAt, type Code } from './code-text.js';
import { PROGRAMS } from './programs.js';
import { hostOf } from './subjects.js';
import { UNKNOWN } from './types.js';

type Evaluate = (span: Span) => string[];

interface Started {
  readonly words: string[];
  readonly at: Span;
}

const TEMPLATE = /\$(?:\(\{[^`]{0,200}?\}\))?`([^`]{1,400})`/g;
const STARTS_PROCESSES = /subprocess|child_process|Bun\.spawn|execa|\$`/;
const LIST = /(?:\[|\((?<=\b_?(?:run|sh|exec)\w{0,12}\())\s*["']([\w-]{2,20})["']\s*(?:,|\] \+)/g;
/** Where a list of programs stands, rather than a command. */
const NAMES_PROGRAMS = /(?:\bin|\bof|: )\s*$/;
const LINE =
  /\b(\w{1,40})\(\s{0,40}f?(["'`])((?:cd [^&\n]{1,80}&& )?(?:git|gh|curl|wget|ssh|scp|rsync|aws|gcloud|az|kubectl) (?:(?!\2)[^\n]){1,300})/g;
const ONLY_SAYS = /print|log|echo|say|info|warn|err|fail|die|hint|note|step|ok|msg|show|check|test|add/i;
/** A variable may hold the program's path, as in `cmd = [curl, "-s"]`. */
const BEGUN = /\b\w{0,20}(?:cmd|command|argv) ?= ?(?=\[(?:([a-z]{2,20})(?:_bin|_path)?,)?)/g;
const MOST_LISTS = 200;

/** Those of a call, from a list or from one string. A helper may leave out the `program` that it is for. */
export function commandsOf(code: Code, args: readonly Span[], evaluate: Evaluate, program?: string): string[][] {
  const [first, second] = args;
  if (!first) return [];
  const list = itemsOf(code, first, evaluate) ?? itemsOf(code, listAssignedTo(first, code), evaluate);
  if (program) return [[program, ...(list ?? args.flatMap((arg) => evaluate(arg)[0]?.split(' ') ?? []))]];
  if (list) return [list];
  const more = itemsOf(code, second, evaluate) ?? itemsOf(code, second && listAssignedTo(second, code), evaluate) ?? [];
  return wordsIn(evaluate(first)[0] ?? '').map((words) => [...words, ...more]);
}

function wordsIn(line: string): string[][] {
  return parseShell(line).map(({ program, args }) => [program, ...args.map((arg) => arg.replace(/["']/g, ''))]);
}

/** In a script that starts processes, a list that opens with a known program is one, whichever helper it is handed to. */
export function commandsIn(code: Code, evaluate: Evaluate): Started[] {
  const { text } = code;
  return STARTS_PROCESSES.test(text)
    ? [...inTemplates(code), ...inLists(code, evaluate), ...inBegunLists(code, evaluate), ...inLines(code)]
    : [];
}

/** A command line that is given to a function of the script's own. */
function inLines({ text, bare }: Code): Started[] {
  return [...matchesOf(text, LINE)].slice(0, MOST_LISTS).flatMap((match) => {
    const [, name = '', , line = ''] = match;
    const isOwn = ['def', 'function', 'const'].some((keyword) => bare.includes(`${keyword} ${name}`));
    if (!isOwn || bare[match.index] === ' ' || ONLY_SAYS.test(name)) return [];
    return wordsIn(line.replace(/\$?\{[^{}]*\}/g, UNKNOWN))
      .filter((words) => words[0] !== 'curl' || words.some(hostOf))
      .map((words) => ({ words, at: matchSpan(match) }));
  });
}

/** As Bun, execa and zx run them. */
function inTemplates({ text, bare }: Code): Started[] {
  return [...matchesOf(text, TEMPLATE)]
    .filter(({ index }) => bare[index] === '$')
    .flatMap((match) =>
      wordsIn((match[1] ?? '').replace(/\$\{[^{}]*\}/g, UNKNOWN)).map((words) => ({ words, at: matchSpan(match) })),
    );
}

function inLists(code: Code, evaluate: Evaluate): Started[] {
  const { text, bare } = code;
  return [...matchesOf(text, LIST)]
    .filter(({ index, 1: program = '' }) => bare[index] !== ' ' && PROGRAMS.has(program))
    .slice(0, MOST_LISTS)
    .flatMap(({ index: start, 0: opening }) => {
      const at = { start, end: lineAround(text, start).end };
      const words = argumentsAt(code, start).map((item) => evaluate(item)[0] ?? UNKNOWN);
      if (opening.endsWith('+')) words.push(UNKNOWN);
      // The rest may be a list, which is read with its call.
      if (opening.startsWith('(') && !/^\s*["']/.test(text.slice(start + opening.length, at.end))) return [];
      const [, next = ''] = words;
      const isCommand =
        next.startsWith('-') ||
        (!NAMES_PROGRAMS.test(text.slice(Math.max(0, start - 8), start)) && words.some(isArgument));
      return isCommand ? { words, at } : [];
    });
}

function inBegunLists(code: Code, evaluate: Evaluate): Started[] {
  return [...matchesOf(code.text, BEGUN)].slice(0, MOST_LISTS).flatMap((match) => {
    const at = matchSpan(match);
    const [first = '', ...rest] = itemsOf(code, { start: at.end, end: at.end + 1 }, evaluate) ?? [];
    const program = match[1] && PROGRAMS.has(match[1]) ? match[1] : first;
    // Arguments may be added to it later.
    return code.bare[at.start] === ' ' ? [] : { words: [program, ...(rest.length > 0 ? rest : [UNKNOWN])], at };
  });
}

/** Not just one more name in a list of tools. */
function isArgument(word: string): boolean {
  return /[/…]/.test(word) || /^(?:-|(?:api|pr|issue|repo|push|pull|fetch|clone|install|get)$)/.test(word);
}

function itemsOf(code: Code, span: Span | undefined, evaluate: Evaluate): string[] | undefined {
  const open = span ? span.start + slice(code.bare, span).search(/\S/) : -1;
  return code.bare[open] === '[' ? argumentsAt(code, open).map((item) => evaluate(item)[0] ?? UNKNOWN) : undefined;
}

function listAssignedTo(argument: Span, { bare }: Code): Span | undefined {
  const name = slice(bare, argument).trim();
  const index = /^\w+$/.test(name) ? bare.lastIndexOf(` ${name} = [`, argument.start) : -1;
  const start = index + name.length + ' = '.length + 1;
  return index < 0 ? undefined : { start, end: start + 1 };
}
