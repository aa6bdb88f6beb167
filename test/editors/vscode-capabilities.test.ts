import assert from 'node:assert/strict';
import path from 'node:path';
import { HOSTILE, LOGBOOK } from '../support/capabilities.js';
import { tempRepository } from '../support/cli.js';
import { eventually } from './support/tools.js';
import { openWorkbench } from './support/workbench.js';

describe('what a skill can do, in VS Code', () => {
  const workspace = tempRepository(HOSTILE);
  let code;
  const lens = (text) => code.lenses.filter({ hasText: text });

  before(async () => {
    code = await openWorkbench({ workspace, file: path.join(workspace, LOGBOOK) });
  });
  afterEach(async function () {
    if (this.currentTest.state === 'failed') await code.keepScreenshot(this.currentTest.title);
  });
  after(() => code?.close());

  it('has a lens beside the requests, which opens the list, whose rows lead to their places', async () => {
    await lens('Follows remote text').waitFor();
    // A lens has no box while VS Code repaints its row.
    const topOf = async (text) => (await lens(text).boundingBox()).y;
    await eventually(async () => assert.equal(await topOf('Follows remote text'), await topOf('Add a request')));
    await lens('Follows remote text').click();
    const row = code.panel.getByRole('button', { name: 'Sends data to drop.wreckers.example (unasked)' });
    await row.waitFor();
    await row.click();
    await code.editor.locator('.view-line', { hasText: 'requests.post' }).waitFor();
  });
});
