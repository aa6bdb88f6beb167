// The Python module that a plugin's server starts with `-m`.
import { posix } from 'node:path';
import { within } from '../../plugins/files.js';
import { claudePluginsOf, type Package } from '../../plugins/package.js';
import { configsOf } from '../../plugins/parts.js';
import type { Declared } from '../../plugins/plugin.js';
import { entriesOf, isString, itemsOf, nodeAt, stringsBelow, type JsonString } from '../../text/json.js';

const FOLDER = /^\$\{CLAUDE_PLUGIN_ROOT\}(?:\/([\w./-]*))?$/;

export interface ServerModule extends Declared<JsonString> {
  /** From the plugin's folder. The file may be absent. */
  readonly path: string;
}

/** Only one whose package lies at the plugin's root, or in a folder of it that the server's entry names. */
export function serverModulesOf(pack: Package): ServerModule[] {
  const isThere = (path: string): boolean => pack.tree.kindOf(within(pack.root, path)) !== undefined;
  return claudePluginsOf(pack)
    .flatMap((plugin) => configsOf(pack.tree, plugin, 'mcpServers'))
    .flatMap(({ file, node: servers }) =>
      entriesOf(servers).flatMap(({ value: server }) => {
        const args = itemsOf(nodeAt(server, 'args')).filter(isString);
        const node = args.find((_, i) => args[i - 1]?.value === '-m');
        if (!node || !/^\w+(?:\.\w+)*$/.test(node.value)) return [];
        const steps = node.value.split('.');
        const named = stringsBelow(server).flatMap(({ value }) =>
          FOLDER.test(value) ? value.replace(FOLDER, './$1') : [],
        );
        const folder = [...named, '.']
          .flatMap((each) => [each, `${each}/src`])
          .find((each) => isThere(`${each}/${steps[0]}/__init__.py`));
        if (folder === undefined) return [];
        const stem = posix.join(folder, ...steps);
        return { file, node, path: isThere(stem) && !isThere(`${stem}.py`) ? `${stem}/__main__.py` : `${stem}.py` };
      }),
    );
}
