import { LIMITS } from '../../limits.js';
import { documentOf } from '../../skill/document.js';
import type { BundleFile } from '../../skill/source.js';
import { memoize, recent } from '../../text/memo.js';
import { shebangOf } from '../code/commands.js';
import { scriptLanguageOf } from '../code/script-files.js';
import { readDialect, readJavaScript } from './javascript/index.js';
import { readPython } from './python/index.js';
import { readShell } from './shell/index.js';
import type { Program } from './types.js';

// A plugin's scripts are gathered anew whenever one of its texts changes.
const KEPT = 256;
const READERS = {
  python: recent(readPython, KEPT),
  javascript: recent(readJavaScript, KEPT),
  dialect: recent(readDialect, KEPT),
  shell: recent(readShell, KEPT),
};
const OTHER_EXTENSION = /\.[zk]sh$/i;
const TYPESCRIPT = /\.(?:[cm]?ts|tsx)$/i;
const SUBSTITUTION = /[$<>]\(|<</g;
const INTERPRETERS = Object.entries({
  sh: 'shell',
  bash: 'shell',
  dash: 'shell',
  python: 'python',
  uv: 'python',
  node: 'javascript',
  bun: 'dialect',
  deno: 'dialect',
  tsx: 'dialect',
} as const);

/** Nothing for a script in a language or dialect that no parser here reads, or past the limit. */
export const programOf = memoize((file: BundleFile): Program | undefined => {
  const language = readableLanguageOf(file);
  if (!language || isTooLargeToParse(file)) return undefined;
  try {
    return READERS[language](documentOf(file).text);
  } catch (error) {
    // Nested more deeply than the stack allows.
    if (error instanceof RangeError) return undefined;
    throw error;
  }
});

export const isTooLargeToParse = memoize((file: BundleFile): boolean => {
  const { text = '' } = file;
  const language = readableLanguageOf(file);
  if (language && text.length > LIMITS.scriptChars) return true;
  return language === 'shell' && (text.match(SUBSTITUTION)?.length ?? 0) > LIMITS.substitutions;
});

export function isTypeScript(path: string): boolean {
  return TYPESCRIPT.test(path);
}

function readableLanguageOf(file: BundleFile): keyof typeof READERS | undefined {
  const shebang = shebangOf(file.text ?? '');
  if (OTHER_EXTENSION.test(file.path)) return undefined;
  if (isTypeScript(file.path)) return file.text === undefined ? undefined : 'dialect';
  // The #! line outranks the extension.
  return shebang.length === 0 ? scriptLanguageOf(file) : INTERPRETERS.find(([name]) => shebang.includes(name))?.[1];
}
