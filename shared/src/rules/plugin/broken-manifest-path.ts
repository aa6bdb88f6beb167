import { posix } from 'node:path';
import ignore from 'ignore';
import { hostById } from '../../hosts/index.js';
import type { HostId } from '../../ids.js';
import { pluginBundleAt } from '../../plugins/contents.js';
import { foldersUp, stepsBetween, within } from '../../plugins/files.js';
import { CLAUDE } from '../../plugins/formats.js';
import type { Marketplace } from '../../plugins/marketplace.js';
import { declarationsOf, type Package } from '../../plugins/package.js';
import { readPage } from '../../plugins/parts.js';
import { climbs, declaredPaths, isBare, PATH_KEYS, type PathKey, type Plugin } from '../../plugins/plugin.js';
import { findsSkill, isSkill, skillFoldersOf } from '../../plugins/skills.js';
import { isInAbsentSubmodule } from '../../plugins/submodules.js';
import { agentsAndCommandsOf } from '../../plugins/texts.js';
import { fieldOf } from '../../skill/frontmatter.js';
import { isSkillFileName, type Tree } from '../../skill/source.js';
import { spanOf, stringAt, type JsonString } from '../../text/json.js';
import { nearest } from '../../text/nearest.js';
import { advised, excerpt } from '../../text/wording.js';
import type { PackageFinding } from '../rule.js';
import { writing } from '../writing.js';
import { REMOTE_KINDS, strayedEntries } from './entries.js';
import { MANIFEST_DOCS, PILOT, withManifest } from './examples.js';
import { inManifests, packageRule } from './package-rule.js';

interface Fault {
  /** Goes on from the path: "does not exist". */
  readonly problem: string;
  readonly advice: string;
  readonly meant?: string | undefined;
  readonly severity?: 'warning' | 'info';
}

const FILE_KEYS: readonly PathKey[] = ['hooks', 'mcpServers', 'lspServers', 'monitors'];

export const brokenManifestPath = packageRule({
  id: 'broken-manifest-path',
  severity: 'error',
  docs: {
    summary: 'A path in a manifest or a marketplace leads to nothing, or to the wrong kind of thing.',
    why: "Users get the plugin without that part, or cannot install it at all. Paths start at the plugin's folder, and a marketplace's sources at the folder that holds `.claude-plugin`. A SKILL.md that is listed in place of its folder is a warning where the skill loads from `skills/` all the same, and so is a default folder such as `./commands/` in a plugin that has no such parts. What git ignores in an npm package is info, since a build makes it, and so is a marketplace inside a listed plugin, or an unlisted manifest inside another skill. An entry that leads to the plugin of another entry is a warning where a folder of its own name lies beside that, and else info, since it may be a former name. A plugin that is fetched from elsewhere is not checked, nor is a submodule that is not checked out.",
    bad: withManifest('"agents": ["./agents/pilots.md"]', { 'agents/pilot.md': PILOT }),
    good: withManifest('"agents": ["./agents/pilot.md"]', { 'agents/pilot.md': PILOT }),
    source: MANIFEST_DOCS,
  },
  checkPackage: inManifests(function* (pack, wants) {
    const { tree } = pack;
    const isAbsent = (path: string): boolean => isInAbsentSubmodule(tree, pack.repository, path);
    for (const marketplace of pack.marketplaces.filter(({ format }) => wants(format.host)))
      for (const { source } of marketplace.entries) {
        const fault = source && sourceFault(tree, marketplace, source.node.value, source.folder);
        if (fault && !isAbsent(source.folder))
          yield findingOf(marketplace.file, source.node, fault, marketplace.format.host);
      }
    if (wants('claude-code')) yield* strayedEntries(pack);
    for (const { plugin, file } of declarationsOf(pack)) {
      const { host, listedSkills } = plugin.format;
      for (const key of wants(host) && listedSkills !== 'ignored' ? PATH_KEYS : [])
        for (const { node } of declaredPaths(plugin, key).filter((each) => each.file === file)) {
          const fault = pathFault(tree, plugin, key, node.value);
          if (!fault || isAbsent(within(plugin.root, node.value))) continue;
          const severity = isBuilt(pack, plugin, node.value) ? 'info' : fault.severity;
          yield findingOf(file, node, { ...fault, severity }, host);
        }
    }
  }),
});

function findingOf(
  file: string,
  node: JsonString,
  { problem, advice, meant, severity }: Fault,
  host: HostId,
): PackageFinding {
  const words = advised(`"${excerpt(node.value, 120)}" ${problem}.`, meant ? `Did you mean "${meant}"?` : advice);
  return {
    file,
    at: spanOf(node),
    severity,
    hosts: [host],
    ...words,
    fixes: writing(spanOf(node), meant && JSON.stringify(meant)),
  };
}

/** Git ignores it, and the plugin is published as an npm package. */
function isBuilt({ tree, repository }: Package, { root }: Plugin, written: string): boolean {
  if (climbs(written) || !tree.kindOf(within(root, 'package.json'))) return false;
  return foldersUp(root, repository).some((folder) => {
    const path = posix.relative(folder, within(root, written));
    const patterns = ignore({ allowRelativePaths: true }).add(tree.readOutside(within(folder, '.gitignore')) ?? '');
    return path !== '' && patterns.ignores(`${path}/`);
  });
}

function sourceFault(tree: Tree, marketplace: Marketplace, written: string, folder: string): Fault | undefined {
  const base = stringAt(marketplace.root, 'metadata', 'pluginRoot');
  const lost = `, so ${hostById(marketplace.format.host).name} cannot install this plugin`;
  const advice = 'Correct the path, or remove the entry.';
  if (climbs(written)) return { problem: `leaves the marketplace${lost}`, advice };
  // Whether `pluginRoot` also goes before a path that starts with "./" is not known.
  const kind = tree.kindOf(folder) ?? (base && tree.kindOf(within(within(marketplace.folder, base), written)));
  if (kind === 'file') return { problem: `is a file${lost}`, advice: "Give the plugin's folder." };
  if (!kind && REMOTE_KINDS.has(written))
    return { problem: `is read as a path${lost}`, advice: `Make "source" an object: { "source": "${written}", … }.` };
  if (!kind) return { problem: `does not exist${lost}`, advice, meant: respelt(tree, written, folder) };
  const isRefused = marketplace.format === CLAUDE && isBare(written) && base === undefined;
  return isRefused ? { problem: `does not start with "./"${lost}`, advice, meant: `./${written}` } : undefined;
}

function pathFault(tree: Tree, plugin: Plugin, key: PathKey, written: string): Fault | undefined {
  const { root, format } = plugin;
  const name = hostById(format.host).name;
  const path = within(root, written);
  const lost = `, so ${name} loads the plugin without it`;
  // The schema refuses it, which is another rule's finding.
  if (isBare(written) && format.barePath === 'refused') return undefined;
  if (climbs(written) && format.barePath !== 'read')
    return {
      problem: `has ".." in it${lost}`,
      advice: "Keep the part inside the plugin, and start from the plugin's folder.",
    };
  const kind = tree.kindOf(path);
  if (!kind && written.includes('*'))
    return { problem: `is a pattern, which is not expanded${lost}`, advice: 'Give the folder, or list each file.' };
  if (!kind) {
    const meant = respelt(tree, written, path);
    return !meant && path === within(root, key) && hasNoneOf(tree, plugin, key)
      ? {
          problem: `does not exist, and the plugin has no ${key}`,
          advice: 'Add them, or remove the path.',
          severity: 'warning',
        }
      : { problem: `does not exist${lost}`, advice: 'Correct the path, or remove it.', meant };
  }
  if (isBare(written) && format.barePath === 'ignored') {
    const severity = path === within(root, 'skills') ? 'info' : 'warning';
    return { problem: `does not start with "./", so ${name} ignores it`, advice: '', meant: `./${written}`, severity };
  }
  if (FILE_KEYS.includes(key) && kind === 'folder')
    return { problem: `is a folder${lost}`, advice: 'Give the JSON file.' };
  if (key !== 'skills' || format !== CLAUDE) return undefined;
  if (kind === 'file') {
    const meant = isSkillFileName(posix.basename(path)) ? `${posix.dirname(written)}/` : undefined;
    const isFoundAnyway = meant && findsSkill(tree, plugin, posix.dirname(path));
    return {
      problem: `is a file and no folder, so ${name} ${isFoundAnyway ? 'reports an error each time that it loads the plugin' : 'does not load this skill'}`,
      advice: 'Give a folder with a SKILL.md.',
      meant,
      severity: isFoundAnyway ? 'warning' : undefined,
    };
  }
  const holdsSkill = isSkill(tree, path) || tree.listFolder(path)?.some((child) => isSkill(tree, within(path, child)));
  // A folder that is kept for skills to come loses none. Git keeps no empty one, so that holds dead links or a submodule.
  if (holdsSkill || ['', '.gitkeep'].includes(tree.listFolder(path)?.join() ?? '?')) return undefined;
  return {
    problem: 'has no SKILL.md in it or in a folder directly below it',
    advice: "List each skill's folder.",
    severity: path === root && skillFoldersOf(tree, plugin).length > 0 ? 'info' : 'warning',
  };
}

/** Templates list each default folder. Nothing is lost unless such parts lie elsewhere in the plugin. */
function hasNoneOf(tree: Tree, plugin: Plugin, key: PathKey): boolean {
  const { root } = plugin;
  if (FILE_KEYS.includes(key) || tree.kindOf(within(root, `.claude-plugin/${key}`))) return false;
  const { files, truncated } = pluginBundleAt(tree, root);
  const isOne = (path: string): boolean =>
    key === 'skills' ? isSkillFileName(posix.basename(path)) : path.split('/').includes(key);
  const loaded = [...skillFoldersOf(tree, plugin), ...agentsAndCommandsOf(tree, plugin).map(({ file }) => file)];
  const isUnloadedPage = (file: string): boolean =>
    file.endsWith('.md') &&
    !loaded.some((place) => stepsBetween(place, file)) &&
    !!fieldOf(readPage(tree, file).frontmatter, 'description');
  return !truncated && ![...files.keys()].some((path) => isOne(path) || isUnloadedPage(within(root, path)));
}

/** With its last name as a file beside it is spelt. */
function respelt(tree: Tree, written: string, path: string): string | undefined {
  const name = posix.basename(path);
  const near = nearest(name, tree.listFolder(posix.dirname(path)) ?? []);
  const index = written.lastIndexOf(name);
  return near && index >= 0 ? written.slice(0, index) + near + written.slice(index + name.length) : undefined;
}
