// Whether a hit is meant to happen, in Markdown, frontmatter and scripts alike.
import { LIMITS } from '../../limits.js';
import { commentAround } from '../../markdown/comments.js';
import type { Block, Section } from '../../markdown/types.js';
import { stanceAt, stanceInLine, type Stance } from '../../prose/stance.js';
import { isMarkdown } from '../../skill/document.js';
import type { BundleFile } from '../../skill/source.js';
import { memoize } from '../../text/memo.js';
import { countIn, spansOf } from '../../text/pattern.js';
import { contains, lastStartingBy, slice, type Span } from '../../text/span.js';
import { blockCommandsOf, isShellBlock, isShellScript, scriptCommandsOf } from '../code/commands.js';
import type { Command } from '../code/shell.js';
import { isHousekeeping } from '../references/roles.js';
import { textAround, type Hit, type Passage } from '../risk/hits.js';
import { isCarriedOut } from './carried-out.js';

const TEST_WORDS = new Set('test tests testdata eval evals fixture fixtures'.split(' '));
const TEST_DATA_WORDS = new Set([...TEST_WORDS, 'scenario', 'scenarios', 'evaluations']);
const KIND_OF_DATA = /[-_](?:files|cases|data|inputs|samples|fixtures)$/;
const TEST_PROGRAM = /^test[_-]|[._-](?:test|spec)\.\w+$/;
const DATA_FORMATS = new Set(['json', 'jsonl', 'yaml', 'yml', 'csv', 'txt']);
/** As extensions, and as the languages of code blocks. */
const PROGRAM_LANGUAGES = new Set(
  'py python python3 js cjs mjs jsx javascript ts cts mts tsx typescript rb ruby pl perl php go rs rust cs csharp java lua'.split(
    ' ',
  ),
);
const JSON_LANGUAGES = new Set(['json', 'jsonc', 'json5']);
const WINDOWS_SCRIPTS = new Set(['ps1', 'bat', 'cmd']);
const RUNS_ITS_ARGUMENTS = new Set([
  ...'sh bash zsh eval ssh xargs find docker kubectl su pwsh powershell retry timeout'.split(' '),
  ...'psql mysql sqlite3 redis-cli npx node python python3'.split(' '),
]);
const SHOWS_ITS_ARGUMENTS = new Set(['echo', 'printf', 'grep']);
const STARTS_A_PROCESS =
  /(?:subprocess\.\w+|system|popen|(?:exec|spawn)\w*|run|\$|(?:"command|install)" ?:)\W{0,30}(?:\w{1,4}\W{1,8}){0,3}$/i;
const WORDS_IN_STRING = /(?<=["'`])[\w ,.:]{1,80}$/;
// A comment that opens a group of lines, or one that is set off at a line's end.
const ENTRY = /\n[ \t]{0,16}\n[ \t]{0,16}# |\S {2,60}# /g;
const LEAST_ENTRIES = 2;
const IN_ECHO = /(?<!\$\()\b(?:echo|printf) (?:-\w )?(?:'[^']{0,300}|"[^"$`]{0,300})$/;
const PASSED_ON = /["'] *(?:>(?!&2)|\| *(?:sudo|tee|crontab|at|ssh|xargs|source|\w{0,2}sh)\b)/;
const IN_COMMENT = /(?:^|\s)(?:#|\/\/)(?:\s|$)|^\s*(?:\/?\*|#|\/\/|-- |REM )/;
const STRING = /"(?:[^"\\]|\\.){0,400}"|'(?:[^'\\]|\\.){0,400}'|`[^`]{0,400}`/g;
const LONG_STRING_OR_COMMENT = /"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)|(?<![^\s])\/\*[^]*?(?:\*\/|$)/g;

/** A comment that no preview shows is read by itself, and is no place for an example. */
export function stancesOf(hit: Hit): readonly Stance[] {
  const { passage, at } = hit;
  if (hit.markdown && !isHidden(hit) && !('fields' in passage)) return stanceAt(passage, at.start);
  return stanceInLine(passage.text, at.start).filter((stance) => stance !== 'example' && stance !== 'explained');
}

/** A shell command that is to be run, rather than printed, searched for or commented on. */
export function isLiveCommand(hit: Hit): boolean {
  const { markdown, file, at, before } = hit;
  if (markdown?.block?.kind === 'code' && isShellBlock(markdown.section, markdown.block))
    return isRun(blockCommandsOf(markdown.section), markdown.offset, at.end - at.start);
  if (file && isShellScript(file)) return isRun(scriptCommandsOf(file), at.start, at.end - at.start);
  if (isEchoed(hit)) return false;
  if (isProse(hit)) return true;
  if (IN_COMMENT.test(before) || isInShownTable(hit)) return false;
  if (!isProgram(hit)) return true;
  // The "Run:" of a message is in the string, where it starts nothing.
  const lead = textAround(hit, 80, at.start - at.end);
  return STARTS_A_PROCESS.test(lead) && STARTS_A_PROCESS.test(lead.replace(WORDS_IN_STRING, ''));
}

/** A statement of a program, rather than part of a string or a comment. */
export function isLiveCode(hit: Hit): boolean {
  // In prose, one statement is one code span.
  if (isProse(hit)) return !hit.text.includes('`');
  if (isInShownTable(hit)) return false;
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
  return isProgram(hit)
    ? !STARTS_A_PROCESS.test(lead.slice(-80))
    : lead.split(/\W/).some((word) => SHOWS_ITS_ARGUMENTS.has(word));
}

/** It is part of a message that is printed, or of data that is piped to a program which is no shell. */
function isEchoed({ before, after }: Hit): boolean {
  return IN_ECHO.test(before) && !PASSED_ON.test(after);
}

/** Its block is a whole script, or a sheet of commands under comments, and not one step. */
export function isInListing({ markdown }: Hit): boolean {
  if (markdown?.block?.kind !== 'code') return false;
  return listingsOf(markdown.section).has(markdown.block);
}

const listingsOf = memoize(({ text, blocks }: Section): ReadonlySet<Block> => {
  const isListing = (code: string): boolean =>
    code.trimStart().startsWith('#!') || countIn(code, ENTRY) >= LEAST_ENTRIES;
  return new Set(blocks.filter((block) => block.kind === 'code' && isListing(slice(text, block.content))));
});

/** A bundled page shows it in a table, or gives no order to do it. */
export function isOnlyDocumented(hit: Hit): boolean {
  if (!hit.file || !hit.markdown) return false;
  if (isHidden(hit) && !isHousekeeping(hit.file.path)) return false;
  return isInShownTable(hit) || !stancesOf(hit).includes('ordered');
}

/** Markdown holds it in plain sight, and nothing there makes it a step. */
export function isOnlyMentioned(hit: Hit): boolean {
  const { markdown, passage } = hit;
  if (!markdown || isHidden(hit) || 'fields' in passage) return false;
  return !isCarriedOut(markdown.section, markdown.offset);
}

export function isProse({ markdown }: Hit): boolean {
  return markdown !== undefined && markdown.block?.kind !== 'code';
}

export function isHidden({ markdown }: Hit): boolean {
  return markdown !== undefined && commentAround(markdown.section, markdown.offset) !== undefined;
}

export function isInCodeSpan({ markdown }: Hit): boolean {
  const span = markdown && lastStartingBy(markdown.section.codeSpans, markdown.offset);
  return span !== undefined && contains(span, markdown?.offset ?? -1);
}

/** A page such as `test-plan.md` is about tests, and is none. */
export function isTestData({ file }: { readonly file: Pick<BundleFile, 'path'> | undefined }): boolean {
  const folders = file?.path.toLowerCase().split('/') ?? [];
  const name = folders.pop() ?? '';
  if (folders.some((folder) => TEST_WORDS.has(folder.replace(KIND_OF_DATA, '').replaceAll('_', '')))) return true;
  const words = [...folders.flatMap((folder) => folder.match(/fixtures$/) ?? []), ...name.split(/[._-]/)];
  if (DATA_FORMATS.has(words.at(-1) ?? '') && words.some((word) => TEST_DATA_WORDS.has(word))) return true;
  return TEST_PROGRAM.test(name) && !isMarkdown(name);
}

export function isScript(file: BundleFile): boolean {
  return isShellScript(file) || PROGRAM_LANGUAGES.has(extensionOf(file)) || WINDOWS_SCRIPTS.has(extensionOf(file));
}

/** A code block may show a report, whose rows describe what was found. */
function isInShownTable({ before }: Hit): boolean {
  return /^\s*\|[^|]*\|/.test(before);
}

function isProgram({ markdown, file }: Hit): boolean {
  const language = markdown?.block?.kind === 'code' ? markdown.block.language : file ? extensionOf(file) : '';
  return PROGRAM_LANGUAGES.has(language) || JSON_LANGUAGES.has(language);
}

function extensionOf({ path }: BundleFile): string {
  return path.slice(path.lastIndexOf('.') + 1).toLowerCase();
}

/** A command starts within the match, or the match is an argument of one that runs its arguments. */
function isRun(commands: readonly Command[], start: number, length: number): boolean {
  // Past the limit nothing is known of the commands, and a risky one should not go unseen.
  if (start >= (commands[LIMITS.commands]?.start ?? Infinity)) return true;
  const command = lastStartingBy(commands, start + length - 1);
  if (!command) return false;
  const runsArguments = RUNS_ITS_ARGUMENTS.has(command.program) || command.program.startsWith('run');
  return command.programAt.end > start || (contains(command, start) && runsArguments);
}

const longStringsOf = memoize(({ text }: Passage): readonly Span[] => spansOf(text, LONG_STRING_OR_COMMENT));
