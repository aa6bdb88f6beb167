import { fieldOf, type Field, type Frontmatter } from '../skill/frontmatter.js';
import { memoize } from '../text/memo.js';
import { slice, type Span } from '../text/span.js';

/** One entry of a tool list. The span is where it stands in the file, or the whole value if escapes hide that. */
export interface ToolRule extends Span {
  /** `Bash`, `mcp__tides__lookup`. */
  readonly tool: string;
  /** What stands between the parentheses; absent when the entry has none. */
  readonly specifier: string | undefined;
  /** False when its opening parenthesis is never closed. */
  readonly closed: boolean;
}

/** Claude Code's built-in tools. The list changes with its releases, so a name outside it proves nothing. */
export const TOOL_NAMES: readonly string[] = `Agent Artifact AskUserQuestion Bash CronCreate CronDelete CronList Edit
  EndConversation EnterPlanMode EnterWorktree ExitPlanMode ExitWorktree Glob Grep ListAgents ListMcpResourcesTool LSP
  Monitor NotebookEdit PowerShell PushNotification Read ReadMcpResourceTool RemoteTrigger ReportFindings ScheduleWakeup
  SendMessage SendUserFile ShareOnboardingGuide Skill TaskCreate TaskGet TaskList TaskOutput TaskStop TaskUpdate
  TodoWrite ToolSearch WaitForMcpServers WebFetch WebSearch Workflow Write`.split(/\s+/);

/** The entries of `allowed-tools`, whether it is a string separated by spaces or commas, or a list. */
export const allowedToolsOf = memoize((frontmatter: Frontmatter): readonly ToolRule[] => {
  const field = fieldOf(frontmatter, 'allowed-tools');
  return field ? toolRulesIn(frontmatter, field) : [];
});

/** Those of `allowed-tools` and of `disallowed-tools`. */
export const toolRulesOf = memoize((frontmatter: Frontmatter): readonly ToolRule[] => {
  const field = fieldOf(frontmatter, 'disallowed-tools');
  return [...allowedToolsOf(frontmatter), ...(field ? toolRulesIn(frontmatter, field) : [])];
});

function toolRulesIn({ text }: Frontmatter, { value, valueAt, broken }: Field): ToolRule[] {
  const written = slice(text, valueAt);
  const items = (Array.isArray(value) ? value : [value]).filter((item) => typeof item === 'string');
  // Joined first, because YAML splits `[Bash(git add, git push)]` at the comma.
  const list = broken ? items.join().replace(/^\[|\]$|^- | - |["']/g, ' ') : items.join(', ');
  let from = 0;
  return entriesIn(list).map((entry) => {
    const index = from < 0 ? -1 : written.indexOf(entry, from);
    if (index >= 0) from = index + entry.length;
    else if (written.length > LONGEST_SEARCHED_AGAIN) from = -1;
    const at = index < 0 ? valueAt : { start: valueAt.start + index, end: valueAt.start + from };
    const open = entry.indexOf('(');
    if (open < 0) return { ...at, tool: entry, specifier: undefined, closed: true };
    const closed = entry.endsWith(')');
    return { ...at, tool: entry.slice(0, open), specifier: entry.slice(open + 1, closed ? -1 : undefined), closed };
  });
}

const LONGEST_SEARCHED_AGAIN = 2_000;

/** Spaces and commas separate entries, except between parentheses. */
function entriesIn(list: string): string[] {
  const entries: string[] = [];
  let depth = 0;
  let start = 0;
  for (const { 0: mark, index } of list.matchAll(/[(),\s]/g)) {
    if (mark === '(') depth++;
    else if (mark === ')') depth = Math.max(0, depth - 1);
    else if (depth === 0) {
      entries.push(list.slice(start, index));
      start = index + 1;
    }
  }
  return [...entries, list.slice(start).trim()].filter(Boolean);
}
