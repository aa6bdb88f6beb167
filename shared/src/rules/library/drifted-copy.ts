import { locationOf } from '../../hosts/location.js';
import type { Hosts } from '../../hosts/types.js';
import type { Section } from '../../markdown/types.js';
import { comparableLinesOf, differencesBetween, type Difference } from '../../measures/library/drift.js';
import { twinsOf, type Twin } from '../../measures/library/twins.js';
import { isHousekeeping } from '../../measures/references/roles.js';
import { documentOf } from '../../skill/document.js';
import { parseFrontmatter, textOf, type Frontmatter } from '../../skill/frontmatter.js';
import { firstLineOf, placeOfField, type Skill } from '../../skill/skill.js';
import type { Bundle } from '../../skill/source.js';
import { normalizeLineEnds, type Line } from '../../text/lines.js';
import { memoize, memoizeWith, type Memoized } from '../../text/memo.js';
import { shift } from '../../text/span.js';
import { advised, counted, excerpt } from '../../text/wording.js';
import type { Finding, Rule } from '../rule.js';

const FILE = '---\nname: tide-tables\ndescription: Reads tide tables. Use when the user plans a launch.\n---\n\n';
const SOURCE = { path: '/repo/.claude/skills/tide-tables/SKILL.md' };
const OTHER = '../../.agents/skills/tide-tables/SKILL.md';
const MOST_FILES_COMPARED = 50;
const CONTEXT_SHOWN = 30;

interface Copy extends Twin, Memoized {
  readonly frontmatter: Frontmatter;
  readonly lines: Line[];
}

export const driftedCopy: Rule = {
  id: 'drifted-copy',
  severity: 'info',
  docs: {
    summary: "The copy of this skill in another host's folder says something else.",
    why: 'One copy was edited and the other forgotten, so hosts follow different instructions, and one that searches both folders takes either. The body, the description and the bundled files that both have are compared. Other fields, layout, and lines that name a host or its tools may differ, and a copy that was rewritten for its host is left alone.',
    bad: {
      source: SOURCE,
      text: `${FILE}Allow 30 minutes.\n`,
      files: { [OTHER]: `${FILE}Allow 45 minutes.\n` },
      shown:
        '"Allow 30 minutes." in .claude/skills/tide-tables, and "Allow 45 minutes." in .agents/skills/tide-tables.',
    },
    good: { shown: '.claude/skills/tide-tables -> ../../.agents/skills/tide-tables' },
  },
  *check(skill, { catalogue }) {
    const { bundle, source } = skill;
    if (!bundle) return;
    for (const copy of copiesOf(bundle, catalogue, source.path, source.realPath, source.repository)) {
      const differences = differencesBetween(bodyLinesOf(skill), copy.lines);
      if (!differences) continue;
      const finding = inBody(skill, copy, differences) ?? inDescription(skill, copy) ?? inFiles(copy, bundle);
      if (!finding) continue;
      yield finding;
      return;
    }
  },
};

const copiesOf = memoizeWith(
  (bundle: Bundle, catalogue: Hosts, path?: string, realPath?: string, repository?: string): Copy[] => {
    if (locationOf(path, catalogue)?.below.length !== 1) return [];
    return twinsOf({ path, repository }, catalogue).flatMap((twin) => {
      const file = `${twin.folder}/SKILL.md`;
      // A link is the same skill, and reading it would make a skill depend on its own text.
      const places = [file, twin.folder, `${twin.folder}/..`, `${twin.folder}/../..`];
      if (realPath?.endsWith(`/${twin.shown}/SKILL.md`) || places.some((place) => bundle.linkTargetOf(place)))
        return [];
      const text = normalizeLineEnds(bundle.readOutside(file) ?? '');
      if (!text) return [];
      const frontmatter = parseFrontmatter(text);
      return { ...twin, frontmatter, lines: comparableLinesOf(text.slice(frontmatter.bodyStart)), memo: [] };
    });
  },
);

const linesIn = memoize(({ text }: Section): Line[] => comparableLinesOf(text));

function bodyLinesOf({ sections }: Skill): Line[] {
  return sections.flatMap(({ section, start }) =>
    linesIn(section).map((line) => ({ ...shift(line, start), text: line.text })),
  );
}

function inBody(skill: Skill, copy: Copy, differences: readonly Difference[]): Finding | undefined {
  const words = wordingOf(differences, `${copy.shown}/SKILL.md`);
  return words && { at: differences[0]?.near ?? firstLineOf(skill), ...words };
}

function inDescription(skill: Skill, copy: Copy): Finding | undefined {
  const linesFor = ({ frontmatter }: Skill | Copy): Line[] =>
    comparableLinesOf(textOf(frontmatter, 'description') ?? '');
  const words = wordingOf(differencesBetween(linesFor(skill), linesFor(copy)), `${copy.shown}/SKILL.md`);
  return words && { at: placeOfField(skill, 'description'), ...words };
}

const inFiles = memoizeWith((copy: Copy, bundle: Bundle): Finding | undefined => {
  const files = [...bundle.files.values()].filter(({ path, text, origin }) => text && !origin && !isHousekeeping(path));
  for (const file of files.slice(0, MOST_FILES_COMPARED)) {
    const other = bundle.readOutside(`${copy.folder}/${file.path}`);
    if (!other || other === file.text) continue;
    const document = documentOf(file);
    const differences = differencesBetween(
      comparableLinesOf(document.text),
      comparableLinesOf(normalizeLineEnds(other)),
    );
    const words = wordingOf(differences, `${copy.shown}/${file.path}`);
    if (words) return { file: file.path, at: differences?.[0]?.near ?? firstLineOf(document), ...words };
  }
  return undefined;
});

function wordingOf([first, ...rest]: readonly Difference[] = [], where: string): Omit<Finding, 'at'> | undefined {
  if (!first) return undefined;
  const more = rest.length > 0 ? ` They differ in ${counted(rest.length, 'more place')}.` : '';
  return advised(
    `The copy in ${where} ${contrastOf(first.own?.text, first.other?.text)}.${more}`,
    'Bring them into line, or make one folder a link to the other.',
  );
}

/** Quotes from shortly before the point where two lines part. */
function contrastOf(own = '', other = ''): string {
  if (!own || !other) return own ? `lacks "${excerpt(own)}"` : `also has "${excerpt(other)}"`;
  let parting = 0;
  while (parting < own.length && own[parting] === other[parting]) parting++;
  const from = parting > CONTEXT_SHOWN ? Math.max(own.lastIndexOf(' ', parting - 15), parting - CONTEXT_SHOWN) : 0;
  const quote = (text: string): string => `"${from > 0 ? '…' : ''}${excerpt(text.slice(from))}"`;
  return `has ${quote(other)} where this one has ${quote(own)}`;
}
