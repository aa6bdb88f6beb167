import type { Program } from '../types.js';
import { grammarFaultIn } from './grammar.js';
import { importsIn, ownFilesIn, searchPathsIn } from './imports.js';
import { logicalLinesOf } from './lines.js';
import { optionsIn } from './options.js';
import { unimportedIn } from './unbound.js';

export function readPython(text: string): Program {
  // A form feed keeps the offsets, and is no indentation.
  const lines = logicalLinesOf(text.replace(/^\uFEFF/, '\f'));
  if ('cause' in lines) return { fault: lines, imports: [] };
  const fault = grammarFaultIn(lines);
  if (fault) return { fault, imports: [] };
  return {
    imports: importsIn(lines),
    unimported: unimportedIn(lines),
    files: /__file__|CLAUDE_PLUGIN_ROOT/.test(text) ? ownFilesIn(lines) : [],
    searchPaths: text.includes('sys.path') || text.includes('addsitedir') ? searchPathsIn(lines) : [],
    options:
      (text.includes('ArgumentParser') || text.includes('@click.')) && !readsItsOwnArguments(text)
        ? optionsIn(lines)
        : undefined,
  };
}

/** It may hand its parser only some of them. */
function readsItsOwnArguments(text: string): boolean {
  return text.includes(' = sys.argv[1:]\n') && !text.includes('argv is None');
}
