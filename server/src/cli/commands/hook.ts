import path from 'node:path';
import { text } from 'node:stream/consumers';
import { Files } from '../../files/files.js';
import { jsonText } from '../../reports/safe-json.js';
import { isWithin, relativePath, statOf } from '../../workspace/paths.js';
import { UserError } from '../../workspace/user-error.js';
import { feedbackOn } from '../hook/feedback.js';
import { editEventOf } from '../hook/forms.js';
import { problemsAfter } from '../hook/problems.js';
import type { ConfigOptions } from '../options.js';
import { choicesOf } from '../run/configure.js';
import { EXIT, reportFailure } from '../terminal.js';

/** Whatever happens it exits 0: on another status a host may hide the edit's result, or show an error. */
export async function hook(options: ConfigOptions): Promise<void> {
  try {
    const answer = await answerTo(options);
    if (answer) process.stdout.on('error', () => undefined).write(`${jsonText(answer)}\n`);
  } catch (error) {
    reportFailure(error);
    process.exitCode = EXIT.passed;
  }
}

async function answerTo(options: ConfigOptions): Promise<object | undefined> {
  if (process.stdin.isTTY)
    throw new UserError("hook is run by a coding agent, with the edit's JSON on standard input.");
  const event = editEventOf(await text(process.stdin));
  if (!event) return undefined;
  const choices = choicesOf({ ...options, config: options.config && path.resolve(options.config) });
  const edited = seenFrom(event.cwd, event.files);
  const problems = await problemsAfter(new Files(), edited, choices);
  const shown = new Set(edited.map((file) => relativePath('.', file)));
  return problems.length > 0 ? event.answer(feedbackOn(problems, shown)) : undefined;
}

/** Moves to the agent's working folder, so that the paths in the answer start there. Gives absolute paths. */
function seenFrom(cwd: string | undefined, files: readonly string[]): string[] {
  const folder = path.resolve(cwd && statOf(cwd)?.isDirectory() ? cwd : '.');
  process.chdir(folder);
  // The host may know that folder by a path through a link, and this process does not.
  return [...new Set(files.map((file) => path.resolve(folder, file)))].map((file) =>
    isWithin(folder, file) ? path.resolve(path.relative(folder, file)) : file,
  );
}
