// `npm start` scores the examples; `npm start -- PATH` scores a path, taken from where npm was called.
import { spawnSync } from 'node:child_process';
import path from 'node:path';

const args = process.argv.slice(2);
const { status } = spawnSync(
  process.execPath,
  [path.resolve('dist/cli.js'), 'score', ...(args.length ? args : ['examples'])],
  {
    cwd: args.length ? process.env.INIT_CWD : undefined,
    stdio: 'inherit',
  },
);
process.exitCode = status ?? 2;
