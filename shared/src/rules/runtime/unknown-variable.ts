import { VARIABLES } from '../../hosts/variables.js';
import { explains, teachesAuthoring, variableUsesIn, type LiveUse } from '../../measures/portability/variable-uses.js';
import { within } from '../../plugins/files.js';
import { documentAt } from '../../plugins/package.js';
import type { Plugin } from '../../plugins/plugin.js';
import { claudePluginOf } from '../../plugins/shipping.js';
import type { Skill } from '../../skill/skill.js';
import type { Bundle } from '../../skill/source.js';
import { isMarkdown } from '../../skill/document.js';
import { entriesOf, itemsOf, nodeAt, spanOf } from '../../text/json.js';
import { memoize } from '../../text/memo.js';
import { nearest } from '../../text/nearest.js';
import { shift, slice } from '../../text/span.js';
import { advised } from '../../text/wording.js';
import { inPages } from '../plugin/package-rule.js';
import type { Finding, Rule } from '../rule.js';
import { writing } from '../writing.js';
import { isInPlugin, isInSkill, PLUGIN_ROOT, SKILL_DIR } from './home.js';
import { usesOnFilesOf } from './live.js';
import { commandStringsOf } from './plugin-paths.js';
import { variableFinding } from './variable-finding.js';

const KNOWN = VARIABLES.map(({ text }) => text);
const FOLDER =
  /^(CLAUDE_(?:CODE_)?)?(SKILLS?|PLUGIN|PROJECT)_(?:BASE_|ROOT_)?(?:DIR(?:ECTORY)?|ROOT|PATH|HOME|FOLDER|BASE)$/;
const OPTION = 'user_config.';
const FILES = { 'references/ports.md': 'Dover: add 12 minutes.' };

export const unknownVariable: Rule = {
  id: 'unknown-variable',
  severity: 'warning',
  docs: {
    summary: 'A text, a hook or a server uses a variable that neither the host nor the skill gives a value.',
    why: 'The agent reads it as written, and a shell takes it for nothing, so the path starts at the root of the disk. The same goes for a `${user_config.KEY}` that the plugin does not declare. A variable that the text sets or explains is left alone, and a name such as `$SKILL_DIR` is info, since the agent may take it for a blank to fill in, until Claude Code is named as a host.',
    bad: { body: 'Read `${CLAUDE_SKILL_ROOT}/references/ports.md`.', files: FILES },
    good: { body: 'Read `${CLAUDE_SKILL_DIR}/references/ports.md`.', files: FILES },
    source: 'https://code.claude.com/docs/en/skills',
  },
  *check(skill, { targets, settings }) {
    if (!targets.includes('claude-code')) return;
    const isPlugins = (path: string): boolean => isInPlugin(skill, path);
    for (const use of usesOnFilesOf(skill, isPlugins)) {
      if (KNOWN.includes(`\${${use.name}}`)) continue;
      const finding = use.name.startsWith(OPTION)
        ? undeclaredOption(skill, use, claudePluginOf(skill)?.plugin)
        : invented(skill, use, isPlugins);
      if (finding) yield settings.hosts.includes('claude-code') ? { ...finding, severity: 'warning' } : finding;
    }
  },
  *checkPackage(pack, wants) {
    yield* inAgentsAndCommands(pack, wants);
    for (const { file, node } of wants('claude-code') ? commandStringsOf(pack) : []) {
      const written = slice(documentAt(pack, file).text, spanOf(node));
      for (const use of variableUsesIn(written)) {
        const { name, rest } = use;
        const isPlugins = rest !== undefined && pack.tree.kindOf(within(pack.root, rest.path)) !== undefined;
        // Another host's name for the root may stand beside Claude Code's.
        const isProvided =
          written.includes(`${name}=`) || (!name.startsWith('CLAUDE_PLUGIN') && written.includes('CLAUDE_PLUGIN_ROOT'));
        if (
          !isPlugins ||
          name === 'CLAUDE_PLUGIN_ROOT' ||
          isProvided ||
          !(FOLDER.test(name) || nearest(`\${${name}}`, [PLUGIN_ROOT], 2))
        )
          continue;
        if (name === 'CLAUDE_PROJECT_DIR' && pack.root === pack.repository) continue;
        const at = shift(use, node.offset);
        const words = advised(
          `${slice(written, use)} does not stand for the plugin's folder in Claude Code.`,
          `Write ${PLUGIN_ROOT}.`,
        );
        yield { file, at, cause: name, hosts: ['claude-code'], ...words, fixes: writing(at, PLUGIN_ROOT) };
      }
    }
  },
};

const inAgentsAndCommands = inPages((page, { tree, plugin }) => {
  const isPlugins = (path: string): boolean => tree.kindOf(within(plugin.root, path)) !== undefined;
  return usesOnFilesOf(page, isPlugins).flatMap((use) => {
    if (KNOWN.includes(`\${${use.name}}`)) return [];
    return (use.name.startsWith(OPTION) ? undeclaredOption(page, use, plugin) : invented(page, use, isPlugins)) ?? [];
  });
});

function invented(skill: Skill, use: LiveUse, isInItsPlugin: (path: string) => boolean): Finding | undefined {
  const { name, rest, leadsPath, section } = use;
  const [isFolder, prefix, owner] = FOLDER.exec(name) ?? [];
  const misspelt = !isFolder && name.startsWith('CLAUDE') ? nearest(`\${${name}}`, KNOWN, 2) : undefined;
  if (!misspelt && !(isFolder && (leadsPath || (prefix && use.isInShellBlock)))) return undefined;
  const isAssigned = explains(skill, name) || (skill.bundle && assignedInPages(skill.bundle).has(name));
  if (isAssigned && (leadsPath || use.isInShellBlock || !misspelt)) return undefined;

  const isPlugins = rest && isInItsPlugin(rest.path);
  const isOwn = rest && isInSkill(skill, rest.path) && !(owner === 'PLUGIN' && isPlugins);
  const meant =
    misspelt ?? (owner === 'PROJECT' ? '${CLAUDE_PROJECT_DIR}' : isOwn ? SKILL_DIR : isPlugins && PLUGIN_ROOT);
  // Without a file to show for it, the name may be the user's own, or that of a plugin being written.
  if (!isOwn && !isPlugins && (!(prefix || misspelt) || teachesAuthoring(skill.frontmatter))) return undefined;
  const problem = `${slice(section.text, use)} is no variable of Claude Code, and nothing here gives it a value.`;
  const advice = meant ? `Write ${meant}, or say what it stands for.` : 'Say what it stands for.';
  const finding = variableFinding(use, problem, advice, meant || undefined);
  // Any other name may be a blank for the agent to fill in.
  return name.startsWith('CLAUDE') ? finding : { ...finding, severity: 'info' };
}

/** A page on setting up may give the value. */
const assignedInPages = memoize(
  ({ files }: Bundle): ReadonlySet<string> =>
    new Set(
      [...files.values()].flatMap(({ path, text }) => (isMarkdown(path) && text?.match(/\b[A-Z_]{5,40}(?==)/g)) || []),
    ),
);

function undeclaredOption(skill: Skill, use: LiveUse, plugin: Plugin | undefined): Finding | undefined {
  const { manifest, listing } = plugin ?? {};
  if (!(manifest ?? listing) || manifest?.error || teachesAuthoring(skill.frontmatter)) return undefined;
  const keys = [manifest?.root, listing?.entry.node]
    .flatMap((node) => [node, ...itemsOf(nodeAt(node, 'channels'))])
    .flatMap((node) => entriesOf(nodeAt(node, 'userConfig')).map(({ key }) => String(key.value)));
  const key = use.name.slice(OPTION.length);
  if (keys.includes(key) || key === 'KEY') return undefined;
  const near = nearest(key, keys);
  const problem = `The plugin's userConfig has no ${key}, so \${${use.name}} is never filled in.`;
  const advice = near ? `Did you mean ${near}?` : 'Declare it in plugin.json.';
  return variableFinding(use, problem, advice, near && `\${${OPTION}${near}}`);
}
