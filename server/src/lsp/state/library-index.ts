import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { libraryOf, type Library, type SkillSummary } from '../../../../shared/src/measures/library/library.js';
import type { Dependencies, FileChange } from '../../files/dependencies.js';
import { Files, type Buffers } from '../../files/files.js';
import { DISK } from '../../files/store.js';
import { walk } from '../../files/walk.js';
import { skillFileIn, withoutLinkedCopies } from '../../project/find-skills.js';
import { libraryRootOf } from '../../project/library-root.js';
import { rivalsIn } from '../../project/project.js';
import { readSummary } from '../../project/read-skill.js';
import { isKeyWithin, keyOfPath } from '../convert/uris.js';
import type { Pace } from './pace.js';
import type { Roots } from './roots.js';

export interface Indexed {
  readonly key: string;
  readonly path: string;
  readonly summary: SkillSummary;
}

const COURTESY_MS = 8;

/** The name and description of every skill in and around the workspace: as saved, or as typed where it is open. */
export class LibraryIndex {
  private readonly saved = new Map<string, Indexed>();
  private readonly typed = new Map<string, Indexed>();
  /** What each link that a search met leads through, since a change there is not told by the link's path. */
  private readonly links = new Map<string, Dependencies>();
  private library: Library | undefined;
  /** The skill that has made every change since this library stood. */
  private editing: { readonly key: string; library: Library | undefined } | undefined;
  private scans: Promise<void> = Promise.resolve();
  private readonly waiting = new Set<string>();

  constructor(
    private readonly pace: Pace,
    private readonly roots: Roots,
    private readonly buffers: Buffers,
    private readonly onChange: () => void,
  ) {}

  /** A skill keeps its library while only its own summary changes, so typing a description rebuilds nothing. */
  libraryFor(key: string): Library {
    const current = (): Library =>
      (this.library ??= libraryOf(this.among(this.saved.values()).map(({ summary }) => summary)));
    return this.editing?.key === key ? (this.editing.library ??= current()) : current();
  }

  /** Those that are open or in the workspace's folders, sorted by path. */
  skills(): Indexed[] {
    return this.among([...this.saved.values()].filter((skill) => this.roots.around(skill.path)));
  }

  /** Resolves once the scans asked for so far are done. */
  ready(): Promise<void> {
    return this.scans;
  }

  /** Without a summary, the saved one counts again. Tells whether that made a difference. */
  setTyped(file: string, summary: SkillSummary | undefined): boolean {
    const key = keyOfPath(file);
    const current = (): Indexed | undefined => this.typed.get(key) ?? this.saved.get(key);
    if (summary && this.typed.get(key)?.summary === summary) return false;
    const before = current();
    if (summary) this.typed.set(key, { key, path: file, summary });
    else this.typed.delete(key);
    if (isDeepStrictEqual(before, current())) return false;
    // A skill that joins the library must find itself in it.
    if (!before || this.editing?.key !== key) this.editing = { key, library: before && this.library };
    this.library = undefined;
    this.onChange();
    return true;
  }

  /** Finds the skills at or below a folder again, in the background. The library changes once, at the end. */
  scan(folder: string): void {
    if (this.waiting.has(folder)) return;
    this.waiting.add(folder);
    this.scans = this.scans
      .then(async () => {
        this.waiting.delete(folder);
        this.replaceWithin(folder, await this.find(folder));
      })
      .catch((error: unknown) => console.error(error));
  }

  /** Where rivals are sought for these folders of the workspace, as the command line seeks them. */
  placesAround(roots: readonly string[] = this.roots.all().map((root) => root.path)): string[] {
    const files = new Files();
    return roots.map((root) => libraryRootOf(files, root));
  }

  scanLinksThrough(change: FileChange): void {
    for (const [link, dependencies] of this.links) if (dependencies.isAffectedBy(change)) this.scan(path.dirname(link));
  }

  isSaved(key: string): boolean {
    return this.saved.has(key);
  }

  hasSkillsWithin(folder: string): boolean {
    return [...this.saved.keys()].some((key) => isKeyWithin(keyOfPath(folder), key));
  }

  private among(saved: Iterable<Indexed>): Indexed[] {
    const realOf = ({ summary }: Indexed): string => summary.realPath ?? summary.path;
    const typed = new Map(Array.from(this.typed.values(), (skill) => [realOf(skill), skill.summary]));
    const all = Array.from([...saved, ...this.typed.values()], (skill) => {
      const { path: own, realPath } = skill.summary;
      return {
        path: own,
        realPath,
        skill: { ...skill, summary: { ...(typed.get(realOf(skill)) ?? skill.summary), path: own, realPath } },
      };
    });
    return withoutLinkedCopies(all).map(({ skill }) => skill);
  }

  private async find(folder: string): Promise<Indexed[]> {
    const [saved, typed] = [new Files(), new Files(DISK, this.buffers)];
    const [found, key] = [new Map<string, Indexed>(), keyOfPath(folder)];
    for (const link of this.links.keys()) if (isKeyWithin(key, keyOfPath(link))) this.links.delete(link);
    for (const root of new Set([...this.placesAround(), ...this.roots.all().map((each) => each.path)])) {
      const isAround = isKeyWithin(keyOfPath(root), key);
      for (const visit of isAround || isKeyWithin(key, keyOfPath(root))
        ? walk(typed, root, isAround ? folder : root)
        : []) {
        if (!(await this.pace.next(COURTESY_MS))) break;
        for (const file of rivalsIn(typed, visit, {}))
          found.set(file, { key: keyOfPath(file), path: file, summary: readSummary(saved, file, root) });
        for (const { file } of visit.entries.filter(({ kind }) => kind === 'link')) {
          const part = saved.part();
          part.stat(skillFileIn(part, file) ?? file);
          this.links.set(file, part.dependencies);
        }
      }
    }
    return [...found.values()];
  }

  private replaceWithin(folder: string, found: readonly Indexed[]): void {
    const keys = new Set(found.map(({ key }) => key));
    const gone = [...this.saved.keys()].filter((key) => !keys.has(key) && isKeyWithin(keyOfPath(folder), key));
    const isKnown = ({ key, summary }: Indexed): boolean =>
      this.saved.has(key) && (this.typed.has(key) || isDeepStrictEqual(this.saved.get(key)?.summary, summary));
    const isSame = gone.length === 0 && found.every(isKnown);
    for (const key of gone) this.saved.delete(key);
    for (const skill of found) this.saved.set(skill.key, skill);
    if (isSame) return;
    this.library = this.editing = undefined;
    this.onChange();
  }
}
