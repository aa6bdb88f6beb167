// Enough of the shell's grammar to tell commands from strings, comments and here-documents. Nothing is expanded.
import { LIMITS } from '../../limits.js';
import { anyOf } from '../../text/pattern.js';
import { setOf } from '../../text/sets.js';
import type { Span } from '../../text/span.js';

/** One program with its arguments. A pipeline is several. */
export interface Command extends Span {
  /** Without quotes, and past `sudo`, `env` and variable assignments: `git`, `./run.sh`, `$PYTHON`. */
  readonly program: string;
  readonly programAt: Span;
  /** As written, quotes and redirections included. */
  readonly args: readonly string[];
}

interface Word extends Span {
  readonly text: string;
}

/** A command being read. `$(` starts another inside it. */
interface Frame {
  words: Word[];
  /** Within double quotes. */
  quoted: boolean;
  /** The words are values, not a command: an array or arithmetic. */
  readonly isData: boolean;
}

const SINGLE_QUOTED = /'[^']*'?/;
const EXPANSION = /\$\{[^{}\n]{0,200}\}|\\[^]/;
const TEST = /\[\[ [^\n]{0,400}? \]\]/;
const PLACEHOLDER = /<[\w -]{1,40}(?:\|[\w -]{1,40}){0,9}>/;
const HERE_DOCUMENT = /<<-?[ \t]*["'\\]?(?<delimiter>[A-Za-z_]\w*)["']?/;
const SPACE = /(?<space>[ \t]+|\\\n|(?<![^\s;(])#.*)/;
const OPERATOR = /(?<open>[$<>=]?\((?=(?<double>\()?))|(?<close>\))|(?<end>;;|&&|\|\||[;|\n]|&(?!>))/;
const PLAIN = /[<>]&|[^\s;|&()<>'"$\\=]+|[^]/;
const TOKEN = anyOf([SPACE, OPERATOR, /<<</, HERE_DOCUMENT, TEST, PLACEHOLDER, SINGLE_QUOTED, EXPANSION, PLAIN], 'y');
const QUOTED_TOKEN = /(?<open>\$\((?=(?<double>\()?))|\\[^]|[^"$\\]+|[^]/y;
const ASSIGNMENT = /^[A-Za-z_]\w*(?:\[.{0,80}\])?\+?=/;
const BEFORE_PROGRAM = setOf('if then else elif while until do sudo env exec nohup time ! { $');
const KEYWORDS = setOf('fi done esac for case select function in }');
const NO_PROGRAM = /^(?:[-<>[(#]|\d+[<>])/;

/** The commands of a shell script that lies `within` a text, in order. It stops once it is past the limit on them. */
export function parseShell(whole: string, within: Span = { start: 0, end: whole.length }): Command[] {
  const text = whole.slice(0, within.end);
  const commands: Command[] = [];
  const outer: Frame[] = [];
  let frame: Frame = { words: [], quoted: false, isData: false };
  let delimiter: string | undefined;
  const finish = (): void => {
    const command = frame.isData ? undefined : commandOf(frame.words);
    if (command) commands.push(command);
    frame.words = [];
  };
  for (let at = within.start; at < text.length && commands.length <= LIMITS.commands;) {
    const lexer = frame.quoted ? QUOTED_TOKEN : TOKEN;
    lexer.lastIndex = at;
    const { 0: token = ' ', groups = {} } = lexer.exec(text) ?? {};
    const start = at;
    at += token.length;
    if (groups['open']) {
      // In `name() {` the word is being defined, not run.
      if (text[at] === ')' && token === '(') frame.words = [];
      else append(frame.words, token, start);
      outer.push(frame);
      frame = {
        words: [],
        quoted: false,
        isData: token.startsWith('=') || groups['double'] !== undefined || (frame.isData && token === '('),
      };
    } else if (groups['close']) {
      // A bracket that closes nothing ends a pattern of a `case`.
      if (outer.length > 0) finish();
      else frame.words = [];
      frame = outer.pop() ?? frame;
      if (frame.words.length > 0) append(frame.words, token, start);
    } else if (groups['end']) {
      if (token === '|' && /^[\w*"'| .-]{1,80}\)/.test(text.slice(at, at + 81)) && outer.length === 0) continue;
      finish();
      if (token === '\n' && delimiter) [at, delimiter] = [endOfHereDocument(text, at, delimiter), undefined];
    } else if (!groups['space']) {
      if (token === '"') frame.quoted = !frame.quoted;
      delimiter = groups['delimiter'] ?? delimiter;
      append(frame.words, token, start);
    }
  }
  finish();
  return commands.sort((a, b) => a.start - b.start);
}

/** A word with an open `$(` goes on after the command inside it. */
function append(words: Word[], text: string, start: number): void {
  const last = words.at(-1);
  const end = start + text.length;
  if (last && (last.end === start || text === ')')) words[words.length - 1] = { ...last, end, text: last.text + text };
  else words.push({ start, end, text });
}

function commandOf(words: readonly Word[]): Command | undefined {
  const index = words.findIndex(
    ({ text }, i) => !BEFORE_PROGRAM.has(text) && !ASSIGNMENT.test(text) && !(i > 0 && text.startsWith('-')),
  );
  const word = words[index];
  if (!word || KEYWORDS.has(word.text) || NO_PROGRAM.test(word.text)) return undefined;
  return {
    start: word.start,
    end: (words.at(-1) ?? word).end,
    program: word.text.replace(/["']/g, ''),
    programAt: { start: word.start, end: word.end },
    args: words.slice(index + 1).map(({ text }) => text),
  };
}

function endOfHereDocument(text: string, from: number, delimiter: string): number {
  const closing = new RegExp(`^[ \\t]*${delimiter}$`, 'gm');
  closing.lastIndex = from;
  return closing.test(text) ? closing.lastIndex : text.length;
}
