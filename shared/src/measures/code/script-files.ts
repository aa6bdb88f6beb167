import type { Bundle, BundleFile } from '../../skill/source.js';
import { memoize } from '../../text/memo.js';
import { isTemplate } from '../references/roles.js';
import { isShellScript, shebangOf } from './commands.js';

export type ScriptLanguage = 'shell' | 'python' | 'javascript';

/** The bundled programs that were read, without tests and templates. */
export const scriptFilesIn = memoize((bundle: Bundle): readonly BundleFile[] =>
  [...bundle.files.values()].filter((file) => scriptLanguageOf(file) && !isTemplate(file.path)),
);

export const scriptLanguageOf = memoize((file: BundleFile): ScriptLanguage | undefined => {
  if (file.text === undefined) return undefined;
  if (isShellScript(file)) return 'shell';
  const shebang = shebangOf(file.text);
  const isRunBy = (...programs: string[]): boolean => programs.some((program) => shebang.includes(program));
  if (file.path.endsWith('.py') || isRunBy('python', 'uv')) return 'python';
  return /\.[cm]?[jt]s$/.test(file.path) || isRunBy('node', 'deno', 'bun') ? 'javascript' : undefined;
});
