import { setOf } from '../../../text/sets.js';
import { joinPath } from '../../references/paths.js';
import type { Import, OwnFile, SearchPath } from '../types.js';
import { argumentsAt, valueOf, type Line, type Token } from './lines.js';
import { STANDARD_MODULES } from './standard.js';

/** They leave a path as it is, or join its parts. */
const PATH_WORDS = setOf('os path pathlib Path str fspath abspath realpath normpath resolve absolute join joinpath');
const NEEDS_FILE = setOf('open read_text read_bytes run Popen check_call check_output');
const BINDS = setOf('def lambda for as');
const CHANGES_PATH = /^(?:sys\.path(?:\.(?:insert|append|extend)\(|\+?=|\[)|site\.addsitedir\()/;
const [ALWAYS_RUNS, TRIES] = [setOf('def async class with for'), setOf('try except')];
/** Stands for the folder of the script's plugin. */
const PLUGIN = '\x01';
const MOST_PATH_TOKENS = 100;

export function importsIn(lines: readonly Line[]): Import[] {
  const open: Line[] = [];
  const placed = lines.flatMap((line) => {
    while ((open.at(-1)?.indent ?? -1) >= line.indent) open.pop();
    const imports = importsOn(line).map((each) => ({ each, under: open.map(({ tokens }) => tokens[0].text) }));
    open.push(line);
    return imports;
  });
  const retried = new Set(placed.filter(({ under }) => under.includes('except')).map(({ each }) => lastNameOf(each)));
  // A `try` whose handler imports the same module by another way cannot do without it either.
  return placed.map(({ each, under }) => ({
    ...each,
    reads: each.members || STANDARD_MODULES.has(each.name) ? [] : attributesOf(each, lines),
    isNeeded: under.every((word) => ALWAYS_RUNS.has(word) || (TRIES.has(word) && retried.has(lastNameOf(each)))),
  }));
}

/** None if the name is also used by itself, since it may then be another thing's. */
function attributesOf({ name, at }: Import, lines: readonly Line[]): string[] {
  const attributes: string[] = [];
  for (const { tokens } of lines)
    for (const [i, { text, start }] of tokens.entries()) {
      if (text !== name || start === at.start || tokens[i - 1]?.text === '.') continue;
      if (tokens[i + 1]?.text !== '.' || (i === 0 && tokens[3]?.text === '=')) return [];
      attributes.push(tokens[i + 2]?.text ?? '');
    }
  return attributes;
}

function lastNameOf({ name }: Pick<Import, 'name'>): string {
  return name.slice(name.lastIndexOf('.') + 1);
}

function importsOn({ indent, tokens }: Line): Import[] {
  const [first, second] = tokens;
  if (!second || (first.text !== 'import' && first.text !== 'from')) return [];
  const isCertain = indent === 0;
  const importOf = (parts: readonly Token[], members?: string[]): Import => ({
    at: { start: (parts[0] ?? first).start, end: (parts.at(-1) ?? first).end },
    by: 'python',
    name: spelt(parts),
    members,
    isCertain,
  });
  const keyword = tokens.findIndex(({ text }) => text === 'import');
  const items: Token[][] = [[]];
  for (const [i, token] of tokens.entries()) {
    if (token.text === ';') break;
    if (i <= keyword || '()'.includes(token.text) || token.text === 'as' || tokens[i - 1]?.text === 'as') continue;
    if (token.text === ',') items.push([]);
    else items.at(-1)?.push(token);
  }
  return keyword > 0 ? [importOf(tokens.slice(1, keyword), items.map(spelt))] : items.map((item) => importOf(item));
}

export function searchPathsIn(lines: readonly Line[]): SearchPath[] {
  // A file is a step below its folder, which is all that `joinPath` needs of its name.
  const variables = new Map<string, string | undefined>([['__file__', 'file']]);
  const paths: SearchPath[] = [];
  for (const { tokens } of lines) {
    const [first, second] = tokens;
    if (second?.text === '=') variables.set(first.text, pathOf(tokens.slice(2), variables));
    const index = tokens.findIndex(
      ({ text }, i) =>
        /^_*(?:sys|site)$/.test(text) && CHANGES_PATH.test(spelt(tokens.slice(i, i + 6)).replace(/^_+/, '')),
    );
    if (index < 0) continue;
    const added = tokens[index + 5]?.text === '(' ? argumentsAt(tokens, index + 5).at(-1) : undefined;
    const at = { start: first.start, end: (tokens.at(-1) ?? first).end };
    paths.push({ at, folder: added && pathOf(added, variables) });
  }
  return paths;
}

/** Those that are put in a variable, read at once, or handed to `open` or to another program. */
export function ownFilesIn(lines: readonly Line[]): OwnFile[] {
  const variables = new Map<string, string | undefined>([['__file__', 'file']]);
  const unsteady = unsteadyNamesIn(lines);
  return lines.flatMap(({ tokens }) => {
    const [first, second] = tokens;
    const needed = neededIn(tokens);
    const holder = second?.text === '=' && needed.length === 0 ? first.text : undefined;
    return (holder ? [tokens.slice(2)] : needed).flatMap((expression) => {
      const path = isPluginRoot(expression) ? PLUGIN : pathOf(expression, variables);
      if (holder && !unsteady.has(holder)) variables.set(holder, path);
      const name = expression.findLast(({ kind }) => kind === 'string');
      return path && name ? { at: { start: name.start, end: name.end }, path: path.replace(PLUGIN, ''), holder } : [];
    });
  });
}

/** Scopes and branches are not followed, so neither is a parameter, a loop's variable or a name with two values. */
function unsteadyNamesIn(lines: readonly Line[]): Set<string> {
  const values = new Map<string, string>();
  const names = new Set<string>();
  for (const { tokens } of lines) {
    const [first, second] = tokens;
    if (second?.text === '=') {
      const value = spelt(tokens);
      if ((values.get(first.text) ?? value) !== value) names.add(first.text);
      values.set(first.text, value);
    }
    let isBinding = false;
    for (const [i, { text }] of tokens.entries()) {
      const before = tokens[i - 1]?.text ?? '';
      if (BINDS.has(before) || (isBinding && (before === '(' || before === ','))) names.add(text);
      isBinding = BINDS.has(text) || (isBinding && text !== 'in');
    }
  }
  return names;
}

/** It is read from the environment, and whatever stands in for it is another way there. */
function isPluginRoot(tokens: readonly Token[]): boolean {
  const [first, ...others] = tokens.filter(({ kind }) => kind === 'string').map(valueOf);
  return first === 'CLAUDE_PLUGIN_ROOT' && others.every((text) => /^[./]*$/.test(text ?? ''));
}

function neededIn(tokens: readonly Token[]): (readonly Token[])[] {
  const index = tokens.findIndex(({ text }, i) => NEEDS_FILE.has(text) && tokens[i + 1]?.text === '(');
  const call = tokens[index];
  if (!call) return [];
  if (tokens[index - 2]?.text === ')' && tokens[index - 1]?.text === '.') {
    const opening = tokens.findLastIndex(({ text, depth }, i) => i < index && text === '(' && depth === call.depth);
    return argumentsAt(tokens, opening).slice(0, tokens[opening - 1]?.kind === 'name' ? 0 : 1);
  }
  return tokens[index + 2]?.text === '['
    ? argumentsAt(tokens, index + 2).slice(0, 2)
    : argumentsAt(tokens, index + 1).slice(0, 1);
}

/** Where an expression leads from the script's folder, if it is made of `__file__`, steps up and plain names. */
function pathOf(tokens: readonly Token[], variables: ReadonlyMap<string, string | undefined>): string | undefined {
  if (tokens.length > MOST_PATH_TOKENS) return undefined;
  let path: string | undefined;
  const callers: (string | undefined)[] = [];
  for (const [i, token] of tokens.entries()) {
    const { kind, text } = token;
    let step: string | undefined = '';
    if (text === '(') callers.push(tokens[i - 1]?.text);
    else if (text === ')') step = callers.pop() === 'dirname' ? '..' : '';
    else if (text === 'parent' || text === 'pardir' || text === 'with_name') step = '..';
    else if (kind === 'number') step = /^\d$/.test(text) ? '../'.repeat(Number(text) + 1) : undefined;
    else if (kind === 'string') step = path === undefined ? undefined : valueOf(token);
    else if (kind === 'mark') step = './,[]+'.includes(text) ? '' : undefined;
    else if (path === undefined && variables.get(text) !== undefined) path = variables.get(text);
    else if (!PATH_WORDS.has(text) && text !== 'dirname' && text !== 'parents') return undefined;
    if (step === undefined) return undefined;
    if (path === PLUGIN && step.startsWith('..')) return undefined;
    if (path !== undefined) path = joinPath(path, step);
  }
  return path;
}

function spelt(tokens: readonly Token[]): string {
  return tokens.map(({ text }) => text).join('');
}
