// The paths that a plugin's hooks, servers, agents and commands write from its root.
import { allowedToolsOf } from '../../hosts/tools.js';
import type { Section } from '../../markdown/types.js';
import { liesInSkillNearby, liesNearby } from '../../measures/names/foreign.js';
import { isHypothetical, isSaidToBeAnothers } from '../../measures/references/claims.js';
import { claudePluginsOf, documentAt, type Package } from '../../plugins/package.js';
import { configsOf, readPage } from '../../plugins/parts.js';
import type { Declared } from '../../plugins/plugin.js';
import { rootPathsIn, type RootPath } from '../../plugins/root-paths.js';
import { lostSpeltPathsOf } from '../../plugins/spelt-paths.js';
import { agentsAndCommandsOf } from '../../plugins/texts.js';
import type { Frontmatter } from '../../skill/frontmatter.js';
import { spanOf, stringsBelow, type JsonString } from '../../text/json.js';
import { lastStartingBy, shift, slice, type Span } from '../../text/span.js';
import { isLive } from './live.js';
import { monitorCommands, pluginHookCommands } from './plugin-hooks.js';

export interface PartPath extends RootPath {
  readonly file: string;
  /** The file's text. */
  readonly text: string;
  /** It is in a code block that is not run, so it may be a sample. */
  readonly isShown?: boolean;
  /** It is in a command, but the words near it speak of an example, a ban or an output. */
  readonly isDoubtful?: boolean;
  /** It is in a command or an order. */
  readonly isStep?: boolean;
}

export function* rootPathsOfParts(pack: Package): Generator<PartPath> {
  const { tree } = pack;
  const plugins = claudePluginsOf(pack);
  for (const { file, node } of commandStringsOf(pack)) {
    const { text } = documentAt(pack, file);
    for (const { at, path } of rootPathsIn(slice(text, spanOf(node))))
      yield { file, text, path, at: shift(at, node.offset) };
  }
  for (const { file } of plugins.flatMap((plugin) => agentsAndCommandsOf(tree, plugin))) {
    const { text, sections, frontmatter } = readPage(tree, file);
    for (const named of allowedRootPathsOf(frontmatter)) yield { file, text, ...named };
    for (const { section, start } of sections)
      for (const { at, path } of rootPathsIn(section.text)) {
        const standing = standingAt(section, at);
        if (standing) yield { file, text, path, at: shift(at, start), ...standing };
      }
  }
  for (const plugin of plugins)
    for (const { file, lead, path, at } of lostSpeltPathsOf(tree, plugin)) {
      const { text, sections } = readPage(tree, file);
      const { section, start = 0 } = lastStartingBy(sections, at.start) ?? {};
      const whole = shift({ start: at.start - lead.length, end: at.end }, -start);
      const standing = section && standingAt(section, whole);
      if (!standing) continue;
      const isAnothers =
        !lead &&
        (isSaidToBeAnothers(section, whole) || liesNearby(tree, plugin, path) || liesInSkillNearby(tree, plugin, path));
      if (!isAnothers) yield { file, text, path, at, ...standing };
    }
}

/** Nothing for a path that a sentence or a sample only supposes. */
function standingAt(section: Section, at: Span): Pick<PartPath, 'isShown' | 'isDoubtful' | 'isStep'> | undefined {
  const block = lastStartingBy(section.blocks, at.start);
  const isShown = block?.kind === 'code' && !/^(?:\w*sh|shell|!|)$/.test(block.language);
  const isDoubtful = isHypothetical(section, at);
  const isKept = !isDoubtful || (block?.kind === 'code' && !isShown);
  return isKept ? { isShown, isDoubtful, isStep: isLive(section, at.start) } : undefined;
}

/** The commands and arguments of hooks, monitors and servers. */
export function commandStringsOf(pack: Package): Declared<JsonString>[] {
  const ofServers = claudePluginsOf(pack)
    .flatMap((plugin) => [...configsOf(pack.tree, plugin, 'mcpServers'), ...configsOf(pack.tree, plugin, 'lspServers')])
    .flatMap(({ file, node }) => stringsBelow(node).map((each) => ({ file, node: each })))
    // A variable may name a folder that the server makes.
    .filter(({ node }) => node.parent?.parent?.parent?.children?.[0]?.value !== 'env');
  return [...pluginHookCommands(pack), ...monitorCommands(pack), ...ofServers];
}

/** Those in the Bash rules of `allowed-tools`. */
export function allowedRootPathsOf(frontmatter: Frontmatter): RootPath[] {
  return allowedToolsOf(frontmatter)
    .filter(({ tool }) => tool === 'Bash')
    .flatMap((rule) =>
      rootPathsIn(slice(frontmatter.text, rule)).map(({ at, path }) => ({ path, at: shift(at, rule.start) })),
    );
}
