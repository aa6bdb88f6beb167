import { reservedAmong } from '../../hosts/models/claude-code.js';
import { RESERVED_WORD } from '../../hosts/models/claude-upload.js';
import { fieldOf, textOf } from '../../skill/frontmatter.js';
import { headerRule, openingOf } from '../header.js';

export const reservedName = headerRule({
  id: 'reserved-name',
  severity: 'error',
  docs: {
    summary: 'The name is one that a target host keeps for itself.',
    why: 'claude.ai and the API refuse a name that holds "claude" or "anthropic", which shows only when `claude-upload` is a target. Outside a plugin, Claude Code skips a skill called `anthropic-skills` and a folder called `synced`.',
    bad: { header: 'name: claude-tides', hosts: ['claude-upload'] },
    good: { header: 'name: tide-tables', hosts: ['claude-upload'] },
    source: 'https://platform.claude.com/docs/en/build-with-claude/skills-guide',
  },
  *check({ frontmatter, folder, harm: harmOf }) {
    const harm = harmOf(['name-reserved']);
    const field = fieldOf(frontmatter, 'name');
    if (harm.hosts.length === 0) return;
    const name = textOf(frontmatter, 'name') ?? '';
    const whole = harm.hosts.includes('claude-code') && reservedAmong(folder, name);
    yield {
      at: field?.valueAt ?? openingOf(frontmatter),
      problem: whole
        ? `The name "${whole}" is reserved.`
        : `The name holds the reserved word "${RESERVED_WORD.exec(name)?.[0]}".`,
      harm,
      advice: 'Rename the skill and its folder.',
    };
  },
});
