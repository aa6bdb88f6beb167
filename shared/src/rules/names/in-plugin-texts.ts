// A check that reads the same in a plugin's skills, agents and commands.
import type { Section } from '../../markdown/types.js';
import { isInstructions } from '../../measures/references/roles.js';
import type { Plugin } from '../../plugins/plugin.js';
import { claudePluginOf } from '../../plugins/shipping.js';
import { documentOf, isMarkdown } from '../../skill/document.js';
import type { Frontmatter } from '../../skill/frontmatter.js';
import type { Bundle, Tree } from '../../skill/source.js';
import { memoizeWith } from '../../text/memo.js';
import { inPages } from '../plugin/package-rule.js';
import type { Finding, Rule } from '../rule.js';
import { inSectionsWith } from '../scopes.js';

/** Gives spans relative to the passage. */
type PassageCheck = (passage: Section | Frontmatter, tree: Tree, plugin: Plugin) => Iterable<Finding>;

export function inPluginTexts(check: PassageCheck): Required<Pick<Rule, 'check' | 'checkPackage'>> {
  const inPassage = (passage: Section | Frontmatter, tree: Tree, plugin: Plugin): Finding[] =>
    Array.from(check(passage, tree, plugin), (finding) => ({ ...finding, hosts: ['claude-code'] }));
  const [inFrontmatter, inBody] = [memoizeWith(inPassage), inSectionsWith(inPassage)];
  const inFiles = memoizeWith((bundle: Bundle, plugin: Plugin) =>
    [...bundle.files.values()]
      .filter(({ path }) => isMarkdown(path) && isInstructions(path))
      .flatMap((file) => inBody(documentOf(file), bundle, plugin)),
  );
  return {
    check(skill, { targets }) {
      const plugin = targets.includes('claude-code') ? claudePluginOf(skill)?.plugin : undefined;
      const { bundle, frontmatter } = skill;
      if (!plugin || !bundle) return [];
      return [
        ...inFrontmatter(frontmatter, bundle, plugin),
        ...inBody(skill, bundle, plugin),
        ...inFiles(bundle, plugin),
      ];
    },
    checkPackage: inPages((page, { tree, plugin }) => [
      ...inFrontmatter(page.frontmatter, tree, plugin),
      ...inBody(page, tree, plugin),
    ]),
  };
}
