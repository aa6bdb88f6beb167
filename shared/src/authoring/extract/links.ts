// What must change so that no link breaks when a chapter moves from SKILL.md to a file of its own.
import { anchorsOf, findAnchor } from '../../measures/references/anchors.js';
import { referencesOf } from '../../measures/references/index.js';
import { linksIn } from '../../measures/references/mentions.js';
import { asLinkTarget, folderOf, joinPath, pathFrom } from '../../measures/references/paths.js';
import { resolve } from '../../measures/references/resolve.js';
import { SKILL_FILE, type Mention, type Reference } from '../../measures/references/types.js';
import type { Document } from '../../skill/document.js';
import type { Skill } from '../../skill/skill.js';
import { replace, type Edit } from '../../text/edits.js';
import { contains, shift } from '../../text/span.js';
import { exactly } from '../exact.js';
import { commandAround } from '../move/quoting.js';
import { wholeSpanOf } from '../reference-at.js';
import { bodyOf, type Chapter } from './chapter.js';

/** SKILL.md before the cut, and the two files after it. */
export interface Cut {
  readonly skill: Skill;
  readonly chapter: Chapter;
  readonly before: Document;
  readonly left: Document;
  readonly home: Document & { readonly file: string };
}

/** For the references of one of the skill's documents that stay where they are. */
export function editsInPlace(cut: Cut, document: Document): Edit[] {
  return referencesOf(cut.skill, document).flatMap((reference) => {
    const { target, form, rooted } = reference;
    const folder = form === 'link' && !rooted ? folderOf(document.file ?? '') : '';
    return target.kind === 'file' && target.path === SKILL_FILE ? toAnchor(cut, reference, folder) : [];
  });
}

/** For the links of a file outside the skill. Its path and `skillFile` start at the top of the repository. */
export function editsFromOutside(cut: Cut, document: Document, skillFile: string): Edit[] {
  return exactly(document).sections.flatMap(({ section, start }) =>
    linksIn(section).flatMap((link) => {
      const place = link.anchor && placeAfter(cut, link.anchor.name);
      if (!place || joinPath(link.path.startsWith('/') ? '' : folderOf(document.file ?? ''), link.path) !== skillFile)
        return [];
      const path = place.file === SKILL_FILE ? link.path : link.path.replace(/[^/]*$/, place.file);
      return replace(shift(wholeSpanOf(link), start), `${asLinkTarget(path)}#${place.name}`);
    }),
  );
}

/** For the references of SKILL.md, were they to stand in the new file. */
export function editsCarried(cut: Cut): Edit[] {
  const { skill, before, home, chapter } = cut;
  const folder = folderOf(home.file);
  return referencesOf(skill, before).flatMap((reference) => {
    const { at, form, rooted, path, anchor, target } = reference;
    if (!('from' in target) || rooted || path.startsWith('/')) return [];
    const isToSkill = target.kind === 'file' && target.path === SKILL_FILE;
    if (form !== 'link') {
      const moved = isToSkill ? toAnchor(cut, reference, '') : [];
      return moved.length === 0 && wouldMeanAnother(reference, cut)
        ? replace(at, pathFrom(folder, target.path))
        : moved;
    }
    const found = isToSkill && anchor ? findAnchor(before, anchor.name) : undefined;
    const place = found && placeAfter(cut, found.name);
    if (found && contains(chapter.headings[0], found.at.start))
      return replace(wholeSpanOf(reference), `#${found.title === found.name ? found.name : anchorsOf(home)[0]?.name}`);
    if (place?.file === home.file) return replace(wholeSpanOf(reference), `#${place.name}`);
    const written = asLinkTarget(pathFrom(folder, target.path) + (path.endsWith('/') ? '/' : ''));
    return place ? replace(wholeSpanOf(reference), `${written}#${place.name}`) : replace(at, written);
  });
}

function toAnchor(cut: Cut, mention: Mention, folder: string): Edit[] {
  const place = mention.anchor && placeAfter(cut, mention.anchor.name);
  if (!place || !mention.anchor) return [];
  if (place.file === SKILL_FILE) return [replace(mention.anchor.at, place.name)];
  return [replace(wholeSpanOf(mention), `${asLinkTarget(pathFrom(folder, place.file))}#${place.name}`)];
}

/** Nothing for an anchor that stays as it is. Headings with one title are numbered, so one that stays may be renamed. */
function placeAfter({ before, left, home, chapter }: Cut, name: string): { file: string; name: string } | undefined {
  const anchor = findAnchor(before, name);
  if (!anchor) return undefined;
  const isMoved = contains(bodyOf(chapter), anchor.at.start);
  const company = anchorsOf(before).filter(({ at }) =>
    isMoved ? contains(chapter, at.start) : !contains(bodyOf(chapter), at.start),
  );
  const after = anchorsOf(isMoved ? home : left)[company.indexOf(anchor)];
  return after && (isMoved || after.name !== anchor.name)
    ? { file: isMoved ? home.file : SKILL_FILE, name: after.name }
    : undefined;
}

/** In prose, a path is tried from its own file's folder first. A command is always run from the skill's. */
function wouldMeanAnother(reference: Reference, { skill: { bundle, folder }, before, home }: Cut): boolean {
  if (!bundle || reference.form === 'fence' || commandAround(before, reference.at)) return false;
  const there = resolve(reference, { bundle, file: home.file, skillFolder: folder })?.target;
  return there?.kind === 'file' && 'from' in reference.target && there.path !== reference.target.path;
}
