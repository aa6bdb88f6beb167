import { fieldOf, textOf } from '../../skill/frontmatter.js';
import { insert } from '../../text/edits.js';
import { headerRule } from '../header.js';

export const agentWithoutFork = headerRule({
  id: 'agent-without-fork',
  severity: 'info',
  docs: {
    summary: '`agent` or `background` is set without `context: fork`.',
    why: 'Both describe the subagent that a fork starts. Without the fork there is none, and the skill runs in the main conversation.',
    bad: { header: 'agent: Explore' },
    good: { header: 'context: fork\nagent: Explore' },
    source: 'https://code.claude.com/docs/en/skills',
  },
  *check({ frontmatter, targets }) {
    const field = fieldOf(frontmatter, 'agent') ?? fieldOf(frontmatter, 'background');
    if (!field || !targets.includes('claude-code') || textOf(frontmatter, 'context') === 'fork') return;
    if (typeof field.value !== (field.key === 'agent' ? 'string' : 'boolean')) return;
    const isFixable = !fieldOf(frontmatter, 'context') && !frontmatter.parsed.inlineEntries;
    yield {
      at: field.keyAt,
      problem: `Claude Code ignores ${field.key} without "context: fork".`,
      harm: { hosts: ['claude-code'] },
      advice: `Add that, or remove ${field.key}.`,
      fixes: isFixable
        ? [{ title: 'Add "context: fork"', safe: false, edits: () => [insert(field.start, 'context: fork\n')] }]
        : [],
    };
  },
});
