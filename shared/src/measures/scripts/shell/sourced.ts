import type { Statement } from 'unbash';
import { joinPath } from '../../references/paths.js';
import type { Import } from '../types.js';

/** Stands for the script's own path. */
const SELF = '\0';
const OWN_PATH = /\$\{BASH_SOURCE(?:\[0\])?(?::-\$0)?\}|\$BASH_SOURCE\b|\$0|\$\{0\}/g;
const OWN_FOLDER = /\$\{(?:0|BASH_SOURCE(?:\[0\])?)%\/\*\}/g;
const VARIABLE = /\$\{(\w+)\}|\$(\w+)/g;
const SUBSTITUTION = /\$\( ?(?:CDPATH= )?(dirname|realpath|readlink -f|cd)(?: -P| --)* ([^\s()]+)( [^()]*)?\)/;
const THEN_PWD = /^ (?:[&\d]?> ?\S+ ){0,2}(?:&&|;) pwd(?: -P)? ?$/;
const LONGEST_PATH = 300;

/** The files that the top level of a script reads with `source` or `.`, by a path from its own folder. */
export function sourcedBy(statements: readonly Statement[]): Import[] {
  const variables = new Map<string, string | undefined>();
  const imports: Import[] = [];
  for (const { command } of statements) {
    if (command.type !== 'Command') continue;
    const { name, prefix, args } = command;
    for (const part of [...prefix, ...args])
      if (part.type === 'Assignment' && part.value.type === 'Word')
        variables.set(part.name, pathOf(part.value.text, variables));
    const [file] = args;
    if (!file || (name?.text !== 'source' && name?.text !== '.')) continue;
    const path = pathOf(file.text, variables);
    if (path)
      imports.push({ at: { start: file.pos, end: file.end }, by: 'source', name: joinPath('', path), isCertain: true });
  }
  return imports;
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
