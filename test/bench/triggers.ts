// `test` on the folder itself, where its trigger tests lie.
import fs from 'node:fs';
import { markdownTable } from '../../shared/src/text/escape.js';
import { CLI } from '../support/cli.js';
import { measure, quantile } from './measure.js';

const RUNS = 7;

export function benchTriggers(_skills: string[], folder: string) {
  const medians = (args) => {
    const runs = Array.from({ length: RUNS }, () => measure(folder, [CLI, ...args]));
    return ['wall', 'cpu'].map((key) =>
      quantile(
        runs.map((run) => run[key]),
        0.5,
      ).toFixed(2),
    );
  };
  const { tests } = JSON.parse(fs.readFileSync(measure(folder, [CLI, 'test', '--format', 'json']).out, 'utf8'));
  return markdownTable(
    ['Run', 'Wall s', 'CPU s'],
    [
      ['Start-up', ...medians(['--version'])],
      [`\`test\`, ${tests.length} tests`, ...medians(['test'])],
    ],
  );
}
