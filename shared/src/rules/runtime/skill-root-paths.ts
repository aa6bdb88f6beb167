// The paths that SKILL.md writes from the root's variable and that lead nowhere.
import { posix } from 'node:path';
import { liveUsesOf, type LiveUse } from '../../measures/portability/variable-uses.js';
import { isSupposed } from '../../measures/references/claims.js';
import { referencesOf } from '../../measures/references/index.js';
import { isNeeded, meantInPlugin } from '../../measures/references/plugin-files.js';
import { isScript } from '../../measures/references/roles.js';
import { leavesSkill } from '../../measures/references/paths.js';
import { rootPathsIn } from '../../plugins/root-paths.js';
import type { Shipment } from '../../plugins/shipping.js';
import { leadInAt } from '../../prose/frame.js';
import { excusedBy } from '../../prose/stance.js';
import { ABSENT } from '../../prose/vocabulary/files.js';
import type { Skill } from '../../skill/skill.js';
import { contains } from '../../text/span.js';
import { isInPlugin, isInSkill } from './home.js';
import { ownCommandsOf } from './own-hooks.js';
import { allowedRootPathsOf, type DeadPath } from './plugin-paths.js';

const isIllustration = excusedBy('forbidden', 'example', 'output');

/** Those of its hooks and allowed tools. */
export function deadInFields(skill: Skill, shipment: Shipment): DeadPath[] {
  const ofHooks = ownCommandsOf(skill.frontmatter).flatMap(({ written, start }) =>
    rootPathsIn(written).map((named) => ({ ...named, text: written, offset: start })),
  );
  return [...ofHooks, ...allowedRootPathsOf(skill.frontmatter).map((named) => ({ ...named, text: skill.text }))]
    .filter((named) => !isInPlugin(skill, named.path) && isNeeded(named, named.text))
    .map((named) => ({ ...named, meant: meantBy(skill, shipment, named.path) }));
}

/** Those that are filled in. Once the text can do without a file, its later places are left out too. */
export function* deadInBody(skill: Skill, shipment: Shipment): Generator<DeadPath> {
  const unneeded = new Set<string>();
  for (const use of liveUsesOf(skill)) {
    const { name, rest, section, offset } = use;
    if (name !== 'CLAUDE_PLUGIN_ROOT' || !rest || isInPlugin(skill, rest.path)) continue;
    const { at, path } = rest;
    // A command for a file that lies elsewhere in the plugin is wrong, even as an example.
    const isMisplaced = use.isInShellBlock && meantBy(skill, shipment, path) !== undefined;
    if (!isNeeded(rest, section.text) || (!isMisplaced && !isPlainRun(use) && isSupposed(section, use)))
      unneeded.add(path);
    if (!unneeded.has(path) && !isInWrongCase(skill, use))
      yield { at, path, text: section.text, offset, meant: meantBy(skill, shipment, path) };
  }
}

/** What the text goes on to say after a script's command does not put the script in doubt. */
function isPlainRun({ isInShellBlock, rest, section, start }: LiveUse): boolean {
  if (!isInShellBlock || !isScript(rest?.path ?? '')) return false;
  return !isIllustration(section, start) && !leadInAt(section, start)?.has(ABSENT);
}

/** A path through the skill's own folder that differs only in letter case is for wrong-case-path. */
function isInWrongCase(skill: Skill, { rest, offset }: LiveUse): boolean {
  return referencesOf(skill).some(
    ({ at, rooted, target }) => rooted && rest && contains(rest.at, at.start - offset) && target.kind === 'wrong-case',
  );
}

/** It lies in the skill and not at the root, or the other way round, or its name is misspelt. */
function meantBy(skill: Skill, { plugin, steps }: Shipment, path: string): string | undefined {
  const fromSkill = posix.join(...steps, path);
  if (isInSkill(skill, path) && !leavesSkill(fromSkill)) return fromSkill;
  const fromRoot = path.replace(/^skills\/[^/]+\//, '');
  if (fromRoot.includes('/') && isInPlugin(skill, fromRoot)) return fromRoot;
  return skill.bundle && meantInPlugin(skill.bundle, plugin.root, path);
}
