import { RESERVED_WORD } from '../../hosts/models/claude-upload.js';
import { fieldOf, textOf } from '../../skill/frontmatter.js';
import { headerRule } from '../header.js';

export const reservedName = headerRule({
  id: 'reserved-name',
  severity: 'error',
  docs: {
    summary: 'The name holds "claude" or "anthropic", and the skill is meant for upload.',
    why: 'claude.ai and the API refuse such names. No other host minds, so this shows only when `claude-upload` is a target.',
    bad: { header: 'name: claude-tides', hosts: ['claude-upload'] },
    good: { header: 'name: tide-tables', hosts: ['claude-upload'] },
    source: 'https://platform.claude.com/docs/en/build-with-claude/skills-guide',
  },
  *check({ frontmatter, harm: harmOf }) {
    const harm = harmOf(['name-reserved']);
    const field = fieldOf(frontmatter, 'name');
    if (!field || harm.hosts.length === 0) return;
    const [word] = RESERVED_WORD.exec(textOf(frontmatter, 'name') ?? '') ?? [];
    yield {
      at: field.valueAt,
      problem: `The name holds the reserved word "${word}".`,
      harm,
      advice: 'Rename the skill and its folder.',
    };
  },
});
