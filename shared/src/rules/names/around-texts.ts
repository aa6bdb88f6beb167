// The names that a plugin uses outside its skills, agents and commands: in hooks, their scripts and the README.
import { posix } from 'node:path';
import { isMadeOnInstall } from '../../measures/names/foreign.js';
import { isSaidToBeGone } from '../../measures/names/intent.js';
import { nearName } from '../../measures/names/likeness.js';
import { isHandedOver, isStandIn, prefixedIn } from '../../measures/names/mentions.js';
import { foldersUp, within } from '../../plugins/files.js';
import { CLAUDE } from '../../plugins/formats.js';
import type { Marketplace } from '../../plugins/marketplace.js';
import { findNamed, isWorkflow, namedIn } from '../../plugins/names.js';
import { claudePluginsOf, documentAt, type Package } from '../../plugins/package.js';
import { configsOf, readPage } from '../../plugins/parts.js';
import { hasDeadPath, type Plugin } from '../../plugins/plugin.js';
import { claudeMarketplacesIn } from '../../plugins/shipping.js';
import { nodeAt, stringAt } from '../../text/json.js';
import { lastStartingBy, lineAround, shift } from '../../text/span.js';
import { advised, excerpt } from '../../text/wording.js';
import type { PackageFinding } from '../rule.js';
import { pluginRunsOf } from '../scripts/plugin-scripts.js';
import { writing } from '../writing.js';

const HOSTS = ['claude-code'] as const;
const IN_COMMENT = /^\s*(?:#|\/\/|\/?\*)/;
const IN_MATCHER = /"matcher": ?"[^"]*$/;
const INSTALLS = /\bplugin install ([\w.-]{1,64})@([\w-]{1,64}(?:\.[\w-]{1,64})?)/g;
const ADDS = /\bmarketplace add (\S{1,200})/g;

export function* namesAroundTexts(pack: Package): Generator<PackageFinding> {
  const plugins = claudePluginsOf(pack);
  for (const plugin of plugins) yield* lostInHooks(pack, plugin);
  const marketplace = pack.marketplaces.find(({ format }) => format === CLAUDE) ?? plugins[0]?.listing?.marketplace;
  if (marketplace && !marketplace.error) yield* wrongInstalls(pack, marketplace);
}

function* lostInHooks(pack: Package, plugin: Plugin): Generator<PackageFinding> {
  const { tree, root } = pack;
  const configs = [...configsOf(tree, plugin, 'hooks'), ...configsOf(tree, plugin, 'monitors')].map(({ file }) => file);
  if (configs.length === 0 || hasDeadPath(tree, plugin, 'skills', 'agents', 'commands')) return;
  const scripts = pluginRunsOf(pack).flatMap(({ file, script }) =>
    configs.includes(file) ? within(root, script.path) : [],
  );
  for (const file of new Set([...configs, ...scripts])) {
    const { text } = documentAt(pack, file);
    // A matcher may end the name with "$".
    for (const mention of prefixedIn(text.replaceAll('$"', '""'), plugin.name)) {
      const { start, end, name, form } = mention;
      const lead = text.slice(lineAround(text, start).start, start);
      const isMatcher = IN_MATCHER.test(lead);
      // Code uses such a prefix for its own keys and logs too.
      const isCall = isHandedOver(mention) || form === 'slash' || form === 'labelled' || isMatcher;
      if (!isCall || IN_COMMENT.test(lead) || isStandIn(mention) || findNamed(tree, plugin, name)) continue;
      if (isWorkflow(tree, plugin, name) || isMadeOnInstall(tree, plugin, name)) continue;
      const names = Array.from(namedIn(tree, plugin), (each) => each.name);
      if (isMatcher && text[end] !== '$' && names.some((each) => each.startsWith(name))) continue;
      const [at, meant] = [{ start, end }, nearName(name, names)];
      const words = advised(
        `The plugin "${excerpt(plugin.name)}" loads no skill, agent or command named "${excerpt(name)}".`,
        meant ? `Did you mean ${excerpt(meant)}?` : 'Correct the name, or add it to the plugin.',
      );
      // Anything else may be a remark, a former name or the start of a name.
      const severity = meant || isHandedOver(mention) || isMatcher ? 'warning' : 'info';
      yield { file, at, cause: name, severity, hosts: HOSTS, ...words, fixes: writing(at, meant) };
    }
  }
}

function* wrongInstalls(pack: Package, marketplace: Marketplace): Generator<PackageFinding> {
  const file = within(pack.root, 'README.md');
  const { text } = documentAt(pack, file);
  const [market, names] = [
    stringAt(marketplace.root, 'name'),
    marketplace.entries.map(({ node }) => stringAt(node, 'name') ?? ''),
  ];
  if (!market || names.includes('')) return;
  for (const { 0: all, 1: name = '', 2: from = '', index } of text.matchAll(INSTALLS)) {
    const at = { start: index + all.length - `${name}@${from}`.length, end: index + all.length };
    const isBlank = !names.includes(name) && (!/\w/.test(name) || isStandIn({ name: name.replace(/plugin/i, 'name') }));
    if (isBlank || nodeAt(marketplace.root, 'renames', name)) continue;
    if (isOffered(name, from, pack)) continue;
    const placed = lastStartingBy(readPage(pack.tree, file).sections, index);
    if (placed && isSaidToBeGone(placed.section, shift(at, -placed.start))) continue;
    if (from === market && !names.includes(name)) {
      const meant = nearName(name, names);
      const advice = meant ? `Did you mean ${excerpt(meant)}?` : 'Correct the name, or list the plugin.';
      const words = advised(`The marketplace lists no plugin named "${excerpt(name)}", so this command fails.`, advice);
      yield { file, at, cause: name, hosts: HOSTS, ...words, fixes: writing(at, meant && `${meant}@${market}`) };
    } else if (
      from.toLowerCase() !== market.toLowerCase() &&
      names.includes(name) &&
      !text.includes(`install ${name}@${market}`) &&
      addsOnly(text, pack, marketplace)
    ) {
      const problem = `The marketplace is named "${excerpt(market)}", so nothing is found under "@${excerpt(from)}".`;
      const words = advised(problem, `Write ${name}@${excerpt(market)}.`);
      yield { file, at, cause: `@${from}`, hosts: HOSTS, ...words, fixes: writing(at, `${name}@${market}`) };
    }
  }
}

/** A plugin with a marketplace of its own may be in the repository's too. */
function isOffered(name: string, market: string, { tree, root, repository }: Package): boolean {
  return claudeMarketplacesIn(tree, foldersUp(root, repository)).some(
    (each) =>
      stringAt(each.root, 'name') === market && each.entries.some(({ node }) => stringAt(node, 'name') === name),
  );
}

/** A plugin may be offered in other marketplaces too. The text adds none but this repository. */
function addsOnly(text: string, { repository }: Package, { folder }: Marketplace): boolean {
  const own = posix.basename(repository ?? folder).toLowerCase();
  const added = Array.from(text.matchAll(ADDS), ([, source = '']) =>
    posix.basename(source.replace(/(?:\.git)?[`'"]?$/, '')),
  );
  const isOwn = (name: string): boolean => own.endsWith(name.toLowerCase());
  return added.length > 0 && added.every(isOwn) && !text.includes('@claude-plugins-official');
}
