import { isDeepStrictEqual } from 'node:util';
import { libraryOf, type Library, type SkillSummary } from '../../../../shared/src/measures/library/library.js';
import { skillsIn } from '../../workspace/find-skills.js';
import { isWithin, realPathOf } from '../../workspace/paths.js';
import { readSummary } from '../../workspace/read-skill.js';
import { walk } from '../../workspace/walk.js';
import { isKeyWithin, keyOfPath } from '../convert/uris.js';
import type { Pace } from './pace.js';
import type { Preferences } from './preferences.js';
import type { Roots } from './roots.js';

export interface Indexed {
  readonly key: string;
  readonly path: string;
  readonly summary: SkillSummary;
}

const COURTESY_MS = 8;

/** The name and description of every skill in the workspace: as saved, or as typed where the skill is open. */
export class LibraryIndex {
  private saved = new Map<string, Indexed>();
  private readonly typed = new Map<string, Indexed>();
  private library: Library | undefined;
  /** The skill that has made every change since this library stood. */
  private editing: { readonly key: string; library: Library | undefined } | undefined;
  private scans: Promise<void> = Promise.resolve();
  private readonly waiting = new Set<string>();

  constructor(
    private readonly pace: Pace,
    private readonly roots: Roots,
    private readonly preferences: Preferences,
    private readonly onChange: () => void,
  ) {}

  /** A skill keeps its library while only its own summary changes, so typing a description rebuilds nothing. */
  libraryFor(key: string): Library {
    const current = (): Library => (this.library ??= libraryOf(this.skills().map(({ summary }) => summary)));
    return this.editing?.key === key ? (this.editing.library ??= current()) : current();
  }

  /** Sorted by path. */
  skills(): Indexed[] {
    return [...new Map([...this.saved, ...this.typed]).values()].sort((a, b) => (a.path < b.path ? -1 : 1));
  }

  /** Resolves once the scans asked for so far are done. */
  ready(): Promise<void> {
    return this.scans;
  }

  /** Without a summary, the saved one counts again. */
  setTyped(file: string, summary: SkillSummary | undefined): void {
    const key = keyOfPath(file);
    const current = (): Indexed | undefined => this.typed.get(key) ?? this.saved.get(key);
    const before = current();
    if (summary && !this.preferences.of(file).ignored) this.typed.set(key, { key, path: file, summary });
    else this.typed.delete(key);
    if (isDeepStrictEqual(before, current())) return;
    // A skill that joins the library must find itself in it.
    if (!before || this.editing?.key !== key) this.editing = { key, library: before && this.library };
    this.library = undefined;
    this.onChange();
  }

  /** Finds the skills at or below a folder again, in the background. The library changes once, at the end. */
  scan(folder: string): void {
    if (this.waiting.has(folder)) return;
    this.waiting.add(folder);
    this.scans = this.scans
      .then(async () => {
        this.waiting.delete(folder);
        const found: Indexed[][] = [];
        for (const start of this.roots.searchStarts(folder)) found.push(await this.find(start));
        this.replaceWithin(folder, found.flat());
      })
      .catch((error: unknown) => console.error(error));
  }

  hasSkillsWithin(folder: string): boolean {
    return [...this.saved.keys()].some((key) => isKeyWithin(keyOfPath(folder), key));
  }

  private async find(folder: string): Promise<Indexed[]> {
    const found: Indexed[] = [];
    const root = this.roots.around(folder) ?? folder;
    for (const listing of walk(folder)) {
      if (!(await this.pace.next(COURTESY_MS))) break;
      for (const file of skillsIn(listing)) {
        if (this.preferences.of(file).ignored || isLinkWithin(root, file)) continue;
        // Cloned, because a substring keeps the whole file's text in memory.
        found.push({ key: keyOfPath(file), path: file, summary: structuredClone(readSummary(file, root)) });
      }
    }
    return found;
  }

  private replaceWithin(folder: string, found: readonly Indexed[]): void {
    const before = this.saved;
    const outside = [...before.values()].filter(({ key }) => !isKeyWithin(keyOfPath(folder), key));
    this.saved = new Map([...outside, ...found].map((skill) => [skill.key, skill]));
    const isKnown = ({ key, summary }: Indexed): boolean =>
      before.has(key) && (this.typed.has(key) || isDeepStrictEqual(before.get(key)?.summary, summary));
    if (this.saved.size === before.size && found.every(isKnown)) return;
    this.library = this.editing = undefined;
    this.onChange();
  }
}

/** A link to a skill that the workspace holds anyway is not another skill. */
function isLinkWithin(root: string, file: string): boolean {
  const real = realPathOf(file) ?? file;
  const realRoot = realPathOf(root) ?? root;
  return isWithin(realRoot, real) && keyOfPath(real.slice(realRoot.length)) !== keyOfPath(file.slice(root.length));
}
