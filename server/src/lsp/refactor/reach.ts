// The files and symbolic links around a skill that a refactoring of it may bear on.
import path from 'node:path';

import { looseDocument } from '../../../../shared/src/skill/document.js';
import { repositoryOf, type Files } from '../../files/files.js';
import { walk, type Entry } from '../../files/walk.js';
import { skillFileIn } from '../../project/find-skills.js';
import { isWithin, relativePath } from '../../workspace/paths.js';
import type { View } from '../convert/positions.js';
import { uriOf } from '../convert/uris.js';
import { viewOf } from '../state/checked-skill.js';
import type { Workspace } from '../state/workspace.js';

export interface Reach {
  /** Its repository, or else its workspace folder, or else the folder that holds it. */
  readonly top: string;
  readonly files: readonly string[];
  readonly links: readonly string[];
}

/** Installers put their links this deep in a host's folder, which git often ignores: `.claude/skills/NAME`. */
const IGNORED_LINK_DEPTH = 2;

export function reachOf({ roots }: Workspace, disk: Files, folder: string): Reach {
  const parent = path.dirname(folder);
  const known = repositoryOf(disk, folder) ?? roots.around(parent);
  // Any folder may hold a lone skill, even a home folder, so there only its fellows are read.
  const fellows = (): string[] =>
    entriesIn(disk, parent).flatMap(({ file, kind }) => (kind === 'folder' && skillFileIn(disk, file) ? file : []));
  const others = roots.all().flatMap((root) => (isWithin(root.path, folder) ? [] : root.path));
  const visits = [...(known ? [known] : fellows()), ...others].flatMap((place) => [...walk(disk, place)]);
  const hidden = visits.flatMap(({ ignored }) => ignored).flatMap((entry) => linksAt(disk, entry, IGNORED_LINK_DEPTH));
  const entries = [...visits.flatMap((visit) => visit.entries), ...hidden];
  const named = (wanted: Entry['kind']): string[] => [
    ...new Set(entries.flatMap(({ file, kind }) => (kind === wanted ? file : []))),
  ];
  return { top: known ?? parent, files: named('file'), links: named('link') };
}

/** The path with no link on its way below the top. Nothing where it leads out of there. */
export function withoutLinks(disk: Files, { top }: Pick<Reach, 'top'>, file: string): string | undefined {
  const [realTop, real] = [disk.realPathOf(top), disk.realPathOf(file)];
  return realTop && real && isWithin(realTop, real) ? path.join(top, path.relative(realTop, real)) : undefined;
}

/** A file that is no part of the skill, as typed or saved. Its document's `file` starts at the top. */
export function viewOfOther(
  { openFiles }: Workspace,
  disk: Files,
  { top }: Reach,
  file: string,
): { view: View; isEditable: boolean } {
  const { text, encoding, size } = disk.read(file);
  const document = looseDocument(relativePath(top, file), text);
  const view = viewOf(document, text, openFiles.withPath(file), () => uriOf(file));
  return { view, isEditable: encoding === 'utf-8' && size === undefined };
}

function linksAt(disk: Files, entry: Entry, depth: number): Entry[] {
  if (entry.kind !== 'folder' || depth === 0 || ['.git', 'node_modules'].includes(entry.name))
    return entry.kind === 'link' ? [entry] : [];
  return entriesIn(disk, entry.file).flatMap((inner) => linksAt(disk, inner, depth - 1));
}

function entriesIn(disk: Files, folder: string): Entry[] {
  return Array.from(disk.list(folder)?.entries ?? [], ([name, kind]) => ({
    name,
    kind,
    file: path.join(folder, name),
  }));
}
