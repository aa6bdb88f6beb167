// The paths that a script builds from its own folder. Tokens suffice for that, so TypeScript is read too.
import { setOf } from '../../../text/sets.js';
import { joinPath } from '../../references/paths.js';
// oxlint-disable-next-line import/default -- CommonJS
import parsers from '../parsers.cjs';
import type { Import, OwnFile } from '../types.js';

export interface Token {
  readonly start: number;
  readonly end: number;
  /** As written, so a string has its quotes. */
  readonly text: string;
}

/** `next` is the first token after the expression. */
type Built = { readonly path: string; readonly next: number } | undefined;

export const RELATIVE = /^\.\.?(?:\/|$)/;
export const KNOWS_ITS_PLACE = /__dirname|__filename|import\.meta|env\.CLAUDE_PLUGIN_ROOT/;
const PLUGIN = 'process.env.CLAUDE_PLUGIN_ROOT';
// A file is a step below its folder, which is all that `joinPath` needs of its name.
const PLACES = Object.entries({
  __dirname: '',
  'import.meta.dirname': '',
  'import.meta.dir': '',
  __filename: 'file',
  'import.meta.url': 'file',
  'import.meta.filename': 'file',
  [PLUGIN]: '/',
});
const TAKES_PATH = /^(?:join|resolve|dirname|fileURLToPath|realpathSync|normalize)$/;
const NEEDS_FILE = /^(?:readFile|createReadStream|spawn|execFile|fork|require$|import$|Worker$)/;
const DECLARES = setOf('const let var');
/** After a closing bracket, these show it to hold parameters or a pattern. */
const AFTER_PATTERN = setOf('{ => : = of');
const BEFORE_NAME = setOf('( [ { , : ...');
const MOST_STEPS = 8;

/** Up to the first that JavaScript does not have. */
export function tokensOf(text: string): Token[] {
  const tokens: Token[] = [];
  try {
    for (const { start, end } of parsers.acorn().tokenizer(text, { ecmaVersion: 'latest' }))
      tokens.push({ start, end, text: text.slice(start, end) });
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
  }
  return tokens;
}

/** Those that are put in a variable, or read, loaded or started at once. */
export function ownFilesAmong(tokens: readonly Token[]): OwnFile[] {
  const variables = new Map<string, string | undefined>(PLACES);
  const constants = constantsAmong(tokens);
  const textAt = (i: number): string => tokens[i]?.text ?? '';
  const built = (index: number, depth: number): Built => {
    if (depth > MOST_STEPS) return undefined;
    if (textAt(index) === 'new' && textAt(index + 1) === 'URL' && textAt(index + 4) === ',') {
      const [step, base] = [stringIn(tokens[index + 3]), built(index + 5, depth + 1)];
      return base && step && !/^\/|:/.test(step)
        ? { path: stepped(base.path, `../${step}`), next: base.next + 1 }
        : undefined;
    }
    let next = index + 1;
    while (textAt(next) === '.' && next < index + MOST_STEPS) next += 2;
    if (textAt(next) !== '(') {
      const path = variables.get(tokens.slice(index, next).reduce((name, { text }) => name + text, ''));
      return path === undefined ? undefined : { path, next };
    }
    const called = textAt(next - 1);
    const base = TAKES_PATH.test(called) ? built(next + 1, depth + 1) : undefined;
    if (!base) return undefined;
    let path = called === 'dirname' ? stepped(base.path, '..') : base.path;
    for (next = base.next; textAt(next) === ',' && stringIn(tokens[next + 1]); next += 2)
      path = stepped(path, stringIn(tokens[next + 1]) ?? '');
    if (textAt(next) === ',') next++;
    return textAt(next) === ')' ? { path, next: next + 1 } : undefined;
  };
  return tokens.flatMap(({ text }, i) => {
    const holder = text === '=' && textAt(i - 2) !== '.' ? textAt(textAt(i - 2) === ':' ? i - 3 : i - 1) : undefined;
    // A program's name comes before the list that starts with the script.
    const caller = text === '(' ? textAt(i - 1) : text === '[' && textAt(i - 1) === ',' ? callerBefore(tokens, i) : '';
    if (!holder && !NEEDS_FILE.test(caller)) return [];
    const value = built(i + 1, 0);
    const goesOn = value && /^(?:[+.?]|\|\||\?\?|&&)$/.test(textAt(value.next)) && value.path !== '/';
    if (holder) variables.set(holder, goesOn || !constants.has(holder) ? undefined : value?.path);
    const span = value && !goesOn ? tokens.slice(i + 1, value.next) : [];
    const at = { start: span[0]?.start ?? 0, end: span.at(-1)?.end ?? 0 };
    return value && span.some(stringIn) ? { at, path: value.path, holder } : [];
  });
}

/** Tokens show no scopes, so a name is followed only if `const` declares it and nothing else binds it. */
function constantsAmong(tokens: readonly Token[]): Set<string> {
  const isConstant = new Map<string, boolean>();
  const inPattern: boolean[] = [];
  for (let i = tokens.length - 1; i >= 0; i--) {
    const [before = '', text = '', after = ''] = [tokens[i - 1]?.text, tokens[i]?.text, tokens[i + 1]?.text];
    if (/^[)\]}]$/.test(text)) inPattern.push(AFTER_PATTERN.has(after) || (text !== ')' && !!inPattern.at(-1)));
    else if (/^(?:[([{]|\$\{)$/.test(text)) inPattern.pop();
    else if (
      DECLARES.has(before) ||
      (before !== '.' && /^=>?$/.test(after)) ||
      (inPattern.at(-1) && BEFORE_NAME.has(before))
    )
      isConstant.set(text, before === 'const' && !isConstant.has(text));
  }
  return new Set([...isConstant].flatMap(([name, is]) => (is ? name : [])));
}

/** Those at the start of a line, which nothing guards. One of types alone is gone before the script runs. */
export function importsAmongTokens(tokens: readonly Token[], text: string): Import[] {
  let statement = -1;
  return tokens.flatMap((token, i): Import | [] => {
    if (token.start === 0 || text[token.start - 1] === '\n')
      statement = /^(?:import|export|const)$/.test(token.text) ? i : token.text === '}' ? statement : -1;
    const name = stringIn(token);
    if (statement < 0 || !name || !RELATIVE.test(name) || tokens[statement + 1]?.text === 'type') return [];
    const before = tokens[i - 1]?.text ?? '';
    const isRequired = tokens[i - 2]?.text === 'require' && i - statement === 5;
    const isStatic = before === 'from' || before === 'import';
    if (!isStatic && !isRequired && !(before === '(' && tokens[i - 2]?.text === 'import')) return [];
    const at = { start: token.start + 1, end: token.end - 1 };
    const members = before === 'from' ? membersAmong(tokens.slice(statement, i)) : [];
    const isCertain = isStatic || isRequired;
    statement = -1;
    return { at, by: isRequired ? 'require' : 'import', name, members, isCertain, isNeeded: isCertain };
  });
}

function membersAmong(tokens: readonly Token[]): string[] {
  const list = tokens.slice(tokens.findIndex(({ text }) => text === '{'));
  return list.flatMap(({ text }, i) => (/^[{,]$/.test(list[i - 1]?.text ?? '') && text !== 'type' ? text : []));
}

function callerBefore(tokens: readonly Token[], index: number): string {
  const near = tokens.slice(Math.max(0, index - MOST_STEPS), index);
  return near[near.findLastIndex(({ text }) => text === '(') - 1]?.text ?? '';
}

function stringIn(token: Token | undefined): string | undefined {
  return token && /^(["'])[^\\]*\1$/.test(token.text) ? token.text.slice(1, -1) : undefined;
}

function stepped(path: string, step: string): string {
  return (path.startsWith('/') ? '/' : '') + joinPath(path, step);
}
