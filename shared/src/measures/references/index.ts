// The one resolver: every rule and editor feature that follows a path starts here.
import type { Section } from '../../markdown/types.js';
import type { Document } from '../../skill/document.js';
import type { Frontmatter } from '../../skill/frontmatter.js';
import type { Skill } from '../../skill/skill.js';
import type { Bundle } from '../../skill/source.js';
import { memoizeWith } from '../../text/memo.js';
import { lastStartingBy, shift } from '../../text/span.js';
import { isClaimed } from './claims.js';
import { formAt, linksIn, pathsIn, pathsInText } from './mentions.js';
import { withOddNames } from './odd-names.js';
import { PROJECT, resolve } from './resolve.js';
import { SKILL_FILE, type Form, type Reference } from './types.js';

/** The references of SKILL.md or of a bundled file, in order, with spans into that document. */
export function referencesOf(skill: Skill, document: Document = skill): Reference[] {
  return [
    ...referencesOutsideBody(skill, document),
    ...document.sections.flatMap(({ section, start }) =>
      referencesIn(section, skill, document.file).map((reference) => moved(reference, start)),
    ),
  ];
}

/** One section's references, with spans relative to it. The same array while the section and the bundle stand. */
export function referencesIn(section: Section, { bundle, folder }: Skill, file = SKILL_FILE): readonly Reference[] {
  return bundle ? sectionReferences(section, bundle, file, folder) : NONE;
}

/** Those in the frontmatter, or in the whole of a file that is not Markdown. */
export function referencesOutsideBody(skill: Skill, document: Document): readonly Reference[] {
  const { bundle, folder, frontmatter } = skill;
  if (!bundle || (document.file !== undefined && document.sections.length > 0)) return NONE;
  return sourceReferences(document.file ? document : frontmatter, bundle, document.file ?? SKILL_FILE, folder);
}

const NONE: readonly Reference[] = [];

const sectionReferences = memoizeWith(
  (section: Section, bundle: Bundle, file: string, skillFolder: string | undefined): readonly Reference[] => {
    const links = linksIn(section);
    const targets = links.map(({ at }) => at);
    const paths = withOddNames(pathsIn(section), section.text, bundle, (offset) => formAt(section, offset)).filter(
      ({ at }) => (lastStartingBy(targets, at.start)?.end ?? 0) <= at.start,
    );
    return [...links, ...paths]
      .map((mention) => resolve(mention, { bundle, file, skillFolder }))
      .map((found) =>
        found.target.kind !== 'missing' || isClaimed(found, section) ? found : { ...found, target: PROJECT },
      )
      .sort((a, b) => a.at.start - b.at.start);
  },
);

const sourceReferences = memoizeWith(
  ({ text }: Document | Frontmatter, bundle: Bundle, file: string, skillFolder: string | undefined) => {
    const form = (): Form => 'source';
    return withOddNames(pathsInText(text, form), text, bundle, form)
      .map((mention) => resolve(mention, { bundle, file, skillFolder }))
      .sort((a, b) => a.at.start - b.at.start);
  },
);

function moved(reference: Reference, by: number): Reference {
  const { at, anchor } = reference;
  return { ...reference, at: shift(at, by), anchor: anchor && { ...anchor, at: shift(anchor.at, by) } };
}
