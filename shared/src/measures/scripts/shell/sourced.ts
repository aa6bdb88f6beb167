import type { Statement } from 'unbash';
import { joinPath } from '../../references/paths.js';
import type { Import, OwnFile } from '../types.js';

/** Stands for the script's own path. */
const SELF = '\0';
const OWN_PATH = /\$\{BASH_SOURCE(?:\[0\])?(?::-\$0)?\}|\$BASH_SOURCE\b|\$0|\$\{0\}/g;
const OWN_FOLDER = /\$\{(?:0|BASH_SOURCE(?:\[0\])?)%\/\*\}/g;
const VARIABLE = /\$\{(\w+)\}|\$(\w+)/g;
const SUBSTITUTION = /\$\( ?(?:CDPATH= )?(dirname|realpath|readlink -f|cd)(?: -P| --)* ([^\s()]+)( [^()]*)?\)/;
const THEN_PWD = /^ (?:[&\d]?> ?\S+ ){0,2}(?:&&|;) pwd(?: -P)? ?$/;
const READS_OPERAND = /^(?:cat|exec|bash|sh|node|python3?)$/;
const LONGEST_PATH = 300;

/** The files that the top level of a script reads with `source` or `.`, and those that it otherwise names, by a path from its own folder. */
export function pathsNamedBy(statements: readonly Statement[]): { imports: Import[]; files: OwnFile[] } {
  const variables = new Map<string, string | undefined>();
  const imports: Import[] = [];
  const files: OwnFile[] = [];
  const note = (
    { text, pos, end }: { text: string; pos: number; end: number },
    holder?: string,
  ): string | undefined => {
    const path = pathOf(text, variables);
    if (path && /\.\w+"?$/.test(text)) files.push({ at: { start: pos, end }, path: joinPath('', path), holder });
    return path;
  };
  for (const { command } of statements) {
    if (command.type !== 'Command') continue;
    const { name, prefix, args } = command;
    for (const part of [...prefix, ...args])
      if (part.type === 'Assignment' && part.value.type === 'Word')
        variables.set(part.name, note(part.value, part.name));
    const [file] = args;
    if (name) note(name);
    if (file && READS_OPERAND.test(name?.text ?? '')) note(file);
    if (!file || (name?.text !== 'source' && name?.text !== '.')) continue;
    const path = pathOf(file.text, variables);
    if (path)
      imports.push({ at: { start: file.pos, end: file.end }, by: 'source', name: joinPath('', path), isCertain: true });
  }
  return { imports, files };
}

function pathOf(word: string, variables: ReadonlyMap<string, string | undefined>): string | undefined {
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
  return path.startsWith(SELF) && path.length <= LONGEST_PATH && /^[\w./-]*$/.test(path.slice(1)) ? path : undefined;
}
