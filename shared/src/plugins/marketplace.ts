import type { Tree } from '../skill/source.js';
import { isString, itemsOf, nodeAt, stringAt, type JsonNode, type JsonString } from '../text/json.js';
import { jsonAt, within, type JsonFile } from './files.js';
import type { Format } from './formats.js';

export interface Marketplace extends JsonFile {
  readonly format: Format;
  readonly folder: string;
  readonly entries: readonly Entry[];
}

export interface Entry {
  readonly node: JsonNode;
  /** Absent for a plugin that is fetched from elsewhere. */
  readonly source?: { readonly node: JsonString; readonly folder: string };
}

export function marketplaceAt(tree: Tree, folder: string, format: Format): Marketplace | undefined {
  const json = format.marketplace === undefined ? undefined : jsonAt(tree, within(folder, format.marketplace));
  if (!json) return undefined;
  const base = stringAt(json.root, 'metadata', 'pluginRoot');
  const plugins = nodeAt(json.root, 'plugins');
  const entries = itemsOf(plugins?.type === 'array' ? plugins : undefined).map((node): Entry => {
    const isLocal = stringAt(node, 'source', 'source') === 'local';
    const source = isLocal ? nodeAt(node, 'source', 'path') : nodeAt(node, 'source');
    if (!isString(source) || /^[\w+]+:|^git@/.test(source.value)) return { node };
    const isBare = base !== undefined && !source.value.startsWith('.');
    return { node, source: { node: source, folder: within(isBare ? within(folder, base) : folder, source.value) } };
  });
  return { ...json, format, folder, entries };
}
