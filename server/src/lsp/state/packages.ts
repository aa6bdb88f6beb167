import path from 'node:path';
import { foldersUp } from '../../../../shared/src/plugins/files.js';
import { CLAUDE } from '../../../../shared/src/plugins/formats.js';
import { documentAt, type Package } from '../../../../shared/src/plugins/package.js';
import { pluginsAt, type Plugin } from '../../../../shared/src/plugins/plugin.js';
import { claudeMarketplacesIn } from '../../../../shared/src/plugins/shipping.js';
import type { Tree } from '../../../../shared/src/skill/source.js';
import { remembered } from '../../../../shared/src/text/memo.js';
import type { FileChange } from '../../files/dependencies.js';
import { repositoryOf, type Files } from '../../files/files.js';
import { checkPackage, packageRootsIn, treeAround, type CheckedPackage } from '../../project/packages.js';
import { withForwardSlashes } from '../../workspace/paths.js';
import type { View } from '../convert/positions.js';
import { uriOf } from '../convert/uris.js';
import { viewOf } from './checked-skill.js';
import type { OpenFiles } from './open-files.js';
import type { Preferences } from './preferences.js';
import type { Roots } from './roots.js';
import { withKnownFaded } from './baselines.js';

export interface PluginInTree {
  readonly tree: Tree;
  readonly plugin: Plugin;
}

/** The plugins and marketplaces that were asked about. Each is checked again only after what it read has changed. */
export class Packages {
  private readonly kept = new Map<string, { readonly look: Files; readonly checked: CheckedPackage }>();
  private everyRoot: string[] | undefined;

  constructor(
    private readonly files: Files,
    private readonly roots: Roots,
    private readonly openFiles: OpenFiles,
    private readonly preferences: Preferences,
  ) {}

  /** Those that may have a finding in a file, the nearest first. */
  around(file: string): CheckedPackage[] {
    return this.foldersAbove(file).map((folder) => this.at(path.normalize(folder)));
  }

  inWorkspace(): CheckedPackage[] {
    this.everyRoot ??= this.roots.all().flatMap((root) => packageRootsIn(this.files, root.path));
    return this.everyRoot.map((root) => this.at(root));
  }

  /** The nearest Claude Code plugin that holds a path. It runs no rule. */
  pluginAround(file: string): PluginInTree | undefined {
    const tree = treeAround(this.files.part(), path.dirname(file), this.roots.around(file) ?? path.dirname(file));
    const folders = this.foldersAbove(file);
    const marketplaces = claudeMarketplacesIn(tree, folders);
    const [plugin] = folders.flatMap((folder) => pluginsAt(tree, folder, marketplaces, [CLAUDE]));
    return plugin && { tree, plugin };
  }

  /** `file` is spelt as in a finding. */
  view(pack: Package, file: string): View {
    const own = path.normalize(file);
    return viewOf(documentAt(pack, file), pack.tree.readOutside(file) ?? '', this.openFiles.withPath(own), () =>
      uriOf(own),
    );
  }

  /** Without a change, anything may have changed. */
  changedOnDisk(change?: FileChange): void {
    this.everyRoot = undefined;
    this.forget((look) => !change || look.dependencies.isAffectedBy(change));
  }

  typedIn(real: string): void {
    this.forget((look) => look.dependencies.consulted.has(real));
  }

  private forget(isOutdated: (look: Files) => boolean): void {
    for (const [root, { look }] of this.kept) if (isOutdated(look)) this.kept.delete(root);
  }

  private foldersAbove(file: string): string[] {
    const folder = path.dirname(file);
    const repository = repositoryOf(this.files, folder);
    return foldersUp(withForwardSlashes(folder), repository && withForwardSlashes(repository));
  }

  private at(root: string): CheckedPackage {
    return remembered(this.kept, root, () => {
      const look = this.files.part();
      const skillFile = path.join(root, 'SKILL.md');
      const checked = checkPackage(look, root, this.roots.around(root) ?? root, {
        hosts: this.preferences.of(skillFile).editor.hosts,
      });
      const known = this.preferences.knownIn(skillFile, root);
      const findings = withKnownFaded(checked.findings, known, (file = '') => documentAt(checked.pack, file));
      return { look, checked: { ...checked, findings } };
    }).checked;
  }
}
