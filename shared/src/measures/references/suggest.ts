import type { Bundle } from '../../skill/source.js';
import { nearest } from '../../text/nearest.js';
import { contentsOf, spellingOnDisk } from './contents.js';
import { folded, folderOf, leavesSkill, nameOf, stemOf } from './paths.js';
import { SKILL_FILE } from './types.js';

const MOST_EDITS = 2;
const MOST_COMPARED = 200;

/** The real file that a missing path most likely means: moved, with another extension, or misspelt. */
export function nearestFile(missing: string, bundle: Bundle): string | undefined {
  const { byName, byShortName, byFolder } = contentsOf(bundle);
  const name = nameOf(missing);
  const moved = name === SKILL_FILE ? undefined : only(byName.get(folded(name)));
  if (leavesSkill(missing)) return atAnotherHeight(missing, bundle) ?? moved;
  const folder = folderOf(missing);
  const isBeside = (path: string): boolean => folderOf(path) === folder && bundle.files.has(path);
  const beside = byFolder.get(folder)?.slice(0, MOST_COMPARED) ?? [];
  // Names that differ in a number are different files of a series.
  const alike = beside.filter((path) => digitsIn(path) === digitsIn(missing));
  const mostEdits = Math.min(MOST_EDITS, Math.floor(stemOf(name).length / 3));
  return moved ?? only(byShortName.get(stemOf(name))?.filter(isBeside)) ?? nearest(missing, alike, mostEdits);
}

/** The commonest slip in a path that leaves the skill is one `../` too many or too few. */
function atAnotherHeight(missing: string, bundle: Bundle): string | undefined {
  const lower = missing.slice('../'.length);
  return (leavesSkill(lower) ? spellingOnDisk(bundle, lower) : undefined) ?? spellingOnDisk(bundle, `../${missing}`);
}

function only(paths: readonly string[] = []): string | undefined {
  return paths.length === 1 ? paths[0] : undefined;
}

function digitsIn(path: string): string {
  return path.replace(/\D/g, '');
}
