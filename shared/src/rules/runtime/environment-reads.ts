// Where a script counts on a variable of Claude Code being in its environment.
import { isShellScript, scriptCommandsOf } from '../../measures/code/commands.js';
import { documentOf } from '../../skill/document.js';
import type { BundleFile } from '../../skill/source.js';
import { memoize } from '../../text/memo.js';
import { matchesOf } from '../../text/pattern.js';
import { contains, lineAround, matchSpan, type Span } from '../../text/span.js';

export interface EnvironmentRead extends Span {
  readonly name: string;
}

interface Occurrence extends EnvironmentRead {
  /** The line on either side of the name. */
  readonly before: string;
  readonly after: string;
}

const NAME = /\bCLAUDE_(?:PLUGIN_ROOT|PLUGIN_DATA|SKILL_DIR)\b/g;
const COMMENT = /^\s*(?:#|\/\/|\/?\*)/;
const LOOK_UP = /(?:(?:environ|ENV|env)\[["']|(?:environ\.get|getenv|env\.get)\(["']|process\.env\.)$/;
const CHOOSES = /\b(?:if|or|unless)\b|\|\||\?|&&/;
const HOLDER = /^\s*(?:\w+ )?(\w+) ?=/;
const REACH = 200;

/** The first, unless the script anywhere provides for the variable's absence. */
export const environmentReadOf = memoize((file: BundleFile): EnvironmentRead | undefined => {
  const { text } = documentOf(file);
  const occurrences = Array.from(matchesOf(text, NAME), (match): Occurrence => {
    const { start, end } = matchSpan(match);
    const line = lineAround(text, start);
    const before = text.slice(Math.max(line.start, start - REACH), start);
    return { start, end, name: match[0], before, after: text.slice(end, Math.min(line.end, end + REACH)) };
  }).filter(({ before }) => !COMMENT.test(before));
  const isShell = isShellScript(file);
  const read = occurrences.find((each) => (isShell ? isExpanded(each, file) : LOOK_UP.test(each.before)));
  if (!read || occurrences.some((each) => each.name === read.name && hasFallback(each, isShell))) return undefined;
  return isTestedLater(read, text) ? undefined : read;
});

/** In a command or an assignment, and so not in a here-document that writes some other file. */
function isExpanded({ start, before }: Occurrence, file: BundleFile): boolean {
  if (!/(?<!\\)\$\{?$/.test(before) || before.split("'").length % 2 === 0) return false;
  return HOLDER.test(before) || scriptCommandsOf(file).some((command) => contains(command, start));
}

function hasFallback({ before, after }: Occurrence, isShell: boolean): boolean {
  if (isShell) return /^(?:=|:?[-=+])/.test(after) || /(?:\[|test) (?:! )?-\w "?\$?\{?$/.test(before);
  return /^["'] ?,|^["']\] ?=(?!=)/.test(after) || CHOOSES.test(before + after);
}

function isTestedLater({ before, end }: Occurrence, text: string): boolean {
  const holder = HOLDER.exec(before)?.[1];
  const isTest = (line: string): boolean => /\b(?:if|or|except)\b|\|\||\?/.test(line);
  const below = text.slice(lineAround(text, end).end).split('\n', 20);
  return below.some((line) => line.includes('KeyError') || (holder && line.includes(holder) && isTest(line)));
}
