import fs from 'node:fs';
import path from 'node:path';

export function withForwardSlashes(file: string): string {
  return path.sep === '/' ? file : file.replaceAll(path.sep, '/');
}

/** As reports show it: relative, with forward slashes. */
export function relativePath(from: string, file: string): string {
  return withForwardSlashes(path.relative(from, file));
}

/** `relativePath` for a file that is spelt as `folder` and then more, at a fraction of the cost. */
export function pathBelow(folder: string, file: string): string {
  return withForwardSlashes(file.slice(folder.length)).replace(/^\//, '');
}

export function isWithin(folder: string, file: string): boolean {
  const relative = path.relative(folder, file);
  return relative !== '..' && !relative.startsWith(`..${path.sep}`) && !path.isAbsolute(relative);
}

/** The folder itself, then each one above it. */
export function* foldersUpFrom(folder: string): Generator<string> {
  for (let at = folder; ; at = path.dirname(at)) {
    yield at;
    if (at === path.dirname(at)) return;
  }
}

/** Nothing for a file that is gone, or for a link that leads nowhere or in a loop. */
export function realPathOf(file: string): string | undefined {
  try {
    return fs.realpathSync.native(file);
  } catch {
    return undefined;
  }
}

/** Follows links; nothing where there is no such file or it cannot be reached. */
export function statOf(file: string): fs.Stats | undefined {
  try {
    return fs.statSync(file, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}
