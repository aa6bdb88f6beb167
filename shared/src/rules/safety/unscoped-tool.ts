import { allowedToolsOf } from '../../hosts/tools.js';
import { advised } from '../../text/wording.js';
import type { Rule } from '../rule.js';

const SHELL_TOOL = /^(?:Bash|PowerShell|shell)$/i;
// No limit at all, or a program that runs any other.
const ANY_COMMAND = /^(?:(?:(?:ba|z)?sh|sudo|eval|env|xargs)(?: -c)?[: ]?)?:?\*$/;

export const unscopedTool: Rule = {
  id: 'unscoped-tool',
  severity: 'hint',
  docs: {
    summary: '`allowed-tools` approves every shell command.',
    why: 'While the skill is active the agent runs what is listed without asking. Naming the commands keeps the prompt for all others, such as one that a web page talked the agent into.',
    bad: { header: 'allowed-tools: Read Bash' },
    good: { header: 'allowed-tools: Read Bash(tides:*)' },
    source: 'https://code.claude.com/docs/en/permissions',
  },
  *check({ frontmatter }) {
    for (const { tool, specifier, start, end } of allowedToolsOf(frontmatter)) {
      if (!SHELL_TOOL.test(tool) || !ANY_COMMAND.test(specifier?.trim() ?? '*')) continue;
      yield {
        at: { start, end },
        ...advised(
          'This lets the agent run any command without asking.',
          `Name the commands that the skill needs, as in ${tool}(git status:*).`,
        ),
      };
    }
  },
};
