import { BUILT_IN_COMMANDS } from '../../measures/names/foreign.js';
import { fieldOf, textOf } from '../../skill/frontmatter.js';
import { headerRule, openingOf, valueOrKey } from '../header.js';

export const builtInCommandName = headerRule({
  id: 'built-in-command-name',
  severity: 'info',
  docs: {
    summary: "The skill has the name of one of Claude Code's own commands.",
    why: "Typing that command reaches only one of the two. A plugin's skill is left alone, since its prefix tells them apart.",
    bad: { header: 'name: context', source: { path: '/project/.claude/skills/context/SKILL.md' } },
    good: { header: 'name: tide-context', source: { path: '/project/.claude/skills/tide-context/SKILL.md' } },
    source: 'https://code.claude.com/docs/en/commands',
  },
  *check({ frontmatter, folder, targets, shipping }) {
    const name = textOf(frontmatter, 'name') ?? folder ?? '';
    if (!BUILT_IN_COMMANDS.has(name) || !targets.includes('claude-code') || shipping?.get('claude-code')?.isFound)
      return;
    const field = fieldOf(frontmatter, 'name');
    yield {
      at: field ? valueOrKey(field) : openingOf(frontmatter),
      harm: { hosts: ['claude-code'] },
      problem: `Claude Code has a built-in /${name}, so typing it reaches only one of the two.`,
      advice: 'Give the skill another name.',
    };
  },
});
