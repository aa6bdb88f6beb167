import { structuredPatch } from 'diff';
import { maskSecrets } from '../../../../shared/src/measures/risk/secrets.js';
import { printable } from '../../../../shared/src/text/escape.js';
import { paint, type Screen, type Tone } from '../../reports/pretty/style.js';
import type { FixedFile } from './fix.js';

const TONES: Readonly<Record<string, Tone>> = { '+': 'green', '-': 'red' };

/** A patch that `git apply` takes, unless a secret or a control character had to be hidden in it. */
export function* diffText(files: readonly FixedFile[], screen: Screen): Iterable<string> {
  for (const { shownPath, before, after } of files) {
    yield `${paint(screen, [`--- a/${shownPath}`, 'bold'])}\n${paint(screen, [`+++ b/${shownPath}`, 'bold'])}\n`;
    const { hunks } = structuredPatch('', '', maskSecrets(before), maskSecrets(after), '', '', { context: 3 });
    for (const { oldStart, oldLines, newStart, newLines, lines } of hunks) {
      yield `${paint(screen, [`@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`, 'cyan'])}\n`;
      for (const line of lines) {
        const [text, end] = line.endsWith('\r') ? [line.slice(0, -1), '\r\n'] : [line, '\n'];
        const tone = screen.colour && TONES[line.charAt(0)];
        yield `${tone ? paint(screen, [text, tone]) : printable(text)}${end}`;
      }
    }
  }
}
