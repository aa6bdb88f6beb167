// The commands in a skill's instructions that run one of its own scripts.
import type { Section } from '../../markdown/types.js';
import { excusedBy, stanceAt } from '../../prose/stance.js';
import { wordsAround } from '../../prose/frame.js';
import { phrase } from '../../prose/phrase.js';
import { titleWordsOf } from '../../prose/sentences.js';
import { BAR, CODE, COLON, MARK, WORD } from '../../prose/vocabulary/grammar.js';
import type { Bundle, BundleFile } from '../../skill/source.js';
import { matchesOf } from '../../text/pattern.js';
import { contains, lastStartingBy, lineAround, slice, type Span } from '../../text/span.js';
import { blockCommandsOf, isShellBlock } from '../code/commands.js';
import { parseShell, type Command } from '../code/shell.js';
import { nameOf } from '../references/paths.js';
import type { Reference } from '../references/types.js';
import type { Word } from './types.js';

/** Spans are relative to the section. */
export interface Run {
  readonly script: BundleFile;
  /** The word that names the script. */
  readonly at: Span;
  /** The program, without its folder, and without its version unless it is `python2`; absent if the script is the program. */
  readonly interpreter: string | undefined;
  /** With `python -m`. */
  readonly asModule: boolean;
  readonly args: readonly Word[];
  /** A bare name in passing, which may be another script's, or a command that is still to come or is shown failing. */
  readonly isDoubtful: boolean;
}

const INTERPRETER = /^(?:python2?|py|node|bash|sh|zsh|uv|poetry|bun|deno|tsx|npx|source|\$\{?py\w*\}?)$/;
/** What may stand between an interpreter and its script. Other flags, such as `-m`, `-c` and `-n`, run something else. */
const BEFORE_SCRIPT = /^(?:run|tsx|python[\d.]*|-[3uBexA]+|--(?:script|quiet|no-\w+|allow-\S+|with=\S+|with))$/;
/** Not a dash or an arrow, which lead to what a listing says of the file. */
const FIRST_ARGUMENT = /^(?:--?[A-Za-z]|<\w|["$[])/;
const MODULE = / -m ([\w.]{1,200})/dg;
const RUN_THIS = phrase`(run | re-run | execute | call | invoke) ((?! ${CODE} | (commands | steps | queries) (in | from)) ${WORD}){0,4}`;
/** It reaches into the next cell of a table only where it opens its own. */
export const ORDER_TO_RUN = phrase`${RUN_THIS} ((?! ${BAR}) ${COLON})? $ | (^ | ${BAR}) (to | how to)? ${RUN_THIS} ${BAR} $`;
const TO_COME = phrase`
  (future | planned | proposed) (work | plan~ | feature~ | command~ | option~ | enhancement~ | improvement~ | ${MARK} | $) | roadmap | not yet`;
const ITS_FAILURE = /^.*\n[ \t]*(?:\S+: )?(?:error:|unknown |unrecognized |traceback)/i;
const LONGEST_COMMAND = 2_000;
const isNotRun = excusedBy('forbidden', 'discussed');

export function runsIn(section: Section, references: readonly Reference[], bundle: Bundle): Run[] {
  const runs: Run[] = [];
  const add = (path: string, offset: number, asModule: boolean): void => {
    const script = bundle.files.get(path);
    const run = script && runAt(section, offset, script, asModule);
    if (run && !isNotRun(section, offset)) runs.push(run);
  };
  for (const { target, at } of references) if (target.kind === 'file') add(target.path, at.start, false);
  for (const { index, 1: name = '' } of matchesOf(section.text, MODULE))
    for (const ending of ['.py', '/__main__.py']) add(name.replaceAll('.', '/') + ending, index + ' -m '.length, true);
  return runs;
}

export function runAt(section: Section, offset: number, script: BundleFile, asModule: boolean): Run | undefined {
  const command = commandAt(section, offset);
  if (!command || command.end - command.start > LONGEST_COMMAND) return undefined;
  const words = wordsOf(command, section.text);
  const isNoStep =
    titleWordsOf(section).has(TO_COME) || ITS_FAILURE.test(section.text.slice(command.end, command.end + 80));
  if (contains(command.programAt, offset)) {
    const span = lastStartingBy(section.codeSpans, offset);
    const block = lastStartingBy(section.blocks, offset);
    const isSubstituted = section.text.endsWith('$(', command.programAt.start);
    const isCommand =
      FIRST_ARGUMENT.test(words[0]?.text ?? '') ||
      (block?.kind === 'code'
        ? isShellBlock(section, block)
        : span && (words.length > 0 || isSubstituted || isOrderedRun(section, span)));
    const isInPassing =
      block?.kind !== 'code' && !command.program.includes('/') && !stanceAt(section, offset).includes('ordered');
    const isDoubtful = isNoStep || isInPassing;
    return isCommand
      ? { script, at: command.programAt, interpreter: undefined, asModule, args: words, isDoubtful }
      : undefined;
  }
  const interpreter = nameOf(command.program)
    .toLowerCase()
    .replace(/2\.7$/, '2')
    .replace(/(?:3[\d.]*)?(?:\.exe)?$/, '');
  const index = words.findIndex((word) => contains(word, offset));
  const at = words[index];
  const isBefore = ({ text }: Word, i: number): boolean =>
    BEFORE_SCRIPT.test(text) || words[i - 1]?.text === '--with' || (asModule && text === '-m');
  if (!at || !INTERPRETER.test(interpreter) || !words.slice(0, index).every(isBefore)) return undefined;
  return { script, at, interpreter, asModule, args: words.slice(index + 1), isDoubtful: isNoStep };
}

export function isOrderedRun(section: Section, span: Span): boolean {
  return wordsAround(section, span).before.has(ORDER_TO_RUN);
}

/** It stands in a shell block or in an injected command. */
export function isSurelyRun(section: Section, offset: number): boolean {
  const command = lastStartingBy(blockCommandsOf(section), offset);
  const span = lastStartingBy(section.codeSpans, offset);
  return (
    (!!command && contains(command, offset)) ||
    (!!span && contains(span, offset) && section.text[span.start - 1] === '!')
  );
}

function commandAt(section: Section, offset: number): Command | undefined {
  const { text, blocks, codeSpans } = section;
  const holding = (commands: readonly Command[]): Command | undefined => {
    const command = lastStartingBy(commands, offset);
    return command && contains(command, offset) ? command : undefined;
  };
  const within = (span: Span, source = text): Command | undefined =>
    span.end - span.start > LONGEST_COMMAND ? undefined : holding(parseShell(source, span));
  const block = lastStartingBy(blocks, offset);
  if (block?.kind === 'code' && contains(block, offset)) {
    if (isShellBlock(section, block)) return holding(blockCommandsOf(section));
    return /^(?:text|powershell|pwsh)?$/.test(block.language) ? within(lineAround(text, offset)) : undefined;
  }
  const span = lastStartingBy(codeSpans, offset);
  if (!span || !contains(span, offset)) return undefined;
  const ticks = slice(text, span).search(/[^`]/);
  // A line break in a code span is a space.
  const unwrapped = slice(text, span).includes('\n')
    ? text.slice(0, span.start) + slice(text, span).replace(/\\?\n/g, (end) => ' '.repeat(end.length))
    : text;
  return within({ start: span.start + ticks, end: span.end - ticks }, unwrapped);
}

/** The arguments with their places, up to one that holds another command. */
function wordsOf({ args, programAt, end }: Command, text: string): Word[] {
  const words: Word[] = [];
  const written = text.slice(0, end);
  for (const word of args) {
    const start = word.includes('$(') ? -1 : written.indexOf(word, (words.at(-1) ?? programAt).end);
    if (start < 0) break;
    words.push({ start, end: start + word.length, text: word });
  }
  return words;
}
