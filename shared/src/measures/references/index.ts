// The one resolver: every rule and editor feature that follows a path starts here.
import type { Section } from '../../markdown/types.js';
import type { Document } from '../../skill/document.js';
import type { Frontmatter } from '../../skill/frontmatter.js';
import type { Skill } from '../../skill/skill.js';
import type { Bundle } from '../../skill/source.js';
import { memoizeWith } from '../../text/memo.js';
import { shift } from '../../text/span.js';
import { asClaimed } from './claims.js';
import { contentsOf } from './contents.js';
import { formAt, isInside, linksIn, linkTargetsIn, pathsIn } from './mentions.js';
import { withOddNames } from './odd-names.js';
import { folded } from './paths.js';
import { resolve, type Origin } from './resolve.js';
import { SKILL_FILE, type Form, type Mention, type Reference } from './types.js';

/**
 * The references of SKILL.md or of a bundled file, in order, with spans into that document. Paths in the user's
 * project and examples are not among them.
 */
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
    const targets = linkTargetsIn(section);
    const paths = mentionsIn(section.text, bundle, (offset) => formAt(section, offset));
    const mentions = [...linksIn(section), ...paths.filter(({ at }) => !isInside(targets, at.start))];
    return resolveAll(mentions, { bundle, file, skillFolder }).flatMap((reference) =>
      reference.target.kind === 'missing' ? (asClaimed(reference, reference.target, section, bundle) ?? []) : reference,
    );
  },
);

const sourceReferences = memoizeWith(
  ({ text }: Document | Frontmatter, bundle: Bundle, file: string, skillFolder: string | undefined) =>
    resolveAll(
      mentionsIn(text, bundle, () => 'source'),
      { bundle, file, skillFolder },
    ),
);

function mentionsIn(text: string, bundle: Bundle, formOf: (offset: number) => Form): readonly Mention[] {
  const { byName } = contentsOf(bundle);
  return withOddNames(
    pathsIn(text, formOf, (name) => byName.has(folded(name))),
    text,
    bundle,
    formOf,
  );
}

function resolveAll(mentions: readonly Mention[], origin: Origin): Reference[] {
  return mentions
    .map((mention) => resolve(mention, origin))
    .filter((reference) => reference !== undefined)
    .sort((a, b) => a.at.start - b.at.start);
}

function moved(reference: Reference, by: number): Reference {
  const { at, anchor } = reference;
  return { ...reference, at: shift(at, by), anchor: anchor && { ...anchor, at: shift(anchor.at, by) } };
}
