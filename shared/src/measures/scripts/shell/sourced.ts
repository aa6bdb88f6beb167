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
const SUBSTITUTION =
  /\$\( ?(?:CDPATH=(?:'')? )?(dirname|realpath|readlink -f|cd)(?: -P| --)* ([^\s();]+)([ ;][^()]*)?\)/;
const THEN_PWD = /^(?: [&\d]?> ?[^\s;]+){0,2} ?(?:&&|;) ?pwd(?: -[PL])? ?$/;
const READS_OPERAND =
  /^(?:cat|cp|exec|nohup|bash|sh|node|python3?|uv|bun|deno|npx|tsx|run|\$\{?_?(?:py|node|bun)\w*\}?)$/i;
const READS_PROGRAM = /^(?:jq|awk|sed)$/;
const READS_ARGUMENT =
  /\b(?:cat|cp|bash|node|python3?|install)(?: -\w+)* "?\$\{?1\b|\b(?:src|source|template)="?\$\{?1\b/;
const HOLDS_PATH = /\$\([^]*\/[\w-]+\.\w/;
/** What a script falls back on when it is started from its own folder. */
const CURRENT_FOLDER = /^"?\."?$/;
const LONGEST_PATH = 300;

/** The files that a script reads with `source` or `.`, and those that it otherwise names, by a path from its own folder or its plugin's. */
export function pathsNamedBy(
  statements: readonly Statement[],
  script: string,
): {
  imports: Import[];
  files: OwnFile[];
  sourcesOthers: boolean;
} {
  const variables: Variables = new Map([['CLAUDE_PLUGIN_ROOT', PLUGIN]]);
  const imports: Import[] = [];
  const files: OwnFile[] = [];
  /** Those that read the file that they are given first. */
  const functions = new Set<string>();
  let sourcesOthers = false;
  const note = (
    { text, pos, end }: { text: string; pos: number; end: number },
    holder?: string,
  ): string | undefined => {
    const path = pathOf(text, variables);
    if (path && /\.\w+"?$/.test(text)) files.push({ at: { start: pos, end }, path: spelt(path), holder });
    return path;
  };
  const read = ({ name, prefix, args, redirects }: Command, isCertain: boolean): void => {
    for (const part of [...prefix, ...args]) {
      if (part.type !== 'Assignment' || part.value.type !== 'Word') continue;
      if (!isCertain && variables.get(part.name) === `${SELF}/..` && CURRENT_FOLDER.test(part.value.text)) continue;
      const path = note(part.value, part.name);
      const before = variables.get(part.name);
      variables.set(part.name, isCertain || !variables.has(part.name) ? path : eitherOf(before, path));
      if (HOLDS_PATH.test(part.value.text)) visit(part.value, false);
    }
    const [file] = args;
    const program = name?.text.replaceAll('"', '') ?? '';
    if (name) note(name);
    if (program === 'read') for (const { text } of args) variables.set(text, undefined);
    const operand = READS_PROGRAM.test(program)
      ? args.find((_, i) => args[i - 1]?.text === '-f')
      : args.find(({ text }) => !text.startsWith('-') && !READS_OPERAND.test(text));
    if (operand && (READS_OPERAND.test(program) || READS_PROGRAM.test(program) || functions.has(program)))
      note(operand);
    for (const each of redirects)
      if (each.type === 'Redirect' && each.operator === '<' && each.target) note(each.target);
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
    if (node.type === 'Function' && READS_ARGUMENT.test(script.slice(node.pos, node.end)))
      functions.add(node.name.text);
    if (node.type === 'For') variables.set(node.name.text, undefined);
    if (node.type === 'Command') read(node, isCertain);
    else
      parsers.unbash().forEachChild(node, (child) => {
        if (child.type !== 'Word') visit(child, false);
      });
  };
  for (const { command } of statements) visit(command, true);
  return { imports, files, sourcesOthers };
}

/** Only a run can tell which of two values a variable has, unless one is the script's way to its plugin's folder. */
function eitherOf(one: string | undefined, other: string | undefined): string | undefined {
  if (one === undefined || other === undefined) return undefined;
  return one === other ? one : [one, other].includes(PLUGIN) ? PLUGIN : undefined;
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
