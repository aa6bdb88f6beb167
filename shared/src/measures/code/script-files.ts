import type { Bundle, BundleFile } from '../../skill/source.js';
import { memoize } from '../../text/memo.js';
import { isTemplate } from '../references/roles.js';
import { isShellScript } from './commands.js';

export type ScriptLanguage = 'shell' | 'python' | 'javascript';

/** The bundled programs that were read, without tests and templates. */
export const scriptFilesIn = memoize((bundle: Bundle): readonly BundleFile[] =>
  [...bundle.files.values()].filter((file) => scriptLanguageOf(file) && !isTemplate(file.path)),
);

export const scriptLanguageOf = memoize((file: BundleFile): ScriptLanguage | undefined => {
  if (file.text === undefined) return undefined;
  if (isShellScript(file)) return 'shell';
  if (file.path.endsWith('.py') || /^#!.{0,80}\b(?:python|uv run)/.test(file.text)) return 'python';
  return /\.[cm]?[jt]s$/.test(file.path) || /^#!.{0,80}\b(?:node|deno|bun)\b/.test(file.text)
    ? 'javascript'
    : undefined;
});
