import type { Memoized } from '../text/memo.js';

/** How a file's bytes were read. The engine leaves anything but UTF-8 unfixed. */
export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'latin-1' | 'binary';

/** Everything that the engine is told about one skill. */
export interface SkillSource {
  /** As saved or typed: any line ends, and a byte-order mark as U+FEFF. Only the start of a file past the size limit. */
  readonly text: string;
  /** Absolute, with forward slashes. Absent for an untitled buffer or standard input. */
  readonly path?: string;
  /** Where `path` leads, when a symbolic link is on the way. */
  readonly realPath?: string;
  /** The root of the repository that holds it, spelt like `path`. Skills of different repositories are no rivals. */
  readonly repository?: string;
  /** The archive that holds it, with which `path` then starts. */
  readonly archive?: string;
  /** UTF-8 unless given. */
  readonly encoding?: Encoding;
  /** The size on disk, given when `text` is not the whole file. */
  readonly size?: number;
  /** Why the file could not be read, as the end of a sentence: "permission was denied". */
  readonly unreadable?: string;
  /** Absent when the skill has no folder; rules about files then stay silent. */
  readonly bundle?: Bundle;
}

/** The files beside SKILL.md. The same object stands for as long as none of them changes. */
export interface Bundle extends Tree {
  /** By path, in sorted order, without SKILL.md itself and without what git ignores, unless the skill mentions that. */
  readonly files: ReadonlyMap<string, BundleFile>;
  /** The symbolic links among them that lead out of the skill or to nothing. One that leads to nothing is not in `files`. */
  readonly strayLinks?: readonly StrayLink[];
  /** A limit on the number of files or bytes was reached, so some are missing or unread. */
  readonly truncated: boolean;
  /** The folders from the repository's root down to the skill's own; absent when that is not known. */
  readonly pathInRepository?: readonly string[];
}

/** Questions about any path, absolute or from the skill's folder. Each has one answer and is a dependency, so ask few. */
export interface Tree extends Memoized {
  /** The names in a folder, without links that lead nowhere; nothing if there is no such folder. */
  readonly listFolder: (path: string) => readonly string[] | undefined;
  /** A file's text as typed or saved. Nothing if it is not there, or is behind a link that leaves the repository. */
  readonly readOutside: (path: string) => string | undefined;
  readonly kindOf: (path: string) => 'file' | 'folder' | undefined;
  /** What a symbolic link holds. Nothing for anything else, even if a link is on the way to it. */
  readonly linkTargetOf: (path: string) => string | undefined;
  /** `readOutside` gives only the start of a file past the size limit. */
  readonly statOf?: (path: string) => Partial<Pick<BundleFile, 'size' | 'executable'>> | undefined;
  /** The files below a folder that git has, or lately had, and that are gone. The same array for all who ask. */
  readonly removedBelow?: (folder: string) => readonly Removal[];
}

export interface Removal {
  /** From the folder that was asked about, with forward slashes. */
  readonly path: string;
  /** Otherwise the last commit still has it. */
  readonly isCommitted: boolean;
}

export interface StrayLink {
  /** Relative to the skill's folder, with forward slashes. */
  readonly path: string;
  /** As the link holds it. */
  readonly target: string;
  /** `outside`: to another place in the repository. */
  readonly leads: 'nowhere' | 'outside';
}

export interface BundleFile extends Memoized {
  /** Relative to the skill's folder, with forward slashes. */
  readonly path: string;
  readonly size: number;
  /** Absent where the file system has no run bit. */
  readonly executable: boolean | undefined;
  /** As saved or typed. Absent for a file that was not read. */
  readonly text: string | undefined;
  readonly encoding: Encoding;
  /** Why there is no text. `nested-skill`: it belongs to another skill in a subfolder. */
  readonly unread?: 'binary' | 'too-large' | 'leaves-repository' | 'nested-skill' | 'unreadable';
  /** Of one that is not simply the skill's own: git ignores it but the skill mentions it, or a link leads to it outside the skill. */
  readonly origin?: 'ignored' | 'linked';
}

/** In any letter case, since a wrong one is a fault to report. */
export function isSkillFileName(name: string): boolean {
  return name.toLowerCase() === 'skill.md';
}

/** The part of its path that says something of a skill: where an archive lies does not. */
export function ownPathOf({ path, archive = '' }: Pick<SkillSource, 'path' | 'archive'>): string | undefined {
  return path?.slice(archive.length);
}
