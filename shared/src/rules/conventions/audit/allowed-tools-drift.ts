import { allowedToolsOf } from '../../../hosts/tools.js';
import { blockCommandsOf } from '../../../measures/code/commands.js';
import { excusedBy } from '../../../prose/stance.js';
import { placeOfField } from '../../../skill/skill.js';
import { shift } from '../../../text/span.js';
import { advised } from '../../../text/wording.js';
import type { Rule } from '../../rule.js';

const SHELL_NAMES = ['bash', 'shell', 'terminal', 'exec', 'command'];
const BODY = '# Tide tables\n\n```bash\ntides fetch dover\n```';

const isExcused = excusedBy('forbidden', 'discussed');

export const allowedToolsDrift: Rule = {
  id: 'allowed-tools-drift',
  severity: 'info',
  convention: 'audit',
  docs: {
    summary: 'The body runs shell commands, but `allowed-tools` lists no shell.',
    why: 'The list no longer says what the skill does, and the agent stops to ask at each command.',
    bad: { header: 'allowed-tools: Read', body: BODY },
    good: { header: 'allowed-tools: Read Bash(tides:*)', body: BODY },
  },
  *check(skill) {
    const tools = allowedToolsOf(skill.frontmatter);
    if (tools.length === 0 || tools.some(({ tool }) => isShell(tool))) return;
    for (const { section, start } of skill.sections) {
      const [command] = blockCommandsOf(section);
      if (!command || isExcused(section, command.start)) continue;
      yield {
        at: placeOfField(skill, 'allowed-tools'),
        ...advised(
          'The body runs shell commands that this list does not cover.',
          'Add them, as in Bash(git status:*).',
        ),
        related: [{ at: shift(command.programAt, start), message: 'The first command.' }],
      };
      return;
    }
  },
};

function isShell(tool: string): boolean {
  return tool === '*' || SHELL_NAMES.some((name) => tool.toLowerCase().includes(name));
}
