// Where a skill, an agent or a command is named, across a repository.
import path from 'node:path';
import type { Move } from '../../../../shared/src/authoring/move/moving.js';
import { bearerOf, usesOf, type Bearer, type NameUse } from '../../../../shared/src/authoring/names.js';
import { namedIn } from '../../../../shared/src/plugins/names.js';
import type { Files } from '../../files/files.js';
import { skillFileIn } from '../../project/find-skills.js';
import { isWithin, withForwardSlashes } from '../../workspace/paths.js';
import type { View } from '../convert/positions.js';
import type { Workspace } from '../state/workspace.js';
import { viewOfOther, type Reach } from './reach.js';

export interface Uses {
  readonly file: string;
  readonly view: View;
  readonly isEditable: boolean;
  readonly uses: readonly NameUse[];
}

export interface Renaming {
  readonly bearer: Bearer;
  readonly name: string;
}

/** What a SKILL.md, or the file of a plugin's agent or command, is known as. */
export function bearerIn({ packages }: Workspace, file: string): Bearer | undefined {
  const around = packages.pluginAround(file);
  const named =
    around && [...namedIn(around.tree, around.plugin)].find((each) => each.file === withForwardSlashes(file));
  if (around && named) return bearerOf(named, around.plugin);
  const shelf = path.dirname(path.dirname(file));
  if (path.basename(file) !== 'SKILL.md') return undefined;
  // The commands and agents of a host's folder lie beside its skills.
  const home = path.basename(path.dirname(shelf)).startsWith('.') ? path.dirname(shelf) : shelf;
  return {
    kind: 'skill',
    name: path.basename(path.dirname(file)),
    file: withForwardSlashes(file),
    prefix: undefined,
    home,
  };
}

/** A skill goes by its folder's name, and a command by its file's. */
export function renamingBy(workspace: Workspace, disk: Files, { from, to }: Move): Renaming | undefined {
  const bearer = bearerIn(workspace, skillFileIn(disk, from) ?? from);
  const isNamesake =
    bearer?.kind === 'command' ? to.endsWith('.md') : bearer?.kind === 'skill' && disk.stat(from)?.kind === 'folder';
  const [old, name] = [from, to].map((file) => path.basename(file, '.md'));
  if (!bearer || !isNamesake || !old || !name || old === name || !/^[\w-]+$/.test(name)) return undefined;
  return { bearer, name: bearer.name.slice(0, -old.length) + name };
}

export function usesAcross(workspace: Workspace, disk: Files, reach: Reach, bearer: Bearer): Uses[] {
  return reach.files.flatMap((file) => {
    const isAtHome = isWithin(path.normalize(bearer.home), file) && file.endsWith('.md');
    if (!disk.read(file).text.includes(isAtHome ? bearer.name : `${bearer.prefix}:${bearer.name}`)) return [];
    const { view, isEditable } = viewOfOther(workspace, disk, reach, file);
    const uses = usesOf(bearer, view.document.text, isAtHome);
    return uses.length > 0 ? { file, view, isEditable, uses } : [];
  });
}
