// Writes a path where a shell may read it.
import { isShellBlock } from '../../measures/code/commands.js';
import type { Document } from '../../skill/document.js';
import { contains, lastStartingBy, lineAround, shift, slice, type Span } from '../../text/span.js';
import type { Follower } from './moving.js';

/** No quotation marks make these harmless everywhere. */
export const UNQUOTABLE = /["'`$\\|!\p{Cc}]/u;
const NEEDS_QUOTES = /[^\p{L}\p{M}\p{N}_./@+=,:%-]/u;
const SHELL_SCRIPT = /\.(?:(?:ba|z)?sh|ps1)$/i;
const AFTER_INTERPRETER = /(?:\b(?:python3?|node|(?:ba|z)?sh|ruby|perl|source|run)|^\s*\$) \S*$/;
const FOLDER_VARIABLE = /(?:\$\{\w+\}|\$\w+|\{\w+\})\/$/;

/** The stretch of code that a place is in, where that is or may be a command. */
export function commandAround({ file = '', text, sections }: Document, at: Span): Span | undefined {
  const line = lineAround(text, at.start);
  const { section, start = 0 } = lastStartingBy(sections, at.start) ?? {};
  const [block, span] = [section?.blocks, section?.codeSpans].map((all) =>
    lastStartingBy<Span>(all ?? [], at.start - start),
  );
  if (span && contains(span, at.start - start)) {
    const code = shift({ start: span.start + 1, end: span.end - 1 }, start);
    return /\S\s+\S/.test(`${text.slice(code.start, at.start)}x${text.slice(at.end, code.end)}`) ? code : undefined;
  }
  const isShell = section
    ? section.blocks.some((each) => each === block && each.kind === 'code' && isShellBlock(section, each))
    : SHELL_SCRIPT.test(file);
  return isShell || AFTER_INTERPRETER.test(text.slice(line.start, at.start)) ? line : undefined;
}

/** The same follower, quoted where its new text would otherwise fall apart. */
export function quoted(follower: Follower, document: Document): Follower {
  const { start, end, text: path } = follower;
  if (path === undefined || !NEEDS_QUOTES.test(path)) return follower;
  const refused = { ...follower, text: undefined, problem: 'the new name would have to be quoted by hand' };
  const { file, text, sections } = document;
  const command = commandAround(document, follower);
  const isHeader = file === undefined && start < (sections[0]?.start ?? Infinity);
  if (UNQUOTABLE.test(path) || (isHeader && /[(:]/.test(text.charAt(start - 1) + text.charAt(end)))) return refused;
  if (!command) return follower;
  const before = slice(text, { start: command.start, end: start }).replace(/\$\([^()]*\)/g, '');
  const opener = before.replace(/"[^"]*"|'[^']*'/g, '').match(/["'](.*)/);
  // Quotes around a whole command do not hold one of its words together.
  if (opener || isHeader) return opener && !/\s/.test(opener[1] ?? '') ? follower : refused;
  const variable = FOLDER_VARIABLE.exec(text.slice(command.start, start))?.[0] ?? '';
  return { ...follower, start: start - variable.length, text: `"${variable}${path}"` };
}
