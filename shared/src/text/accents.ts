// Below the combining marks every character is composed already, and so are dashes, curly quotes and arrows.
const MAY_BE_DECOMPOSED = /[\u0300-\u200F\u2030-\u218F\u2200-\uFFFF]/;

/** The same text however its accents were encoded. Most text needs nothing, which is quicker to see than to be told. */
export function composed(text: string): string {
  return MAY_BE_DECOMPOSED.test(text) ? text.normalize() : text;
}
