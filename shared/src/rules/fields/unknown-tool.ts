import { TOOL_NAMES, toolRulesOf } from '../../hosts/tools.js';
import { replace } from '../../text/edits.js';
import { nearest } from '../../text/nearest.js';
import { excerpt } from '../../text/wording.js';
import { headerRule } from '../header.js';

/** Names that earlier releases had. */
const FORMER_NAMES = ['Task', 'MultiEdit', 'LS', 'NotebookRead', 'TodoRead', 'BashOutput', 'KillShell', 'SlashCommand'];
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
    if (!targets.includes('claude-code')) return;
    const known = new Set([...TOOL_NAMES, ...FORMER_NAMES]);
    for (const { tool, start, end } of toolRulesOf(frontmatter)) {
      if (known.has(tool) || !TOOL_NAME.test(tool)) continue;
      known.add(tool);
      const meant =
        nearest(tool, TOOL_NAMES, tool.length > 4 ? 2 : 0) ??
        TOOL_NAMES.find((name) => lettersOf(name) === lettersOf(tool));
      const at = { start, end: frontmatter.text.startsWith(tool, start) ? start + tool.length : end };
      // A name in lowercase may be right for another host.
      const isFixable = meant && /^[A-Z]/.test(tool) && at.end === start + tool.length;
      yield {
        at,
        problem: `"${excerpt(tool)}" is not a tool that we know in Claude Code.`,
        advice: meant ? `Did you mean ${meant}?` : 'Check its spelling; an MCP tool is written mcp__server__tool.',
        fixes: isFixable ? [{ title: `Change to ${meant}`, safe: false, edits: () => [replace(at, meant)] }] : [],
      };
    }
  },
});

function lettersOf(name: string): string {
  return [...name.toLowerCase()].sort().join('');
}
