import { posix } from 'node:path';
import { referencesOf } from '../measures/references/index.js';
import { folderOf } from '../measures/references/paths.js';
import { SKILL_FILE, type Reference } from '../measures/references/types.js';
import { repoint } from '../rules/bundle/repoint.js';
import { documentOf, type Document } from '../skill/document.js';
import type { Skill } from '../skill/skill.js';
import { replace, type Edit } from '../text/edits.js';

/** A file or folder that gets another path. Both are absolute, with forward slashes. */
export interface Move {
  readonly from: string;
  readonly to: string;
}

type Relocate = (path: string) => string;

/** The edits that keep a skill's mentions right, by file: those of what moves, and those written in what moves. */
export function editsForMoves(skill: Skill, moves: readonly Move[]): Map<string | undefined, Edit[]> {
  const root = posix.dirname(skill.source.path ?? '');
  const relocate: Relocate = (path) => {
    const absolute = posix.join(root, path);
    const move = moves.find(({ from }) => `${absolute}/`.startsWith(`${from}/`));
    return move ? move.to + absolute.slice(move.from.length) : absolute;
  };
  const edits = documentsOf(skill).map((document) => {
    const inDocument = referencesOf(skill, document).flatMap((reference) => [
      ...installPathEdit(reference, document, skill.folder, posix.basename(relocate(''))),
      ...pathEdit(reference, document.file ?? SKILL_FILE, root, relocate),
    ]);
    return [document.file, inDocument] as const;
  });
  return new Map(edits.filter(([, inDocument]) => inDocument.length > 0));
}

/** SKILL.md and the bundled files that an edit cannot garble. */
export function documentsOf(skill: Skill): Document[] {
  const files = [...(skill.bundle?.files.values() ?? [])].filter(({ text, encoding }) => text && encoding === 'utf-8');
  return [skill, ...files.map(documentOf)];
}

function pathEdit(reference: Reference, file: string, root: string, relocate: Relocate): readonly Edit[] {
  const { target, path, form, rooted } = reference;
  if (!path || !('from' in target) || target.kind === 'missing') return [];
  const to = relocate(target.path);
  // A link is read from its own file's folder; a path in a command or in prose, as it was, from the skill's.
  const followsFile = !rooted && target.from === folderOf(file) && (form === 'link' || target.from !== '');
  const base = followsFile ? posix.dirname(relocate(file)) : relocate(target.from);
  const isUntouched = to === posix.join(root, target.path) && base === posix.join(root, target.from);
  if (isUntouched || posix.join(base, path, '/') === `${to}/`) return [];
  const from = followsFile || to.startsWith(`${base}/`) ? base : relocate('');
  return repoint(reference, { path: to, from }, true).edits();
}

/** `.claude/skills/NAME/scripts/run.py` names the skill's own folder. */
function installPathEdit(
  { rooted, at }: Reference,
  { text }: Document,
  folder: string | undefined,
  newFolder: string,
): Edit[] {
  if (!rooted || !folder || folder === newFolder || !text.endsWith(`skills/${folder}/`, at.start)) return [];
  return [replace({ start: at.start - folder.length - 1, end: at.start - 1 }, newFolder)];
}
