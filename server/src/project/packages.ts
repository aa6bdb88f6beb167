// Plugins, marketplaces and skills folders: what is checked besides the skills.
import path from 'node:path';
import { analyzePackage, type PlacedFinding } from '../../../shared/src/analyze-package.js';
import { MANIFEST_PATHS } from '../../../shared/src/plugins/formats.js';
import { packageAt, sourcesOf, type Package } from '../../../shared/src/plugins/package.js';
import { repositoryOf, type Files } from '../files/files.js';
import { walk } from '../files/walk.js';
import { isWithin, withForwardSlashes } from '../workspace/paths.js';
import { configured, type Choices, type Configured } from './configs.js';
import { treeOf } from './tree.js';
import type { Tree } from '../../../shared/src/skill/source.js';

export interface CheckedPackage {
  readonly pack: Package;
  readonly chosen: Configured;
  readonly findings: readonly PlacedFinding[];
  readonly isFixable: boolean;
}

const SKILLS_FOLDER = 'skills';
const FIRST_NAMES = new Set(MANIFEST_PATHS.map((each) => each.split('/')[0]));

/** The folders at or below one that may be packages. A plugin needs no manifest if a marketplace lists it. */
export function packageRootsIn(files: Files, top: string): string[] {
  const found = [...walk(files, top)]
    .filter(({ folder, entries }) =>
      entries.some(
        ({ name, kind }) => FIRST_NAMES.has(name) || (kind === 'link' && path.basename(folder) === SKILLS_FOLDER),
      ),
    )
    .map(({ folder }) => folder);
  const listed = [top, ...found]
    .flatMap((root) => readPackage(files, root, top).marketplaces.flatMap(sourcesOf))
    .map((folder) => path.normalize(folder))
    .filter((folder) => isWithin(top, folder) && files.statAt(folder)?.kind !== 'link' && files.stat(folder));
  return [...new Set([top, ...found, ...listed])].sort();
}

/** The package of which a file is a manifest. */
export function rootOfManifest(file: string): string | undefined {
  const ending = MANIFEST_PATHS.filter((each) => withForwardSlashes(file).endsWith(`/${each}`)).sort(
    (a, b) => b.length - a.length,
  )[0];
  return ending && file.slice(0, -ending.length - 1);
}

/** Links may not leave the repository, or else `top`. */
export function treeAround(files: Files, folder: string, top: string): Tree {
  const realTop = files.realPathOf(top) ?? top;
  return treeOf(files, folder, repositoryOf(files, realTop) ?? realTop);
}

export function readPackage(files: Files, root: string, top: string): Package {
  const [repository, tree] = [repositoryOf(files, root), treeAround(files, root, top)];
  const deadLinks = path.basename(root) === SKILLS_FOLDER ? deadLinksIn(files, root) : [];
  return packageAt(tree, withForwardSlashes(root), repository && withForwardSlashes(repository), deadLinks);
}

/** It goes by the config that a skill in its folder would have. */
export function checkPackage(files: Files, root: string, top: string, choices: Choices): CheckedPackage {
  const pack = readPackage(files, root, top);
  const chosen = configured(files, path.join(root, 'SKILL.md'), choices);
  const findings = analyzePackage(pack, chosen.settings);
  return {
    pack,
    chosen,
    isFixable: files.archiveOf(root) === undefined,
    findings: findings.filter(({ file }) => !configured(files, path.normalize(file), choices).ignored),
  };
}

function deadLinksIn(files: Files, folder: string): Package['deadLinks'] {
  const real = files.realPathOf(folder) ?? folder;
  return [...(files.list(folder)?.entries ?? [])]
    .filter(([name, kind]) => kind === 'link' && !files.stat(path.join(folder, name)))
    .map(([name]) => ({
      file: withForwardSlashes(path.join(folder, name)),
      target: files.statAt(path.join(real, name))?.target ?? '',
    }));
}
