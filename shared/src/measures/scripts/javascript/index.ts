import type { AnyNode, Options as ParserOptions } from 'acorn';
import { setOf } from '../../../text/sets.js';
import type { Span } from '../../../text/span.js';
// oxlint-disable-next-line import/default -- CommonJS
import parsers from '../parsers.cjs';
import type { Import, Program, SyntaxFault } from '../types.js';
import { nameOf, nodesOf, stringOf, type Visit } from './nodes.js';
import { optionsIn } from './options.js';
import { importsAmongTokens, KNOWS_ITS_PLACE, ownFilesAmong, RELATIVE, tokensOf } from './paths.js';

const LENIENT: ParserOptions = { ecmaVersion: 'latest', allowReturnOutsideFunction: true, checkPrivateFields: false };
// JSX, a decorator, and the import attributes of Node 20: some tool or version takes them.
const OTHER_DIALECT = /^(?:<[\w>]|@\w|assert\s*\{)/;
const COMMONJS_NAMES = setOf('require module exports __dirname __filename');

export function readJavaScript(saved: string): Program {
  const text = withoutMark(saved);
  const tree = treeOf(text);
  if ('cause' in tree)
    return OTHER_DIALECT.test(text.slice(tree.at.start, tree.at.start + 20))
      ? { imports: [] }
      : { fault: tree, imports: [] };
  const visits = nodesOf(tree);
  const declaration = visits.find(({ node }) => /^(?:Import|Export\w+)Declaration$/.test(node.type))?.node;
  return {
    imports: importsAmong(visits),
    files: KNOWS_ITS_PLACE.test(text) ? ownFilesAmong(tokensOf(text)) : [],
    options: optionsIn(visits.map(({ node }) => node)),
    needs: {
      commonjs: commonJsUseIn(visits),
      module: declaration && { start: declaration.start, end: declaration.start + 'import'.length },
    },
  };
}

/** TypeScript, and what is written for another runtime than Node: only the files that it needs. */
export function readDialect(saved: string): Program {
  const text = withoutMark(saved);
  const tokens = tokensOf(text);
  return { imports: importsAmongTokens(tokens, text), files: ownFilesAmong(tokens) };
}

function withoutMark(saved: string): string {
  return saved.replace(/^\uFEFF(?:#!)?/, (start) => (start.length > 1 ? ' //' : ' '));
}

/** If it is neither kind of module, the fault is that of the reading which got further. */
function treeOf(text: string): AnyNode | SyntaxFault {
  const asModule = parsed(text, 'module');
  if (!('cause' in asModule)) return asModule;
  const asScript = parsed(text, 'script');
  return 'cause' in asScript && asScript.at.start <= asModule.at.start ? asModule : asScript;
}

function parsed(text: string, sourceType: 'module' | 'script'): AnyNode | SyntaxFault {
  try {
    return parsers.acorn().parse(text, { ...LENIENT, sourceType });
  } catch (error) {
    if (!(error instanceof SyntaxError) || !('pos' in error)) throw error;
    if (error.message.startsWith('Not enough stack space')) throw new RangeError(error.message);
    const end = text.trimEnd().length;
    const start = Math.min(Number(error.pos), end - 1);
    const message = error.message.replace(/ \(\d+:\d+\)$/, '').replace(/^./, (letter) => letter.toLowerCase());
    const cause = Number(error.pos) < end ? message : 'it ends before a bracket or a statement is closed';
    return { at: { start, end: start + 1 }, cause };
  }
}

function importsAmong(visits: readonly Visit[]): Import[] {
  const patterns = new Map<AnyNode, AnyNode>();
  for (const { node } of visits) if (node.type === 'VariableDeclarator' && node.init) patterns.set(node.init, node.id);
  return visits.flatMap((visit) => importAt(visit, patterns.get(visit.node), visits));
}

/** `pattern` is what the module is assigned to. */
function importAt(
  { node, isCertain, isGuarded }: Visit,
  pattern: AnyNode | undefined,
  visits: readonly Visit[],
): Import[] {
  const isRequire =
    node.type === 'CallExpression' && node.callee.type === 'Identifier' && node.callee.name === 'require';
  const source = isRequire ? node.arguments[0] : 'source' in node ? node.source : undefined;
  const name = stringOf(source);
  if (!source || name === undefined || !RELATIVE.test(name)) return [];
  const at = { start: source.start + 1, end: source.end - 1 };
  // A promise can be caught.
  if (node.type === 'ImportExpression') return [{ at, by: 'import', name, isCertain: false }];
  const members = membersOf(pattern ?? node);
  const whole =
    node.type === 'ImportDeclaration'
      ? node.specifiers.find(({ type }) => type === 'ImportNamespaceSpecifier')?.local
      : pattern;
  const reads = whole?.type === 'Identifier' ? methodsOf(whole.name, visits) : [];
  return [{ at, by: isRequire ? 'require' : 'import', name, members, reads, isCertain, isNeeded: !isGuarded }];
}

/** Those that are called and never tested for. None if the name is also used by itself, since it may then be another thing's. */
function methodsOf(owner: string, visits: readonly Visit[]): string[] {
  const isOwner = (node: AnyNode): boolean => node.type === 'Identifier' && node.name === owner;
  const uses = visits.flatMap(({ node }) => (node.type === 'MemberExpression' && isOwner(node.object) ? node : []));
  if (visits.filter(({ node }) => isOwner(node)).length > uses.length + 1) return [];
  const called = new Set(
    visits.flatMap(({ node }) => (node.type === 'CallExpression' && !node.optional ? node.callee : [])),
  );
  const tested = new Set(uses.filter((use) => use.computed || !called.has(use)).map(nameOf));
  return uses.map(nameOf).flatMap((method) => (method && !tested.has(method) ? method : []));
}

/** One with a default can be done without. */
function membersOf(node: AnyNode): string[] {
  const parts =
    node.type === 'ObjectPattern' ? node.properties : node.type === 'ImportDeclaration' ? node.specifiers : [];
  return parts.flatMap((part) => {
    if (part.type === 'ImportSpecifier') return nameOf(part.imported) ?? [];
    return (part.type === 'Property' && !part.computed && part.value.type === 'Identifier' && nameOf(part.key)) || [];
  });
}

/** The first use of a name that only CommonJS has, unless the script makes that name itself. */
function commonJsUseIn(visits: readonly Visit[]): Span | undefined {
  const made = new Set(
    visits
      .flatMap(({ node }) => {
        if (node.type === 'Property') return [node.value];
        if (node.type === 'AssignmentExpression') return nameOf(node.left) === 'exports' ? [] : [node.left];
        return 'id' in node ? [node.id] : 'local' in node ? [node.local] : [];
      })
      .map(nameOf),
  );
  return visits
    .filter(({ isCertain }) => isCertain)
    .flatMap(({ node }) =>
      node.type === 'CallExpression'
        ? [node.callee, ...node.arguments]
        : node.type === 'MemberExpression'
          ? [node.object]
          : [],
    )
    .find((node) => node.type === 'Identifier' && COMMONJS_NAMES.has(node.name) && !made.has(node.name));
}
