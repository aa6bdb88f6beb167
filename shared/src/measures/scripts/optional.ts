export const TESTS_FOR_A_FILE = /exists|is_?file|(?:\[|test) +(?:! )?-[efrsx] /i;
const DEMANDS = /\bnot |!|\|\|/;
const GIVES_UP = /\b(?:exit|die|raise|throw|fail)\b/;

/** That line looks whether a file is there, and the script goes on without it. */
export function goesOnWithout(lines: readonly string[], index: number): boolean {
  const line = lines[index] ?? '';
  return (
    TESTS_FOR_A_FILE.test(line) && !(DEMANDS.test(line) && GIVES_UP.test(lines.slice(index, index + 5).join('\n')))
  );
}
