import type { Section } from '../../markdown/types.js';
import { isMeantAsName, isSaidToBeGone } from '../../measures/names/intent.js';
import { prefixedIn, type NameMention } from '../../measures/names/mentions.js';
import { findNamed, namedIn } from '../../plugins/names.js';
import type { Plugin } from '../../plugins/plugin.js';
import { excusedBy } from '../../prose/stance.js';
import type { Frontmatter } from '../../skill/frontmatter.js';
import type { Tree } from '../../skill/source.js';
import { nearest } from '../../text/nearest.js';
import { setOf } from '../../text/sets.js';
import { contains } from '../../text/span.js';
import { advised, excerpt } from '../../text/wording.js';
import { inPlugin, PILOT } from '../plugin/examples.js';
import { writing } from '../plugin/package-rule.js';
import type { Finding, Rule } from '../rule.js';
import { inPluginTexts } from './in-plugin-texts.js';

const STAND_IN_WORDS = setOf('my your some the new skill command cmd agent subagent name x xx xxx foo bar example');
const NAMING_FIELDS = ['agent', 'skills', 'tools', 'allowed-tools'];
const isExcused = excusedBy('forbidden', 'example');

export const unresolvedName: Rule = {
  id: 'unresolved-name',
  severity: 'warning',
  docs: {
    summary: "A skill, agent or command is named under the plugin's own prefix, and the plugin has none of that name.",
    why: 'The call fails, or the model makes do without. This is what a rename or a deletion leaves behind. Names without the prefix are left alone, since they may come from another plugin or from the user.',
    bad: inPlugin({ 'agents/pilot.md': PILOT }, { body: 'Start the `harbour:pilots` agent.' }),
    good: inPlugin({ 'agents/pilot.md': PILOT }, { body: 'Start the `harbour:pilot` agent.' }),
  },
  ...inPluginTexts(function* (passage, tree, plugin) {
    for (const mention of prefixedIn(passage.text, plugin.name)) {
      const words = mention.name.toLowerCase().split(/[-_]/);
      const isStandIn = words.at(-1) === 'name' || words.every((word) => STAND_IN_WORDS.has(word));
      if (isStandIn || findNamed(tree, plugin, mention.name, mention.form === 'subagent' ? 'agent' : undefined))
        continue;
      if (isMeant(passage, mention))
        yield findingOf(mention, tree, plugin, 'blocks' in passage && isExcused(passage, mention.start));
    }
  }),
};

function isMeant(passage: Section | Frontmatter, mention: NameMention): boolean {
  // `server:get_build` is how MCP tools are often written.
  if (mention.name.includes('_') && !['tool', 'subagent', 'slash'].includes(mention.form)) return false;
  if ('blocks' in passage) return isMeantAsName(passage, mention) && !isSaidToBeGone(passage, mention);
  const key = passage.fields.find((field) => contains(field, mention.start))?.key ?? '';
  return NAMING_FIELDS.includes(key) || (key !== 'name' && !['plain', 'quoted'].includes(mention.form));
}

function findingOf({ start, end, name, form }: NameMention, tree: Tree, plugin: Plugin, isOnlyShown: boolean): Finding {
  const isAgent = form === 'subagent';
  const offered = [...namedIn(tree, plugin)].filter(({ kind, isAlias }) => !isAlias && (!isAgent || kind === 'agent'));
  const names = offered.map((each) => each.name);
  const [longer, ...others] = names.filter((each) => `-${each}-`.includes(`-${name}-`));
  const meant = (others.length === 0 ? longer : undefined) ?? nearest(name, names);
  const what = isAgent ? 'agent' : form === 'tool' || form === 'slash' ? 'skill or command' : 'skill, agent or command';
  return {
    at: { start, end },
    cause: name,
    severity: isOnlyShown ? 'info' : 'warning',
    ...advised(
      `The plugin "${excerpt(plugin.name)}" loads no ${what} named "${excerpt(name)}".`,
      meant ? `Did you mean ${meant}?` : 'Correct the name, or add it to the plugin.',
    ),
    fixes: writing({ start, end }, meant),
  };
}
