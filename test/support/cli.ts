// Runs the built command, as a user would.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { SOUND_BODY } from './examples.js';
import { tempFolder } from './folders.js';

export const PROJECT = fileURLToPath(new URL('../..', import.meta.url));
export const CLI = path.join(PROJECT, 'dist/cli.js');

/** Nothing of the developer's own: no git settings, installed skills, cache or colour. */
export const ENVIRONMENT = {
  PATH: process.env.PATH,
  HOME: tempFolder({ '.gitconfig': '[user]\nname = Test\nemail = test@example.com\n' }),
  GIT_CONFIG_NOSYSTEM: '1',
};

export function start(cwd: string, args: string[], env = {}) {
  return spawn(process.execPath, [CLI, ...args], { cwd, env: { ...ENVIRONMENT, ...env } });
}

/** A string of arguments is split at spaces. */
export async function skillgauge(cwd: string, args: string | string[], { input = '', env = {} } = {}) {
  const child = start(cwd, typeof args === 'string' ? args.split(' ') : args, env);
  child.stdin.end(input);
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { stdout, stderr, status };
}

/** The JSON report, with the exit status and the messages beside its fields. */
export async function report(cwd: string, args: string, options = {}) {
  const { stdout, ...rest } = await skillgauge(cwd, `${args} --format json`, options);
  if (!stdout) throw new Error(`no report: ${rest.stderr}`);
  return { ...JSON.parse(stdout), ...rest };
}

export function git(cwd: string, ...args: string[]) {
  return execFileSync('git', args, { cwd, env: ENVIRONMENT, encoding: 'utf8', stdio: 'pipe' });
}

export function commitAll(cwd: string) {
  git(cwd, 'add', '--all');
  git(cwd, 'commit', '--message', 'Save');
  return cwd;
}

/** A repository with these files committed on `main`. */
export function tempRepository(files: Record<string, string>) {
  const folder = tempFolder(files);
  git(folder, 'init', '--initial-branch', 'main');
  return commitAll(folder);
}

/** A skill with no error or warning, unless `more` of the body brings one. Its words compete with no other's. */
export function skill(name: string, more = '') {
  const topic = ['levels', 'charts', 'reports', 'forecasts'].map((word) => name.replaceAll('-', '') + word).join(', ');
  return `---\nname: ${name}\ndescription: Compares ${topic}. Use when the user asks about ${name}.\n---\n\n${SOUND_BODY}\n${more}`;
}

/** One error, with no fix. */
export const brokenLink = (file = 'absent.md') => `\nSee [the notes](references/${file}).\n`;

/** One error, with a safe fix. */
export const withColon = (text: string) => text.replace('Compares', 'Tides: compares');

export const read = (folder: string, file: string) => fs.readFileSync(path.join(folder, file), 'utf8');
export const pathsOf = (run) => run.skills.map((each) => each.path);
export const errorsOf = (run) =>
  run.skills.flatMap((each) => each.findings).filter(({ severity }) => severity === 'error');
