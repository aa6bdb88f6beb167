import assert from 'node:assert/strict';
import path from 'node:path';
import { read, skill, tempRepository } from '../support/cli.js';
import { PLAIN_TYPING } from './support/typing.js';
import { openWorkbench } from './support/workbench.js';

describe('a house rule in VS Code', () => {
  const [CONFIG, TIDES] = ['.skillgauge.yaml', 'skills/tides/SKILL.md'];
  const workspace = tempRepository({ [TIDES]: skill('tides'), [CONFIG]: 'rubric: judge\n' });
  let code;

  before(async () => {
    code = await openWorkbench({ workspace, file: path.join(workspace, TIDES), settings: PLAIN_TYPING });
  });
  afterEach(async function () {
    if (this.currentTest.state === 'failed') await code.keepScreenshot(this.currentTest.title);
  });
  after(() => code?.close());

  it('is underlined in an open skill before the config is saved, and has a fix', async () => {
    const { page } = code;
    await code.lenses.filter({ hasText: 'No problems' }).waitFor();
    await code.command('View: Keep Editor');
    await code.command('Go to File...');
    await code.pick(CONFIG);
    await page.locator(`.monaco-editor.focused[data-uri$="/${CONFIG}"]`).waitFor();
    await page.keyboard.press('Control+End');
    await page.keyboard.insertText(
      'houseRules: [{ id: undo, requireSection: Rollback, message: Say how to undo it. }]',
    );
    await code.openSkill('tides');
    await code.editor.locator('.squiggly-warning').waitFor();
    await code.hover('Tide tables', /Say how to undo it/);
    await code.clickText('Tide tables');
    await code.codeAction('Add a "Rollback" section');
    await code.saveUntil(() => assert.match(read(workspace, TIDES), /\n## Rollback\n/));
  });
});
