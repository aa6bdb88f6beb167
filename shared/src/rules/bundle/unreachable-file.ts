import { contentsOf } from '../../measures/references/contents.js';
import { folderOf, nameOf } from '../../measures/references/paths.js';
import { routesOf, type Routes } from '../../measures/references/reach.js';
import { isHousekeeping } from '../../measures/references/roles.js';
import { firstLineOf } from '../../skill/skill.js';
import type { Bundle } from '../../skill/source.js';
import { groupBy } from '../../text/groups.js';
import { memoizeWith } from '../../text/memo.js';
import { advised, counted, listed } from '../../text/wording.js';
import type { Finding, Rule } from '../rule.js';

const MOST_NAMED = 3;
const FILE_START = { start: 0, end: 0 };

export const unreachableFile: Rule = {
  id: 'unreachable-file',
  severity: 'info',
  docs: {
    summary: 'Nothing leads from SKILL.md to a bundled file.',
    why: 'An agent opens only the files that it is told of. References, script imports, folders and globs all count as ways there. Licences, READMEs, manifests and tests need none.',
    bad: { body: 'Report each window.', files: { 'references/harbours.md': 'Dover: add 12 minutes.' } },
    good: {
      body: 'Report each window. For a minor port, read [the corrections](references/harbours.md).',
      files: { 'references/harbours.md': 'Dover: add 12 minutes.' },
    },
  },
  check(skill) {
    if (!skill.bundle || skill.bundle.truncated) return [];
    return unreachedIn(skill.bundle, routesOf(skill)).map((finding) => ({ ...finding, at: firstLineOf(skill) }));
  },
};

const unreachedIn = memoizeWith((bundle: Bundle, routes: Routes): Omit<Finding, 'at'>[] => {
  const unreached = [...bundle.files.values()]
    .filter(
      ({ path, unread, origin }) => !routes.has(path) && !origin && unread !== 'nested-skill' && !isHousekeeping(path),
    )
    .map(({ path }) => path);
  const reachedFolders = new Set(
    [...contentsOf(bundle).folders]
      .filter(([, files]) => files.some((file) => routes.has(file)))
      .map(([folder]) => folder),
  );
  return [...groupBy(unreached, (path) => groupOf(path, reachedFolders))].flatMap(([folder, paths]) =>
    paths.length > MOST_NAMED ? aboutFolder(folder, paths) : paths.map(aboutFile),
  );
});

/** The highest folder in which nothing is reached, or else the file's own. */
function groupOf(path: string, reachedFolders: ReadonlySet<string>): string {
  let folder = folderOf(path);
  while (folderOf(folder) && !reachedFolders.has(folderOf(folder))) folder = folderOf(folder);
  return folder;
}

function aboutFile(path: string): Omit<Finding, 'at'> {
  return {
    ...advised(`Nothing leads to ${path}, so the agent never opens it.`, 'Say when to use it, or delete it.'),
    related: [{ file: path, at: FILE_START, message: 'Nothing leads here.' }],
  };
}

function aboutFolder(folder: string, paths: readonly string[]): Omit<Finding, 'at'> {
  const names = listed([...paths.slice(0, MOST_NAMED).map(nameOf), `${paths.length - MOST_NAMED} more`]);
  return {
    ...advised(
      `Nothing leads to ${counted(paths.length, 'file')} ${folder ? `in ${folder}/` : 'beside SKILL.md'} (${names}), so the agent never opens them.`,
      'Say when to use them, or delete them.',
    ),
    related: paths.map((file) => ({ file, at: FILE_START, message: 'Nothing leads here.' })),
  };
}
