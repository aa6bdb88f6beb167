// Symbolic links that lead to what moves. No editor's edit can change where one leads, so the server does that.
import fs from 'node:fs';
import path from 'node:path';
import type { Move } from '../../../../shared/src/authoring/move/moving.js';
import type { Files } from '../../files/files.js';
import { isWithin } from '../../workspace/paths.js';
import { withoutLinks, type Reach } from './reach.js';

export interface Link {
  readonly file: string;
  /** As the link holds it. */
  readonly target: string;
}

export interface Relink {
  readonly before: Link;
  readonly after: Link;
}

/** The same move, as it is seen through each link to a folder that holds what moves. */
export function movesThroughLinks(disk: Files, reach: Reach, { from, to }: Move): Move[] {
  return reach.links.flatMap((link) => {
    const folder = withoutLinks(disk, reach, link);
    if (!folder || folder === from || !isWithin(folder, from) || !isWithin(folder, to)) return [];
    return { from: path.join(link, path.relative(folder, from)), to: path.join(link, path.relative(folder, to)) };
  });
}

/** A host names a skill after its link, so one that has the folder's name takes the new one. */
export function renamedLinks(disk: Files, reach: Reach, { from, to }: Move): Move[] {
  const [name, newName] = [path.basename(from), path.basename(to)];
  return reach.links
    .filter((link) => name !== newName && path.basename(link) === name && withoutLinks(disk, reach, link) === from)
    .map((link) => ({ from: link, to: path.join(path.dirname(link), newName) }));
}

export function relinksFor(disk: Files, reach: Reach, after: (file: string) => string): Relink[] {
  return reach.links.flatMap((file) => {
    const target = disk.statAt(path.join(disk.realPathOf(path.dirname(file)) ?? '', path.basename(file)))?.target;
    if (target === undefined || !disk.realPathOf(file)) return [];
    const [newFile, end] = [after(file), after(path.resolve(path.dirname(file), target))];
    const stillLeads = path.resolve(path.dirname(newFile), target) === end;
    const newTarget = path.isAbsolute(target) ? end : path.relative(path.dirname(newFile), end);
    return stillLeads ? [] : { before: { file, target }, after: { file: newFile, target: newTarget } };
  });
}

/** The editor may have renamed the link already. Anything but that very link is left alone. */
export function relink({ before, after }: Relink): void {
  const holds = (file: string): boolean =>
    fs.lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink() === true && fs.readlinkSync(file) === before.target;
  const old = [after.file, before.file].find(holds);
  if (!old) return;
  if (old === after.file) fs.unlinkSync(old);
  fs.symlinkSync(after.target, after.file);
  if (old !== after.file) fs.unlinkSync(old);
}
