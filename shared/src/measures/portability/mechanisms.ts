import { VARIABLES } from '../../hosts/variables.js';
import type { HostId } from '../../ids.js';
import type { Section } from '../../markdown/types.js';
import { leadInAt } from '../../prose/frame.js';
import { phrase } from '../../prose/phrase.js';
import { titleWordsOf, wordsOf } from '../../prose/sentences.js';
import { excusedBy } from '../../prose/stance.js';
import { ARTICLE, BAR, BE, CLOSE, MARK, NAME, NOT, OPEN, WORD } from '../../prose/vocabulary/grammar.js';
import { AVAILABLE, FALLBACK, HOST, HOST_NAME } from '../../prose/vocabulary/hosts.js';
import { FOR_EXAMPLE } from '../../prose/vocabulary/stance.js';
import type { Document } from '../../skill/document.js';
import { memoize } from '../../text/memo.js';
import { anyOf, literally, matchesOf } from '../../text/pattern.js';
import { setOf } from '../../text/sets.js';
import { lastStartingBy, matchSpan, shift, type Span } from '../../text/span.js';
import { LOAD_TIME_COMMAND } from './substitutions.js';

/** A use of something that only some hosts have. */
export interface Mechanism extends Span {
  /** As written: `AskUserQuestion`, `${CLAUDE_SKILL_DIR}`. */
  readonly name: string;
  readonly kind: 'tool' | 'variable' | 'path' | 'command';
  /** The hosts that have it. */
  readonly hosts: readonly HostId[];
}

type Owner = Pick<Mechanism, 'kind' | 'hosts'>;

const CLAUDE_TOOLS = `
  AskUserQuestion TodoWrite EnterPlanMode ExitPlanMode EnterWorktree ExitWorktree TaskCreate TaskUpdate TaskOutput
  NotebookEdit ToolSearch WebFetch WebSearch subagent_type`;
const OWNERS = new Map([
  ...owned('tool', ['claude-code'], CLAUDE_TOOLS),
  ...owned('tool', ['codex'], 'update_plan request_user_input spawn_agent'),
  ...owned('tool', ['codex', 'copilot-cli', 'vscode', 'opencode'], 'apply_patch'),
  ...owned('tool', ['gemini-cli'], 'run_shell_command google_web_search read_many_files write_todos'),
  ...owned('tool', ['vscode'], 'run_in_terminal replace_string_in_file manage_todo_list runSubagent'),
  ...owned('path', ['claude-code'], '.claude/skills/'),
  ...owned('path', ['codex'], '.codex/skills/'),
  ...owned('path', ['gemini-cli'], '.gemini/skills/'),
  ...owned('path', ['cursor'], '.cursor/skills/'),
  ...owned('path', ['claude-upload'], '/mnt/user-data/ /mnt/skills/'),
  ...VARIABLES.flatMap(({ text, hosts }) => owned('variable', hosts, text)),
]);
const IDENTIFIER = /\b[A-Za-z][a-z]{2,7}[A-Z_][a-z]\w{1,18}/;
const FOLDER = /\.[a-z]{5,6}\/skills\/(?=[\w-]{1,64}\/\w)|\/mnt\/[\w-]{1,9}\//;
const VARIABLE = anyOf(VARIABLES.map(({ text }) => new RegExp(literally(text))));
/** These are names only before the word "tool". */
const COMMON_WORD = /\b(Task|Agent|Skill|SlashCommand)(?=[`*]{0,2} tool\b)/;
const CANDIDATE = anyOf(
  [COMMON_WORD, IDENTIFIER, FOLDER, VARIABLE, /#tool:[\w/-]{1,60}/, LOAD_TIME_COMMAND, /```!$/],
  'gm',
);

// "If the file is missing" is about something else.
const IF_LACKING = phrase`
  (if | when | where) (?! the (?! tool | variable | host | askuserquestion | todowrite | ${NAME}) ${WORD} ${BE})
  (${MARK}{0,2} ${WORD}){0,6} ${MARK}{0,2}
  (${AVAILABLE} | lack~ | (has | have) (no | it | one | that | this | such) | (${NOT} | haven't) have)`;
const OTHER_WAY = phrase`
  ${FALLBACK} | without (it | (that | this) tool) | (or | its | ${ARTICLE} | host's | platform's) equivalent |
  (plain | normal) chat | (or | otherwise | else) ,? ${WORD}{0,4} numbered list |
  (otherwise | elsewhere) ,? just? (ask | use | keep | list | do | run)`;
const IN_OTHER_HOSTS = phrase`(in | on | for) (other | any | your | some | non-claude) ${WORD}? ${HOST}`;
const GIVES_FALLBACK = phrase`${IF_LACKING} | ${OTHER_WAY} | ${IN_OTHER_HOSTS}`;
const NAMES_HOST = phrase`(in | on | for | under) ${HOST_NAME} | (claude code | codex) (: | ${CLOSE} | ${BAR})`;
const PROVIDES = phrase`${GIVES_FALLBACK} | ${NAMES_HOST}`;
const OPENS_WITH_HOST = phrase`^ ${HOST_NAME} ${WORD}? :? $`;
const AS_EXAMPLE = phrase`(${FOR_EXAMPLE} ,? | ${OPEN} ${HOST_NAME}) $`;
const REACH = 240;

const isExcused = excusedBy('forbidden', 'discussed', 'quoted');

/** In the order of the text, whether or not the skill relies on them. */
export const mechanismsOf = memoize(({ sections }: Document): readonly Mechanism[] =>
  sections.flatMap(({ section, start }) =>
    mechanismsIn(section).map((found) => ({ ...found, ...shift(found, start) })),
  ),
);

/** It is neither an example, nor a tool that is only spoken of. */
export function isUsed({ sections }: Document, { start, kind }: Mechanism): boolean {
  const placed = lastStartingBy(sections, start);
  if (!placed) return false;
  const [section, offset] = [placed.section, start - placed.start];
  return !wordsOf(section).before(offset).has(AS_EXAMPLE) && !(kind === 'tool' && isExcused(section, offset));
}

/** The words around it name its host, or say what to do without it. */
export function hasFallback({ sections }: Document, mechanism: Mechanism): boolean {
  const placed = lastStartingBy(sections, mechanism.start);
  if (!placed) return false;
  const { start, end } = shift(mechanism, -placed.start);
  const around = wordsOf(placed.section).within({ start: start - REACH, end: end + REACH });
  const above = [titleWordsOf(placed.section), leadInAt(placed.section, start)];
  return around.has(PROVIDES) || above.some((words) => words?.has(PROVIDES) || words?.has(OPENS_WITH_HOST));
}

/** Somewhere it says what to do where a tool or variable is missing. */
export function hasFallbackWording({ sections }: Document): boolean {
  return sections.some(({ section }) => givesFallback(section));
}

const givesFallback = memoize(
  (section: Section): boolean => titleWordsOf(section).has(GIVES_FALLBACK) || wordsOf(section).has(GIVES_FALLBACK),
);

const mechanismsIn = memoize(({ text }: Section): readonly Mechanism[] => {
  const found: Mechanism[] = [];
  for (const match of matchesOf(text, CANDIDATE)) {
    const owner = ownerOf(match);
    if (owner && text[match.index - 1] !== '\\') found.push({ ...matchSpan(match), name: match[0], ...owner });
  }
  return found;
});

function ownerOf([name, commonWord]: RegExpExecArray): Owner | undefined {
  if (commonWord) return { kind: 'tool', hosts: ['claude-code'] };
  if (name.startsWith('#')) return { kind: 'tool', hosts: ['vscode'] };
  return name.includes('!') ? { kind: 'command', hosts: ['claude-code'] } : OWNERS.get(name);
}

function owned(kind: Mechanism['kind'], hosts: readonly HostId[], names: string): [string, Owner][] {
  return Array.from(setOf(names), (name) => [name, { kind, hosts }]);
}
