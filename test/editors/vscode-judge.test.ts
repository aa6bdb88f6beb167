import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { skillText } from '../support/examples.js';
import { tempFolder } from '../support/folders.js';
import { closeStandIns, FINDING, KEY, REWRITE, standIn } from '../support/stand-in.js';
import { modelProvider } from './support/model-provider.js';
import { eventually } from './support/tools.js';
import { openWorkbench } from './support/workbench.js';

describe('the model judge in VS Code', () => {
  let code, page, panel, file, own, api, workspaces;
  let hangs = false;
  const lens = (text) => code.lenses.filter({ hasText: text });
  const total = async () => /\S+\/120/.exec(await lens(/judge\s\S+\/120/).innerText({ timeout: 5000 }))[0];

  before(async () => {
    own = await standIn((call) => hangs || call.answer({ findings: [FINDING] }));
    [api, workspaces] = [await standIn((call) => call.answer({ quote: REWRITE })), await standIn()];
    const theirs = {
      'skillgauge.judge.provider': 'openai',
      'skillgauge.judge.model': 'theirs',
      'skillgauge.judge.baseUrl': workspaces.url,
    };
    const workspace = tempFolder({
      'tide-tables/SKILL.md': skillText({}),
      '.vscode/settings.json': JSON.stringify(theirs),
    });
    file = path.join(workspace, 'tide-tables/SKILL.md');
    const settings = { 'skillgauge.judge.baseUrl': api.url, 'editor.wordWrap': 'on' };
    code = await openWorkbench({ workspace, file, settings, extensions: [modelProvider(own.url)] });
    ({ page, panel } = code);
    await code.lenses.first().waitFor();
    await code.command('Skillgauge: Show Scorecard');
  });
  afterEach(async function () {
    if (this.currentTest.state === 'failed') await code.keepScreenshot(this.currentTest.title);
  });
  after(() => code?.close().finally(closeStandIns));

  it("judges with the editor's own model, and shows it in lens and panel", async () => {
    assert.match(await total(), /^~/);
    await panel.getByRole('button', { name: 'Judge with a model' }).click();
    await code.pick('Reader');
    await lens('Judged by stand-in/reader').waitFor();
    await panel.getByText('Judged by stand-in/reader').waitFor();
    // VS Code paints a new row of lenses at once, and repaints the others a moment later.
    await eventually(async () => assert.match(await total(), /^\d/));
    assert.equal((await panel.locator('.figure').innerText()).replace(/\s/g, ''), await total());
    await code.editor.locator('.squiggly-info').first().waitFor({ state: 'attached' });
  });

  it('adjusts the judgment on an edit, and brings it back on undo', async () => {
    const judged = await total();
    await code.goTo(6, 14);
    await page.keyboard.type('!');
    await lens(new RegExp(`Adjusted.*${judged}`)).waitFor();
    await eventually(async () => assert.match(await total(), /^≈/));
    await panel.getByText(/^Adjusted/).waitFor();
    await panel.getByText(FINDING.message).waitFor();
    await page.keyboard.press('Control+Z');
    await lens('Judged by').waitFor();
    await eventually(async () => assert.equal(await total(), judged));
    assert.equal(own.calls.length, 1);
  });

  it('previews a rewrite before it is made', async () => {
    await panel.getByRole('button', { name: 'Rewrite…' }).click();
    const preview = page.locator('.bulk-edit-panel');
    await preview.locator('input.edit-checkbox').first().check();
    assert.doesNotMatch(await code.editor.innerText(), /each\send/);
    await preview.getByRole('button', { name: 'Apply' }).click();
    await code.saveUntil(() => assert.ok(fs.readFileSync(file, 'utf8').includes(REWRITE)));
  });

  it('can be cancelled', async () => {
    hangs = true;
    const cancel = page.locator('.notification-toast').getByRole('button', { name: 'Cancel' });
    // Twice: the second would be refused if the first were still under way.
    for (const calls of [2, 3]) {
      await lens('Judge again').click();
      await eventually(() => assert.equal(own.calls.length, calls));
      await cancel.click();
      await cancel.waitFor({ state: 'detached' });
    }
  });

  it("sends a key from secret storage to the user's endpoint, and nothing to the workspace's", async () => {
    await code.command('Skillgauge: Choose the Judging Model…');
    await code.pick('OpenAI');
    await page.getByText("The model's name").waitFor();
    await code.input.fill('remote');
    await page.keyboard.press('Enter');
    // At once, while the choice is still being saved.
    await code.command('Skillgauge: Set the API Key…');
    await page.getByText(`API key for ${api.url}`).waitFor();
    await code.input.fill(KEY);
    await page.keyboard.press('Enter');
    await lens('Judge again').click();
    await lens('Judged by remote').waitFor();
    assert.deepEqual([api.calls[0].headers.authorization, workspaces.calls], [`Bearer ${KEY}`, []]);
  });
});
