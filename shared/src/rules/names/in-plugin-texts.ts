// A check that reads the same in a plugin's skills, agents and commands.
import type { Section } from '../../markdown/types.js';
import { isInstructions } from '../../measures/references/roles.js';
import { claudePluginsOf } from '../../plugins/package.js';
import { pagesOf, readPage } from '../../plugins/parts.js';
import type { Plugin } from '../../plugins/plugin.js';
import { claudePluginOf } from '../../plugins/shipping.js';
import { documentOf, isMarkdown, type Document } from '../../skill/document.js';
import type { Frontmatter } from '../../skill/frontmatter.js';
import type { Bundle, Tree } from '../../skill/source.js';
import { memoizeWith } from '../../text/memo.js';
import type { Finding, Rule } from '../rule.js';
import { moved } from '../scopes.js';

/** Gives spans relative to the passage. */
type PassageCheck = (passage: Section | Frontmatter, tree: Tree, plugin: Plugin) => Iterable<Finding>;

export function inPluginTexts(check: PassageCheck): Required<Pick<Rule, 'check' | 'checkPackage'>> {
  const inPassage = memoizeWith((passage: Section | Frontmatter, tree: Tree, plugin: Plugin) =>
    Array.from(check(passage, tree, plugin), (finding): Finding => ({ ...finding, hosts: ['claude-code'] })),
  );
  const inBody = ({ sections, file }: Document, tree: Tree, plugin: Plugin): Finding[] =>
    sections.flatMap(({ section, start }) =>
      inPassage(section, tree, plugin).map((finding) => moved(finding, start, file)),
    );
  const inFiles = memoizeWith((bundle: Bundle, plugin: Plugin) =>
    [...bundle.files.values()]
      .filter(({ path, text }) => isMarkdown(path) && isInstructions(path) && text?.includes(plugin.name))
      .flatMap((file) => inBody(documentOf(file), bundle, plugin)),
  );
  return {
    check(skill, { targets }) {
      const plugin = targets.includes('claude-code') ? claudePluginOf(skill)?.plugin : undefined;
      const { bundle, frontmatter } = skill;
      if (!plugin || !bundle) return [];
      return [...inPassage(frontmatter, bundle, plugin), ...inBody(skill, bundle, plugin), ...inFiles(bundle, plugin)];
    },
    *checkPackage(pack, wants) {
      const { tree } = pack;
      for (const plugin of wants('claude-code') ? claudePluginsOf(pack) : [])
        for (const { file } of [...pagesOf(tree, plugin, 'agent'), ...pagesOf(tree, plugin, 'command')]) {
          const page = readPage(tree, file);
          for (const finding of [...inPassage(page.frontmatter, tree, plugin), ...inBody(page, tree, plugin)])
            yield { ...finding, file };
        }
    },
  };
}
