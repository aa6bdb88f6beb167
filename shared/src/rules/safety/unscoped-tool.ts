import { allowedToolsOf } from '../../hosts/tools.js';
import { advised } from '../../text/wording.js';
import type { Rule } from '../rule.js';

const SHELL_TOOLS = new Set(['bash', 'powershell', 'shell']);
// No limit at all, or a program that runs any other.
const ANY_PROGRAM = new Set(['', 'sh', 'bash', 'zsh', 'sudo', 'eval', 'env', 'xargs']);
const WITH_ANY_ARGUMENTS = /^(\w*)(?: -c)?[: ]?:?\*$/;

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
      const [, program] = WITH_ANY_ARGUMENTS.exec(specifier?.trim() ?? '*') ?? [];
      if (!SHELL_TOOLS.has(tool.toLowerCase()) || program === undefined || !ANY_PROGRAM.has(program)) continue;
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
