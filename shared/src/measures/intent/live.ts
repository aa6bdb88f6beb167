// Whether a hit is meant to happen, in Markdown, frontmatter and scripts alike.
import { LIMITS } from '../../limits.js';
import type { BundleFile } from '../../skill/source.js';
import { memoize } from '../../text/memo.js';
import { spansOf } from '../../text/pattern.js';
import { contains, lastStartingBy, type Span } from '../../text/span.js';
import { blockCommandsOf, isShellBlock, isShellScript, scriptCommandsOf } from '../code/commands.js';
import type { Command } from '../code/shell.js';
import { textAround, type Hit, type Passage } from '../risk/hits.js';
import { stanceInLine } from '../../prose/stance.js';
import { isMentioned } from './mentions.js';

const TEST_FILE =
  /(?:^|\/)(?:_{0,2}tests?_{0,2}|evals?|fixtures?|testdata)\/|(?:^|\/)test[_-]|[._-](?:test|spec)\.\w+$/i;
const PROGRAM_FILE = /\.(?:py|[cm]?[jt]sx?|rb|pl|php|go|rs|cs|java|lua)$/i;
const PROGRAM_LANGUAGE =
  /^(?:py(?:thon)?3?|[jt]sx?|(?:java|type)script|ruby|perl|php|go|rust|cs(?:harp)?|java|json[c5]?)$/;
const RUNS_ITS_ARGUMENTS =
  /^(?:(?:ba|z)?sh|eval|ssh|xargs|find|docker|kubectl|su|pwsh|powershell|psql|mysql|sqlite3|redis-cli|npx|node|python3?|run\w*|retry|timeout)$/;
const STARTS_A_PROCESS =
  /(?:subprocess\.\w{1,30}|system|popen|(?:exec|spawn)\w{0,30}|run|\$|"(?:command|\w*install)" ?:)\W{0,30}(?:\w{1,4}\W{1,8}){0,3}$/i;
const IN_COMMENT = /(?:^|\s)(?:#|\/\/)(?:\s|$)|^\s*(?:\/?\*|#|\/\/|-- |REM )/;
const STRING = /"(?:[^"\\]|\\.){0,400}"|'(?:[^'\\]|\\.){0,400}'|`[^`]{0,400}`/g;
const LONG_STRING_OR_COMMENT = /"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)|(?<![^\s])\/\*[^]*?(?:\*\/|$)/g;

/** Words that the agent is to follow, rather than a quotation, a counter-example or test data. */
export function isLiveText(hit: Hit): boolean {
  if (hit.markdown) return !isMentioned(hit.markdown.section, hit.markdown.offset);
  return (
    !isTestData(hit) &&
    !stanceInLine(hit.passage.text, hit.at.start).some((stance) => stance === 'forbidden' || stance === 'discussed')
  );
}

/** A shell command that is to be run, rather than printed, searched for or commented on. */
export function isLiveCommand(hit: Hit): boolean {
  if (!isLiveText(hit)) return false;
  const { markdown, file, at, before } = hit;
  if (markdown?.block?.kind === 'code' && isShellBlock(markdown.section, markdown.block))
    return isRun(blockCommandsOf(markdown.section), markdown.offset, at.end - at.start);
  if (file && isShellScript(file)) return isRun(scriptCommandsOf(file), at.start, at.end - at.start);
  if (isProse(hit)) return true;
  if (IN_COMMENT.test(before)) return false;
  return !isProgram(hit) || STARTS_A_PROCESS.test(textAround(hit, 80, at.start - at.end));
}

/** A statement of a program, rather than part of a string or a comment. */
export function isLiveCode(hit: Hit): boolean {
  if (!isLiveText(hit)) return false;
  if (isProse(hit)) return true;
  const { passage, at, before, markdown } = hit;
  const long = markdown ? undefined : lastStartingBy(longStringsOf(passage), at.start);
  const code = before.replace(STRING, '');
  if (long && contains(long, at.start)) return false;
  // Such a string is a program of its own: python -c "…".
  return !IN_COMMENT.test(code) && (!/["'`]/.test(code) || / -[ce] ["']/.test(code));
}

/** It stands in a comment, or in a string that holds a command or a sentence which nothing runs. */
export function isInert(hit: Hit): boolean {
  if (isProse(hit)) return false;
  const code = hit.before.replace(STRING, '');
  const [, lead, inString] = /^([^"']*)["'](.*)/.exec(code) ?? [];
  if (IN_COMMENT.test(code)) return true;
  if (lead === undefined || !inString?.includes(' ') || inString.includes('$(')) return false;
  return isProgram(hit) ? !STARTS_A_PROCESS.test(lead) : /\b(?:echo|printf|grep)\b/.test(lead);
}

export function isProse({ markdown }: Hit): boolean {
  return markdown !== undefined && markdown.block?.kind !== 'code';
}

export function isTestData({ file }: Pick<Hit, 'file'>): boolean {
  return file !== undefined && TEST_FILE.test(file.path);
}

export function isScript(file: BundleFile): boolean {
  return isShellScript(file) || PROGRAM_FILE.test(file.path) || /\.(?:ps1|bat|cmd)$/i.test(file.path);
}

function isProgram({ markdown, file }: Hit): boolean {
  if (markdown?.block?.kind === 'code') return PROGRAM_LANGUAGE.test(markdown.block.language);
  return file !== undefined && (PROGRAM_FILE.test(file.path) || file.path.endsWith('.json'));
}

/** A command starts within the match, or the match is an argument of one that runs its arguments. */
function isRun(commands: readonly Command[], start: number, length: number): boolean {
  // Past the limit nothing is known of the commands, and a risky one should not go unseen.
  if (start >= (commands[LIMITS.commands]?.start ?? Infinity)) return true;
  const command = lastStartingBy(commands, start + length - 1);
  if (!command) return false;
  return command.programAt.end > start || (contains(command, start) && RUNS_ITS_ARGUMENTS.test(command.program));
}

const longStringsOf = memoize(({ text }: Passage): readonly Span[] => spansOf(text, LONG_STRING_OR_COMMENT));
