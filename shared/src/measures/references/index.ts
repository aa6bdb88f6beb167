// The one resolver: every rule and editor feature that follows a path starts here.
import type { PlacedSection, Section } from '../../markdown/types.js';
import { isMarkdown, type Document } from '../../skill/document.js';
import type { Frontmatter } from '../../skill/frontmatter.js';
import type { Skill } from '../../skill/skill.js';
import type { Bundle } from '../../skill/source.js';
import { memoizeWith } from '../../text/memo.js';
import { shift } from '../../text/span.js';
import { filledIn } from './capitals.js';
import { asClaimed } from './claims.js';
import { contentsOf } from './contents.js';
import { isMadeLater } from './made-later.js';
import { formAt, isInside, linksIn, linkTargetsIn, pathsIn } from './mentions.js';
import { withOddNames } from './odd-names.js';
import { folded } from './paths.js';
import { resolve, type Origin, type Resolution } from './resolve.js';
import { isPageBeside } from './roles.js';
import { SKILL_FILE, type Form, type Mention, type Reference } from './types.js';

/**
 * The references of SKILL.md or of a bundled file, in order, with spans into that document. Paths in the user's
 * project and examples are not among them.
 */
export function referencesOf(skill: Skill, document: Document = skill): Reference[] {
  const { bundle, folder, frontmatter } = skill;
  if (!bundle) return [];
  const inBody = referringSections(document, bundle, folder).flatMap(({ references, start }) =>
    references.map((reference) => moved(reference, start)),
  );
  if (document.file === undefined) return [...sourceReferences(frontmatter, bundle, SKILL_FILE, folder), ...inBody];
  return isMarkdown(document.file) ? inBody : [...sourceReferences(document, bundle, document.file, folder)];
}

export interface ReferringSection extends PlacedSection {
  /** With spans relative to the section. The same array for as long as the section and the bundle stand. */
  readonly references: readonly Reference[];
}

/** The sections that have any. `skillFolder` is the name of the skill's folder. */
export const referringSections = memoizeWith(
  ({ sections, file = SKILL_FILE }: Document, bundle: Bundle, skillFolder: string | undefined) => {
    const referring: ReferringSection[] = [];
    for (const { section, start, end } of sections) {
      const references = sectionReferences(section, bundle, file, skillFolder);
      if (references.length > 0) referring.push({ section, start, end, references });
    }
    return referring;
  },
);

const sectionReferences = memoizeWith(
  (section: Section, bundle: Bundle, file: string, skillFolder: string | undefined): readonly Reference[] => {
    const paths = mentionsIn(section.text, bundle, (offset) => formAt(section, offset));
    if (paths.length === 0 && section.links.length === 0 && !section.text.includes('<')) return [];
    const targets = linkTargetsIn(section);
    const mentions = [...linksIn(section), ...paths.filter(({ at }) => !isInside(targets, at.start))];
    return resolveAll(mentions, { bundle, file, skillFolder }).flatMap((reference) => {
      const { target } = reference;
      if (target.kind !== 'missing') return reference;
      const several = filledIn(target.path, section.text, bundle);
      if (several) return { ...reference, target: several };
      const claimed = asClaimed(reference, target, section, bundle);
      return claimed && !isMadeLater(target.path, bundle) ? claimed : [];
    });
  },
);

/** Those in the frontmatter, or in the whole of a file that is not Markdown. */
export const sourceReferences = memoizeWith(
  ({ text }: Document | Frontmatter, bundle: Bundle, file: string, skillFolder: string | undefined) =>
    resolveAll(
      mentionsIn(text, bundle, () => 'source'),
      { bundle, file, skillFolder },
    ),
);

function mentionsIn(text: string, bundle: Bundle, formOf: (offset: number) => Form): readonly Mention[] {
  const { byName } = contentsOf(bundle);
  return withOddNames(
    pathsIn(text, formOf, (name) => byName.has(folded(name)) || isPageBeside(name)),
    text,
    bundle,
    formOf,
  );
}

function resolveAll(mentions: readonly Mention[], origin: Origin): Reference[] {
  // A text repeats its paths, and a glob takes a pass over the bundle.
  const known = new Map<string, Resolution | undefined>();
  const references: Reference[] = [];
  for (const { form, at, path, anchor } of mentions) {
    const key = `${form} ${path}`;
    if (!known.has(key)) known.set(key, resolve({ form, path }, origin));
    const resolution = known.get(key);
    if (!resolution) continue;
    const { prefix, target } = resolution;
    const rest = { start: at.start + prefix, end: at.end };
    references.push({ form, at: rest, path: path.slice(prefix), anchor, rooted: prefix > 0, target });
  }
  return references.sort((a, b) => a.at.start - b.at.start);
}

function moved(reference: Reference, by: number): Reference {
  const { at, anchor } = reference;
  return { ...reference, at: shift(at, by), anchor: anchor && { ...anchor, at: shift(anchor.at, by) } };
}
