// What a user does in a VS Code window, and what they see there.
import assert from 'node:assert/strict';
import path from 'node:path';
import type { Page } from 'playwright-core';
import { PROJECT } from '../../support/cli.js';
import { startCodeServer } from './code-server.js';
import { eventually, launchChromium } from './tools.js';

/** Opens a folder or a `.code-workspace` file, and one file in it. */
export async function openWorkbench({ workspace, file, settings = {}, trusted = true, view = {}, extensions = [] }) {
  const server = await startCodeServer({ settings, trusted, extensions });
  const browser = await launchChromium();
  const close = () => browser.close().finally(server.stop);
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, ...view });
    page.setDefaultTimeout(60_000);
    const query = new URLSearchParams({
      [workspace.endsWith('.code-workspace') ? 'workspace' : 'folder']: workspace,
      // Without the address in it, the file would be opened as a second document.
      payload: JSON.stringify([['openFile', `vscode-remote://${server.address}${file}`]]),
    });
    await page.goto(`http://${server.address}/?${query}`, { waitUntil: 'commit' });
    await page.locator('.monaco-workbench .view-line').first().waitFor({ timeout: 120_000 });
    return { ...workbenchIn(page), profile: server.profile, close };
  } catch (error) {
    await close();
    throw error;
  }
}

function workbenchIn(page: Page) {
  const editor = page.locator('.editor-group-container .editor-instance > .monaco-editor').first();
  const input = page.locator('.quick-input-widget .quick-input-box input');
  const rows = page.locator('.quick-input-list .monaco-list-row');

  /** Narrows the open quick pick with `typed`, and takes the row that has `shown` in it. */
  async function pick(typed: string, shown: string | RegExp = typed) {
    await input.fill(typed);
    await rows.filter({ hasText: shown }).first().click();
  }

  /** Starts again if the palette does not open, as from a webview that is loading, or closes too soon. */
  function command(title: string) {
    const row = rows.filter({ has: page.getByText(title, { exact: true }) }).first();
    return eventually(async () => {
      await page.keyboard.press('F1');
      await input.waitFor({ timeout: 5000 });
      // `fill` types, and would do so in the editor if that took the focus back just then.
      await input.evaluate((box: HTMLInputElement, text) => {
        box.value = text;
        box.dispatchEvent(new Event('input', { bubbles: true }));
      }, `>${title}`);
      await row.waitFor({ timeout: 10_000 });
      await row.click({ timeout: 10_000 });
    });
  }

  /** Where a piece of the editor's text is on the screen. */
  function pointAt(text: string) {
    return eventually(async () => {
      const point = await editor.evaluate(middleOfText, text);
      assert.ok(point, `The editor does not show "${text}".`);
      return point;
    });
  }

  async function clickText(text: string) {
    const { x, y } = await pointAt(text);
    await page.mouse.click(x, y);
  }

  /** The hover over a piece of text, once it says what is expected. */
  function hover(text: string, expected: RegExp) {
    return eventually(async () => {
      const { x, y } = await pointAt(text);
      await page.mouse.move(0, 0);
      await page.mouse.move(x, y, { steps: 3 });
      const shown = page.locator('.monaco-resizable-hover .monaco-hover:not(.hidden)').filter({ hasText: expected });
      return shown.first().innerText({ timeout: 5000 });
    });
  }

  /** Takes a code action at the cursor. */
  function codeAction(title: string | RegExp) {
    return eventually(async () => {
      await page.keyboard.press('Escape');
      await page.keyboard.press('Control+.');
      const actions = page.locator('.action-widget .monaco-list-row.action');
      await actions.filter({ hasText: title }).first().waitFor({ timeout: 5000 });
      // The menu ignores the mouse until it has moved, so walk there by keyboard.
      const focused = page.locator('.action-widget .monaco-list-row.focused').filter({ hasText: title });
      for (let left = await actions.count(); left > 0 && !(await focused.count()); left--)
        await page.keyboard.press('ArrowDown');
      await page.keyboard.press('Enter');
    });
  }

  /** Opens the SKILL.md in the folder of that name. */
  async function openSkill(name: string) {
    const file = `${name}/SKILL.md`;
    await command('Go to File...');
    await pick(file, new RegExp(`^SKILL\\.md.*${name}`));
    await page.locator(`.editor-instance > .monaco-editor.focused[data-uri$="/${file}"]`).waitFor();
  }

  async function goTo(line: number, column: number) {
    await editor.click({ position: { x: 200, y: 400 } });
    await page.keyboard.press('Control+G');
    await input.fill(`:${line}:${column}`);
    await rows.filter({ hasText: `line ${line}` }).waitFor();
    await page.keyboard.press('Enter');
  }

  /** Saves until the files are as `check` expects: an edit may still be on its way. */
  function saveUntil(check: () => void) {
    return eventually(async () => {
      await command('File: Save All Files');
      await eventually(check, 5000);
    });
  }

  function keepScreenshot(title: string) {
    return page.screenshot({ path: path.join(PROJECT, 'test-results', `${title.replace(/\W+/g, '-')}.png`) });
  }

  return {
    page,
    editor,
    input,
    rows,
    panel: page.frameLocator('iframe.webview.ready').frameLocator('#active-frame'),
    lenses: editor.locator('.codelens-decoration a'),
    status: page.locator('.statusbar-item[id="skillgauge.skillgauge.score"]'),
    pick,
    command,
    clickText,
    hover,
    codeAction,
    openSkill,
    goTo,
    saveUntil,
    keepScreenshot,
  };
}

/** Runs in the page. A line is cut into many text nodes, and its spaces do not break. */
function middleOfText(editor: Element, text: string) {
  for (const line of editor.querySelectorAll('.lines-content > .view-lines > .view-line')) {
    const start = line.textContent.replaceAll('\u00A0', ' ').indexOf(text);
    if (start < 0) continue;
    let offset = start + Math.floor(text.length / 2);
    const nodes = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
    while (nodes.nextNode() && offset >= (nodes.currentNode as Text).length)
      offset -= (nodes.currentNode as Text).length;
    const range = document.createRange();
    range.setStart(nodes.currentNode, offset);
    range.setEnd(nodes.currentNode, offset + 1);
    const { x, y, width, height } = range.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  }
  return undefined;
}
