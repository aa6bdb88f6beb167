import path from 'node:path';
import { LIMITS } from '../../../shared/src/limits.js';
import { isSkillFileName, type Bundle, type BundleFile } from '../../../shared/src/skill/source.js';
import { newLook, oncePerLook, type Look } from './look.js';
import { isWithin, realPathOf, relativePath, repositoryOf, statOf } from './paths.js';
import { readText } from './read-text.js';
import { entriesOf, walk } from './walk.js';

/** The files beside a SKILL.md. A link that leads out of `boundary`, a real path, is listed but not read. */
export function readBundle(skillFile: string, boundary: string, look = newLook()): Bundle {
  const root = path.dirname(skillFile);
  const files: BundleFile[] = [];
  let bytesLeft: number = LIMITS.bundleBytes;
  let truncated = false;
  for (const { file, isLink, isNested } of filesBeside(skillFile, look)) {
    truncated = files.length >= LIMITS.bundleFiles || bytesLeft <= 0;
    if (files.length >= LIMITS.bundleFiles) break;
    const leaves = isLink && !isWithin(boundary, realPathOf(file) ?? boundary);
    const skip = leaves ? 'leaves-repository' : isNested ? 'nested-skill' : truncated ? 'too-large' : undefined;
    const bundled = readBundled(file, relativePath(root, file), skip);
    if (bundled) files.push(bundled);
    if (bundled?.text) bytesLeft -= bundled.size;
  }
  files.sort((a, b) => (a.path < b.path ? -1 : 1));
  const repository = repositoryOf(root, look);
  return {
    files: new Map(files.map((file) => [file.path, file])),
    truncated,
    depthInRepository:
      repository === undefined ? undefined : path.relative(repository, root).split(path.sep).filter(Boolean).length,
    listFolder: (folder) => namesIn(path.resolve(root, folder), look),
    memo: [],
  };
}

/** `isNested`: it lies in the folder of another skill, below this one's. */
function* filesBeside(skillFile: string, look: Look): Generator<{ file: string; isLink: boolean; isNested: boolean }> {
  const root = path.dirname(skillFile);
  let nestedSkill: string | undefined;
  for (const { folder, entries } of walk(root, look)) {
    if (nestedSkill === undefined || !isWithin(nestedSkill, folder))
      nestedSkill = folder !== root && entries.some(({ name }) => isSkillFileName(name)) ? folder : undefined;
    for (const entry of entries) {
      const file = path.join(folder, entry.name);
      if (!entry.isDirectory() && file !== skillFile)
        yield { file, isLink: entry.isSymbolicLink(), isNested: nestedSkill !== undefined };
    }
  }
}

/** Nothing for a link to a folder or to nothing. */
function readBundled(file: string, bundlePath: string, skip: BundleFile['unread']): BundleFile | undefined {
  const stats = statOf(file);
  if (!stats || stats.isDirectory()) return undefined;
  const executable = process.platform === 'win32' ? undefined : (stats.mode & 0o111) !== 0;
  const listed = { path: bundlePath, size: stats.size, executable, memo: [] };
  if (skip) return { ...listed, text: undefined, encoding: 'binary', unread: skip };
  if (stats.isFile() && stats.size === 0) return { ...listed, text: '', encoding: 'utf-8' };
  const { text, encoding, size, unreadable } = readText(file);
  const unread = unreadable ? 'unreadable' : encoding === 'binary' ? 'binary' : size ? 'too-large' : undefined;
  return { ...listed, text: unread ? undefined : text, encoding, unread };
}

/** Listed once, so that the bundle gives the same answer for as long as it stands. A link to nothing is left out. */
const namesIn = oncePerLook((folder): readonly string[] | undefined =>
  entriesOf(folder)
    ?.filter((entry) => !entry.isSymbolicLink() || statOf(path.join(folder, entry.name)))
    .map(({ name }) => name),
);
