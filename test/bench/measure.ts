import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { tempFolder } from '../support/folders.js';

// Loaded into each measured process, ours or a peer's, to report what it used.
const REPORTER = path.join(
  tempFolder({
    'usage.cjs': `if (require('node:worker_threads').isMainThread)
      process.on('exit', () => require('node:fs').writeSync(3, JSON.stringify(process.resourceUsage())));`,
  }),
  'usage.cjs',
);

/** One run of a Node program, whose output goes to a file. */
export function measure(cwd: string, args: string[], { env = {}, input = '', worstStatus = 1 } = {}) {
  const out = path.join(path.dirname(REPORTER), 'output');
  const descriptor = fs.openSync(out, 'w');
  const start = performance.now();
  const { output, status } = spawnSync(process.execPath, ['--require', REPORTER, ...args], {
    cwd,
    env: { ...process.env, ...env },
    input,
    stdio: ['pipe', descriptor, 'pipe', 'pipe'],
    timeout: 600_000,
  });
  const wall = (performance.now() - start) / 1000;
  fs.closeSync(descriptor);
  if (!output[3]?.length || status > worstStatus) throw new Error(`${args.join(' ')} failed: ${String(output[2])}`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(String(output[3]));
  return { wall, cpu: (userCPUTime + systemCPUTime) / 1e6, megabytes: maxRSS / 1024, out, status };
}

export function quantile(values: number[], share: number) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
}

export async function timed(work: () => Promise<unknown>) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** A repository with `count` skills in one `skills` folder, going round the given ones as often as it takes. */
export function workspaceOf(skills: string[], count = skills.length) {
  const root = tempFolder({ '.git/HEAD': '' });
  const files = Array.from({ length: count }, (_, i) => {
    const original = skills[i % skills.length];
    const own = path.basename(path.dirname(original));
    const name = fs.existsSync(path.join(root, 'skills', own)) ? `${own}-${i}` : own;
    const copy = path.join(root, 'skills', name, path.basename(original));
    copyWithoutNestedSkills(path.dirname(original), path.dirname(copy));
    if (name !== own) fs.writeFileSync(copy, fs.readFileSync(copy, 'utf8').replace(/^name:.*/m, `name: ${name}`));
    return copy;
  });
  return { root, files };
}

function copyWithoutNestedSkills(from: string, to: string) {
  fs.mkdirSync(to, { recursive: true });
  for (const entry of fs.readdirSync(from, { withFileTypes: true })) {
    const [source, target] = [path.join(from, entry.name), path.join(to, entry.name)];
    if (entry.isFile()) fs.writeFileSync(target, fs.readFileSync(source), { mode: fs.statSync(source).mode | 0o200 });
    else if (entry.isDirectory() && !fs.existsSync(path.join(source, 'SKILL.md')))
      copyWithoutNestedSkills(source, target);
  }
}

export function bySize(files: string[], share: number) {
  const sizes = new Map(files.map((file) => [file, fs.statSync(file).size]));
  return files.toSorted((a, b) => sizes.get(a) - sizes.get(b))[Math.floor((files.length - 1) * share)];
}
