import { execFile, spawnSync, type ExecFileOptionsWithBufferEncoding } from 'node:child_process';
import os from 'node:os';
import { UserError } from '../user-error.js';

export class GitError extends UserError {}

interface GitOptions {
  readonly settings?: readonly (readonly [key: string, value: string])[];
}

// A repository's own config can name programs for git to run. These settings leave it none, and no way to fetch.
const NO_PROGRAMS = [
  'core.fsmonitor=false',
  `core.hooksPath=${os.devNull}`,
  'protocol.allow=never',
  'log.showSignature=false',
  'log.diffMerges=first-parent',
];
const ENVIRONMENT = {
  GIT_OPTIONAL_LOCKS: '0',
  GIT_NO_LAZY_FETCH: '1',
  GIT_ALLOW_PROTOCOL: '',
  GIT_LITERAL_PATHSPECS: '1',
};

/** Standard output, or nothing when git answers "no" with status 1. No shell is involved. */
export function git(
  repository: string,
  args: readonly string[],
  { settings = [] }: GitOptions = {},
): Promise<Buffer | undefined> {
  return new Promise((resolve, reject) => {
    const child = execFile('git', argumentsFor(repository, args), optionsWith(settings), (error, stdout, stderr) => {
      if (!error || error.code === 1) resolve(error ? undefined : stdout);
      else if (error.code === 'ENOENT') reject(new GitError('git is not installed, or is not on PATH.'));
      else reject(new GitError(`git ${args[0]} failed: ${stderr.toString().trim() || error.message}`));
    });
    child.stdin?.end();
  });
}

/** For what is asked in the middle of reading a skill. Nothing when git fails or is not there. */
export function gitNow(repository: string, args: readonly string[]): Buffer | undefined {
  const { status, stdout } = spawnSync('git', argumentsFor(repository, args), optionsWith([]));
  return status === 0 ? stdout : undefined;
}

export async function gitLine(repository: string, args: readonly string[]): Promise<string | undefined> {
  return (await git(repository, args))?.toString().trim() || undefined;
}

/** For a command given `-z`, which leaves odd file names as they are. */
export async function gitList(repository: string, args: readonly string[], options?: GitOptions): Promise<string[]> {
  return (await git(repository, args, options))?.toString().split('\0').filter(Boolean) ?? [];
}

/** The commit that a ref names. Only such an id, never the user's word, is passed on to other commands. */
export async function commitOf(repository: string, ref: string): Promise<string | undefined> {
  if (ref.startsWith('-')) return undefined;
  return gitLine(repository, ['rev-parse', '--quiet', '--verify', `${ref}^{commit}`]);
}

function argumentsFor(repository: string, args: readonly string[]): string[] {
  return ['-C', repository, ...NO_PROGRAMS.flatMap((setting) => ['-c', setting]), ...args];
}

function optionsWith(
  settings: NonNullable<GitOptions['settings']>,
): ExecFileOptionsWithBufferEncoding & { encoding: 'buffer' } {
  const env = { ...process.env, ...ENVIRONMENT, ...settingsAsEnvironment(settings) };
  // It starts outside the repository because Windows looks for a program in the working folder first.
  return { env, cwd: os.tmpdir(), encoding: 'buffer', maxBuffer: Infinity, windowsHide: true };
}

/** Unlike `-c`, this form takes a key with "=" in it. Settings that are already in the environment are kept. */
function settingsAsEnvironment(settings: NonNullable<GitOptions['settings']>): Record<string, string> {
  const first = Number(process.env.GIT_CONFIG_COUNT) || 0;
  const entries = settings.flatMap(([key, value], i): [string, string][] => [
    [`GIT_CONFIG_KEY_${first + i}`, key],
    [`GIT_CONFIG_VALUE_${first + i}`, value],
  ]);
  return { ...Object.fromEntries(entries), GIT_CONFIG_COUNT: String(first + settings.length) };
}
