// Goes through all that a skill or a plugin has the model read or run, for names of what was removed.
import { posix } from 'node:path';
import type { Section } from '../../markdown/types.js';
import { isInstructions } from '../../measures/references/roles.js';
import { leftoversInCode, leftoversInScript } from '../../measures/removed/in-code.js';
import { leftoversInPassage, leftoversInReadme } from '../../measures/removed/in-prose.js';
import type { Leftover } from '../../measures/removed/leftovers.js';
import { homeAt, type Home } from '../../measures/removed/removals.js';
import { usesOf } from '../../measures/scripts/uses.js';
import { foldersUp, stepsBetween, within } from '../../plugins/files.js';
import { claudePluginsOf, documentAt } from '../../plugins/package.js';
import { configsOf, readPage } from '../../plugins/parts.js';
import type { Plugin } from '../../plugins/plugin.js';
import { claudePluginOf, shippingOf } from '../../plugins/shipping.js';
import { agentsAndCommandsOf } from '../../plugins/texts.js';
import { documentOf, type Document } from '../../skill/document.js';
import type { Frontmatter } from '../../skill/frontmatter.js';
import type { Skill } from '../../skill/skill.js';
import type { Bundle, BundleFile } from '../../skill/source.js';
import { memoizeWith } from '../../text/memo.js';
import type { Finding, PackageFinding, Rule } from '../rule.js';
import { inSectionsWith } from '../scopes.js';
import { pluginUsesOf } from '../scripts/plugin-scripts.js';

export function onLeftovers(
  findingOf: (leftover: Leftover, home: Home, text: string) => Finding,
): Pick<Rule, 'check' | 'checkPackage'> {
  const inSectionsAt = (
    leftoversIn: (section: Section, home: Home) => Leftover[],
  ): ((document: Document, home: Home) => Finding[]) =>
    inSectionsWith((section, home: Home) =>
      leftoversIn(section, home).map((leftover) => findingOf(leftover, home, section.text)),
    );
  const inBody = inSectionsAt(leftoversInPassage);
  const inFrontmatter = memoizeWith((frontmatter: Frontmatter, home: Home) =>
    leftoversInPassage(frontmatter, home).map((leftover) => findingOf(leftover, home, frontmatter.text)),
  );
  const inPage = (page: Skill, home: Home): Finding[] => [
    ...inFrontmatter(page.frontmatter, home),
    ...inBody(page, home),
  ];
  const inPages = memoizeWith((bundle: Bundle, home: Home) =>
    [...bundle.files.values()].flatMap((file) => (isInstructions(file.path) ? inBody(documentOf(file), home) : [])),
  );
  const inScript = memoizeWith((script: BundleFile, home: Home) =>
    leftoversInScript(script, home).map((each) => ({
      ...findingOf(each, home, script.text ?? ''),
      file: script.path,
    })),
  );
  const inReadme = inSectionsAt(leftoversInReadme);
  const placed = (file: string, all: readonly Finding[]): PackageFinding[] => all.map((each) => ({ ...each, file }));

  return {
    check(skill) {
      const { bundle, source } = skill;
      const home = bundle && source.path && homeOf(bundle, source.path, source.repository, pluginOf(skill));
      if (!home) return [];
      return [
        ...inPage(skill, home),
        ...inPages(bundle, home),
        ...usesOf(skill).flatMap(({ script }) => inScript(script, home)),
      ];
    },
    *checkPackage(pack, wants) {
      const { tree, root, repository } = pack;
      for (const plugin of wants('claude-code') ? claudePluginsOf(pack) : []) {
        const home = homeAt({ tree, root, repository, plugin, skill: undefined });
        if (!home) return;
        // A manifest may list a skill's folder among its commands.
        const pages = agentsAndCommandsOf(tree, plugin).filter(
          ({ file }) => !file.startsWith(within(root, 'skills') + '/'),
        );
        for (const { file } of pages) yield* placed(file, inPage(readPage(tree, file), home));
        for (const file of new Set(
          [root, plugin.listing?.marketplace.folder ?? root].map((each) => within(each, 'README.md')),
        ))
          yield* placed(file, inReadme(readPage(tree, file), home));
        for (const { script } of pluginUsesOf(pack)) yield* placed(within(root, script.path), inScript(script, home));
        for (const { file } of configsOf(tree, plugin, 'hooks'))
          for (const leftover of leftoversInCode(documentAt(pack, file).text, home))
            yield { ...findingOf(leftover, home, ''), file };
      }
    },
  };
}

function pluginOf(skill: Skill): Plugin | undefined {
  return (claudePluginOf(skill) ?? [...shippingOf(skill).values()].find(({ isFound }) => isFound))?.plugin;
}

const homeOf = memoizeWith((tree: Bundle, file: string, repository: string | undefined, plugin: Plugin | undefined) => {
  const folder = posix.dirname(file);
  const above = foldersUp(folder, repository).slice(1);
  const root = plugin?.root ?? above.find((each) => each.endsWith('/skills')) ?? above[0] ?? folder;
  return homeAt({ tree, root, repository, plugin, skill: stepsBetween(root, folder)?.join('/') });
});
