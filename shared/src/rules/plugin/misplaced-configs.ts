// A plugin's hooks, servers and monitors that are declared where Claude Code does not look.
import { jsonAt, within } from '../../plugins/files.js';
import { BARE_MANIFEST } from '../../plugins/formats.js';
import type { Package } from '../../plugins/package.js';
import { CONFIG_FILES, configFilesOf, type ConfigKey } from '../../plugins/parts.js';
import { declared, type Plugin } from '../../plugins/plugin.js';
import type { Tree } from '../../skill/source.js';
import { entriesOf, isString, nodeAt, spanOf, type JsonNode } from '../../text/json.js';
import { advised } from '../../text/wording.js';
import type { PackageFinding } from '../rule.js';
import { writing } from '../writing.js';
import { onFile } from './package-rule.js';

const WRONG_CONFIGS: readonly (readonly [ConfigKey, readonly string[]])[] = [
  ['hooks', ['.claude-plugin/hooks/hooks.json', '.claude-plugin/hooks.json', 'hooks.json', 'hooks/hook.json']],
  ['mcpServers', ['.claude-plugin/.mcp.json', '.claude-plugin/mcp.json', 'mcp.json']],
  ['lspServers', ['.claude-plugin/.lsp.json']],
  ['monitors', ['.claude-plugin/monitors/monitors.json', '.claude-plugin/monitors.json', 'monitors/monitor.json']],
];

export function* misplacedConfigs(pack: Package, plugins: readonly Plugin[]): Generator<PackageFinding> {
  for (const [key, places] of WRONG_CONFIGS) {
    if (plugins.some((plugin) => declared(plugin, key).length + configFilesOf(pack.tree, plugin, key).length > 0))
      continue;
    yield* unreadKeys(pack, plugins, key);
    // In the open it may be there for another host.
    for (const place of places.filter((each) => each.startsWith('.') || pack.plugins.length === plugins.length))
      if (declaresAny(pack.tree, within(pack.root, place), key))
        yield onFile(
          pack,
          within(pack.root, place),
          `Claude Code does not read ${place}.`,
          `Move it to ${CONFIG_FILES[key]} in the plugin's folder.`,
        );
  }
}

/** Nothing is lost with an empty stub. A file that does not parse may hold anything. */
function declaresAny(tree: Tree, file: string, key: ConfigKey): boolean {
  const json = tree.kindOf(file) === 'file' ? jsonAt(tree, file) : undefined;
  return !!json?.root && (!!json.error || isFilled(nodeAt(json.root, key) ?? json.root));
}

function isFilled(node: JsonNode): boolean {
  const values = node.type === 'object' ? entriesOf(node).map(({ value }) => value) : (node.children ?? []);
  return values.some(({ children }) => children?.length !== 0);
}

/** The key is misspelt, or stands in a manifest that is out of place and no other host's. */
function* unreadKeys(pack: Package, plugins: readonly Plugin[], wanted: ConfigKey): Generator<PackageFinding> {
  const own = plugins[0]?.manifest;
  const manifest =
    own ?? (pack.plugins.length === plugins.length ? jsonAt(pack.tree, within(pack.root, BARE_MANIFEST)) : undefined);
  if (!manifest) return;
  const stemOf = (key: string): string => key.toLowerCase().replace(/\b-\b|\B_|s$/g, '');
  for (const { key, value } of entriesOf(manifest.root)) {
    if (stemOf(key.value) !== stemOf(wanted)) continue;
    if (!(isString(value) ? pack.tree.kindOf(within(pack.root, value.value)) : isFilled(value))) continue;
    const at = spanOf(key);
    const words = own
      ? advised(`Claude Code ignores "${key.value}", and loads nothing from it.`, `Write "${wanted}".`)
      : advised(
          `Claude Code does not read a plugin.json here, so its "${key.value}" are lost.`,
          'Move it into .claude-plugin/.',
        );
    yield { file: manifest.file, at, hosts: ['claude-code'], ...words, fixes: own && writing(at, `"${wanted}"`) };
  }
}
