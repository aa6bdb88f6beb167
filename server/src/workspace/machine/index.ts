import type { MachineFacts, ShellComment } from '../../../../shared/src/measures/code/machine.js';
import { neededCommandsOf } from '../../../../shared/src/measures/code/needed-commands.js';
import { shellSourcesOf, type ShellSource } from '../../../../shared/src/measures/code/shell-sources.js';
import type { Skill } from '../../../../shared/src/skill/skill.js';
import { findOnPath } from './path.js';
import { shellcheck } from './shellcheck.js';

const MOST_PROCESSES = 4;
const MOST_REMEMBERED = 500;

/** What shellcheck said of recent texts, so that after an edit only the edited block is checked again. */
const remembered = new Map<string, readonly ShellComment[]>();
/** Each lane runs one process at a time, however many skills are being gathered for. */
const lanes = Array.from({ length: MOST_PROCESSES }, (): Promise<unknown> => Promise.resolve());

/**
 * Lints the skill's shell code and looks its commands up on PATH; nothing from the skill is run. Never rejects: what
 * could not be learnt, or was cut short by `signal`, is missing from the facts.
 */
export async function gatherMachineFacts(skill: Skill, signal?: AbortSignal): Promise<MachineFacts> {
  const names = neededCommandsOf(skill).map(({ name }) => name);
  const [found, linted] = await Promise.all([
    Promise.all(names.map(async (name) => [name, (await findOnPath(name)) !== undefined] as const)),
    lintAll(shellSourcesOf(skill), signal),
  ]);
  return { commands: new Map(found), ...linted };
}

async function lintAll(sources: readonly ShellSource[], signal?: AbortSignal): Promise<Omit<MachineFacts, 'commands'>> {
  const comments = new Map<string, readonly ShellComment[]>();
  if (sources.length === 0) return { shellcheck: comments };
  const program = await findOnPath('shellcheck');
  if (!program) return { shellcheck: comments, shellcheckSkipped: 'shellcheck is not installed' };

  let shellcheckSkipped: string | undefined;
  const lintOne = async (source: ShellSource): Promise<void> => {
    try {
      comments.set(source.text, await lint(program, source, signal));
    } catch (error) {
      shellcheckSkipped ??= signal?.aborted ? 'shellcheck was cancelled' : (error as Error).message;
    }
  };
  await Promise.all(sources.map(lintOne));
  return { shellcheck: comments, shellcheckSkipped };
}

function lint(program: string, source: ShellSource, signal?: AbortSignal): Promise<readonly ShellComment[]> {
  const key = `${source.file ? 'script' : 'block'} ${source.text}`;
  return inTurn(async () => {
    signal?.throwIfAborted();
    const comments = remembered.get(key) ?? (await shellcheck(program, source, signal));
    remembered.delete(key);
    remembered.set(key, comments);
    const [oldest = ''] = remembered.keys();
    if (remembered.size > MOST_REMEMBERED) remembered.delete(oldest);
    return comments;
  });
}

function inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
  const result = Promise.resolve(lanes.shift()).then(job);
  lanes.push(result.catch(() => undefined));
  return result;
}
