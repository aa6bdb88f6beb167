// A name that lacks the plugin's prefix may live anywhere, so it takes evidence to say that a rename left it behind.
import { posix } from 'node:path';
import { within } from '../../plugins/files.js';
import { findNamed, namedIn, type Named } from '../../plugins/names.js';
import { pagesOf, readPage } from '../../plugins/parts.js';
import type { Plugin } from '../../plugins/plugin.js';
import { readmeOf, textsOf } from '../../plugins/texts.js';
import type { Tree } from '../../skill/source.js';
import { stringAt } from '../../text/json.js';
import { memoizeWith } from '../../text/memo.js';
import { isForeign } from './foreign.js';
import { likenessOf, nearName } from './likeness.js';
import { calledIn, isHandedOver, mentionsOf, prefixedIn, type NameMention } from './mentions.js';

const FEWEST_OWN = 3;
/** Not the `s` of "Task(s)", nor the first word of a prompt. */
const LIKE_A_PART = /^[a-z][a-z\d-]{2,}$/;

/** The plugin's own part that a bare name once stood for. */
export function renamedFrom(tree: Tree, plugin: Plugin, mention: NameMention): Named | undefined {
  const { name, form, isAgent } = mention;
  // One plain word in prose or after a slash is too often something else.
  if (!(isHandedOver(mention) || /[a-z][-.][a-z]/.test(name)) || findNamed(tree, plugin, name)) return undefined;
  const all = [...namedIn(tree, plugin)];
  const parts = all.filter((part) => !part.isAlias && (part.kind === 'agent') === isAgent);
  const alike = parts.filter((part) => likenessOf(name, part.name) >= 0.5);
  if ((alike.length === 0 && form !== 'subagent') || isForeign(tree, plugin, name)) return undefined;
  if (isCalledWithPrefix(tree, plugin, name)) return undefined;
  // Nothing but an exact name is preloaded, and no model is there to guess.
  const [twin, ...rivals] = mention.isPreloaded ? alike.filter((part) => likenessOf(name, part.name) >= 0.75) : [];
  if (twin && rivals.length === 0) return twin;

  const [texts, calls] = [textsOf(tree, plugin), callsOf(tree, plugin)];
  const isUncalled = (part: Named): boolean =>
    !texts.some(({ file, text }) => file !== part.file && mentionsOf(text, part.name.replace(/.*:/, '')).length > 0);
  const kin = form === 'labelled' ? all : parts;
  const callsBare = calls.some((call) => !call.prefix && kin.some((part) => part.name === call.name));
  // Its file's name or its title is often left as it was.
  const remembers = (part: Named): boolean => hasTitle(tree, part, name);
  const uncalled = (form === 'subagent' ? parts : alike).filter(isUncalled);
  const remembering = parts.find(({ file }) => posix.basename(file) === `${name}.md`) ?? uncalled.find(remembers);
  const callsPrefixed = calls.some((call) => call.prefix === plugin.name && call.form === form);
  if (remembering || !(callsBare || (isAgent && isHandedOver(mention) && !callsPrefixed))) return remembering;
  const near = (among: readonly Named[]): Named | undefined => {
    const meant = nearName(
      name,
      among.map((part) => part.name),
    );
    return among.find((part) => part.name === meant);
  };
  if (!isHandedOver(mention) || !callsBare) return near(uncalled);
  const [only, ...others] = uncalled.filter((part) => alike.includes(part));
  return near(uncalled) ?? near(alike) ?? (others.length === 0 ? only : undefined);
}

/** The names of several words that the plugin's agents have by their files. No agent is read for them. */
export function agentFileNamesOf(tree: Tree, plugin: Plugin): string[] {
  const names = pagesOf(tree, plugin, 'agent').map(({ file }) => posix.basename(file, '.md'));
  return names.filter((name) => name.includes('-'));
}

/** The agent in a file of that name, where only its `name` has changed and no other text knows the new one. */
export function renamedInItsFile(tree: Tree, plugin: Plugin, name: string): Named | undefined {
  if (!agentFileNamesOf(tree, plugin).includes(name) || findNamed(tree, plugin, name)) return undefined;
  const agent = [...namedIn(tree, plugin)].find(({ kind, file }) => kind === 'agent' && file.endsWith(`/${name}.md`));
  if (!agent || !LIKE_A_PART.test(agent.name) || isForeign(tree, plugin, name)) return undefined;
  const others = textsOf(tree, plugin).flatMap(({ file, text }) => (file === agent.file ? [] : text));
  const isKnown = [...others, readmeOf(tree, plugin)].some((text) => mentionsOf(text, agent.name).length > 0);
  return isKnown || others.some((text) => text.includes(`${name}.md`)) ? undefined : agent;
}

/** The manifest leaves out its file, which is reported there. It was not renamed. */
export function isUnlistedAgent(tree: Tree, plugin: Plugin, name: string): boolean {
  const file = within(plugin.root, `agents/${name}.md`);
  return tree.kindOf(file) === 'file' && !pagesOf(tree, plugin, 'agent').some((page) => page.file === file);
}

/** Some text says which other plugin has it. */
function isCalledWithPrefix(tree: Tree, plugin: Plugin, name: string): boolean {
  return callsOf(tree, plugin).some(
    ({ name: called, prefix = plugin.name }) => called === name && prefix !== plugin.name,
  );
}

/** Most of what the plugin's texts quote under that prefix, commands aside, is a part of its owner, so it is no script's or label's. */
export function isPrefixOfParts(tree: Tree, plugin: Plugin, owner: Plugin): boolean {
  const quoted = callsOf(tree, plugin).filter(({ prefix, form }) => prefix === owner.name && form !== 'slash');
  const names = [...new Set(quoted.map(({ name }) => name))];
  const own = names.filter((name) => findNamed(tree, owner, name)).length;
  return own > 1 && own > 0.6 * names.length;
}

/** The names are those of a namesake in another marketplace, or follow a pattern: a change leaves only one or two behind. */
export function isOfOtherSet(text: string, tree: Tree, owner: Plugin): boolean {
  const market = stringAt(owner.listing?.marketplace.root, 'name') ?? '';
  const isFromElsewhere = (each: string): boolean =>
    each.split(`install ${owner.name}@`).some((rest, i) => i > 0 && !rest.startsWith(market));
  const names = new Set(prefixedIn(text, owner.name).flatMap(({ name, form }) => (form === 'slash' ? [] : name)));
  const lost = [...names].filter((name) => !findNamed(tree, owner, name)).length;
  if (lost >= FEWEST_OWN && lost > names.size / 2) return true;
  return isFromElsewhere(text) || textsOf(tree, owner).some((each) => isFromElsewhere(each.text));
}

/** The prefix is no other plugin's, and nearly all that is called under it is this plugin's own. */
export function hasFormerPrefix(tree: Tree, plugin: Plugin, { name, prefix = '' }: NameMention): boolean {
  if (!findNamed(tree, plugin, name) || findNamed(tree, plugin, `${prefix}:${name}`)) return false;
  const { entries = [] } = plugin.listing?.marketplace ?? {};
  if (entries.some((entry) => entry !== plugin.listing?.entry && stringAt(entry.node, 'name') === prefix)) return false;
  const calls = callsOf(tree, plugin);
  const names = [...new Set([name, ...calls.filter((call) => call.prefix === prefix).map((call) => call.name)])];
  const own = names.filter((each) => findNamed(tree, plugin, each)).length;
  if (own < 0.75 * names.length) return false;
  const formerNames = [posix.basename(plugin.root), stringAt(plugin.listing?.entry.node, 'name')];
  if (formerNames.includes(prefix) || likenessOf(prefix, plugin.name) > 0.5) return true;
  // `skill:tides` says what kind of thing it is.
  return own > 1 && !/^(?:skill|agent|command)s?$/.test(prefix) && !calls.some((call) => call.prefix === plugin.name);
}

const callsOf = memoizeWith((tree: Tree, plugin: Plugin): readonly NameMention[] =>
  textsOf(tree, plugin).flatMap(({ text }) => calledIn(text)),
);

export function hasTitle(tree: Tree, { file }: Named, name: string): boolean {
  const bare = (text: string): string => text.toLowerCase().replace(/ (?:agent|skill|command)$|[^a-z\d]/g, '');
  const lines = readPage(tree, file).text.split('\n');
  return lines.some((line) => line.startsWith('# ') && bare(line) === bare(name));
}
