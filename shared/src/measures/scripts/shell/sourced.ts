import type { Command, Statement, SyntaxNode } from 'unbash';
import { joinPath } from '../../references/paths.js';
// oxlint-disable-next-line import/default -- CommonJS
import parsers from '../parsers.cjs';
import type { Import, OwnFile } from '../types.js';

type Variables = Map<string, string | undefined>;

/** They stand for the script's own path, and for the folder of its plugin. */
const [SELF, PLUGIN] = ['\0', '\x01'];
const OWN_PATH = /\$\{BASH_SOURCE(?:\[0\])?(?::-\$0)?\}|\$BASH_SOURCE\b|\$0|\$\{0\}/g;
const OWN_FOLDER = /\$\{(?:0|BASH_SOURCE(?:\[0\])?)%\/\*\}/g;
const VARIABLE = /\$\{(\w+)(?::?\?[^{}]*|:-)?\}|\$(\w+)/g;
/** Any other variable with a default is there for the user to set. */
const ROOT_WITH_DEFAULT = /^\$\{CLAUDE_PLUGIN_ROOT:?[-=][^{}]+\}/;
const SUBSTITUTION = /\$\( ?(?:CDPATH=(?:'')? )?(dirname|realpath|readlink -f|cd)(?: -P| --)* ([^\s()]+)( [^()]*)?\)/;
const THEN_PWD = /^ (?:[&\d]?> ?\S+ ){0,2}(?:&&|;) pwd(?: -P)? ?$/;
const READS_OPERAND = /^(?:cat|exec|bash|sh|node|python3?|uv|bun|run)$/;
const HOLDS_SCRIPT = /\$\(.*\.(?:py|sh|[cm]?js)\b/;
const LONGEST_PATH = 300;

/** The files that a script reads with `source` or `.`, and those that it otherwise names, by a path from its own folder or its plugin's. */
export function pathsNamedBy(statements: readonly Statement[]): {
  imports: Import[];
  files: OwnFile[];
  sourcesOthers: boolean;
} {
  const variables: Variables = new Map([['CLAUDE_PLUGIN_ROOT', PLUGIN]]);
  const imports: Import[] = [];
  const files: OwnFile[] = [];
  let sourcesOthers = false;
  const note = (
    { text, pos, end }: { text: string; pos: number; end: number },
    holder?: string,
  ): string | undefined => {
    const path = pathOf(text, variables);
    if (path && /\.\w+"?$/.test(text)) files.push({ at: { start: pos, end }, path: spelt(path), holder });
    return path;
  };
  const read = ({ name, prefix, args }: Command, isCertain: boolean): void => {
    for (const part of [...prefix, ...args]) {
      if (part.type !== 'Assignment' || part.value.type !== 'Word') continue;
      const path = note(part.value, part.name);
      // Only a run can tell which of two values it has.
      const isOneOfTwo = !isCertain && variables.has(part.name) && variables.get(part.name) !== path;
      variables.set(part.name, isOneOfTwo ? undefined : path);
      if (HOLDS_SCRIPT.test(part.value.text)) visit(part.value, false);
    }
    const [file] = args;
    if (name) note(name);
    const operand = args.find(({ text }) => !text.startsWith('-') && !READS_OPERAND.test(text));
    if (operand && READS_OPERAND.test(name?.text ?? '')) note(operand);
    if (!file || (name?.text !== 'source' && name?.text !== '.')) return;
    const path = pathOf(file.text, variables);
    sourcesOthers ||= !path;
    if (path)
      imports.push({
        at: { start: file.pos, end: file.end },
        by: 'source',
        name: spelt(path),
        isCertain,
        isNeeded: true,
      });
  };
  const visit = (node: SyntaxNode, isCertain: boolean): void => {
    if (node.type === 'Command') read(node, isCertain);
    else
      parsers.unbash().forEachChild(node, (child) => {
        if (child.type !== 'Word') visit(child, false);
      });
  };
  for (const { command } of statements) visit(command, true);
  return { imports, files, sourcesOthers };
}

function spelt(path: string): string {
  return path.startsWith(PLUGIN) ? path.slice(1) : joinPath('', path);
}

function pathOf(word: string, variables: Variables): string | undefined {
  if (word.length > LONGEST_PATH) return undefined;
  let path = word
    .replaceAll('"', '')
    .replace(OWN_FOLDER, `${SELF}/..`)
    .replace(OWN_PATH, SELF)
    .replace(VARIABLE, (whole, braced?: string, bare?: string) => variables.get(braced ?? bare ?? '') ?? whole);
  for (let match = SUBSTITUTION.exec(path); match; match = SUBSTITUTION.exec(path)) {
    const [whole, program, operand = '', rest] = match;
    if (program === 'cd' ? !THEN_PWD.test(rest ?? '') : rest?.trim()) return undefined;
    path = path.replace(whole, () => (program === 'dirname' ? `${operand}/..` : operand));
  }
  path = path.replace(ROOT_WITH_DEFAULT, PLUGIN);
  const isRooted = path.startsWith(SELF) || path.startsWith(PLUGIN);
  return isRooted && path.length <= LONGEST_PATH && /^[\w./-]*$/.test(path.slice(1)) ? path : undefined;
}
