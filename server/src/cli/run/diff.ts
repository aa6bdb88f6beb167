import { maskSecrets } from '../../../../shared/src/measures/risk/secrets.js';
import { printable, withoutCommands } from '../../../../shared/src/text/escape.js';
import { oneLine } from '../../reports/phrases.js';
import { paint, type Screen, type Tone } from '../../reports/pretty/style.js';
import type { RunOptions } from '../options.js';
import { note, output, print } from '../terminal.js';
import type { FixedFile } from './fix.js';
import { hunksOf } from './hunks.js';

const TONES: Readonly<Record<string, Tone>> = { '+': 'green', '-': 'red', '@': 'cyan' };

/** Shows the fixes as a patch that `git apply` takes, unless something had to be hidden in it. */
export async function showDiff(
  files: readonly FixedFile[],
  screen: Screen,
  { format, out, quiet }: RunOptions,
): Promise<void> {
  if (format !== 'pretty') {
    const patch = files.map((file) => patchOf(file, { colour: false })).join('');
    return patch ? note(patch.replaceAll('\r\n', '\n')) : undefined;
  }
  const patches = files.map((file) => patchOf(file, screen));
  // No runner reads a file, so there the patch can be exact.
  if (out !== undefined && !/^\/(?:dev|proc)\//.test(out)) return output(patches, out);
  await print(patches, out);
  if (!quiet && patches.some((patch) => withoutCommands(patch) !== patch))
    note('This patch will not apply, because text that CI would obey is hidden in it. Use --out FILE, or --fix.');
}

function patchOf({ shownPath, before, after }: FixedFile, screen: Screen): string {
  const heading = [`--- ${quoted(`a/${shownPath}`)}`, `+++ ${quoted(`b/${shownPath}`)}`];
  const lines = hunksOf(maskSecrets(before), maskSecrets(after), isShownAsItIs).map((line) => {
    const [text, end] = line.endsWith('\r') ? [line.slice(0, -1), '\r\n'] : [line, '\n'];
    const tone = screen.colour && TONES[line.charAt(0)];
    return `${tone ? paint(screen, [text, tone]) : printable(text)}${end}`;
  });
  return [...heading.map((line) => `${paint(screen, [line, 'bold'])}\n`), ...lines].join('');
}

function isShownAsItIs(line: string): boolean {
  const text = line.replace(/\r$/, '');
  return withoutCommands(printable(text)) === text;
}

/** In git's octal notation, if the path could not be shown otherwise. */
function quoted(path: string): string {
  if (withoutCommands(oneLine(path)) === path) return path;
  const octal = (byte: number): string => `\\${byte.toString(8).padStart(3, '0')}`;
  return `"${path.replace(/[^\w./-]/gu, (mark) => Array.from(Buffer.from(mark), octal).join(''))}"`;
}
