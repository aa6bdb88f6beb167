import { TOOL_NAMES, toolRulesOf, type ToolRule } from '../../hosts/tools.js';
import { replace } from '../../text/edits.js';
import { nearest } from '../../text/nearest.js';
import { headerRule, type Complaint } from '../header.js';

/** Names that earlier releases had. */
export const FORMER_NAMES = [
  'Task',
  'MultiEdit',
  'LS',
  'NotebookRead',
  'TodoRead',
  'BashOutput',
  'KillShell',
  'SlashCommand',
];
const SHORT_NAME = 4;
const TOOL_NAME = /^(?!mcp__)[A-Za-z][\w-]{0,63}$/;

export const unknownTool = headerRule({
  id: 'unknown-tool',
  severity: 'hint',
  docs: {
    summary: 'A tool list names a tool that is not among those known for Claude Code.',
    why: 'A misspelt tool is not approved, so the user is asked each time. The name may also be newer than our list, or belong to another host.',
    bad: { header: 'allowed-tools: Read Gerp' },
    good: { header: 'allowed-tools: Read Grep' },
    source: 'https://code.claude.com/docs/en/tools-reference',
  },
  *check({ frontmatter, targets }) {
    if (!targets.includes('claude-code') || toolRulesOf(frontmatter).length === 0) return;
    const known = new Set([...TOOL_NAMES, ...FORMER_NAMES]);
    const strangers: ToolRule[] = [];
    for (const rule of toolRulesOf(frontmatter)) {
      if (known.has(rule.tool) || !TOOL_NAME.test(rule.tool)) continue;
      known.add(rule.tool);
      const meant = toolMeantBy(rule.tool);
      if (meant) yield misspelling(frontmatter.text, rule, meant);
      else strangers.push(rule);
    }
    // A list written for another host would otherwise get a finding for every entry.
    const [first, ...others] = strangers;
    if (!first) return;
    yield {
      at: { start: first.start, end: first.end },
      problem: `"${first.tool}" is not a known tool of Claude Code${others.length > 0 ? `, like ${others.length} more here` : ''}.`,
      advice: 'Check the spelling; an MCP tool is written mcp__server__tool.',
    };
  },
});

function misspelling(text: string, { tool, start, end }: ToolRule, meant: string): Complaint {
  const isFound = text.startsWith(tool, start);
  const at = { start, end: isFound ? start + tool.length : end };
  // A name in lowercase may be right for another host.
  const isFixable = isFound && /^[A-Z]/.test(tool);
  return {
    at,
    problem: `"${tool}" is not a known tool of Claude Code.`,
    advice: `Did you mean ${meant}?`,
    fixes: isFixable ? [{ title: `Change to ${meant}`, safe: false, edits: () => [replace(at, meant)] }] : [],
  };
}

/** In a short name one edit makes another word, so only a change of order counts. */
export function toolMeantBy(tool: string): string | undefined {
  const near = tool.length > SHORT_NAME ? nearest(tool, TOOL_NAMES, tool.length > 2 * SHORT_NAME ? 2 : 1) : undefined;
  return near ?? TOOL_NAMES.find((name) => lettersOf(name) === lettersOf(tool));
}

function lettersOf(name: string): string {
  return [...name.toLowerCase()].sort().join('');
}
