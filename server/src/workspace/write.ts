import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { isSkillFileName } from '../../../shared/src/skill/source.js';
import { realPathOf, statOf } from './paths.js';
import { readText } from './read-text.js';
import { causeOf, UserError } from './user-error.js';

type Content = Iterable<string | Uint8Array>;

const STANDARD_STREAMS: Readonly<Record<string, string>> = { '/dev/stdout': '/dev/fd/1', '/dev/stderr': '/dev/fd/2' };

/** Throws if writing to `out` would destroy a skill, or some other file through a link that came with a repository. */
export function vetOutput(out: string, skills: readonly { readonly file: string }[]): void {
  if (descriptorOf(out) !== undefined) return;
  const real = realPathOf(out);
  if (isSkillFileName(path.basename(out)) || (real && skills.some(({ file }) => realPathOf(file) === real)))
    throw new UserError(`Cannot write ${shown(out)}: it is a skill's own file. Give --out another name.`);
  if (real && statOf(real)?.isFile() && skills.some(({ file }) => file.startsWith(real + path.sep)))
    throw new UserError(`Cannot write ${shown(out)}: it is the archive that is checked. Give --out another name.`);
  // A link to nothing is replaced, not followed.
  if (real && fs.lstatSync(out).isSymbolicLink())
    throw new UserError(
      `Cannot write ${shown(out)}: it is a link. Remove it, or give --out the file that it leads to.`,
    );
}

/**
 * Writes a file all at once or not at all. A link stays a link and the file keeps its mode. With `expected`, a file
 * that no longer holds that text is left as it is.
 */
export function replaceFile(file: string, content: Content, expected?: string): void {
  const target = realPathOf(file) ?? file;
  const old = statOf(target);
  const draft = path.join(path.dirname(target), `.skillgauge-${randomUUID()}.tmp`);
  try {
    // A device or a pipe cannot be replaced, and a file that the shell opened is written from where the shell left it.
    if (old && !old.isFile()) return writePieces(fs.openSync(file, 'w'), content);
    const descriptor = descriptorOf(file);
    if (descriptor !== undefined) {
      for (const piece of content) fs.writeFileSync(descriptor, piece);
      return;
    }
    if (old) fs.accessSync(target, fs.constants.W_OK);
    else fs.mkdirSync(path.dirname(target), { recursive: true });
    writePieces(fs.openSync(draft, 'wx', old?.mode), content);
    if (old) copyOwnerAndMode(old, draft);
    if (expected !== undefined && readText(target).text !== expected)
      throw new UserError(`${shown(file)} changed while it was being checked, so it was left as it is. Run again.`);
    fs.renameSync(draft, target);
  } catch (error) {
    if (statOf(draft)) fs.rmSync(draft);
    throw writeFailure(file, error);
  }
}

/** Whole or not at all. False when there already is such a file. */
export function createFile(file: string, text: string): boolean {
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    writePieces(fs.openSync(file, 'wx'), [text]);
    return true;
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === 'EEXIST' && syscall === 'open') return false;
    if (syscall === 'write' || syscall === 'close') fs.rmSync(file);
    throw writeFailure(file, error);
  }
}

function descriptorOf(file: string): number | undefined {
  const digits = /^\/(?:dev|proc\/self)\/fd\/(\d+)$/.exec(STANDARD_STREAMS[file] ?? file)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

function writePieces(descriptor: number, content: Content): void {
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
