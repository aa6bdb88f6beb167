import { documentOf } from '../../skill/document.js';
import type { BundleFile } from '../../skill/source.js';
import { memoize } from '../../text/memo.js';
import { anyOf, matchesOf } from '../../text/pattern.js';
import { lineAround, matchSpan, type Span } from '../../text/span.js';
import { scriptCommandsOf } from './commands.js';
import { scriptLanguageOf } from './script-files.js';

/** A place where a script ends with a status that is written out, or is a constant of the script. */
export interface Exit extends Span {
  readonly status: number;
}

const EXIT_CALL = /(?<![\w.])(?:(?:sys\.|os\._|process\.|Deno\.)?exit|SystemExit)\((\w{1,40})\)/;
const EXIT_STATUS = /\bprocess\.exitCode = (\w{1,40})/;
const EXIT = anyOf([EXIT_CALL, EXIT_STATUS], 'g');
const CONSTANT = /\b([A-Za-z_]\w{0,40}) ?= ?(\d{1,3})\b/g;
const SUDO = /(?:^[ \t]{0,40}|[;&|(!] ?|\b(?:if|then|do) )sudo /;
const DEMANDS_ROOT = /(?:\bEUID\}?|\bid -u\))"? (?:(?:-ne|-gt|!=) "?0|(?:-eq|==?) "?0"? \]{1,2} \|\|)/;
const SHELL_PRIVILEGE = anyOf([SUDO, DEMANDS_ROOT], 'gm');
const CALLED_PRIVILEGE = /[[(]f?["'`]sudo\b|\.gete?uid\(\) ?!==? ?0/g;
const COMMENT_LINE = /^\s{0,80}(?:#|\/\/|\/?\*)/;

export const exitsIn = memoize((file: BundleFile): readonly Exit[] => {
  const { text } = documentOf(file);
  const written = scriptLanguageOf(file) === 'shell' ? shellExitsIn(file) : calledExitsIn(text);
  const needsConstants = written.some(({ value }) => !/^\d/.test(value));
  const constants = new Map(
    needsConstants ? Array.from(matchesOf(text, CONSTANT), ([, name, value]) => [name, value]) : [],
  );
  return written
    .map(({ start, end, value }) => ({ start, end, status: Number(constants.get(value) ?? value) }))
    .filter(({ status }) => Number.isInteger(status));
});

/** Where a script first uses `sudo` or insists on root. */
export const privilegeUseIn = memoize((file: BundleFile): Span | undefined => {
  const { text } = documentOf(file);
  const [first] = inCode(text, scriptLanguageOf(file) === 'shell' ? SHELL_PRIVILEGE : CALLED_PRIVILEGE);
  return first && lineAround(text, first.index);
});

function shellExitsIn(file: BundleFile): (Span & { value: string })[] {
  return scriptCommandsOf(file).flatMap(({ start, end, program, args: [status] }) =>
    program === 'exit' && status ? { start, end, value: status.replace(/["${}]/g, '') || '?' } : [],
  );
}

function calledExitsIn(text: string): (Span & { value: string })[] {
  return inCode(text, EXIT).map((match) => ({
    ...matchSpan(match),
    value: match[1] ?? match[2] ?? '?',
  }));
}

function inCode(text: string, global: RegExp): RegExpExecArray[] {
  return [...matchesOf(text, global)].filter(({ index }) => {
    const before = text.slice(Math.max(0, index - 200), index);
    return !COMMENT_LINE.test(before.slice(before.lastIndexOf('\n') + 1));
  });
}
