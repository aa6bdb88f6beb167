// House rules about sections, bundled files and tools.
import ignore from 'ignore';
import { allows } from '../../hosts/bash-rules.js';
import { allowedToolsOf, type ToolRule } from '../../hosts/tools.js';
import type { PlacedSection } from '../../markdown/types.js';
import { bareTitle, placeOfHeading, placeOfTitle, sectionsByTitle } from '../../measures/structure/named-sections.js';
import { firstLineOf, placeOfField, type Skill } from '../../skill/skill.js';
import type { Bundle } from '../../skill/source.js';
import { memoize } from '../../text/memo.js';
import { excerpt } from '../../text/wording.js';
import { addSection } from '../conventions/additions.js';
import { anyOfThese, perFrontmatter, type DemandKind } from './demand.js';

export const requireSection: DemandKind = (titles) => {
  const sectionsIn = sectionSearch(titles);
  const title = excerpt(titles[0] ?? '', 200).replace(/^#+ /, '');
  return {
    summary: `Every skill has a section ${anyOfThese(titles)}.`,
    advice: 'Add it.',
    check(skill) {
      if (sectionsIn(skill).length > 0) return [];
      const fixes = addSection(skill, `## ${title}`, '[TODO: what belongs in this section]');
      return [{ at: placeOfTitle(skill), message: `There is no section ${anyOfThese(titles)}.`, fixes }];
    },
  };
};

export const forbidSection: DemandKind = (titles) => {
  const sectionsIn = sectionSearch(titles);
  return {
    summary: `No skill has a section ${anyOfThese(titles)}.`,
    advice: 'Remove it.',
    check: (skill) =>
      sectionsIn(skill).map((placed) => ({ at: placeOfHeading(placed), message: 'This section is not allowed.' })),
  };
};

export const requireFile: DemandKind = (patterns) => {
  const filesIn = fileSearch(patterns);
  return {
    summary: `Every skill has a file ${anyOfThese(patterns)}.`,
    advice: 'Add one.',
    check: (skill) =>
      skill.bundle && !skill.bundle.truncated && filesIn(skill.bundle).length === 0
        ? [{ at: firstLineOf(skill), message: `The skill has no file ${anyOfThese(patterns)}.` }]
        : [],
  };
};

/** At SKILL.md, since such a file is often not text, and seldom open. */
export const forbidFile: DemandKind = (patterns) => {
  const filesIn = fileSearch(patterns);
  return {
    summary: `No skill has a file ${anyOfThese(patterns)}.`,
    advice: 'Remove it.',
    check: (skill) =>
      (skill.bundle ? filesIn(skill.bundle) : []).map((path) => ({
        at: firstLineOf(skill),
        message: `The file "${excerpt(path, 80)}" is not allowed.`,
      })),
  };
};

export const requireTool: DemandKind = (tools) => ({
  summary: `Every skill has ${anyOfThese(tools)} in allowed-tools.`,
  advice: 'Add it.',
  check: perFrontmatter((skill) =>
    allowedToolsOf(skill.frontmatter).some((entry) => isAmong(entry, tools))
      ? []
      : [{ at: placeOfField(skill, 'allowed-tools'), message: `allowed-tools lacks ${anyOfThese(tools)}.` }],
  ),
});

export const forbidTool: DemandKind = (tools) => ({
  summary: `No skill has ${anyOfThese(tools)} in allowed-tools.`,
  advice: 'Take it out.',
  check: perFrontmatter(({ frontmatter }) =>
    allowedToolsOf(frontmatter)
      .filter((entry) => isAmong(entry, tools))
      .map(({ start, end, tool }) => ({ at: { start, end }, message: `The tool "${excerpt(tool)}" is not allowed.` })),
  ),
});

/** A bare name stands for every form of that tool, and a star for any text. */
function isAmong({ tool, specifier }: ToolRule, tools: readonly string[]): boolean {
  const forms = specifier === undefined ? [tool] : [tool, `${tool}(${specifier})`];
  return tools.some((wanted) => forms.some((form) => allows(wanted, form)));
}

function sectionSearch(titles: readonly string[]): (skill: Skill) => PlacedSection[] {
  const bare = titles.map((title) => bareTitle(title).normalize());
  return (skill) =>
    !bare.some((title) => sectionsByTitle(skill).has(title))
      ? []
      : bare.flatMap(
          (title) =>
            sectionsByTitle(skill)
              .get(title)
              ?.filter(({ section }) => section.heading) ?? [],
        );
}

function fileSearch(patterns: readonly string[]): (bundle: Bundle) => readonly string[] {
  const matcher = ignore({ ignorecase: false, allowRelativePaths: true }).add(
    patterns.map((each) => each.normalize().replace(/^\.\//, '/')),
  );
  return memoize(({ files }: Bundle) =>
    [...files.values()].flatMap(({ path, origin }) =>
      origin !== 'ignored' && matcher.ignores(path.normalize()) ? path : [],
    ),
  );
}
