/** What was asked cannot be done, for a reason that is not a bug. The message says why and what to do. */
export class UserError extends Error {}

const CAUSES: Readonly<Record<string, string>> = {
  EACCES: 'permission was denied',
  EPERM: 'permission was denied',
  EROFS: 'the file system is read-only',
  ENOSPC: 'the disk is full',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of its path is not a folder',
  ENOENT: 'it no longer exists, or is a link to nothing',
  ELOOP: 'it is a link that leads in a loop',
};

/** Why a file could not be read or written, as the end of a sentence. */
export function causeOf(error: unknown): string {
  const { code = 'unknown' } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? `the system gave the error ${code}`;
}
