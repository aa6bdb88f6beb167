import type { Use } from '../../measures/scripts/uses.js';
import type { Finding } from '../rule.js';

/** They take syntax and imports that Node, bash or Python 3 would not. */
const LENIENT = ['bun', 'deno', 'tsx', 'npx', 'zsh', 'python2'];
/** A loader, as in `node --import tsx`, finds modules in its own way. */
const PLAIN_NODE = /^#!.{0,80}[/ ]node(?!\S|.* (?:-r|--import|--require|--[\w-]{0,20}loader)\b)/;

/** For what stops a script from loading: an error if the instructions run it. */
export function failureOf({ script, run }: Use): Pick<Finding, 'file' | 'severity' | 'related'> {
  return {
    file: script.path,
    severity: run ? 'error' : 'warning',
    related: run && [{ file: run.file, at: run.at, message: 'This command fails.' }],
  };
}

export function isRunLeniently({ script, run }: Use): boolean {
  return /^#!.{0,80}python2/.test(script.text ?? '') || LENIENT.includes(run?.interpreter ?? '');
}

export function isRunByNode({ run }: Use): boolean {
  if (!run) return false;
  return run.interpreter ? run.interpreter === 'node' : PLAIN_NODE.test(run.script.text ?? '');
}
