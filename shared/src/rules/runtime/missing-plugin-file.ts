import { posix } from 'node:path';
import { liveUsesOf, teachesAuthoring, type LiveUse } from '../../measures/portability/variable-uses.js';
import { isHypothetical } from '../../measures/references/claims.js';
import { referencesOf } from '../../measures/references/index.js';
import { folderOf, joinPath, leavesSkill, nameOf } from '../../measures/references/paths.js';
import { within } from '../../plugins/files.js';
import { rootPathsIn, type RootPath } from '../../plugins/root-paths.js';
import { claudePluginOf, type Shipment } from '../../plugins/shipping.js';
import type { Skill } from '../../skill/skill.js';
import { replace } from '../../text/edits.js';
import { nearest } from '../../text/nearest.js';
import { contains, shift, type Span } from '../../text/span.js';
import { advised, excerpt } from '../../text/wording.js';
import type { Finding, Rule } from '../rule.js';
import { IN_PLUGIN, isInPlugin, isInSkill } from './home.js';
import { ownCommandsOf } from './own-hooks.js';
import { rootPathsOfParts } from './plugin-paths.js';
import type { Tree } from '../../skill/source.js';

/** What a build, an install or the user puts there. */
const MADE_LATER =
  /(?:^|\/)(?:node_modules|dist|build|target|\.?venv|logs?|cache|tmp|\.env[\w.]*)(?:\/|$)|\.(?:log|local\.\w+)$/;
const WRITES = /(?:>|\b(?:mkdir|touch|tee|rm)(?: -\w+)?|(?:\[|test) (?:! )?-\w) ?"?\$\{?CLAUDE_PLUGIN_ROOT\}?"?\/$/;
const FILES = { ...IN_PLUGIN, '../../shared/ports.md': 'Dover: add 12 minutes.' };

export const missingPluginFile: Rule = {
  id: 'missing-plugin-file',
  severity: 'warning',
  docs: {
    summary: 'A path under `${CLAUDE_PLUGIN_ROOT}` names a file that the plugin does not have.',
    why: 'The step or the hook that needs it fails for every user, and `claude plugin validate` does not look. Samples, and files that a build or a run makes, are left alone.',
    bad: { body: 'Read `${CLAUDE_PLUGIN_ROOT}/shared/port.md`.', files: FILES },
    good: { body: 'Read `${CLAUDE_PLUGIN_ROOT}/shared/ports.md`.', files: FILES },
    source: 'https://code.claude.com/docs/en/plugins-reference',
  },
  *check(skill, { targets }) {
    const hooks = ownCommandsOf(skill.frontmatter);
    const uses = liveUsesOf(skill).filter(({ name }) => name === 'CLAUDE_PLUGIN_ROOT');
    const shipment = hooks.length + uses.length > 0 && targets.includes('claude-code') && claudePluginOf(skill);
    if (!shipment) return;
    const isMissing = (named: RootPath, text: string): boolean =>
      !isInPlugin(skill, named.path) && isNeeded(named, text);
    for (const { written, start } of hooks)
      for (const named of rootPathsIn(written))
        if (isMissing(named, written)) yield findingOf(skill, shipment, named, start);
    const unneeded = new Set<string>();
    for (const use of uses) {
      const { rest, section, offset } = use;
      if (!rest || isInPlugin(skill, rest.path)) continue;
      // A command for a file that lies elsewhere in the plugin is wrong, even as an example.
      const isMisplaced = use.isInShellBlock && meantBy(skill, shipment, rest.path) !== undefined;
      if (!isMissing(rest, section.text) || (!isMisplaced && isHypothetical(section, use))) unneeded.add(rest.path);
      if (unneeded.has(rest.path) || isInWrongCase(skill, use)) continue;
      const finding = findingOf(skill, shipment, rest, offset);
      if (finding.fixes?.length || !teachesAuthoring(skill.frontmatter)) yield finding;
    }
  },
  *checkPackage(pack, wants) {
    const { tree, root } = pack;
    for (const named of wants('claude-code') ? rootPathsOfParts(pack) : []) {
      const { file, text, path, at, isShown } = named;
      if (tree.kindOf(within(root, path)) || !isNeeded(named, text)) continue;
      yield { ...missing(at, path, respelt(tree, root, path)), file, severity: isShown ? 'info' : 'warning' };
    }
  },
};

function isNeeded({ path, at }: RootPath, text: string): boolean {
  return !MADE_LATER.test(path) && !WRITES.test(text.slice(Math.max(0, at.start - 60), at.start));
}

/** A path through the skill's own folder that differs only in letter case is for wrong-case-path. */
function isInWrongCase(skill: Skill, { rest, offset }: LiveUse): boolean {
  return referencesOf(skill).some(
    ({ at, rooted, target }) => rooted && rest && contains(rest.at, at.start - offset) && target.kind === 'wrong-case',
  );
}

function findingOf(skill: Skill, shipment: Shipment, named: RootPath, offset: number): Finding {
  return missing(shift(named.at, offset), named.path, meantBy(skill, shipment, named.path));
}

function missing(at: Span, path: string, meant: string | undefined): Finding {
  return {
    at,
    cause: path,
    hosts: ['claude-code'],
    ...advised(
      `The plugin has no ${excerpt(path, 120)}.`,
      meant ? `Did you mean ${meant}?` : 'Add the file, or correct the path.',
    ),
    fixes: meant ? [{ title: `Change to ${meant}`, safe: false, edits: () => [replace(at, meant)] }] : [],
  };
}

/** It lies in the skill and not at the root, or the other way round, or its name is misspelt. */
function meantBy(skill: Skill, { plugin, steps }: Shipment, path: string): string | undefined {
  const fromSkill = posix.join(...steps, path);
  if (isInSkill(skill, path) && !leavesSkill(fromSkill)) return fromSkill;
  const fromRoot = path.replace(/^skills\/[^/]+\//, '');
  if (fromRoot.includes('/') && isInPlugin(skill, fromRoot)) return fromRoot;
  return skill.bundle && respelt(skill.bundle, plugin.root, path);
}

function respelt(tree: Tree, root: string, path: string): string | undefined {
  const folder = folderOf(path);
  const name = nearest(nameOf(path), tree.listFolder(within(root, folder)) ?? [], 2);
  return name && joinPath(folder, name);
}
