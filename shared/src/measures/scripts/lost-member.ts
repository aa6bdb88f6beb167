// A name that is taken from a module of the author's own, which no longer has it.
import type { Bundle, BundleFile } from '../../skill/source.js';
import { memoize } from '../../text/memo.js';
import { isShellScript } from '../code/commands.js';
import { contentsOf } from '../references/contents.js';
import { folded, nameOf } from '../references/paths.js';
import { loadsOf, PASSES_ON, type Load } from './loads.js';
import { isTypeScript, programOf } from './program.js';
import { STANDARD_MODULES } from './python/standard.js';
import type { Word } from './types.js';

const SHELL_FUNCTION = /\bfunction ([\w:]+)|(?<![\w:])([\w:]+) *\(\)/g;

/** Only one that is nowhere in the module's text, so a name that is there but not exported goes unseen. */
export function lostMemberOf(
  { by, name, path, members: taken = [], reads = [] }: Load,
  script: BundleFile,
  bundle: Bundle,
): string | undefined {
  const members = [...taken, ...reads];
  const file = members.length > 0 ? bundle.files.get(path) : undefined;
  if (!file?.text || file === script || !programOf(file) || programOf(file)?.fault) return undefined;
  if (by === 'python' && !isSurelyFrom(name, path, bundle)) return undefined;
  const lost = members.find((member) => /^_?[A-Za-z]\w*$/.test(member) && !wordsOf(file).has(member));
  const kind = by === 'python' ? by : programOf(file)?.needs?.module || isTypeScript(path) ? 'module' : 'commonjs';
  return lost && !PASSES_ON[kind].test(file.text) ? lost : undefined;
}

/** A call that no script defines or tests for, and the sourced file whose functions have a word in common with it. */
export function lostFunctionOf(script: BundleFile, bundle: Bundle): { call: Word; path: string } | undefined {
  const calls = programOf(script)?.calls ?? [];
  const sourced = calls.length > 0 ? loadsOf(script, bundle).map(({ path }) => bundle.files.get(path)) : [];
  const libraries = sourced.filter((file) => file !== undefined);
  if (libraries.length < (programOf(script)?.imports.length ?? 0) || bundle.truncated) return undefined;
  for (const call of calls) {
    const parts = call.text.split(/[_:]+/).filter(Boolean);
    const isDefinedIn = (file: BundleFile): boolean => functionsOf(file).has(call.text);
    if (isDefinedIn(script) || libraries.some(isDefinedIn)) continue;
    const library = libraries.find((file) =>
      [...functionsOf(file)].some((name) => name.split(/[_:]+/).some((part) => parts.includes(part))),
    );
    const isTested = ['type', '-v', '-f', '-F', '-t', 'which'].some((test) =>
      script.text?.includes(`${test} ${call.text}`),
    );
    const isKnown = (file: BundleFile): boolean =>
      nameOf(file.path) === call.text || (isShellScript(file) && isDefinedIn(file));
    if (library && !isTested && ![...bundle.files.values()].some(isKnown)) return { call, path: library.path };
  }
  return undefined;
}

const functionsOf = memoize(
  ({ text = '' }: BundleFile): ReadonlySet<string> =>
    new Set(Array.from(text.matchAll(SHELL_FUNCTION), ([, a, b]) => a ?? b ?? '')),
);

const wordsOf = memoize(({ text = '' }: BundleFile): ReadonlySet<string> => new Set(text.match(/\w+/g)));

/** A package has its modules for members too, and a bare name may lead to a namesake. */
function isSurelyFrom(name: string, path: string, bundle: Bundle): boolean {
  const last = name.split('.').at(-1) ?? '';
  if (nameOf(path) !== `${last}.py` || STANDARD_MODULES.has(name.split('.')[0] ?? '')) return false;
  // A package wins over a module of its name.
  if (bundle.files.has(path.replace(/\.py$/, '/__init__.py'))) return false;
  return name.startsWith('.') || contentsOf(bundle).byName.get(folded(nameOf(path)))?.length === 1;
}
