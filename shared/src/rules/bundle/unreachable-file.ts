import { openaiYamlOf } from '../../hosts/openai-yaml.js';
import { contentsOf } from '../../measures/references/contents.js';
import { isHouseFile } from '../../measures/references/house-files.js';
import { folderOf, joinPath, nameOf } from '../../measures/references/paths.js';
import { routesFrom, routesOf, type Routes } from '../../measures/references/reach.js';
import { isHousekeeping } from '../../measures/references/roles.js';
import { firstLineOf } from '../../skill/skill.js';
import type { Bundle } from '../../skill/source.js';
import { groupBy } from '../../text/groups.js';
import { memoizeWith } from '../../text/memo.js';
import { advised, counted, listed } from '../../text/wording.js';
import type { Finding, Rule } from '../rule.js';
import { fromReferences } from './scopes.js';

const MOST_NAMED = 3;
const SEPARATOR = '\0';
const FILE_START = { start: 0, end: 0 };

export const unreachableFile: Rule = {
  id: 'unreachable-file',
  severity: 'info',
  docs: {
    summary: 'Nothing leads from SKILL.md to a bundled file.',
    why: 'An agent opens only the files that it is told of. References, script imports, folders and globs all count as ways there. Licences, READMEs, manifests, tests and the icons of `agents/openai.yaml` need none. Nor does a file that most skills around carry at the same path without naming it.',
    bad: { body: 'Report each window.', files: { 'references/harbours.md': 'Dover: add 12 minutes.' } },
    good: {
      body: 'Report each window. For a minor port, read [the corrections](references/harbours.md).',
      files: { 'references/harbours.md': 'Dover: add 12 minutes.' },
    },
  },
  check(skill) {
    const { bundle, folder, source } = skill;
    if (!bundle || bundle.truncated) return [];
    const groups = unreachedIn(bundle, routesOf(skill));
    if (groups.length === 0) return [];
    const guessed = guessedIn(skill).flatMap(({ value }) => value);
    const findings = findingsIn(bundle, groups, guessed.join(SEPARATOR), folder, source.path);
    return findings.map((finding) => ({ ...finding, at: firstLineOf(skill) }));
  },
};

/** The files that one finding is about. */
interface Group {
  readonly folder: string;
  readonly paths: readonly string[];
}

const guessedIn = fromReferences(({ target }) =>
  target.kind === 'several' && target.guessed ? target.paths : undefined,
);

/** Files are excused after they are grouped, so that a baseline knows a group whatever is excused in it. */
const findingsIn = memoizeWith(
  (bundle: Bundle, groups: readonly Group[], guessed: string, skillFolder?: string, skillPath?: string) => {
    const icons = openaiYamlOf(bundle)?.icons?.map((icon) => joinPath('', icon)) ?? [];
    const used = routesFrom([...icons, ...guessed.split(SEPARATOR)], bundle, skillFolder);
    return groups.flatMap((group): Omit<Finding, 'at'> | [] => {
      const paths = group.paths.filter((path) => !used.has(path) && !isHouseFile(path, bundle, skillPath));
      if (paths.length === 0) return [];
      const related = paths.map((file) => ({ file, at: FILE_START, message: 'Nothing leads here.' }));
      return { ...wordsFor({ ...group, paths }), knownAs: wordsFor(group).message, related };
    });
  },
);

const unreachedIn = memoizeWith((bundle: Bundle, routes: Routes): Group[] => {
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
    paths.length > MOST_NAMED ? { folder, paths } : paths.map((path) => ({ folder, paths: [path] })),
  );
});

/** The highest folder in which nothing is reached, or else the file's own. */
function groupOf(path: string, reachedFolders: ReadonlySet<string>): string {
  let folder = folderOf(path);
  while (folderOf(folder) && !reachedFolders.has(folderOf(folder))) folder = folderOf(folder);
  return folder;
}

function wordsFor({ folder, paths }: Group): Pick<Finding, 'message' | 'advice'> {
  if (paths.length === 1)
    return advised(`Nothing leads to ${paths[0]}, so the agent never opens it.`, 'Say when to use it, or delete it.');
  const more = paths.length > MOST_NAMED ? [`${paths.length - MOST_NAMED} more`] : [];
  const names = listed([...paths.slice(0, MOST_NAMED).map(nameOf), ...more]);
  return advised(
    `Nothing leads to ${counted(paths.length, 'file')} ${folder ? `in ${folder}/` : 'beside SKILL.md'} (${names}), so the agent never opens them.`,
    'Say when to use them, or delete them.',
  );
}
