import { posix } from 'node:path';
import { standingOf } from '../../measures/library/standing.js';
import { isCalledByModel } from '../../measures/names/intent.js';
import { mentionsOf, type NameMention } from '../../measures/names/mentions.js';
import { within } from '../../plugins/files.js';
import { claudePluginsOf } from '../../plugins/package.js';
import { pagesOf, readPage } from '../../plugins/parts.js';
import { claudePluginOf } from '../../plugins/shipping.js';
import { skillFoldersOf } from '../../plugins/skills.js';
import { fieldOf } from '../../skill/frontmatter.js';
import { remembered } from '../../text/memo.js';
import { anyText } from '../../text/pattern.js';
import { contains } from '../../text/span.js';
import { advised, excerpt } from '../../text/wording.js';
import type { Example } from '../example.js';
import type { Finding, Rule } from '../rule.js';
import { inSectionsWith } from '../scopes.js';

const besideManual = (body: string): Example => ({
  body,
  neighbours: {
    'book-berth': 'name: book-berth\ndescription: Books and pays for a berth.\ndisable-model-invocation: true',
  },
});

export const callsManualSkill: Rule = {
  id: 'calls-manual-skill',
  severity: 'warning',
  needs: 'library',
  docs: {
    summary: 'The model is told to start a skill that only a user can start.',
    why: "Claude Code refuses to let the model start a skill that has `disable-model-invocation: true`, and does not preload one for an agent's `skills`. Skills in the same folder or plugin are checked.",
    bad: besideManual('Invoke the `book-berth` skill.'),
    good: besideManual('Ask the user to run `/book-berth`.'),
    source: 'https://code.claude.com/docs/en/skills',
  },
  check(skill, { library, targets }) {
    const manual = targets.includes('claude-code') ? standingOf(skill, library).manualSiblings : [];
    return manual.length > 0 ? callsIn(skill, manual, claudePluginOf(skill)?.plugin.name) : [];
  },
  *checkPackage(pack, wants) {
    const { tree } = pack;
    for (const plugin of wants('claude-code') ? claudePluginsOf(pack) : []) {
      const pages = [...pagesOf(tree, plugin, 'agent'), ...pagesOf(tree, plugin, 'command')];
      const manual = (pages.length > 0 ? skillFoldersOf(tree, plugin) : [])
        .filter((folder) => tree.readOutside(within(folder, 'SKILL.md'))?.includes(SWITCH))
        .filter((folder) => fieldOf(readPage(tree, within(folder, 'SKILL.md')).frontmatter, SWITCH)?.value === true)
        .map((folder) => posix.basename(folder));
      for (const { file, kind } of manual.length > 0 ? pages : []) {
        // A skill wins over a command of its name, which then never runs.
        if (kind === 'command' && manual.includes(posix.basename(file, '.md'))) continue;
        const page = readPage(tree, file);
        const preloads = kind === 'agent' ? fieldOf(page.frontmatter, 'skills') : undefined;
        const preloaded = preloads
          ? ownMentions(page.frontmatter.text, manual, plugin.name).filter(({ start }) => contains(preloads, start))
          : [];
        for (const finding of [
          ...preloaded.map((each) => findingOf(each, 'preload it for an agent')),
          ...callsIn(page, manual, plugin.name),
        ])
          yield { ...finding, file };
      }
    }
  },
};

const SWITCH = 'disable-model-invocation';

const callsIn = inSectionsWith((section, manual: readonly string[], plugin: string | undefined) =>
  ownMentions(section.text, manual, plugin)
    .filter(
      (mention) =>
        (mention.form !== 'plain' || mention.prefix) &&
        mention.form !== 'subagent' &&
        isCalledByModel(section, mention),
    )
    .map((mention) => findingOf(mention, 'let the model start it')),
);

const SEARCHES = new WeakMap<readonly string[], RegExp>();

/** A short name such as `pr` is a part of many words. */
const anyWord = (names: readonly string[]): RegExp => new RegExp(`\\b(?:${anyText(names).source})(?!\\w)`);

function ownMentions(text: string, names: readonly string[], plugin: string | undefined): NameMention[] {
  // One search tells that most sections name none of them.
  if (!remembered(SEARCHES, names, anyWord).test(text)) return [];
  return names.flatMap((name) => mentionsOf(text, name)).filter(({ prefix = plugin }) => prefix === plugin);
}

function findingOf({ start, end, name }: NameMention, refused: string): Finding {
  const problem = `"${excerpt(name)}" has ${SWITCH}, so Claude Code does not ${refused}.`;
  return {
    at: { start, end },
    cause: name,
    hosts: ['claude-code'],
    ...advised(problem, 'Have the user run it, or remove that field.'),
  };
}
