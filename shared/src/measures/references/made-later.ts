// Files that are absent because they come to be only when the skill is used.
import ignore from 'ignore';
import { isMarkdown } from '../../skill/document.js';
import type { Bundle, BundleFile } from '../../skill/source.js';
import { memoize, remembered } from '../../text/memo.js';
import { anyOf } from '../../text/pattern.js';
import { foldersAbove, namesIn } from './contents.js';
import { folderOf, joinPath, leavesSkill, nameOf } from './paths.js';
import { fileKind, isScript } from './roles.js';
import { SKILL_FILE } from './types.js';

const IGNORE_FILE = '.gitignore';
const WORD = /[\w-]+(?:\.[\w-]+)*/g;
const NAME = /\w+/g;
const ASSIGNED = /^\s*(?:\w+ ){0,2}\$?(\w+)(?:: ?[\w.]+)? ?=(?!=)/;
const WRITING_CALL = /\b(?:(?:write|append|createWrite)\w*|to_(?:csv|json|parquet)|save\w*|touch)\(/;
const WRITING_MODE = /\bopen\(.*["'][wax][bt+]?["']/;
const WRITES = anyOf([WRITING_CALL, WRITING_MODE]);
// What such a call gives is the file's content and not its path.
const READS = /\b(?:read\w*|loads?|open)\(|\$\((?:cat|jq) /;
const SHELL_OUTPUT = /(?:(?<![=-])>|\btee(?: -a)? | -o | -OutFile )\s*(\S+)/g;
const SHELL_SCRIPT = /\.(?:\w*sh|ps1)$/;
const LONGEST_LINE = 400;
const MOST_ASSIGNMENTS = 3;

const verdictsOf = memoize<Bundle, Map<string, boolean>>(() => new Map());
const scriptsOf = memoize(({ files }: Bundle): readonly BundleFile[] =>
  [...files.values()].filter(({ path }) => isScript(path) && fileKind(path) !== 'test'),
);
const wordsOfScript = memoize(({ text = '' }: BundleFile): ReadonlySet<string> => new Set(text.match(WORD)));

/** A bundled script writes it, or it is data that git ignores. A script, or a page that only a pattern ignores, may be left out by mistake. */
export function isMadeLater(path: string, bundle: Bundle): boolean {
  if (isScript(path) || !nameOf(path).includes('.')) return false;
  if (leavesSkill(path)) return isInLocalFolder(path, bundle);
  return remembered(verdictsOf(bundle), path, () => {
    const name = nameOf(path);
    const scripts = scriptsOf(bundle);
    if (scripts.some((script) => wordsOfScript(script).has(name) && writes(script.path, script.text ?? '', name)))
      return true;
    const isData = (): boolean => !isMarkdown(path) || scripts.some(({ text }) => text?.includes(name));
    return ignoredBy(bundle).some(({ text, matches }) => matches(path) && (text.includes(name) || isData()));
  });
}

/** Whatever data comes to lie there is made later. */
export function holdsLaterData(folder: string, bundle: Bundle): boolean {
  return isMadeLater(joinPath(folder, 'any.data'), bundle);
}

/** A project's own skill is used where it lies, beside the folders that git ignores. No other skill's users have those. */
function isInLocalFolder(path: string, bundle: Bundle): boolean {
  const way = bundle.pathInRepository ?? [];
  const folder = folderOf(joinPath(way.join('/'), path));
  if (!way[0]?.startsWith('.') || !folder || leavesSkill(folder) || bundle.kindOf(folderOf(path))) return false;
  const matches = matcherOf(bundle.readOutside(`${'../'.repeat(way.length)}${IGNORE_FILE}`) ?? '');
  return matches(`${folder}/`) && !matches(`${way.join('/')}/`);
}

/** It follows the name through the variables that it is put in. */
function writes(script: string, text: string, name: string): boolean {
  const lines = text.split('\n').filter((line) => line.length <= LONGEST_LINE);
  const variables = new Set<string>();
  const holds = (code: string): boolean =>
    !!code.match(WORD)?.includes(name) || !!code.match(NAME)?.some((word) => variables.has(word));
  for (let i = 0; i < MOST_ASSIGNMENTS; i++)
    for (const line of lines) {
      const [head, variable] = ASSIGNED.exec(line) ?? [];
      if (head && variable && !READS.test(line) && holds(line.slice(head.length))) variables.add(variable);
    }
  return lines.some((line) =>
    SHELL_SCRIPT.test(script)
      ? [...line.matchAll(SHELL_OUTPUT)].some(([, target = '']) => holds(target))
      : WRITES.test(line) && holds(line),
  );
}

/** The ignore files of the skill and of the folders above it, each as a test of a path in the skill. */
const ignoredBy = memoize((bundle: Bundle): readonly { text: string; matches: (path: string) => boolean }[] => {
  const own = [...bundle.files.values()]
    .filter(({ path }) => nameOf(path) === IGNORE_FILE)
    .map(({ path: file, text = '' }) => {
      const [folder, matches] = [file.slice(0, -IGNORE_FILE.length), matcherOf(text)];
      return { text, matches: (path: string) => path.startsWith(folder) && matches(path.slice(folder.length)) };
    });
  const way = bundle.pathInRepository ?? [];
  const above = foldersAbove(bundle).flatMap((up, i) => {
    if (i >= way.length || !namesIn(bundle, up)?.has(IGNORE_FILE)) return [];
    const text = bundle.readOutside(`${up}/${IGNORE_FILE}`) ?? '';
    const [folder, matches] = [way.slice(-i - 1).join('/'), matcherOf(text)];
    // One that ignores the whole skill says nothing of a file in it.
    return matches(`${folder}/${SKILL_FILE}`) ? [] : { text, matches: (path: string) => matches(`${folder}/${path}`) };
  });
  return [...own, ...above];
});

function matcherOf(text: string): (path: string) => boolean {
  const patterns = ignore({ ignorecase: false, allowRelativePaths: true }).add(text);
  return (path) => patterns.ignores(path);
}
