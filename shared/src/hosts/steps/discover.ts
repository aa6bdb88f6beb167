import { counted } from '../../text/wording.js';
import type { Discovery } from './model.js';
import { doubts, drops, type Trouble } from './troubles.js';

/** Why a host's search misses a skill that lies in the folders `below` its skills root. */
export function discoveryTrouble(
  { depth: [least, most], unknownBeyond, dotFolders, stopsAtSkill }: Discovery,
  below: readonly string[],
  isInsideSkill: boolean,
): Trouble | undefined {
  if (below.length < least) return drops('location', 'A skill needs a folder of its own in the skills folder.');
  if (below.length > most) {
    return unknownBeyond
      ? doubts('location', 'Whether it searches this deep is not known.')
      : drops('location', `It searches only ${counted(most, 'folder')} deep.`);
  }
  if (isInsideSkill && stopsAtSkill) return drops('location', 'It does not look for skills inside a skill.');
  if (dotFolders === 'entered' || !below.some((folder) => folder.startsWith('.'))) return undefined;
  return dotFolders === 'skipped'
    ? drops('location', 'It skips folders whose names start with a dot.')
    : doubts('location', 'Whether it enters folders whose names start with a dot is not known.');
}
