import { toolRulesOf, type ToolRule } from '../../hosts/tools.js';
import { headerRule, type Complaint } from '../header.js';

export const malformedToolRule = headerRule({
  id: 'malformed-tool-rule',
  severity: 'warning',
  docs: {
    summary: 'An entry of `allowed-tools` or `disallowed-tools` cannot match what it is meant to.',
    why: 'An entry is `Tool` or `Tool(pattern)`, and `:*` is a wildcard only at the end of the pattern. Anything else is ignored without a word. In the dot folder of an unknown host it is info.',
    bad: { header: 'allowed-tools: Bash(git:* log)' },
    good: { header: 'allowed-tools: Bash(git log:*)' },
    source: 'https://code.claude.com/docs/en/permissions',
  },
  *check({ frontmatter, targets }) {
    if (!targets.includes('claude-code')) return;
    for (const rule of toolRulesOf(frontmatter)) {
      const wording = wordingOf(rule);
      if (wording) yield { at: { start: rule.start, end: rule.end }, harm: { hosts: ['claude-code'] }, ...wording };
    }
  },
});

function wordingOf({ tool, specifier, closed }: ToolRule): Omit<Complaint, 'at'> | undefined {
  if (!closed)
    return { problem: 'This entry does not end with its closing parenthesis.', advice: 'Write it as Tool(pattern).' };
  if (tool === '')
    return {
      problem: 'This pattern belongs to no tool, so it limits none.',
      advice: 'Remove the space before the parenthesis.',
    };
  if (tool === '*') return { problem: 'A lone "*" matches no tool.', advice: 'Name the tools.' };
  if (tool !== 'Bash' || !specifier) return undefined;
  if (/:\*\s*,/.test(specifier))
    return {
      problem: 'Claude Code reads this as one pattern, commas included.',
      advice: 'Give each command its own Bash(...).',
    };
  if (/:\*\s+\S/.test(specifier))
    return { problem: '":*" is a wildcard only at the end of a pattern.', advice: 'Use " *" in the middle.' };
  return undefined;
}
