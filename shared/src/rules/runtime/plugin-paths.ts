// The paths that a plugin's hooks, servers, agents and commands write from its root.
import { isHypothetical } from '../../measures/references/claims.js';
import { claudePluginsOf, documentAt, type Package } from '../../plugins/package.js';
import { configsOf, pagesOf, readPage } from '../../plugins/parts.js';
import { rootPathsIn, type RootPath } from '../../plugins/root-paths.js';
import { spanOf, stringsBelow } from '../../text/json.js';
import { lastStartingBy, shift, slice } from '../../text/span.js';
import { pluginHookCommands } from './plugin-hooks.js';

export interface PartPath extends RootPath {
  readonly file: string;
  /** The file's text. */
  readonly text: string;
  /** It is in a code block that is not run, so it may be a sample. */
  readonly isShown?: boolean;
}

export function* rootPathsOfParts(pack: Package): Generator<PartPath> {
  const { tree } = pack;
  const plugins = claudePluginsOf(pack);
  const ofServers = plugins
    .flatMap((plugin) => [...configsOf(tree, plugin, 'mcpServers'), ...configsOf(tree, plugin, 'lspServers')])
    .flatMap(({ file, node }) => stringsBelow(node).map((each) => ({ file, node: each })))
    // A variable may name a folder that the server makes.
    .filter(({ node }) => node.parent?.parent?.parent?.children?.[0]?.value !== 'env');
  for (const { file, node } of [...pluginHookCommands(pack), ...ofServers]) {
    const { text } = documentAt(pack, file);
    for (const { at, path } of rootPathsIn(slice(text, spanOf(node))))
      yield { file, text, path, at: shift(at, node.offset) };
  }
  for (const { file } of plugins.flatMap((plugin) => [
    ...pagesOf(tree, plugin, 'agent'),
    ...pagesOf(tree, plugin, 'command'),
  ])) {
    const { text, sections } = readPage(tree, file);
    for (const { section, start } of sections)
      for (const { at, path } of rootPathsIn(section.text)) {
        const block = lastStartingBy(section.blocks, at.start);
        const isShown = block?.kind === 'code' && !/^(?:\w*sh|shell|!|)$/.test(block.language);
        if (!isHypothetical(section, at)) yield { file, text, path, at: shift(at, start), isShown };
      }
  }
}
