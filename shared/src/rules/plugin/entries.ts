// The entries of a Claude Code marketplace that do not give users the plugin that they ask for.
import { posix } from 'node:path';
import { within } from '../../plugins/files.js';
import { CLAUDE } from '../../plugins/formats.js';
import type { Entry } from '../../plugins/marketplace.js';
import { declarationsOf, type Package } from '../../plugins/package.js';
import { declared, itemsUnder, PATH_KEYS, type Plugin } from '../../plugins/plugin.js';
import { isString, nodeAt, placeOf, spanOf, stringAt, type JsonNode } from '../../text/json.js';
import { nearest } from '../../text/nearest.js';
import { excerpt, listed } from '../../text/wording.js';
import type { PackageFinding } from '../rule.js';
import { writing } from '../writing.js';
import { forClaude } from './package-rule.js';

/** Each kind of source, and the keys that it cannot do without. */
export const REMOTE_KINDS: ReadonlyMap<string, readonly string[]> = new Map([
  ['github', ['repo']],
  ['url', ['url']],
  ['git-subdir', ['url', 'path']],
  ['npm', ['package']],
  ['archive', ['url']],
  ['command', ['command']],
]);
/** What Claude Code makes of these is not known. */
const UNSURE_KINDS = ['local', 'pip'];
const LOST = 'so Claude Code cannot install this plugin.';

export function* entryFaults(pack: Package): Generator<PackageFinding> {
  for (const { file, entries } of pack.marketplaces.filter(({ format }) => format === CLAUDE))
    for (const { node } of entries) yield* remoteFaults(file, nodeAt(node, 'source'));
  for (const { plugin, file } of declarationsOf(pack)) {
    if (file === plugin.listing?.marketplace.file) yield* otherName(plugin);
    yield* unlistedDependencies(plugin, file);
  }
}

/** Those that were copied from another entry, and kept its source. */
export function* strayedEntries(pack: Package): Generator<PackageFinding> {
  for (const { plugin, file } of declarationsOf(pack)) {
    const { entry, marketplace } = plugin.listing ?? {};
    const rightful = file === marketplace?.file && rightfulEntryOf(plugin);
    if (!rightful || !entry?.source) continue;
    const { node, folder } = entry.source;
    // Without a folder of its own, it may be a former name that is kept for its users.
    const hasOwnFolder = pack.tree.kindOf(within(folder, `../${nameOf(entry)}`)) === 'folder';
    const problem = `"${excerpt(node.value, 120)}" is the source of "${excerpt(nameOf(rightful))}" too, so who installs "${excerpt(nameOf(entry))}" gets that plugin.`;
    yield forClaude(file, spanOf(node), problem, "Give this plugin's own folder.", hasOwnFolder ? 'warning' : 'info');
  }
}

/** The other entry that this one's folder belongs to. Entries that list their own parts may share a folder. */
export function rightfulEntryOf({ listing, root, manifest }: Plugin): Entry | undefined {
  if (!listing || listsParts(listing.entry)) return undefined;
  const sharing = listing.marketplace.entries.filter(({ source }) => source?.folder === root);
  const named = (name: string | undefined): Entry | undefined =>
    sharing.find((entry) => nameOf(entry).toLowerCase() === name?.toLowerCase());
  const rightful =
    named(stringAt(manifest?.root, 'name')) ??
    named(posix.basename(root)) ??
    sharing.find((entry) => !listsParts(entry));
  return rightful && nameOf(rightful) !== nameOf(listing.entry) ? rightful : undefined;
}

function* otherName(plugin: Plugin): Generator<PackageFinding> {
  const { listing, name } = plugin;
  const node = nodeAt(listing?.entry.node, 'name');
  if (!listing || !isString(node) || node.value.toLowerCase() === name.toLowerCase()) return;
  const { entries, file } = listing.marketplace;
  if (entries.filter(({ source }) => source?.folder === plugin.root).length > 1) return;
  const problem = `Its plugin.json names this plugin "${excerpt(name)}". Users must install it as "${excerpt(node.value)}", but call its parts under "${excerpt(name)}:".`;
  const advice = 'Make the names agree, or correct the source.';
  // The host allows two names, and authors who give two mostly mean to.
  yield forClaude(file, spanOf(node), problem, advice, 'info');
}

function* remoteFaults(file: string, source: JsonNode | undefined): Generator<PackageFinding> {
  const kind = stringAt(source, 'source') ?? '';
  if (source?.type !== 'object' || UNSURE_KINDS.includes(kind)) return;
  const at = placeOf(nodeAt(source, 'source') ?? source);
  const lacks = (kind ? REMOTE_KINDS.get(kind) : ['source'])?.filter((key) => !stringAt(source, key));
  if (lacks) {
    const lack = `This source lacks ${listed(lacks.map((key) => `"${key}"`))}, ${LOST}`;
    if (lacks.length > 0) yield forClaude(file, at, lack, 'Add that.', 'error');
    return;
  }
  const kinds = [...REMOTE_KINDS.keys()];
  const meant = kind === 'git' ? 'url' : (nearest(kind, kinds, 1) ?? kinds.find((each) => kind.startsWith(each)));
  const problem = `"${excerpt(kind)}" is no known kind of source, ${LOST}`;
  const advice = `Write ${meant ?? listed(kinds, 'or')}.`;
  // A later release may have added it.
  const severity = meant || nearest(kind, kinds, 2) ? 'error' : 'warning';
  yield { ...forClaude(file, at, problem, advice, severity), fixes: writing(at, meant && `"${meant}"`) };
}

function* unlistedDependencies(plugin: Plugin, file: string): Generator<PackageFinding> {
  const { entries, root } = plugin.listing?.marketplace ?? {};
  for (const { node } of declared(plugin, 'dependencies').filter((each) => each.file === file)) {
    const name = isString(node) ? node : nodeAt(node, 'name');
    if (!entries || !isString(name) || !/^[\w.-]+$/.test(name.value) || nodeAt(node, 'marketplace')) continue;
    if (entries.some((entry) => nameOf(entry) === name.value) || stringAt(root, 'renames', name.value)) continue;
    const meant = nearest(name.value, entries.map(nameOf));
    const advice = meant ? `Did you mean ${meant}?` : 'List it, or say which "marketplace" has it.';
    const problem = `The marketplace lists no "${excerpt(name.value)}", so this dependency cannot be met.`;
    const at = spanOf(name);
    yield { ...forClaude(file, at, problem, advice), fixes: writing(at, meant && JSON.stringify(meant)) };
  }
}

function listsParts({ node }: Entry): boolean {
  return PATH_KEYS.some((key) => itemsUnder(node, key).length > 0);
}

function nameOf({ node }: Entry): string {
  return stringAt(node, 'name') ?? '';
}
