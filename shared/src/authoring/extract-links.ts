// What must change so that no link breaks when a chapter moves from SKILL.md to a file of its own.
import { anchorsOf, findAnchor } from '../measures/references/anchors.js';
import { referencesOf } from '../measures/references/index.js';
import { asLinkTarget, folderOf, pathFrom } from '../measures/references/paths.js';
import { SKILL_FILE, type Reference } from '../measures/references/types.js';
import type { Document } from '../skill/document.js';
import type { Skill } from '../skill/skill.js';
import { applyEdits, replace, type Edit } from '../text/edits.js';
import { addTo } from '../text/groups.js';
import { contains, shift, slice, type Span } from '../text/span.js';
import { documentsOf } from './move.js';
import { wholeSpanOf } from './reference-at.js';

/** The chapter as it will stand in its new file. */
export interface NewHome extends Document {
  readonly file: string;
}

export interface LinkEdits {
  /** To the links that move. */
  readonly inside: readonly Edit[];
  /** By file, to the links that stay and lead to a subsection that moves. */
  readonly outside: ReadonlyMap<string | undefined, readonly Edit[]>;
}

export function linkEditsAcross(skill: Skill, chapter: Span, home: NewHome): LinkEdits {
  const inside: Edit[] = [];
  const outside = new Map<string | undefined, Edit[]>();
  for (const document of documentsOf(skill)) {
    for (const link of linksOf(skill, document)) {
      if (document === skill && contains(chapter, link.at.start)) {
        inside.push(...carried(link, skill, chapter, home));
        continue;
      }
      const anchor = movedAnchor(link, skill, chapter, home);
      // The chapter's own heading stays behind.
      if (anchor === undefined || anchor === anchorsOf(home)[0]?.name) continue;
      const path = asLinkTarget(pathFrom(folderOf(document.file ?? ''), home.file));
      addTo(outside, document.file, replace(wholeSpanOf(link), `${path}#${anchor}`));
    }
  }
  return { inside, outside };
}

/** A `[label]: target` line serves only its own file, so one that is used across the cut is needed on both sides. */
export function definitionsUsedAcross(
  skill: Skill,
  chapter: Span,
  home: NewHome,
): { toCopy: string[]; toKeep: string[] } {
  const moving = slice(skill.text, chapter).toLowerCase();
  const staying = (skill.text.slice(0, chapter.start) + skill.text.slice(chapter.end)).toLowerCase();
  const definitions = skill.sections.flatMap(({ section, start }) =>
    section.links.filter(({ kind }) => kind === 'definition').map((link) => shift(link, start)),
  );
  const usedIn = (text: string, isInside: boolean): Span[] =>
    definitions.filter((at) => {
      const label = skill.text.slice(at.start, skill.text.indexOf(']:', at.start) + 1).toLowerCase();
      return contains(chapter, at.start) === isInside && text.includes(label);
    });
  const copyOf = (at: Span): string => {
    const links = linksOf(skill, skill).filter((link) => contains(at, link.at.start));
    return editedSlice(
      skill.text,
      at,
      links.flatMap((link) => carried(link, skill, chapter, home)),
    );
  };
  return {
    toCopy: usedIn(moving, false).map(copyOf),
    toKeep: usedIn(staying, true).map((at) => slice(skill.text, at)),
  };
}

/** A span of a text, after edits that lie within it. */
export function editedSlice(text: string, span: Span, edits: readonly Edit[]): string {
  const relative = edits.map((edit) => ({ ...edit, ...shift(edit, -span.start) }));
  return applyEdits(slice(text, span), relative);
}

function linksOf(skill: Skill, document: Document): Reference[] {
  return referencesOf(skill, document).filter(({ form, rooted }) => form === 'link' && !rooted);
}

/** The edit that makes a link lead from the new file to where it led from SKILL.md. */
function carried(link: Reference, skill: Skill, chapter: Span, home: NewHome): Edit[] {
  const anchor = movedAnchor(link, skill, chapter, home);
  if (anchor !== undefined) return [replace(wholeSpanOf(link), `#${anchor}`)];
  if (!('from' in link.target) || link.path.startsWith('/')) return [];
  return [replace(link.at, asLinkTarget(pathFrom(folderOf(home.file), link.target.path)))];
}

/** The name in the new file of the anchor that a link leads to, if that anchor moves. */
function movedAnchor({ target, anchor }: Reference, skill: Skill, chapter: Span, home: NewHome): string | undefined {
  if (!anchor || target.kind !== 'file' || target.path !== SKILL_FILE) return undefined;
  const moving = anchorsOf(skill).filter(({ at }) => contains(chapter, at.start));
  const index = moving.findIndex((each) => each === findAnchor(skill, anchor.name));
  return anchorsOf(home)[index]?.name;
}
