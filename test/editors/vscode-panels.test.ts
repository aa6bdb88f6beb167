// One window, which starts with no skill in it. Each test goes on from where the one before it ended.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { commitAll, read, skill, tempRepository, withColon } from '../support/cli.js';
import { tempFolder } from '../support/folders.js';
import { closeStandIns, KEY, standIn } from '../support/stand-in.js';
import { eventually } from './support/tools.js';
import { openWorkbench } from './support/workbench.js';

/** Two errors, each with a fix, so that the second takes the place of the first. */
const twoFaults = (name) => withColon(skill(name)).replace('\n---\n', '\ncompatibility: Needs: jq\n---\n');
const SKILLS = {
  'anchors/SKILL.md': twoFaults('anchors'),
  'buoys/SKILL.md': twoFaults('buoys'),
  'charts/SKILL.md': twoFaults('charts'),
  'knots/SKILL.md': skill('knots'),
  'stub/SKILL.md': '---\nname: stub\n---\n',
};

describe('the panels in VS Code', () => {
  const workspace = tempRepository({ 'notes.txt': 'No skills yet.\n' });
  let code, page, panel;
  let refusesKeyFrom = Infinity;

  const skillRow = (name) => page.locator('.sidebar').getByRole('treeitem', { name: new RegExp(`/${name}/`) });
  const cardOf = (name) => panel.getByRole('heading', { name, exact: true }).waitFor();
  const fixButtons = () => panel.locator('[data-key=problems] button.fix');
  const focusedEditor = (file) => page.locator(`.editor-instance > .monaco-editor.focused[data-uri$="${file}"]`);
  const toasts = () => page.locator('.notification-toast');

  /** What each column shows: a file by its path, or the scorecard. */
  function columns() {
    return page
      .locator('.editor-group-container')
      .evaluateAll((groups) =>
        groups.map((group) =>
          group.querySelector('.tab.active')?.textContent.includes('Scorecard')
            ? 'scorecard'
            : group.querySelector('.editor-instance > .monaco-editor')?.dataset.uri,
        ),
      );
  }

  function isBesideScorecard(file) {
    return eventually(async () => {
      const shown = (await columns()).map((each) => each?.split(`${workspace}/`).at(-1));
      assert.deepEqual(new Set(shown), new Set([file, 'scorecard']));
      assert.equal(shown.length, 2);
    });
  }

  async function focusScorecard() {
    await panel.locator('h1').click();
    await page.locator('.editor-group-container.active .tab.active', { hasText: 'Scorecard' }).waitFor();
  }

  async function open(name) {
    await skillRow(name).click();
    await cardOf(name);
  }

  async function answer(prompt, text) {
    await page.locator('.quick-input-widget').getByText(prompt).waitFor();
    await code.input.fill(text);
    await page.keyboard.press('Enter');
  }

  async function saveReport(rubric, file) {
    await code.command('Skillgauge: Save a Report…');
    await page.getByPlaceholder('Which rubric').waitFor();
    await code.pick(rubric);
    await eventually(async () => assert.equal(await code.input.inputValue(), path.join(workspace, file)));
    await page.locator('.quick-input-widget').getByRole('button', { name: 'OK' }).click();
    await isBesideScorecard(file);
  }

  before(async () => {
    const api = await standIn((call, earlier) => (earlier < refusesKeyFrom ? call.answer() : call.fail(401, 'No.')));
    const settings = {
      'skillgauge.judge.provider': 'openai',
      'skillgauge.judge.model': 'reader',
      'skillgauge.judge.baseUrl': api.url,
    };
    code = await openWorkbench({ workspace, file: path.join(workspace, 'notes.txt'), settings });
    ({ page, panel } = code);
  });
  afterEach(async function () {
    if (this.currentTest.state !== 'failed') return;
    await code.keepScreenshot(this.currentTest.title);
    await page.keyboard.press('Escape');
  });
  after(() => code?.close().finally(closeStandIns));

  it('brings the Skills view when a folder of skills is moved into a window that had none', async () => {
    // Once the extension has looked and found nothing.
    await code.command('Developer: Show Running Extensions');
    await page.locator('.runtime-extensions-editor .name', { hasText: 'Skillgauge' }).waitFor();
    await code.command('View: Close Editor');
    // And once VS Code watches the folder: it never hears of what comes before that.
    await eventually(async () => {
      fs.mkdtempSync(path.join(workspace, 'seen-'));
      assert.ok(
        await page
          .locator('.sidebar')
          .getByRole('treeitem', { name: /^seen-/ })
          .count(),
      );
    });
    fs.renameSync(tempFolder(SKILLS), path.join(workspace, 'skills'));
    await page.locator('.activitybar').getByRole('tab', { name: 'Skills' }).click();
    await skillRow('anchors').click();
    await code.lenses.filter({ hasText: '/120' }).click();
    await cardOf('anchors');
    commitAll(workspace);
  });

  it('puts the focus in the editor after Fix, with nothing selected for the next key to replace', async () => {
    await fixButtons().first().click();
    await panel.locator('header').getByText('1 error').waitFor();
    await focusedEditor('anchors/SKILL.md').waitFor();
    assert.doesNotMatch(await page.locator('.statusbar').innerText(), /selected/);
  });

  it('drops the change since the last commit when a commit is made outside the editor', async () => {
    await fixButtons().first().click();
    await panel.getByText('No errors or warnings').waitFor();
    await code.saveUntil(() => assert.match(read(workspace, 'skills/anchors/SKILL.md'), /^compatibility: ["']/m));
    // The list is the last to hear of a save, so nothing else is on its way to the scorecard after this.
    fs.rmSync(path.join(workspace, 'skills/knots'), { recursive: true });
    await skillRow('knots').waitFor({ state: 'detached' });
    await panel.locator('.since').waitFor();
    commitAll(workspace);
    await panel.locator('.since').waitFor({ state: 'detached' });
  });

  it('opens the next skill beside the scorecard, though that has the focus', async () => {
    await focusScorecard();
    await skillRow('buoys').click();
    await isBesideScorecard('skills/buoys/SKILL.md');
    await cardOf('buoys');
  });

  it('takes a double click on Fix for one, also when another fix has slid under the pointer', async () => {
    const { x, y, width, height } = await fixButtons().first().boundingBox();
    await page.mouse.click(x + width / 2, y + height / 2);
    await panel.locator('header').getByText('1 error').waitFor();
    await fixButtons().first().hover();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    // The key shows where the focus is, and its effect comes after any that the click had.
    await page.keyboard.press('Control+End');
    await page.keyboard.type('## Moorings\n\nUse two lines.');
    await panel.locator('[data-key=tokens]').getByText('Moorings').waitFor();
    assert.equal(await fixButtons().count(), 1);
  });

  it('takes two presses of one Fix for one', async () => {
    await fixButtons().evaluate((button) => [button.click(), button.click()]);
    await panel.getByText('No errors or warnings').waitFor();
    await code.saveUntil(() => assert.match(read(workspace, 'skills/buoys/SKILL.md'), /^compatibility: ["']/m));
    assert.deepEqual(await toasts().allInnerTexts(), []);
  });

  it('makes a column for a skill when the scorecard is alone in the window', async () => {
    await code.command('View: Close All Editors in Group');
    await eventually(async () => assert.deepEqual(await columns(), ['scorecard']));
    // The save has mended the skill, so its row is about to move below those with errors.
    const topOf = async (name) => (await skillRow(name).boundingBox()).y;
    await eventually(async () => assert.ok((await topOf('buoys')) > (await topOf('charts'))));
    await skillRow('buoys').click();
    await isBesideScorecard('skills/buoys/SKILL.md');
  });

  it('shows the scorecard beside its own skill, when that was opened over it', async () => {
    await focusScorecard();
    // VS Code hands the focus back to a webview some time after the palette closes, and would take it from the skill.
    await eventually(async () => {
      await page.locator('.sidebar .monaco-list').click({ position: { x: 100, y: 400 } });
      assert.equal(await page.locator('.sidebar .monaco-list:focus-within').count(), 1);
    });
    await code.openSkill('charts');
    await code.command('Skillgauge: Show Scorecard');
    await isBesideScorecard('skills/charts/SKILL.md');
    await cardOf('charts');
  });

  it('goes from the list of lost points to a skill whose tab is hidden, beside the scorecard', async () => {
    await code.command('Go to File...');
    await code.pick('notes.txt');
    await isBesideScorecard('notes.txt');
    await focusScorecard();
    await code.command('Skillgauge: Show What to Fix First');
    await page.getByPlaceholder('Choose one to go to it').waitFor();
    await code.pick('line');
    await isBesideScorecard('skills/charts/SKILL.md');
  });

  it('saves one report after another, each beside the scorecard', async () => {
    await focusScorecard();
    await saveReport('evaluator', 'skill-evaluation-charts.md');
    await saveReport('audit', 'skill-audit-charts.md');
  });

  it('refuses a taken or unfinished name at the first prompt, and opens the new skill beside the scorecard', async () => {
    await focusScorecard();
    await code.command('Skillgauge: New Skill…');
    await answer('Its name', 'buoys');
    await answer('skills/buoys already exists', 'lights-');
    await answer('single hyphens', 'lights');
    await page.getByPlaceholder('What kind of skill').waitFor();
    await code.pick('mindset');
    await page.getByPlaceholder('Where does it go').waitFor();
    await code.pick('skills', 'has skills');
    await code.editor.locator('.snippet-placeholder').first().waitFor({ state: 'attached' });
    await isBesideScorecard('skills/lights/SKILL.md');
    await cardOf('lights');
  });

  it("keeps all skills' problems through the restart that a stored key brings", async () => {
    const unopened = page.locator('.markers-panel .monaco-list-row', { hasText: 'missing-description' });
    await open('anchors');
    await code.command('Skillgauge: Show Problems of All Skills');
    await page.getByPlaceholder('Filter (e.g.').fill('missing-description');
    await unopened.waitFor();
    await code.command('Skillgauge: Set the API Key…');
    await answer('API key for', KEY);
    await panel.getByRole('button', { name: 'Judge with a model' }).click();
    await panel.getByText('Judged by reader').waitFor();
    await unopened.waitFor();
    await page.locator('.sidebar').getByRole('button', { name: 'Show Problems of Open Skills Only' }).click();
    await unopened.waitFor({ state: 'detached' });
  });

  it('says why Judge All stopped and what it did judge, and offers the command that mends it', async () => {
    refusesKeyFrom = 2;
    await code.command('Skillgauge: Judge All Rubrics with a Model');
    const message = toasts().locator('.notification-list-item-message', { hasText: '401' });
    assert.match(
      await message.innerText(),
      /^\S+ did not accept the API key \(401\): No\. Only the judge and audit rubrics were judged, not evaluator or checklist\.$/,
    );
    assert.ok(await message.evaluate((text) => text.scrollWidth <= text.clientWidth), 'The message is cut short.');
    await toasts().getByRole('button', { name: 'Set the API Key…' }).click();
    await page.getByText('API key for').waitFor();
    await page.keyboard.press('Escape');
  });

  it('shows whole names in a narrow scorecard', async () => {
    await page.setViewportSize({ width: 900, height: 900 });
    await eventually(async () => assert.ok((await panel.locator('body').evaluate(() => innerWidth)) < 300));
    const cutShort = await panel
      .locator('html, .name:visible')
      .evaluateAll((all) => all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.textContent));
    assert.deepEqual(cutShort, []);
  });
});
