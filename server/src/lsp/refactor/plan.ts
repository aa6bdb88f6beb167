// Everything that must follow when files of a skill, or whole skills, move.
import path from 'node:path';
import { documentsOf } from '../../../../shared/src/authoring/exact.js';
import { followersElsewhere, followersInSkill } from '../../../../shared/src/authoring/move/index.js';
import { Moving, type Follower, type Move } from '../../../../shared/src/authoring/move/moving.js';
import { nameEdit } from '../../../../shared/src/authoring/skill-name.js';
import { isFixable } from '../../../../shared/src/fix.js';
import { nameProblem } from '../../../../shared/src/hosts/names.js';
import { textOf } from '../../../../shared/src/skill/frontmatter.js';
import { overlaps } from '../../../../shared/src/text/span.js';
import { Files } from '../../files/files.js';
import { DISK } from '../../files/store.js';
import { findSkills, skillFileFor } from '../../project/find-skills.js';
import { isWithin, relativePath, withForwardSlashes } from '../../workspace/paths.js';
import type { View } from '../convert/positions.js';
import { isConfigFile } from '../state/preferences.js';
import type { Workspace } from '../state/workspace.js';
import { movesThroughLinks, relinksFor, renamedLinks, type Relink } from './links.js';
import { reachOf, viewOfOther, withoutLinks, type Reach } from './reach.js';
import { renamingBy, usesAcross, type Renaming } from './names.js';
import { groupBy } from '../../../../shared/src/text/groups.js';
import { parseSkill } from '../../../../shared/src/skill/skill.js';

export interface FileFollowers {
  readonly file: string;
  /** From the top of the repository. */
  readonly shownPath: string;
  readonly view: View;
  readonly followers: readonly Follower[];
}

export interface Plan {
  /** Those asked for, then the links that take a skill's new name. */
  readonly moves: readonly Move[];
  readonly opened: string | undefined;
  readonly files: readonly FileFollowers[];
  readonly relinks: readonly Relink[];
  readonly after: (file: string) => string;
}

const NOT_EDITABLE = 'that file is linked, ignored or not in UTF-8, so it is not edited';

/** Nothing where no skill or command is concerned. `opened` is a skill as the editor knows it, which may be through a link. */
export function planMoves(workspace: Workspace, asked: readonly Move[], opened?: string): Plan | undefined {
  const disk = new Files(DISK, workspace.openFiles.buffers);
  const concerned = asked.flatMap(({ from }) => [
    ...(disk.stat(from)?.kind === 'folder' ? findSkills(disk, from) : []),
    ...[skillFileFor(disk, from) ?? []].flat(),
  ]);
  const renamings = asked.flatMap((move) => renamingBy(workspace, disk, move) ?? []);
  const [first = renamings[0] && path.normalize(renamings[0].bearer.file)] = concerned;
  if (first === undefined) return undefined;
  const reach = reachOf(workspace, disk, path.dirname(first));
  const plain = (file: string): string => withoutLinks(disk, reach, file) ?? file;
  // A link that is itself renamed moves nothing else.
  const real = asked.map(({ from, to }) => {
    const folder = plain(path.dirname(from));
    return {
      from: path.join(folder, path.basename(from)),
      to: path.resolve(folder, path.relative(path.dirname(from), to)),
    };
  });
  const links = real.flatMap((move) => renamedLinks(disk, reach, move));
  const all = [...asked, ...real, ...links, ...real.flatMap((move) => movesThroughLinks(disk, reach, move))];
  const moving = new Moving(
    [
      ...new Map(
        all.map(({ from, to }) => [from, { from: withForwardSlashes(from), to: withForwardSlashes(to) }]),
      ).values(),
    ],
    (file) => (['file', 'folder'] as const).find((kind) => kind === disk.stat(path.normalize(file))?.kind),
  );
  const after = (file: string): string => path.normalize(moving.after(withForwardSlashes(file)));

  const skillFiles = [
    ...new Map([...concerned, ...(opened ? [opened] : [])].map((file) => [plain(file), file])).values(),
  ];
  const newNameOf = (skillFile: string): string | undefined => {
    const [name, newName] = [skillFile, after(skillFile)].map((file) => path.basename(path.dirname(file)));
    return name === newName || after(path.dirname(skillFile)) === path.dirname(skillFile) ? undefined : newName;
  };
  const inSkills = skillFiles.flatMap((skillFile) =>
    inSkill(workspace, reach, moving, skillFile, newNameOf(plain(skillFile))),
  );
  const done = new Set(inSkills.map(({ file }) => plain(file)));
  const moved = [...new Set(skillFiles.flatMap((file) => [file, plain(file)]))].map(withForwardSlashes);
  const names = all.map(({ from }) => path.basename(from)).flatMap((name) => [name, encodeURI(name)]);
  const elsewhere = reach.files
    .filter((file) => !done.has(file))
    .flatMap((file) => {
      const { text } = disk.read(file);
      if (!isConfigFile(file) && after(file) === file && !names.some((name) => text.includes(name))) return [];
      const { view, isEditable } = viewOfOther(workspace, disk, reach, file);
      const top = isWithin(reach.top, file) ? reach.top : (workspace.roots.around(file) ?? reach.top);
      const holder = { path: withForwardSlashes(file), document: view.document, top: withForwardSlashes(top) };
      return fileFollowers(reach, file, view, followersElsewhere(holder, moving, moved), isEditable);
    });
  const named = renamings.flatMap((renaming) => followersOfName(workspace, disk, reach, renaming));
  const files = Array.from(groupBy([...inSkills, ...elsewhere, ...named], ({ file }) => plain(file)).values())
    .flatMap(merged)
    .filter(({ followers }) => followers.length > 0);
  return { moves: [...asked, ...links], opened, files, relinks: relinksFor(disk, reach, after), after };
}

/** An agent goes by its `name`, so no file moves. */
export function planRenaming(workspace: Workspace, renaming: Renaming): Plan {
  const disk = new Files(DISK, workspace.openFiles.buffers);
  const file = path.normalize(renaming.bearer.file);
  const reach = reachOf(workspace, disk, path.dirname(file));
  const { view, isEditable } = viewOfOther(workspace, disk, reach, file);
  const edit = nameEdit(parseSkill({ text: view.document.text }), renaming.name.split(':').at(-1) ?? '');
  const own = fileFollowers(reach, file, view, edit ? [{ ...edit, isSure: true }] : [], isEditable);
  const files = [
    ...groupBy([own, ...followersOfName(workspace, disk, reach, renaming)], (each) => each.file).values(),
  ].flatMap(merged);
  return { moves: [], opened: undefined, files, relinks: [], after: (same) => same };
}

function followersOfName(workspace: Workspace, disk: Files, reach: Reach, { bearer, name }: Renaming): FileFollowers[] {
  return usesAcross(workspace, disk, reach, bearer).map(({ file, view, uses, isEditable }) =>
    fileFollowers(
      reach,
      file,
      view,
      uses.map((use) => ({ ...use, text: name })),
      isEditable,
    ),
  );
}

/** All that follows in one file. Where two readings of a place overlap, the earlier holds. */
function merged([first, ...others]: readonly FileFollowers[]): FileFollowers[] {
  if (!first) return [];
  const isFree = (follower: Follower): boolean => !first.followers.some((held) => overlaps(held, follower));
  const followers = [...first.followers, ...others.flatMap((each) => each.followers).filter(isFree)];
  return [{ ...first, followers: followers.sort((a, b) => a.start - b.start) }];
}

/** A skill whose own folder is renamed gets that name. */
function inSkill(
  workspace: Workspace,
  reach: Reach,
  moving: Moving,
  skillFile: string,
  name: string | undefined,
): FileFollowers[] {
  const checked = workspace.check(skillFile);
  const { skill } = checked.report;
  const isRenamed = name && !nameProblem(name) && name !== textOf(skill.frontmatter, 'name');
  const renaming = isRenamed ? nameEdit(skill, name) : undefined;
  return documentsOf(skill).map((document) => {
    const file = document.file === undefined ? skillFile : checked.pathOf(document.file);
    const holder = { path: withForwardSlashes(file), document, top: withForwardSlashes(reach.top) };
    const own = renaming && document === skill ? [{ ...renaming, isSure: true }] : [];
    const followers = [...own, ...followersInSkill(skill, holder, moving)];
    return fileFollowers(reach, file, checked.view(document.file), followers, isFixable(skill, document.file));
  });
}

function fileFollowers(reach: Reach, file: string, view: View, found: Follower[], isEditable: boolean): FileFollowers {
  const followers = isEditable ? found : found.map((each) => ({ ...each, text: undefined, problem: NOT_EDITABLE }));
  return { file, shownPath: relativePath(reach.top, file), view, followers };
}
