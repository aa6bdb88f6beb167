import type { Severity } from '../../../shared/src/ids.js';
import { printable } from '../../../shared/src/text/escape.js';
import { allGainsOf } from './capabilities.js';
import type { RunResult } from './json.js';
import { repositoryPaths } from './repository-paths.js';
import { gravestFirst, type View } from './view.js';
import { oneLine, outcomeOf } from './phrases.js';

const COMMANDS: Readonly<Record<Severity, string>> = {
  error: 'error',
  warning: 'warning',
  info: 'notice',
  hint: 'notice',
};

/** Workflow commands, which GitHub Actions shows as annotations. It keeps ten errors a step, so the gates come first. */
export function* githubReport(run: RunResult, view: View): Iterable<string> {
  const inRepository = repositoryPaths();
  for (const { path, message } of run.gate.failures)
    yield command('error', { file: path && inRepository(path), title: 'Skillgauge gate' }, message);
  for (const { file, line, text } of view.quiet ? [] : allGainsOf(run))
    yield command('warning', { file: inRepository(file), line, title: 'Can do more than before' }, text);
  for (const { severity, rule, message, file, line, column, endLine, endColumn } of gravestFirst(run, view)) {
    // GitHub takes columns only within one line.
    const columns = line === endLine ? { col: column, endColumn } : {};
    yield command(COMMANDS[severity], { file: inRepository(file), line, endLine, ...columns, title: rule }, message);
  }
  for (const path of run.changed?.removed ?? []) yield command('notice', { title: 'Skill removed' }, path);
  yield `${oneLine(outcomeOf(run))}\n`;
}

/** One line of annotation. */
export function command(
  name: string,
  properties: Readonly<Record<string, string | number | undefined>>,
  message: string,
): string {
  const escaped = (text: string, marks: RegExp): string => printable(text).replace(marks, encodeURIComponent);
  const pairs = Object.entries(properties).flatMap(([key, value]) =>
    value === undefined ? [] : `${key}=${escaped(String(value), /[%\n:,]/g)}`,
  );
  return `::${name} ${pairs.join(',')}::${escaped(message, /[%\n]/g)}\n`;
}
