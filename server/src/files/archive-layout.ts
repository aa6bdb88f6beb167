// Where an archive's entries would land. Each must have a place of its own inside, on any system.
import { ARCHIVE_LIMITS } from '../../../shared/src/limits.js';
import { grouped } from '../../../shared/src/text/wording.js';
import { BadArchive, quotedEntry, tooManyEntries, type ZipEntry } from '../workspace/unzip.js';

export interface Place {
  /** From the archive's root, with forward slashes. */
  readonly name: string;
  /** Absent for a folder that only the paths below it tell of. */
  readonly entry?: ZipEntry;
  /** What a link holds. */
  readonly target?: string;
}

const ABSOLUTE = /^(?:\/|[a-z]:)/i;
const MOST_LINK_STEPS = 128;

/** Every file, link and folder. */
export function layoutOf(entries: readonly ZipEntry[]): Place[] {
  const places = new Map<string, Place>();
  const byFoldedName = new Map<string, Place>();
  const add = (place: Place): void => {
    const other = byFoldedName.get(folded(place.name));
    if (other && !(isFolder(other) && isFolder(place)))
      throw new BadArchive(`more than one entry would be unpacked as ${quotedEntry(place.name)}`);
    byFoldedName.set(folded(place.name), place);
    if (places.set(place.name, place).size > ARCHIVE_LIMITS.entries) throw tooManyEntries();
  };
  for (const entry of entries) {
    const steps = vettedSteps(entry);
    for (let depth = 1; depth < steps.length; depth++) {
      const name = steps.slice(0, depth).join('/');
      const known = places.get(name);
      if (!known || !isFolder(known)) add({ name });
    }
    if (steps.length > 0) add({ name: steps.join('/'), entry, target: targetOf(entry) });
  }
  for (const place of places.values()) if (place.target !== undefined) vetLink(place.name, byFoldedName);
  return [...places.values()];
}

function vettedSteps({ name, plainName, kind }: ZipEntry): string[] {
  for (const each of [name, plainName])
    if (ABSOLUTE.test(each) || stepsOf(each).includes('..'))
      throw new BadArchive(`the entry ${quotedEntry(each)} leads out of it`);
  const steps = stepsOf(name);
  if (name.includes('\0') || (steps.length === 0 && kind !== 'folder'))
    throw new BadArchive(`it is damaged: ${quotedEntry(name)} is no file's name`);
  if (steps.length > ARCHIVE_LIMITS.depth || name.length > ARCHIVE_LIMITS.pathBytes)
    throw new BadArchive(
      `${quotedEntry(name)} is past the limit of ${ARCHIVE_LIMITS.depth} levels or ${grouped(ARCHIVE_LIMITS.pathBytes)} bytes`,
    );
  return steps;
}

function targetOf({ name, kind, bytes }: ZipEntry): string | undefined {
  const target = kind === 'link' ? bytes() : undefined;
  if (target && (target.length === 0 || target.length > ARCHIVE_LIMITS.pathBytes || /[\0\\]/.test(target.toString())))
    throw new BadArchive(`it is damaged: the link ${quotedEntry(name)} holds no plain path`);
  return target?.toString();
}

/** Step by step, since `..` after another link leads up from where that link ends. */
function vetLink(link: string, byFoldedName: ReadonlyMap<string, Place>): void {
  const at = stepsOf(folded(link));
  const ahead = at.splice(-1);
  for (let taken = 0; ahead.length > 0; taken++) {
    if (taken > MOST_LINK_STEPS) throw new BadArchive(`the link ${quotedEntry(link)} leads in a loop, or too far`);
    const step = ahead.shift() ?? '';
    const target = step === '..' ? undefined : byFoldedName.get([...at, step].join('/'))?.target;
    if (step === '..' ? at.pop() === undefined : ABSOLUTE.test(target ?? ''))
      throw new BadArchive(`the link ${quotedEntry(link)} leads out of it`);
    if (target !== undefined) ahead.unshift(...stepsOf(folded(target)));
    else if (step !== '..') at.push(step);
  }
}

function stepsOf(name: string): string[] {
  return name.split('/').filter((step) => step !== '' && step !== '.');
}

/** macOS and Windows take names that differ only so for one. */
function folded(name: string): string {
  return name.normalize().toLowerCase();
}

function isFolder({ entry }: Place): boolean {
  return (entry?.kind ?? 'folder') === 'folder';
}
