import type { Statement, SyntaxNode } from 'unbash';
import { lineAround } from '../../../text/span.js';
// oxlint-disable-next-line import/default -- CommonJS
import parsers from '../parsers.cjs';
import type { Program, Word } from '../types.js';
import { optionsIn } from './options.js';
import { pathsNamedBy } from './sourced.js';

const LIKE_A_FUNCTION = /^(?!pg_|lsb_|sw_|system_profiler)_*[a-z][a-z\d]*(?:(?:_|::)[a-z\d]+)+$/;

export function readShell(saved: string): Program {
  const text = saved.replace(/^\uFEFF/, ' ');
  const { commands, errors: [error] = [] } = parsers.unbash().parse(text);
  if (!error) {
    const mayRefuse = text.includes('getopts') || text.includes('*)');
    const { imports, files, sourcesOthers } = pathsNamedBy(commands, text);
    const calls = imports.length > 0 && !sourcesOthers ? callsIn(commands, text) : [];
    return { imports, files, calls, options: mayRefuse ? optionsIn(nodesOf(commands), text) : undefined };
  }
  // A shell reads no further than it runs, so anything may follow the last command.
  if (/nest|depth/.test(error.message) || commands.some((statement) => statement.end < error.pos && ends(statement)))
    return { imports: [] };
  const start = Math.min(error.pos, text.trimEnd().length - 1);
  return { fault: { at: { start, end: lineAround(text, start).end }, cause: error.message }, imports: [] };
}

function ends({ command }: Statement): boolean {
  return command.type === 'Command' && /^(?:exit|exec)$/.test(command.name?.text ?? '');
}

function callsIn(statements: readonly Statement[], text: string): Word[] {
  const calls: Word[] = [];
  const visit = (node: SyntaxNode): void => {
    const name = node.type === 'Command' ? node.name : undefined;
    // Places in backticks and here-documents may be counted from elsewhere.
    if (name && LIKE_A_FUNCTION.test(name.text) && text.startsWith(name.text, name.pos))
      calls.push({ start: name.pos, end: name.end, text: name.text });
    if (node.type !== 'Word' || node.text.includes('$(')) parsers.unbash().forEachChild(node, visit);
  };
  statements.forEach(visit);
  return calls;
}

/** Words are left whole, since their parts are parsed only on demand. */
function nodesOf(statements: readonly Statement[]): SyntaxNode[] {
  const { forEachChild } = parsers.unbash();
  const nodes: SyntaxNode[] = [];
  const visit = (node: SyntaxNode): void => {
    nodes.push(node);
    if (node.type !== 'Word' && node.type !== 'Command') forEachChild(node, visit);
  };
  statements.forEach(visit);
  return nodes;
}
