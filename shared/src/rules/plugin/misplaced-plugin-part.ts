import { claudePluginsOf } from '../../plugins/package.js';
import { inPlugin, MANIFEST_DOCS, PILOT } from './examples.js';
import { misplacedConfigs } from './misplaced-configs.js';
import { looseSkills, misnamedSkills, unloadedPages } from './misplaced-pages.js';
import { packageRule } from './package-rule.js';

export const misplacedPluginPart = packageRule({
  id: 'misplaced-plugin-part',
  severity: 'warning',
  docs: {
    summary: "A plugin's skills, agents, commands, hooks or servers lie where Claude Code does not load them.",
    why: "Only the manifest goes in `.claude-plugin`; the parts lie beside that folder. A manifest's `agents` or `commands` replaces the usual folder, so a page that it does not list is info, unless the plugin's texts call it. A folder such as `.claude/agents` is reported where the plugin loads no agent and calls one that lies there. So is a loose `skills/NAME.md` that a text calls by that name, and a skill's folder whose SKILL.md has another name. Hooks and servers are also lost under a misspelt key of the manifest, and in a `plugin.json` that lies outside `.claude-plugin`. A file that declares none is left alone.",
    bad: inPlugin({ '.claude-plugin/agents/pilot.md': PILOT }),
    good: inPlugin({ 'agents/pilot.md': PILOT }),
    source: MANIFEST_DOCS,
  },
  *checkPackage(pack, wants) {
    const plugins = wants('claude-code') ? claudePluginsOf(pack) : [];
    if (plugins.length === 0) return;
    for (const kind of ['agent', 'command'] as const) yield* unloadedPages(pack, plugins, kind);
    yield* looseSkills(pack, plugins);
    for (const plugin of plugins) yield* misnamedSkills(pack, plugin);
    yield* misplacedConfigs(pack, plugins);
  },
});
