import path from 'node:path';

import { remembered } from '../../../shared/src/text/memo.js';
import { unreadable, type FileText } from '../workspace/read-text.js';
import { Dependencies } from './dependencies.js';
import { DISK, type Listing, type Stat, type Store } from './store.js';

/** The text that an editor has for a file, given the saved one. Nothing where it has none. */
export type Buffers = (file: string, saved: string | undefined) => string | undefined;

const MOST_LINKS = 40;
const SEPARATOR = path.sep === '/' ? '/' : /[\\/]/;

/**
 * One look at a store, with an editor's buffers over it. It follows links, asks each question once, and keeps what it
 * was told as its `dependencies`.
 */
export class Files implements Store {
  dependencies = new Dependencies();
  private readonly realPaths = new Map<string, string | undefined>();
  private readonly texts = new Map<string, FileText>();
  private readonly derived = new Map<object, Map<string, unknown>>();
  private readonly archives = new Map<string, Store>();

  constructor(
    private readonly store: Store = DISK,
    private readonly buffers?: Buffers,
    /** The look that this one is a part of. */
    private readonly whole?: Files,
  ) {}

  /** A look with dependencies of its own, for one skill. Only such a part keeps texts, so a large run does not. */
  part(): Files {
    return new Files(this, this.buffers, this);
  }

  /** From now on the archive at this real path lists what it holds. To the folder around it, it stays a file. */
  mount(archive: string, store: Store): void {
    this.archives.set(archive, store);
    this.forget();
  }

  /** The mounted archive that a path is or lies in. */
  archiveOf(file: string): string | undefined {
    if (this.whole) return this.whole.archiveOf(file);
    for (const archive of this.archives.keys())
      if (file === archive || file.startsWith(archive + path.sep)) return archive;
    return undefined;
  }

  /** Nothing for a path that is not there, or for a link that leads nowhere or in a loop. */
  realPathOf(file: string, linksLeft = MOST_LINKS): string | undefined {
    return remembered(this.realPaths, file, () => {
      const folder = path.dirname(file);
      const realFolder = folder === file ? undefined : this.realPathOf(folder, linksLeft);
      if (realFolder === undefined) return folder === file ? file : undefined;
      const real = realFolder === folder ? file : path.join(realFolder, path.basename(file));
      const stat = this.statAt(real);
      if (stat?.target === undefined) return stat && real;
      // Step by step, since `..` after a link leads up from where that link ends.
      const { root } = path.parse(stat.target);
      return stat.target
        .slice(root.length)
        .split(SEPARATOR)
        .reduce<string | undefined>(
          (at, name) =>
            at === undefined || linksLeft === 0 ? undefined : this.realPathOf(path.resolve(at, name), linksLeft - 1),
          path.resolve(realFolder, root),
        );
    });
  }

  stat(file: string): Stat | undefined {
    const real = this.realPathOf(file);
    return real === undefined ? undefined : this.statAt(real);
  }

  list(folder: string): Listing | undefined {
    const real = this.realPathOf(folder);
    return real === undefined ? undefined : this.listAt(real);
  }

  /** As typed, where it is open. Its encoding stays that of the saved file. */
  read(file: string): FileText {
    const real = this.realPathOf(file);
    const saved =
      real === undefined ? unreadable('it no longer exists, or is a link to nothing or in a loop') : this.readAt(real);
    const text =
      this.buffers?.(file, saved.text) ?? (real === undefined ? undefined : this.buffers?.(real, saved.text));
    return text === undefined ? saved : { text, encoding: saved.encoding === 'binary' ? 'utf-8' : saved.encoding };
  }

  statAt(real: string): Stat | undefined {
    return remembered(this.dependencies.stats, real, () =>
      (this.archives.has(real) ? this.store : this.storeFor(real)).statAt(real),
    );
  }

  listAt(real: string): Listing | undefined {
    return remembered(this.dependencies.listings, real, () => this.storeFor(real).listAt(real));
  }

  readAt(real: string): FileText {
    const store = this.archives.has(real) ? this.store : this.storeFor(real);
    return this.whole ? remembered(this.texts, real, () => store.readAt(real)) : store.readAt(real);
  }

  /** The text at a real path, for a rule that looks outside its skill. An editor may know the file by another path. */
  consult(real: string, spelt: string = real): string {
    return remembered(this.dependencies.consulted, real, () => {
      if (this.stat(real)?.kind !== 'file') return '';
      const saved = this.shared(savedTextAt, real);
      return this.buffers?.(spelt, saved) ?? this.buffers?.(real, saved) ?? saved;
    });
  }

  /** Works a fact out once for the whole look. What it rests on is no dependency of a part. */
  shared<Fact>(ask: (files: Files, folder: string) => Fact, folder: string): Fact {
    if (this.whole) return this.whole.shared(ask, folder);
    const facts = remembered(this.derived, ask, () => new Map<string, unknown>());
    return remembered(facts, folder, () => ask(this, folder)) as Fact;
  }

  /** Forgets what it knew of a path that has changed, or of all. */
  forget(changed?: string): void {
    this.realPaths.clear();
    this.derived.clear();
    this.dependencies = changed === undefined ? new Dependencies() : this.dependencies.without(changed);
    for (const file of this.texts.keys()) if (!this.dependencies.stats.has(file)) this.texts.delete(file);
  }

  private storeFor(real: string): Store {
    return (this.archives.size > 0 && this.archives.get(this.archiveOf(real) ?? '')) || this.store;
  }
}

function savedTextAt(files: Files, real: string): string {
  return files.readAt(real).text;
}

/** An archive counts as one, whatever it holds and wherever it lies. */
export function repositoryOf(files: Files, folder: string): string | undefined {
  return files.archiveOf(folder) ?? files.shared(repositoryAround, folder);
}

function repositoryAround(files: Files, folder: string): string | undefined {
  // A folder that may not be entered would seem to hold anything.
  if ((files.stat(path.join(folder, '.git'))?.kind ?? 'other') !== 'other') return folder;
  return path.dirname(folder) === folder ? undefined : repositoryOf(files, path.dirname(folder));
}
