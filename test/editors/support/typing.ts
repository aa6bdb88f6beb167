import type { Page } from 'playwright-core';

/** So that only the keys decide the text: the editor adds no bracket, quotation mark or indent of its own. */
export const PLAIN_TYPING = Object.fromEntries(
  ['[skill]', '[markdown]'].map((language) => [
    language,
    {
      'editor.autoIndent': 'none',
      'editor.autoClosingBrackets': 'never',
      'editor.autoClosingQuotes': 'never',
      'editor.trimAutoWhitespace': false,
    },
  ]),
);

const PAUSE_MS = 150;

/** Key by key, with a pause at the end of each line that is long enough for a list to open. */
export async function typeAsAuthor(page: Page, text: string) {
  for (const [i, line] of text.split('\n').entries()) {
    if (i > 0) await page.keyboard.press('Enter');
    await page.keyboard.type(line);
    if (line) await page.waitForTimeout(PAUSE_MS);
  }
}
