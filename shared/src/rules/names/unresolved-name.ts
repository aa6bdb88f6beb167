import { commentAround } from '../../markdown/comments.js';
import type { Section } from '../../markdown/types.js';
import { isMadeOnInstall } from '../../measures/names/foreign.js';
import {
  isMeantAsName,
  isOrderedUsed,
  isSaidToBeGone,
  isStarted,
  looksBack,
  mayBeAbsent,
} from '../../measures/names/intent.js';
import { nearName } from '../../measures/names/likeness.js';
import { lostPartsOf, type LostPart } from '../../measures/names/listed.js';
import {
  calledIn,
  isHandedOver,
  isStandIn,
  mentionsOf,
  prefixedIn,
  preloadedIn,
  type NameMention,
} from '../../measures/names/mentions.js';
import {
  agentFileNamesOf,
  hasFormerPrefix,
  hasTitle,
  isOfOtherSet,
  isPrefixOfParts,
  isUnlistedAgent,
  renamedFrom,
  renamedInItsFile,
} from '../../measures/names/stale.js';
import { pluginBundleAt } from '../../plugins/contents.js';
import { findNamed, isWorkflow, namedIn, siblingNamed, type Named } from '../../plugins/names.js';
import { serverNamesOf } from '../../plugins/parts.js';
import { hasDeadPath, type Plugin } from '../../plugins/plugin.js';
import { excusedBy, stanceAt } from '../../prose/stance.js';
import type { Frontmatter } from '../../skill/frontmatter.js';
import type { Tree } from '../../skill/source.js';
import { stringAt } from '../../text/json.js';
import { contains, lastStartingBy, lineAround } from '../../text/span.js';
import { advised, excerpt } from '../../text/wording.js';
import { inPlugin, PILOT } from '../plugin/examples.js';
import type { Finding, Rule } from '../rule.js';
import { isLive } from '../runtime/live.js';
import { writing } from '../writing.js';
import { namesAroundTexts } from './around-texts.js';
import { inPluginTexts } from './in-plugin-texts.js';

const NAMING_FIELDS = ['agent', 'skills', 'tools', 'allowed-tools'];
const LEADS_ITS_LINE = /^[\s$>*-]*\/[\w:-]*$/;
const IN_JSON = /": ?"$/;
const isExcused = excusedBy('forbidden', 'example');

const inTexts = inPluginTexts(function* (passage, tree, plugin) {
  for (const owner of [plugin, ...siblingsIn(passage.text, tree, plugin)])
    for (const mention of prefixedIn(passage.text, owner.name)) {
      const kind = mention.form === 'subagent' ? 'agent' : undefined;
      if (isStandIn(mention) || findNamed(tree, owner, mention.name, kind)) continue;
      if (findNamed(tree, owner, `${owner.name}:${mention.name}`) || isNoPart(passage.text, mention)) continue;
      const isHabit = isQuotedInBody(passage, mention) && isPrefixOfParts(tree, plugin, owner);
      if (!(isHabit || isMeant(passage, mention)) || isCutOff(tree, owner, mention)) continue;
      if (isWorkflow(tree, owner, mention.name) || isMadeOnInstall(tree, owner, mention.name)) continue;
      yield findingOf(mention, tree, owner, passage, isHabit);
    }
  for (const mention of callsIn(passage, tree, plugin)) {
    if (mention.prefix === plugin.name || isStandIn(mention)) continue;
    const finding = (mention.prefix ? underFormerPrefix : withoutPrefix)(mention, tree, plugin, passage);
    if (!finding || !(isNamedInBody(passage, mention) || isMeant(passage, mention))) continue;
    if (isCutOff(tree, plugin, mention)) continue;
    const isDescribed = 'fields' in passage && (!isHandedOver(mention) || keyAt(passage, mention) === 'allowed-tools');
    yield isDescribed ? { ...finding, severity: 'info' } : finding;
  }
});

export const unresolvedName: Rule = {
  id: 'unresolved-name',
  severity: 'warning',
  docs: {
    summary:
      'A skill, agent or command of the plugin, or of another in its marketplace, is called by a name that it does not have.',
    why: "The call fails, or the model makes do without. This is what a rename or a deletion leaves behind. A name without the prefix may come from elsewhere, so it is reported only where the plugin has a part that it plainly stood for, or, as info, where its README lists the name among its parts; `leftover-reference` goes by git. Another prefix is reported where nearly all that is called under it is this plugin's own. A name in a sample or in a note on the past is info, as is one that is only spoken of in a plugin that seldom uses its prefix, and so is a bare one that the model is not told to start or that is only like a part's name and stands unmarked in prose, one like `go:embed` that nothing calls, one that is planned, and one of several that the plugin lacks alike. Names under the prefix are also checked in hooks, monitors and their scripts, where one is info unless it is in a tool call or a matcher, or near a part's name. So are the README's commands to install a plugin of its marketplace. A skill that git ignores or a script makes is left alone, as are the name of the plugin's own MCP server and the bare name of an agent whose file the manifest leaves out.",
    bad: inPlugin({ 'agents/pilot.md': PILOT }, { body: 'Start the `harbour:pilots` agent.' }),
    good: inPlugin({ 'agents/pilot.md': PILOT }, { body: 'Start the `harbour:pilot` agent.' }),
  },
  check: inTexts.check,
  checkPackage: (pack, wants) => [
    ...inTexts.checkPackage(pack, wants),
    ...(wants('claude-code') ? namesAroundTexts(pack) : []),
  ],
};

/** It names a workflow, or is the mark that ends a region. */
function isNoPart(text: string, { start, prefix = '' }: NameMention): boolean {
  return ['Workflow(', '<!-- /', '<!-- '].some((lead) => text.endsWith(`${lead}${prefix}:`, start));
}

/** A lost name of several words is known in any form. */
function callsIn(passage: Section | Frontmatter, tree: Tree, plugin: Plugin): NameMention[] {
  const calls = [...calledIn(passage.text), ...('fields' in passage ? preloadedIn(passage) : [])];
  const names = new Set([
    ...lostPartsOf(tree, plugin).flatMap(({ name, isSure }) => (isSure && name.includes('-') ? name : [])),
    ...agentFileNamesOf(tree, plugin).filter(
      (name) => passage.text.includes(name) && renamedInItsFile(tree, plugin, name),
    ),
  ]);
  const others = [...names].flatMap((name) => mentionsOf(passage.text, name));
  return [...calls, ...others.filter(({ prefix, start }) => !prefix && !calls.some((call) => call.start === start))];
}

function isNamedInBody(passage: Section | Frontmatter, mention: NameMention): boolean {
  return mention.prefix ? isQuotedInBody(passage, mention) : 'blocks' in passage && !isSaidToBeGone(passage, mention);
}

function isQuotedInBody(passage: Section | Frontmatter, mention: NameMention): boolean {
  const isQuoted = mention.form === 'quoted' && passage.text[mention.end] === '`' && !/[_.:]/.test(mention.name);
  return isQuoted && 'blocks' in passage && !isSaidToBeGone(passage, mention);
}

/** Its file is there, and the manifest's path to it is wrong, which is reported in the manifest. */
function isCutOff(tree: Tree, plugin: Plugin, { name }: NameMention): boolean {
  if (!hasDeadPath(tree, plugin, 'skills', 'agents', 'commands')) return false;
  const endings = [`/${name}.md`, `/${name}/SKILL.md`];
  return [...pluginBundleAt(tree, plugin.root).files.keys()].some((path) =>
    endings.some((each) => path.endsWith(each)),
  );
}

function siblingsIn(text: string, tree: Tree, plugin: Plugin): Plugin[] {
  const names = plugin.listing?.marketplace.entries.flatMap(({ node }) => stringAt(node, 'name') ?? []) ?? [];
  return names
    .filter((name) => name !== plugin.name && text.includes(`${name}:`) && prefixedIn(text, name).length > 0)
    .flatMap((name) => siblingNamed(tree, plugin, name) ?? []);
}

/** In an example, a ban, a sample of output, a note on the past, or with a word that it may be absent. */
function isOnlyShown(passage: Section | Frontmatter, mention: NameMention): boolean {
  if (!('blocks' in passage)) return false;
  const block = lastStartingBy(passage.blocks, mention.start);
  const lead = passage.text.slice(lineAround(passage.text, mention.start).start, mention.start);
  const isTyped = isLive(passage, mention.start) && LEADS_ITS_LINE.test(lead);
  // JSON with a call in it is a line of a log, unless the model is told to send it.
  const isLogged =
    block?.kind === 'code' &&
    block.language.startsWith('json') &&
    !stanceAt(passage, mention.start).includes('ordered');
  const isSample = block?.kind === 'code' && (!isHandedOver(mention) || isLogged) && !isTyped;
  if (isSample || commentAround(passage, mention.start)) return true;
  if (looksBack(passage, mention) && !isHandedOver(mention) && !isOrderedUsed(passage, mention)) return true;
  return isExcused(passage, mention.start) || mayBeAbsent(passage, mention);
}

function withoutPrefix(
  mention: NameMention,
  tree: Tree,
  plugin: Plugin,
  passage: Section | Frontmatter,
): Finding | undefined {
  const { start, end, name } = mention;
  const [at, lacks] = [{ start, end }, `The plugin "${excerpt(plugin.name)}" has no`];
  const isListed = lostPartsOf(tree, plugin).some((lost) => lost.name === name && isMentionOf(lost, passage, mention));
  const agent = renamedInItsFile(tree, plugin, name);
  const part = agent ?? renamedFrom(tree, plugin, mention);
  if (!(part || isListed) || isOnlyShown(passage, mention)) return undefined;
  const isUnlabelled = mention.form === 'quoted' || mention.form === 'plain';
  if (isUnlabelled && serverNamesOf(tree, plugin)?.includes(name)) return undefined;
  if (mention.isAgent && isUnlistedAgent(tree, plugin, name)) return undefined;
  const isDispatched = 'blocks' in passage && isStarted(passage, mention);
  // With no mark around it, it may be the word for a role.
  const isWord = mention.form === 'plain' && !/[*@]/.test(passage.text[start - 1] ?? '');
  const isCalled = (own: Named): boolean =>
    agent ? mention.isAgent || isDispatched : isPlainlyCalled(passage, mention, tree, own);
  const words = part
    ? advised(
        `${lacks} ${part.kind} named "${excerpt(name)}", but has "${excerpt(part.name)}".`,
        'If it was renamed, use the new name.',
      )
    : advised(
        `${lacks} part named "${excerpt(name)}", though its README lists it.`,
        'Correct the name, or add it to the plugin.',
      );
  // A README also lists what the plugin needs from elsewhere. Git can tell.
  const severity = part && (isWord ? isDispatched : isCalled(part)) ? 'warning' : 'info';
  return { at, cause: name, severity, ...words, fixes: writing(at, part?.name) };
}

/** One word needs more to go by: "the test skill" may be any skill for tests. */
function isMentionOf({ isSure }: LostPart, { text }: Section | Frontmatter, mention: NameMention): boolean {
  const { name, form, end } = mention;
  return name.includes('-') || isHandedOver(mention) || (isSure && (form === 'slash' || text[end] === '`'));
}

/** Likeness alone is weak evidence, so the name must be one that only the plugin would have, in a call that needs it. */
function isPlainlyCalled(passage: Section | Frontmatter, mention: NameMention, tree: Tree, part: Named): boolean {
  const { form, name, start } = mention;
  if (!('blocks' in passage)) return isHandedOver(mention);
  if (form === 'subagent') return !passage.text.endsWith('@agent-', start) || isLive(passage, start);
  if (form === 'tool')
    return (
      name.includes('-') && isLive(passage, start) && !IN_JSON.test(passage.text.slice(Math.max(0, start - 4), start))
    );
  // Bare prose shortens names freely, so only a title that was left behind shows a rename.
  if (passage.text[start - 1] === ' ' && !hasTitle(tree, part, name)) return false;
  // The model can read a file of that name.
  return form === 'labelled' && !part.file.endsWith(`/${name}.md`) && isOrderedUsed(passage, mention);
}

function underFormerPrefix(mention: NameMention, tree: Tree, plugin: Plugin): Finding | undefined {
  const { start, name, prefix = '' } = mention;
  if (!hasFormerPrefix(tree, plugin, mention)) return undefined;
  const at = { start: start - prefix.length - 1, end: start - 1 };
  const problem = `This plugin is named "${excerpt(plugin.name)}", so its "${excerpt(name)}" is not found under "${excerpt(prefix)}:".`;
  return {
    at,
    cause: `${prefix}:`,
    ...advised(problem, `Write ${plugin.name}:${name}.`),
    fixes: writing(at, plugin.name),
  };
}

function isMeant(passage: Section | Frontmatter, mention: NameMention): boolean {
  // `server:get_build` is how MCP tools are often written.
  if (mention.name.includes('_') && !['tool', 'subagent', 'slash'].includes(mention.form)) return false;
  if ('blocks' in passage) return isMeantAsName(passage, mention) && !isSaidToBeGone(passage, mention);
  const key = keyAt(passage, mention);
  return NAMING_FIELDS.includes(key) || (key !== 'name' && !['plain', 'quoted'].includes(mention.form));
}

function keyAt({ fields }: Frontmatter, { start }: NameMention): string {
  return fields.find((field) => contains(field, start))?.key ?? '';
}

function findingOf(
  mention: NameMention,
  tree: Tree,
  plugin: Plugin,
  passage: Section | Frontmatter,
  isHabit: boolean,
): Finding {
  const { start, end, name, form } = mention;
  const isAgent = form === 'subagent';
  const offered = [...namedIn(tree, plugin)].filter(({ kind, isAlias }) => !isAlias && (!isAgent || kind === 'agent'));
  const meant = nearName(
    name,
    offered.map((each) => each.name),
  );
  // Two plain words around a colon are as often a directive or a task: `go:embed`, `test:unit`.
  const mayBeCode = form === 'quoted' && !`${plugin.name}${name}`.includes('-');
  const isCall =
    !('blocks' in passage) ||
    isHandedOver(mention) ||
    !!meant ||
    ((form === 'slash' || isHabit || (!mayBeCode && isLive(passage, start)) || isStarted(passage, mention)) &&
      !isOfOtherSet(passage.text, tree, plugin));
  const what = isAgent ? 'agent' : form === 'tool' || form === 'slash' ? 'skill or command' : 'skill, agent or command';
  return {
    at: { start, end },
    cause: name,
    severity: isCall && !isOnlyShown(passage, mention) ? 'warning' : 'info',
    ...advised(
      `The plugin "${excerpt(plugin.name)}" loads no ${what} named "${excerpt(name)}".`,
      meant ? `Did you mean ${meant}?` : 'Correct the name, or add it to the plugin.',
    ),
    fixes: writing({ start, end }, meant),
  };
}
