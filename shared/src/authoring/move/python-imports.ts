// Follows the names by which Python finds a file: imports, and `python -m`.
import { posix } from 'node:path';
import { pathFrom } from '../../measures/references/paths.js';
import { isInCode } from '../../skill/document.js';
import { matchesOf } from '../../text/pattern.js';
import { groupSpan, type Span } from '../../text/span.js';
import { foldersUpTo, joined, type Follower, type Holder, type Moving, type Outcome } from './moving.js';

const FROM_IMPORT = /\bfrom[ \t]+([\w.]{1,200})[ \t]+import[ \t]+(\([^()]{0,2000}\)|[\w ,]{1,400})/dg;
const IMPORT = /(?:^|[;"'])[ \t]*import[ \t]+([\w., ]{1,400})/dgm;
const RUN_MODULE = /\b(?:python[\d.]*|py|uv run|executable)\b[^\n]{0,40}?-m(?: +|["'], *["'])([\w.-]{1,200}\w)/dg;
const IMPORTED = /([\w.]+)( +as +\w+)?/g;
const UNREACHABLE = 'Python could not find the file by its new path';

interface Module {
  readonly base: string;
  /** A file or a package's folder. */
  readonly target: string;
}

export function* pythonImports(holder: Holder, moving: Moving): Generator<Follower> {
  const { text, sections } = holder.document;
  const isPython = holder.path.endsWith('.py');
  const follow = (at: Span, dotted: string, spell: (renamed: string) => Outcome): Follower[] => {
    const module = moduleOf(dotted, holder, moving);
    if (!module) return [];
    const renamed = nameAfter(dotted, module, holder, moving);
    const outcome = renamed === dotted ? {} : renamed ? spell(renamed) : { problem: UNREACHABLE };
    // In an example, a single word may as well be a library's name.
    return [{ ...at, ...outcome, isSure: isPython || /[._]/.test(dotted) }];
  };
  const importable = (outcome: Outcome): Outcome =>
    /^\.*(?:[\p{L}_][\p{L}\p{N}_]*(?:\.| as |$))*$/u.test(outcome.text ?? '') ? outcome : { problem: UNREACHABLE };
  const isCode = (offset: number): boolean =>
    sections.length === 0 ||
    isInCode(holder.document, offset) ||
    /`.*$/.test(text.slice(Math.max(0, offset - 80), offset));

  for (const match of matchesOf(text, RUN_MODULE))
    yield* follow(groupSpan(match, 1), match[1] ?? '', (name) =>
      /^[\w.-]+$/.test(name) ? { text: name } : { problem: UNREACHABLE },
    );
  for (const match of matchesOf(text, FROM_IMPORT)) {
    const from = match[1] ?? '';
    if (!isCode(match.index)) continue;
    const [inPackage] = follow(groupSpan(match, 1), from, (name) => importable({ text: name }));
    if (inPackage) yield inPackage;
    const [before, after] = [from, inPackage?.text ?? from].map((name) => name.replace(/(?<!\.)$/, '.'));
    for (const { at, name, alias } of importedIn(match, 2))
      yield* follow(at, `${before}${name}`, (renamed) => {
        const own = renamed.slice(after?.length);
        if (`${after}${own}` !== renamed || own.includes('.')) return { problem: 'the module leaves its package' };
        return own === name ? {} : importable({ text: alias ? own : `${own} as ${name}` });
      });
  }
  for (const match of matchesOf(text, IMPORT))
    for (const { at, name, alias } of isCode(match.index) ? importedIn(match, 1) : [])
      // The code below goes on using the old name.
      yield* follow(at, name, (renamed) =>
        !alias && name.includes('.')
          ? { problem: 'the code uses the module by its whole name' }
          : importable({ text: alias ? renamed : `${renamed} as ${name}` }),
      );
}

/** Python looks in the script's folder, in the one where it is started, and in `scripts` where that is put on its path. */
function moduleOf(dotted: string, { path, top }: Holder, moving: Moving): Module | undefined {
  const dots = dotted.search(/[^.]|$/);
  const folders = foldersUpTo(posix.dirname(path), top);
  const written = dotted.slice(dots).replaceAll('.', '/');
  for (const base of dots > 0 ? folders.slice(dots - 1, dots) : [...folders, `${top}/scripts`]) {
    const target = joined(base, written);
    if (written && moving.kindOf(`${target}.py`)) return { base, target: `${target}.py` };
    // A folder without code, named like a library, is no package.
    if (
      moving.kindOf(target) === 'folder' &&
      (dots > 0 || path.startsWith(target) || !path.endsWith('.py') || isPackage(target, moving))
    )
      return { base, target };
  }
  return undefined;
}

function isPackage(folder: string, moving: Moving): boolean {
  return moving.kindOf(`${folder}/__init__.py`) !== undefined;
}

function nameAfter(dotted: string, { base, target }: Module, holder: Holder, moving: Moving): string | undefined {
  const isRelative = dotted.startsWith('.');
  const isFromOwnFolder = isRelative || holder.path.endsWith('.py');
  const newBase = isFromOwnFolder
    ? moving.baseAfter(isRelative ? posix.dirname(holder.path) : base, holder)
    : moving.after(base);
  const newTarget = moving.after(target);
  if (target.endsWith('.py') && !newTarget.endsWith('.py')) return undefined;
  const parts = pathFrom(newBase, newTarget.replace(/\.py$/, '')).split('/');
  const [ups, names] = [parts.filter((part) => part === '..').length, parts.filter((part) => !/^\.\.?$/.test(part))];
  if (names.some((name) => name.includes('.')) || (ups > 0 && !isRelative)) return undefined;
  return `${isRelative ? '.'.repeat(ups + 1) : ''}${names.join('.')}`;
}

function importedIn(match: RegExpExecArray, group: number): { at: Span; name: string; alias: boolean }[] {
  const { start } = groupSpan(match, group);
  return Array.from(matchesOf(match[group] ?? '', IMPORTED), ({ index, 1: name = '', 2: alias }) => ({
    at: { start: start + index, end: start + index + name.length },
    name,
    alias: alias !== undefined,
  }));
}
