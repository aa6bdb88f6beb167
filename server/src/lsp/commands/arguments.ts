// A command can be sent by hand from any editor, so each argument is looked at before it is used.
import { pathOf } from '../convert/uris.js';
import { refuse, type Session } from '../session.js';
import type { CheckedSkill, SkillFile } from '../state/checked-skill.js';

const NO_SKILL = 'This command works on a SKILL.md, or on a file in its folder.';

export function skillAround({ workspace }: Session, uri: unknown): CheckedSkill {
  return (typeof uri === 'string' && workspace.skillAround(uri)) || refuse(NO_SKILL);
}

export function fileAt({ workspace }: Session, uri: unknown): SkillFile {
  return (typeof uri === 'string' && workspace.fileAt(uri)) || refuse(NO_SKILL);
}

export function placeOnDisk(uri: unknown): string {
  return (typeof uri === 'string' && pathOf(uri)) || refuse('This command needs the URI of a place on disk.');
}
