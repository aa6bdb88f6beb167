import { execFile } from 'node:child_process';
import type { ShellComment } from '../../../../shared/src/measures/code/machine.js';
import { isPlaceholder, type ShellSource } from '../../../../shared/src/measures/code/shell-sources.js';
import { lineStartsOf } from '../../../../shared/src/text/lines.js';
import { lineAround, slice } from '../../../../shared/src/text/span.js';

/** Lines and columns start at 1, and columns count code points. */
interface JsonComment {
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
  readonly code: number;
  readonly message: string;
}

const TIMEOUT_SECONDS = 10;
const MOST_OUTPUT_BYTES = 16_000_000;
// shellcheck sees one text and no files, so it cannot follow `source`.
const UNFOLLOWED_SOURCE = [1090, 1091];
// A block is an excerpt: its variables are set and used elsewhere, and an agent sees for itself that `cd` failed.
const ONLY_TRUE_OF_WHOLE_SCRIPTS = [2034, 2154, 2164, 2168];
// Blocks tagged as shell also hold output, JSON, lists of flags and a list item's indentation. These codes say no more
// than that; a missing `fi` or a stray quote has a code of its own.
const ABOUT_OTHER_TEXT = [1036, 1039, 1056, 1064, 1065, 1070, 1072, 1073, 1083, 1088, 1089, 2188, 2215, 2287];

/** Lints text given on standard input. Rejects with a clause that says why it could not. */
export function shellcheck(program: string, source: ShellSource, signal?: AbortSignal): Promise<ShellComment[]> {
  const options = {
    signal,
    timeout: TIMEOUT_SECONDS * 1000,
    maxBuffer: MOST_OUTPUT_BYTES,
    env: { ...process.env, SHELLCHECK_OPTS: '' },
    windowsHide: true,
  };
  return new Promise((resolve, reject) => {
    const child = execFile(program, argumentsFor(source), options, (error, output, complaint) => {
      // Status 1 means that it has comments.
      const comments = !error || error.code === 1 ? commentsIn(output, source.text) : undefined;
      if (comments) resolve(comments.filter((comment) => !isPlaceholder(source, comment)));
      else if (error?.killed) reject(new Error(`shellcheck took more than ${TIMEOUT_SECONDS} seconds`));
      else reject(new Error(`shellcheck failed (${complaint.trim().split('\n')[0] || 'it gave no report'})`));
    });
    // A process that ends before reading its input is reported above.
    child.stdin?.on('error', () => undefined).end(source.text);
  });
}

function argumentsFor({ text, file }: ShellSource): string[] {
  const excluded = [UNFOLLOWED_SOURCE, file ? [] : [...ONLY_TRUE_OF_WHOLE_SCRIPTS, ...ABOUT_OTHER_TEXT]].flat();
  const dialect = file && text.startsWith('#!') ? [] : ['--shell=bash'];
  return ['--norc', '--format=json1', '--severity=warning', `--exclude=${excluded.join(',')}`, ...dialect, '-'];
}

function commentsIn(output: string, text: string): ShellComment[] | undefined {
  const starts = lineStartsOf(text);
  const offsetOf = (line: number, column: number): number => {
    const whole = lineAround(text, starts[line - 1] ?? text.length);
    const codePoints = Array.from(slice(text, whole).slice(0, 2 * column));
    return whole.start + codePoints.slice(0, column - 1).join('').length;
  };
  try {
    const { comments } = JSON.parse(output) as { comments: readonly JsonComment[] };
    return comments.map(({ line, column, endLine, endColumn, code, message }) => ({
      start: offsetOf(line, column),
      end: offsetOf(endLine, endColumn),
      code,
      message: message.trim(),
    }));
  } catch {
    return undefined;
  }
}
