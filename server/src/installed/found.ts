// The skills that a host finds from the working folder.
import path from 'node:path';
import type { Host, Installs, Scope } from '../../../shared/src/hosts/types.js';
import { pluginsAt } from '../../../shared/src/plugins/plugin.js';
import { skillPlacesOf } from '../../../shared/src/plugins/skills.js';
import type { Files } from '../files/files.js';
import { skillFileIn } from '../project/find-skills.js';
import { treeOf } from '../project/tree.js';
import { withForwardSlashes } from '../workspace/paths.js';
import { foldersIn, type InstalledPlugin, type Place, type Setup } from './setup.js';

export interface FoundSkill {
  readonly file: string;
  readonly scope: Scope;
  readonly plugin?: InstalledPlugin;
}

const DEEPEST = 7;

/** Within a scope, in the order in which the host prefers them. A skill that several links lead to comes once. */
export function skillsFoundBy(
  host: Host,
  installs: Installs,
  { files, home, projects }: Place,
  setup: Setup,
): FoundSkill[] {
  const depth = Math.min(host.model?.discovery?.depth[1] ?? DEEPEST, DEEPEST);
  const inRoots = (roots: readonly string[], scope: Scope): FoundSkill[] =>
    roots.flatMap((root) => skillsBelow(files, root, depth).map((file) => ({ file, scope })));
  const ofUser = installs.user.map((name) => path.join(setup.moved?.[name] ?? path.join(home, name), 'skills'));
  const ofProjects = (installs.climbs ? projects : projects.slice(0, 1))
    .flatMap((folder) => installs.project.map((name) => path.join(folder, name, 'skills')))
    .filter((root) => !ofUser.includes(root));
  const found = [
    ...inRoots(ofProjects, 'project'),
    ...inRoots([...ofUser, ...(setup.roots ?? [])], 'user'),
    ...(setup.plugins ?? []).flatMap((plugin) => ofPlugin(files, plugin)),
  ];
  const seen = new Set<string | undefined>();
  return found.filter(({ file }) => seen.size < seen.add(files.realPathOf(file)).size);
}

function ofPlugin(files: Files, installed: InstalledPlugin): FoundSkill[] {
  const { root, format } = installed;
  const tree = treeOf(files, root, files.realPathOf(root) ?? root);
  const [read] = pluginsAt(tree, withForwardSlashes(root), [], [format]);
  const plugin = { ...installed, name: read?.name ?? installed.name };
  const places = read ? skillPlacesOf(tree, read).map((place) => path.normalize(place)) : [path.join(root, 'skills')];
  return places
    .flatMap((place) => skillFileIn(files, place) ?? skillsBelow(files, place, format.depth))
    .map((file) => ({ file, scope: 'plugin', plugin }));
}

/** Links are followed, as installers make them, and git's ignore files count for nothing. */
function skillsBelow(files: Files, folder: string, depth: number, seen = new Set<string | undefined>()): string[] {
  if (seen.size === seen.add(files.realPathOf(folder)).size) return [];
  const below =
    depth > 0
      ? foldersIn(files, folder).filter((each) => !/^(?:\.git|\.system|node_modules)$/.test(path.basename(each)))
      : [];
  return below.flatMap((each) => [skillFileIn(files, each) ?? [], skillsBelow(files, each, depth - 1, seen)].flat());
}
