import assert from 'node:assert/strict';
import path from 'node:path';
import { buildSync } from 'esbuild';
import fc from 'fast-check';
import { PROJECT } from '../support/cli.js';
import { launchChromium } from './support/tools.js';

const { markup } = fc.letrec<{ markup: string; node: string }>((tie) => ({
  markup: fc.array(tie('node'), { maxLength: 4 }).map((nodes) => nodes.join('')),
  node: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom('a', 'b'),
    fc
      .tuple(
        fc.constantFrom('div', 'span'),
        fc.constantFrom('', 'data-key="1"', 'data-key="2"', 'class="x"'),
        tie('markup'),
      )
      .map(([tag, attribute, inside]) => `<${tag} ${attribute}>${inside}</${tag}>`),
  ),
}));

describe("the scorecard's update in place, in Chromium", () => {
  let browser, page;
  before(async () => {
    const entryPoints = [path.join(PROJECT, 'client/src/webview/dom.ts')];
    const [bundle] = buildSync({ entryPoints, bundle: true, write: false, globalName: 'dom' }).outputFiles;
    browser = await launchChromium();
    page = await browser.newPage();
    await page.addScriptTag({ content: bundle.text });
  });
  after(() => browser?.close());

  it('turns any page into any other', async () => {
    const results = await page.evaluate(
      (pages) => {
        return pages.map((html) => {
          const fresh = Object.assign(document.createElement('div'), { innerHTML: html });
          const wanted = fresh.innerHTML;
          globalThis.dom.patchChildren(document.body, fresh);
          return [document.body.innerHTML, wanted];
        });
      },
      fc.sample(markup, { seed: 1, numRuns: 500 }),
    );
    for (const [shown, wanted] of results) assert.equal(shown, wanted);
  });

  it('keeps the focus and an open group while the groups around them come and go', async () => {
    const group = (key, text) => `<details data-key="${key}"><summary>${text}</summary></details>`;
    await page.setContent(group('gone', 'a') + group('kept', 'b'));
    await page.getByText('b').press('Enter');
    const focused = await page.evaluate(
      (html) => {
        globalThis.dom.patchChildren(document.body, Object.assign(document.createElement('div'), { innerHTML: html }));
        return document.activeElement.parentElement.outerHTML;
      },
      group('new', 'c') + group('kept', 'd'),
    );
    assert.equal(focused, '<details data-key="kept" open=""><summary>d</summary></details>');
  });
});
