import path from 'node:path';
import { commitOf, GitError, gitLine, gitList } from './run.js';

export interface Changes {
  /** As the user would name it. */
  readonly base: string;
  /** From where this branch left the base. */
  readonly differences: Differences;
}

/** How the working tree differs from a commit. */
export interface Differences {
  readonly repository: string;
  /** By absolute path, what the commit had where the two differ. The mode of a new file is all zeros. */
  readonly before: ReadonlyMap<string, { readonly mode: string; readonly object: string }>;
  readonly untracked: ReadonlySet<string>;
}

const USUAL_DEFAULTS = ['origin/main', 'origin/master', 'main', 'master', 'trunk'];
const FETCH_MORE = 'This clone is shallow: run "git fetch --unshallow", or set "fetch-depth: 0" for actions/checkout.';

/** Throws a GitError that says what is in the way. */
export async function changesSince(repository: string, asked: string | undefined): Promise<Changes> {
  if (!(await commitOf(repository, 'HEAD'))) {
    // In a first commit everything is new.
    const nothing = asked === 'HEAD' && (await gitLine(repository, ['hash-object', '-t', 'tree', '--stdin']));
    if (nothing) return { base: 'HEAD', differences: await differencesFrom(repository, nothing) };
    throw new GitError('This branch has no commit yet, so there is nothing to compare with. Run without --changed.');
  }
  const isShallow = (await gitLine(repository, ['rev-parse', '--is-shallow-repository'])) === 'true';
  const stuck = (problem: string, advice: string): GitError =>
    new GitError(`${problem} ${isShallow ? FETCH_MORE : advice}`);

  const base = asked ?? (await defaultBranch(repository));
  if (base === undefined) throw stuck("The repository's default branch is not known.", 'Name it with --base.');
  const tip = (await commitOf(repository, base)) ?? (await commitOf(repository, `origin/${base}`));
  if (!tip) throw stuck(`The base "${base}" is not a branch, tag or commit here.`, 'Check its spelling, or fetch it.');
  const commit = await gitLine(repository, ['merge-base', tip, 'HEAD']);
  if (!commit) throw stuck(`This branch and "${base}" have no commit in common.`, 'Name another with --base.');

  return { base, differences: await differencesFrom(repository, commit) };
}

export async function differencesFrom(repository: string, commit: string): Promise<Differences> {
  const flags = '--raw -z --no-abbrev --no-renames --no-ext-diff --no-textconv --ignore-submodules=dirty'.split(' ');
  const settings = await withoutFilters(repository);
  const [diff, others] = await Promise.all([
    gitList(repository, ['diff', ...flags, commit, '--'], { settings }),
    gitList(repository, ['ls-files', '-z', '--others', '--exclude-standard']),
  ]);
  const untracked = new Set(others.map((file) => path.resolve(repository, file)));
  const before = new Map(Array.from(untracked, (file) => [file, { mode: '000000', object: '' }]));
  for (let i = 0; i < diff.length; i += 2) {
    const [mode = '', , object = ''] = diff[i]?.slice(1).split(' ') ?? [];
    before.set(path.resolve(repository, diff[i + 1] ?? ''), { mode, object });
  }
  return { repository, before, untracked };
}

async function defaultBranch(repository: string): Promise<string | undefined> {
  const remote = await gitLine(repository, ['symbolic-ref', '--quiet', '--short', 'refs/remotes/origin/HEAD']);
  const configured = await gitLine(repository, ['config', 'init.defaultBranch']);
  // A clone of a single branch takes that branch for the remote's default, and would never show a change.
  const fetched = await gitLine(repository, ['config', '--get-all', 'remote.origin.fetch']);
  const isTrusted = fetched === undefined || fetched.includes('*');
  for (const name of [isTrusted ? remote : undefined, ...USUAL_DEFAULTS, configured])
    if (name !== undefined && (await commitOf(repository, name))) return name;
  const branches = await gitLine(repository, [
    'for-each-ref',
    '--format=%(refname:short)',
    'refs/heads',
    'refs/remotes',
  ]);
  return fetched === undefined && !branches?.includes('\n') ? branches : undefined;
}

/** Comparing the working tree would pass files through the programs that these settings name. */
async function withoutFilters(repository: string): Promise<[string, string][]> {
  const pattern = String.raw`^filter\..*\.(clean|process|required)$`;
  const keys = await gitList(repository, ['config', '-z', '--name-only', '--get-regexp', pattern]);
  return keys.map((key) => [key, key.endsWith('.required') ? 'false' : '']);
}
