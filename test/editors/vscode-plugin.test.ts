import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { read, tempRepository } from '../support/cli.js';
import { HARBOUR, KNOTS, MANIFEST, PILOT, SAIL } from '../support/plugins.js';
import { eventually } from './support/tools.js';
import { PLAIN_TYPING } from './support/typing.js';
import { openWorkbench } from './support/workbench.js';

const [MOOR, READER] = ['harbour/commands/moor.md', 'harbour/agents/chart-reader.md'];

describe('a plugin in VS Code', () => {
  const workspace = tempRepository({
    ...HARBOUR,
    [MOOR]: 'Ask `chart-reader` first.\n',
    [READER]: HARBOUR[PILOT].replace('pilot', 'chart-reader'),
  });
  let code, page;

  async function open(file) {
    await code.command('Go to File...');
    await code.pick(path.join(workspace, file), path.basename(file) + path.dirname(file));
    await page.locator(`.editor-instance > .monaco-editor.focused[data-uri$="/${file}"]`).waitFor();
  }
  const lens = (text) => code.lenses.filter({ hasText: text }).waitFor();

  before(async () => {
    code = await openWorkbench({ workspace, file: path.join(workspace, KNOTS), settings: PLAIN_TYPING });
    ({ page } = code);
  });
  afterEach(async function () {
    if (this.currentTest.state === 'failed') await code.keepScreenshot(this.currentTest.title);
  });
  after(() => code?.close());

  it("underlines a path that is broken in plugin.json, and changes the skill's hosts before a save", async () => {
    await lens('Loads in 9 of 9 hosts');
    await open(MANIFEST);
    await code.goTo(3, 22);
    await page.keyboard.press('Backspace');
    await code.editor.locator('.squiggly-error').waitFor();
    await code.hover('./extra', /does not exist, so Claude Code loads the plugin without it/);
    await open(KNOTS);
    await lens('Loads in 6 of 9 hosts');
    await open(MANIFEST);
    await code.clickText('./extra');
    await code.codeAction('Write "./extras"');
    await code.editor.locator('.squiggly-error').waitFor({ state: 'detached' });
  });

  it('underlines the bare name of an agent once its file is deleted', async () => {
    await open(MOOR);
    fs.rmSync(path.join(workspace, READER));
    await code.editor.locator('.squiggly-warning').waitFor();
    await code.hover('chart-reader', /Git shows that the agent "chart-reader" was deleted or renamed/);
  });

  it('renames a skill that a command names', async () => {
    await open('harbour/skills/tide-tables/SKILL.md');
    await lens('Loads in');
    await code.clickText('tide-tables');
    await page.keyboard.press('F2');
    await page.locator('.rename-box input:focus').fill('high-water');
    await page.keyboard.press('Enter');
    await eventually(async () => {
      assert.match(read(workspace, SAIL), /`harbour:high-water` skill/);
      assert.match(read(workspace, 'harbour/skills/high-water/SKILL.md'), /^name: high-water$/m);
    });
  });
});
