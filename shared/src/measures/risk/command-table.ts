// Finds commands by their words, wherever they stand: in a script, a sentence, a string or a query.
import { spansOf } from '../../text/pattern.js';
import { slice, type Span } from '../../text/span.js';

/** How many of its arguments it takes to show that a command is one of those sought; -1 if it is not. */
export type ArgumentTest = (args: readonly string[]) => number;

/** By the words that a command opens with. */
export type CommandTable = Readonly<Record<string, ArgumentTest>>;

// A stop after a word ends the sentence, while one by itself is a folder.
const WORD = /[;|&`#()]|(?:[^\s;|&`#()"'.,*]|(?<![\w*])[.*]|[.,](?=[^\s`"'])|(?<=[^\s\w])\*|"(?=\/))+/g;
const SEPARATORS = ';|&`#()';
const MOST_WORDS = 24;
const LONGEST_OPENING = 3;

export const always: ArgumentTest = () => 0;

/** Without an argument it is only named. */
export const withAny: ArgumentTest = (args) => (args.length > 0 ? 0 : -1);

export function tableOf(test: ArgumentTest, openings: readonly string[]): CommandTable {
  return Object.fromEntries(openings.map((opening) => [opening, test]));
}

/** Up to the first argument that is one of these, or for which this holds. */
export function upTo(...wanted: readonly (string | ((arg: string) => boolean))[]): ArgumentTest {
  const isWanted = (arg: string): boolean => wanted.some((one) => (typeof one === 'string' ? one === arg : one(arg)));
  return (args) => args.findIndex(isWanted) + 1 || -1;
}

export function unless(isSpared: (arg: string) => boolean, test: ArgumentTest): ArgumentTest {
  return (args) => (args.some(isSpared) ? -1 : test(args));
}

/** A group of one-letter options that holds one of these letters. */
export function shortOption(letters: string): (arg: string) => boolean {
  return (arg) => /^-[a-z]{1,8}$/i.test(arg) && Array.from(letters).some((letter) => arg.includes(letter));
}

/** Gives the search of a line for the commands of a table. */
export function commandSearchFor(table: CommandTable): (line: string) => Generator<Span> {
  const tests = new Map(Object.entries(table));
  const programs = new Set(Array.from(tests.keys(), (opening) => opening.split(' ', 1)[0]));
  return function* (line) {
    const spans = spansOf(line, WORD);
    const words = spans.map((span) => slice(line, span));
    for (const [index, program] of words.entries()) {
      if (!programs.has(program)) continue;
      const first = index + (program === 'git' && words[index + 1] === '-C' ? 3 : 1);
      const following = words.slice(first, first + MOST_WORDS);
      const rest = following.slice(
        0,
        [...following, ';'].findIndex((word) => SEPARATORS.includes(word)),
      );
      for (let length = Math.min(rest.length, LONGEST_OPENING - 1); length >= 0; length--) {
        const count = tests.get([program, ...rest.slice(0, length)].join(' '))?.(rest.slice(length)) ?? -1;
        if (count < 0) continue;
        yield { start: spans[index]?.start ?? 0, end: spans[first + length + count - 1]?.end ?? 0 };
        break;
      }
    }
  };
}
