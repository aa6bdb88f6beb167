import { VARIABLES } from '../../hosts/variables.js';
import type { HostId } from '../../ids.js';
import type { Section } from '../../markdown/types.js';
import type { Document } from '../../skill/document.js';
import { memoize } from '../../text/memo.js';
import { anyOf, literally, matchesOf, pattern, spansOf } from '../../text/pattern.js';
import { withPlainSpaces } from '../../text/spaces.js';
import { lastStartingBy, matchSpan, shift, type Span } from '../../text/span.js';
import { isMentioned } from '../intent/mentions.js';
import { LOAD_TIME_COMMAND } from './substitutions.js';

/** A use of something that only some hosts have. */
export interface Mechanism extends Span {
  /** As written: `AskUserQuestion`, `${CLAUDE_SKILL_DIR}`. */
  readonly name: string;
  readonly kind: 'tool' | 'variable' | 'path' | 'command';
  /** The hosts that have it. */
  readonly hosts: readonly HostId[];
  /** The words around it name its host, or say what to do without it. */
  readonly hasFallback: boolean;
}

const CLAUDE_TOOLS =
  /\b(?:AskUserQuestion|TodoWrite|(?:Enter|Exit)(?:PlanMode|Worktree)|Task(?:Create|Update|Output)|NotebookEdit|ToolSearch|subagent_type)\b|\b(?:Task|Agent|Skill|SlashCommand)(?=[`*]{0,2} tool\b)|\bWeb(?:Fetch|Search)\b/;

const FORMS: readonly (readonly [kind: Mechanism['kind'], hosts: readonly HostId[], form: RegExp])[] = [
  ['tool', ['claude-code'], CLAUDE_TOOLS],
  ['tool', ['codex'], /\b(?:update_plan|request_user_input|spawn_agent)\b/],
  ['tool', ['codex', 'copilot-cli', 'vscode', 'opencode'], /\bapply_patch\b/],
  ['tool', ['gemini-cli'], /\b(?:run_shell_command|google_web_search|read_many_files|write_todos)\b/],
  [
    'tool',
    ['vscode'],
    /\b(?:run_in_terminal|replace_string_in_file|manage_todo_list|runSubagent)\b|#tool:[\w/-]{1,60}/,
  ],
  ['path', ['claude-code'], /\.claude\/skills\/(?=[\w-]{1,64}\/\w)/],
  ['path', ['codex'], /\.codex\/skills\/(?=[\w-]{1,64}\/\w)/],
  ['path', ['gemini-cli'], /\.gemini\/skills\/(?=[\w-]{1,64}\/\w)/],
  ['path', ['cursor'], /\.cursor\/skills\/(?=[\w-]{1,64}\/\w)/],
  ['path', ['claude-upload'], /\/mnt\/(?:user-data|skills)\//],
  ['command', ['claude-code'], pattern()`${LOAD_TIME_COMMAND}|\x60{3}!$`],
  ...VARIABLES.map(({ text, hosts }) => ['variable', hosts, new RegExp(literally(text))] as const),
];
const MECHANISM = anyOf(
  FORMS.map(([, , form]) => pattern()`(${form})`),
  'gm',
);

const OTHER_HOSTS =
  /(?:other|any|your|some|non-claude) (?:[\w-]{1,12} )?(?:hosts?|agents?|platforms?|harness(?:es)?|runtimes?|clients?|environments?)/;
const TOOL = /tool|variable|host|\w{1,20}(?:Question|Write)/;
const FALLBACK = pattern('gi')`
  \b(?:(?:if|when|where) (?!the (?!${TOOL})\w{1,20} (?:is|are) )(?:[^\s.]{1,40} ){0,6}(?:(?:un)?available|supported|unset|not set|(?:lacks?|has no|have no|(?:not|\w{2,4}n't) have|(?:has|have) (?:it|one|that|this|such)\b|is missing|exists?)\b)|
  without (?:it|that tool|this tool)\b|
  (?:or|its|an?|the|host's|platform's) equivalent|fall(?:s|ing)? ?back|(?:plain|normal) chat|(?:or|otherwise|else),? (?:[a-z]{1,12} ){0,4}numbered list|(?:in|on|for) ${OTHER_HOSTS}|
  (?:otherwise|elsewhere),? (?:just )?(?:ask|use|keep|list|do|run))`;
const NAMES_HOST =
  /\b(?:[Ii]n|[Oo]n|[Ff]or|[Uu]nder) (?:Claude Code|Codex|Gemini CLI|VS Code|OpenClaw|Cursor)\b|\b(?:Claude Code|Codex)\W{0,3}[:)|]/;
const ESCAPED_OR_EXAMPLE = /\\$|e\.g\.,? `?$/;
const REACH = 240;

/** In the order of the text. A tool's further uses in one section count only where they bring a fallback. */
export const mechanismsOf = memoize(({ sections }: Document): readonly Mechanism[] =>
  sections.flatMap(({ section, start }) =>
    mechanismsIn(section).map((found) => ({ ...found, ...shift(found, start) })),
  ),
);

/** The wording that says what to do where a tool or variable is missing. */
export const fallbacksOf = memoize(({ sections }: Document): readonly Span[] =>
  sections.flatMap(({ section, start }) => fallbacksIn(section).map((span) => shift(span, start))),
);

const mechanismsIn = memoize((section: Section): readonly Mechanism[] => {
  const used = new Set<string>();
  return [...matchesOf(section.text, MECHANISM)].flatMap((match) => {
    const form = FORMS[match.findLastIndex((group) => group !== undefined) - 1];
    const { start, end } = matchSpan(match);
    if (!form || ESCAPED_OR_EXAMPLE.test(section.text.slice(Math.max(0, start - 8), start))) return [];
    const around = withPlainSpaces(section.text.slice(Math.max(0, start - REACH), end + REACH));
    const fallback = lastStartingBy(fallbacksIn(section), end + REACH);
    const hasFallback = (fallback !== undefined && fallback.start >= start - REACH) || NAMES_HOST.test(around);
    if (!hasFallback && form[0] === 'tool' && (used.has(match[0]) || isMentioned(section, start))) return [];
    used.add(match[0]);
    return { start, end, name: match[0], kind: form[0], hosts: form[1], hasFallback };
  });
});

const fallbacksIn = memoize(({ text }: Section): readonly Span[] => spansOf(withPlainSpaces(text), FALLBACK));
