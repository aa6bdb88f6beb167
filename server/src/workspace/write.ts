import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { realPathOf, statOf } from './paths.js';
import { readText } from './read-text.js';
import { causeOf, UserError } from './user-error.js';

type Content = Iterable<string | Uint8Array>;

/**
 * Writes a file all at once or not at all. A link stays a link and the file keeps its mode. With `expected`, a file
 * that no longer holds that text is left as it is.
 */
export function replaceFile(file: string, content: Content, expected?: string): void {
  const target = realPathOf(file) ?? file;
  const old = statOf(target);
  const draft = path.join(path.dirname(target), `.skillgauge-${randomUUID()}.tmp`);
  try {
    // A device or a pipe, such as /dev/stdout, cannot be replaced.
    if (old && !old.isFile()) return writePieces(file, content, 'w');
    if (old) fs.accessSync(target, fs.constants.W_OK);
    else fs.mkdirSync(path.dirname(target), { recursive: true });
    writePieces(draft, content, 'wx', old?.mode);
    if (old) copyOwnerAndMode(old, draft);
    if (expected !== undefined && readText(target).text !== expected)
      throw new UserError(`${shown(file)} changed while it was being checked, so it was left as it is. Run again.`);
    fs.renameSync(draft, target);
  } catch (error) {
    if (statOf(draft)) fs.rmSync(draft);
    throw writeFailure(file, error);
  }
}

/** False when there already is such a file. */
export function createFile(file: string, text: string): boolean {
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    writePieces(file, [text], 'wx');
    return true;
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === 'EEXIST' && syscall === 'open') return false;
    throw writeFailure(file, error);
  }
}

function writePieces(file: string, content: Content, flags: string, mode?: number): void {
  const descriptor = fs.openSync(file, flags, mode);
  try {
    for (const piece of content) fs.writeFileSync(descriptor, piece);
  } finally {
    fs.closeSync(descriptor);
  }
}

function copyOwnerAndMode({ uid, gid, mode }: fs.Stats, file: string): void {
  // Only root may give a file away, and a run as root, as in a container, would otherwise take it from its owner.
  if (process.getuid?.() === 0) fs.chownSync(file, uid, gid);
  fs.chmodSync(file, mode);
}

function writeFailure(file: string, error: unknown): unknown {
  return error instanceof Error && 'syscall' in error
    ? new UserError(`Cannot write ${shown(file)}: ${causeOf(error)}.`)
    : error;
}

function shown(file: string): string {
  return path.relative('.', file) || '.';
}
