// Which word of a command names the script that it runs.
import type { Command } from '../../measures/code/shell.js';
import { isScript } from '../../measures/references/roles.js';
import { setOf } from '../../text/sets.js';
import { slice, type Span } from '../../text/span.js';

export interface ScriptWord extends Span {
  /** As written, without quotes. */
  readonly path: string;
}

const RUNNERS = setOf('sh bash zsh source . python python3 py node deno bun tsx ts-node npx uv ruby perl php pwsh');
const RELATIVE = /^[\w.][\w./-]*$/;

/** Only a script that is named by a relative path. The span is into `text`, which the command was read from. */
export function relativeScriptOf(command: Command, text: string): ScriptWord | undefined {
  const { program, args, start } = command;
  const path = RUNNERS.has(program)
    ? args.map((word) => word.replace(/["']/g, '')).find((word) => isScript(word))
    : program.includes('/') && program;
  const index = path && RELATIVE.test(path) ? slice(text, command).indexOf(path) : -1;
  return path && index >= 0 ? { start: start + index, end: start + index + path.length, path } : undefined;
}

export function withoutDot(path: string): string {
  return path.replace(/^\.\//, '');
}
