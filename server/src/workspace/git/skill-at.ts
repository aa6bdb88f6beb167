import path from 'node:path';
import { LIMITS } from '../../../../shared/src/limits.js';
import {
  isSkillFileName,
  type Bundle,
  type BundleFile,
  type SkillSource,
} from '../../../../shared/src/skill/source.js';
import { realPathOf, relativePath, repositoryOf, withForwardSlashes } from '../paths.js';

import { decodeText } from '../read-text.js';
import { entriesOf, SKIPPED } from '../walk.js';
import { commitOf, git, gitList } from './run.js';

interface TreeEntry {
  /** Relative to the skill's folder. */
  readonly path: string;
  readonly mode: string;
  readonly size: number;
  /** What to ask `cat-file` for. */
  readonly object: string;
}

const TREE_LINE = /^(\d+) blob (\w+) +(\d+)\t(.*)$/s;
const ANSWER_HEADER = /^(?:\w+ )?(blob|tree|symlink|dangling|loop|notdir) (\d+)$/;
const [EXECUTABLE, LINK] = ['100755', '120000'];

/** A skill and its bundle as they were at a ref. Nothing outside a repository, or if the skill was not there. */
export async function skillAt(file: string, ref: string): Promise<SkillSource | undefined> {
  const folder = realPathOf(path.dirname(file)) ?? path.dirname(file);
  const repository = repositoryOf(folder);
  const commit = repository && (await commitOf(repository, ref));
  if (!repository || !commit) return undefined;
  const prefix = relativePath(repository, folder);
  const entries = await entriesAt(repository, commit, prefix);
  const own =
    entries.find((entry) => entry.path === path.basename(file)) ?? entries.find((entry) => isSkillFileName(entry.path));
  if (!own) return undefined;

  const bundled = entries.filter((entry) => entry !== own && !entry.path.split('/').some((name) => SKIPPED.has(name)));
  const nested = bundled
    .filter((entry) => isSkillFileName(path.posix.basename(entry.path)))
    .map((entry) => `${path.posix.dirname(entry.path)}/`);
  let bytesLeft: number = LIMITS.bundleBytes;
  const listed = bundled.slice(0, LIMITS.bundleFiles).map((entry) => {
    const isNested = nested.some((above) => entry.path.startsWith(above));
    const skip: BundleFile['unread'] = isNested
      ? 'nested-skill'
      : entry.size > LIMITS.fileBytes || bytesLeft <= 0
        ? 'too-large'
        : undefined;
    if (!skip) bytesLeft -= entry.size;
    return { ...entry, skip };
  });
  const contents = await readObjects(repository, [own, ...listed.filter(({ skip }) => !skip)]);
  const files = listed.map((entry) => bundleFile(entry, contents.get(entry.path), entry.skip));
  const bundle: Bundle = {
    files: new Map(files.map((each) => [each.path, each])),
    truncated: listed.length < bundled.length || bytesLeft <= 0,
    depthInRepository: prefix.split('/').filter(Boolean).length,
    listFolder: (name) => listFolder(name, folder, entries),
    memo: [],
  };
  const text = decodeText(contents.get(own.path) ?? Buffer.alloc(0));
  const skillFile = path.join(path.dirname(file), own.path);
  return {
    ...text,
    path: withForwardSlashes(skillFile),
    realPath: withForwardSlashes(realPathOf(file) ?? skillFile),
    repository: withForwardSlashes(repositoryOf(path.dirname(file)) ?? repository),
    bundle,
  };
}

async function entriesAt(repository: string, commit: string, prefix: string): Promise<TreeEntry[]> {
  const lines = await gitList(repository, [
    'ls-tree',
    '-r',
    '-l',
    '-z',
    commit,
    '--',
    ...(prefix ? [`${prefix}/`] : []),
  ]);
  return lines
    .flatMap((line) => {
      const [, mode = '', id = '', size, name] = TREE_LINE.exec(line) ?? [];
      if (name === undefined) return [];
      // Git follows a link only when asked by path, and takes one question a line.
      const object = mode === LINK && !name.includes('\n') ? `${commit}:${name}` : id;
      return { path: prefix ? name.slice(prefix.length + 1) : name, mode, size: Number(size), object };
    })
    .sort((a, b) => (a.path < b.path ? -1 : 1));
}

/** By path. A link that leads to no file in the repository has no entry. */
async function readObjects(repository: string, entries: readonly TreeEntry[]): Promise<Map<string, Buffer>> {
  const input = entries.map(({ object }) => `${object}\n`).join('');
  const output = (await git(repository, ['cat-file', '--batch', '--follow-symlinks'], { input })) ?? Buffer.alloc(0);
  const contents = new Map<string, Buffer>();
  let at = 0;
  for (const entry of entries) {
    const start = output.indexOf('\n', at) + 1;
    const [, kind, size] = ANSWER_HEADER.exec(output.toString('utf8', at, start - 1)) ?? [];
    if (kind === 'blob') contents.set(entry.path, output.subarray(start, start + Number(size)));
    at = kind ? start + Number(size) + 1 : start;
  }
  return contents;
}

function bundleFile(entry: TreeEntry, bytes: Buffer | undefined, skip: BundleFile['unread']): BundleFile {
  const executable = process.platform === 'win32' || entry.mode === LINK ? undefined : entry.mode === EXECUTABLE;
  const listed = { path: entry.path, size: bytes?.length ?? entry.size, executable, memo: [] };
  if (!bytes) return { ...listed, text: undefined, encoding: 'binary', unread: skip ?? 'leaves-repository' };
  const { text, encoding } = decodeText(bytes);
  return encoding === 'binary'
    ? { ...listed, text: undefined, encoding, unread: 'binary' }
    : { ...listed, text, encoding };
}

/** Outside the skill it lists today's folders, so that only the skill's own changes move its score. */
function listFolder(name: string, root: string, entries: readonly TreeEntry[]): string[] | undefined {
  const within = relativePath(root, path.join(root, name));
  if (within.split('/')[0] === '..') return entriesOf(path.join(root, name))?.map((entry) => entry.name);
  const prefix = within && `${within}/`;
  const names = entries.flatMap((entry) =>
    entry.path.startsWith(prefix) ? entry.path.slice(prefix.length).split('/', 1) : [],
  );
  return names.length > 0 ? [...new Set(names)] : undefined;
}
