import { fieldOf, textOf } from '../../skill/frontmatter.js';
import { setOf } from '../../text/sets.js';
import { headerRule, openingOf, valueOrKey } from '../header.js';

/** Commands that are part of the program. The skills that come with it are meant to be replaceable, and are left out. */
const BUILT_IN_COMMANDS = setOf(`
  add-dir agents branch btw bug chrome clear color compact config context copy cost desktop diff doctor effort exit export
  fast feedback help hooks ide init insights install-github-app keybindings login logout mcp memory model output-style
  permissions plan plugin privacy-settings quit release-notes reload-plugins remote-control rename resume rewind sandbox
  settings skills stats status statusline tasks terminal-setup theme todos upgrade usage vim voice`);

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
