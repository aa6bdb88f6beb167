import { isDeepStrictEqual } from 'node:util';
import type { SkillSource } from '../../../shared/src/skill/source.js';
import type { Dependencies, FileChange } from '../files/dependencies.js';
import type { Files } from '../files/files.js';
import { removedBelow } from '../files/removed.js';
import { mentionedAmong } from './mentions.js';
import type { Reading } from './project.js';
import { readBundle, type BundleReading } from './read-bundle.js';
import { boundaryOf, placeOf, readSkillFile } from './read-skill.js';

interface LastReading extends BundleReading {
  readonly place: ReturnType<typeof placeOf>;
  readonly seen: Dependencies;
  readonly mentioned: string;
}

/** One skill's files, read again only where they change. What is unchanged keeps its identity, and so its measures. */
export class LiveReading implements Reading {
  private last: LastReading | undefined;
  private isStale = false;

  /** `files` is a part of its own. */
  constructor(
    readonly files: Files,
    private readonly file: string,
    private readonly root: string,
  ) {}

  get dependencies(): Dependencies {
    return this.files.dependencies;
  }

  get source(): SkillSource {
    const { files, file, root, last } = this;
    // Where the file lies is worked out again only after a change on disk.
    const source = last && !this.isStale ? { ...files.read(file), ...last.place } : readSkillFile(files, file, root);
    if (source.unreadable) return source;
    const mentionedIn = ({ ignored }: BundleReading): string =>
      mentionedAmong(ignored, [source.text])
        .map((entry) => entry.file)
        .join();
    if (last && !this.isStale && last.mentioned === mentionedIn(last)) return { ...source, bundle: last.bundle };

    const read = readBundle(files, file, boundaryOf(files, file, root), last?.bundle);
    const isSame =
      last?.bundle.truncated === read.bundle.truncated &&
      last.bundle.files.size === read.bundle.files.size &&
      [...read.bundle.files].every(([name, each]) => last.bundle.files.get(name) === each) &&
      last.seen.hasSameNamesIn(files) &&
      [...last.seen.consulted].every(([real, text]) => files.consult(real) === text) &&
      [...last.seen.removed].every(([real, { removals }]) =>
        isDeepStrictEqual(removedBelow(files, real).removals, removals),
      );
    const bundle = isSame ? last.bundle : read.bundle;
    this.last = {
      ...read,
      bundle,
      place: placeOf(files, file),
      seen: files.dependencies,
      mentioned: mentionedIn(read),
    };
    this.isStale = false;
    return { ...source, bundle };
  }

  /** Without a change, anything may have changed. */
  changedOnDisk(change?: FileChange): void {
    if (change && ![this.dependencies, this.last?.seen].some((known) => known?.isAffectedBy(change))) return;
    this.files.forget(change?.file);
    this.isStale = true;
  }

  /** The buffer of a file was opened, edited or closed. Tells whether a rule read it from outside the skill. */
  typedIn(real: string): boolean {
    if (!this.dependencies.stats.has(real) || real === this.files.realPathOf(this.file)) return false;
    const isConsulted = this.dependencies.consulted.has(real);
    if (isConsulted) this.files.forget(real);
    this.isStale = true;
    return isConsulted;
  }
}
