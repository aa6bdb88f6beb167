// Typing and refactoring, where VS Code's own behaviour decides the outcome.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { git } from '../support/cli.js';
import { skillText, SOUND_BODY } from '../support/examples.js';
import { link, tempFolder } from '../support/folders.js';
import { eventually } from './support/tools.js';
import { PLAIN_TYPING, typeAsAuthor } from './support/typing.js';
import { openWorkbench } from './support/workbench.js';

const CODE = [
  '```json\n{\n  "ports": [\n    {\n      "fee": "US$\n```',
  '```bash\ngrep -v ^$\necho ${DIR}\necho $A\ncd scripts/\nsh scripts/run\ncalls[0](\n```',
  'The scripts are in scripts/\nSee [the notes](#\n## Examples\n## Work',
].join('\n\n');
const TYPED = `---\nname: typed\nlicense: Apache\nuser-invocable: true\nallowed-tools: Read, Web\n---\n\n${CODE}\nUse $ARGUMENTS\nEnd.`;
const named = (name, lines = '') => skillText({ header: `name: ${name}`, body: `${SOUND_BODY}\n\n${lines}` });
const FILES = {
  'README.md': 'See [the tides](.agents/skills/tides/SKILL.md).\n',
  '.skillgauge.yaml': 'suppressions:\n  - { skill: .agents/skills/tides, rule: teaches-basics, reason: Ours. }\n',
  '.agents/skills/tides/SKILL.md': named('tides', 'For a minor port, read [the corrections](harbours.md).'),
  '.agents/skills/tides/harbours.md': '# Harbours\n',
  'skills/typed/SKILL.md': '',
  'skills/typed/notes.md': '',
  'skills/typed/scripts/run.sh': '',
  'skills/knots/SKILL.md': named(
    'knots',
    'Read [one](README.md) and [two](loops.md).\n\n```text\napp\n└── README.md\n```\n\n## Loads\n\nSee [deep](references/deep.md) for $ARGUMENTS.',
  ),
  'skills/knots/README.md': '# Knots\n',
  'skills/knots/loops.md': '# Loops\n',
  'skills/knots/references/deep.md': 'See [loops](../loops.md).\n',
  'skills/silent/SKILL.md': named('silent', 'Read [it](gone.md).\n\nSee [this](#nowhere).'),
  'skills/lower/skill.md': named('lower'),
  'skills/marked/SKILL.md': `\uFEFF${named('marked')}`,
};

describe('VS Code while an author types and refactors', () => {
  const folder = tempFolder(FILES);
  const read = (file) => fs.readFileSync(path.join(folder, file), 'utf8');
  const list = (place) => fs.readdirSync(path.join(folder, place));
  let code, page;

  const toast = (text) => page.locator('.notification-list-item', { hasText: text }).waitFor();
  const allSaved = () => eventually(async () => assert.equal(await page.locator('.tab.dirty').count(), 0));
  const hasFocus = (file) => page.locator(`.editor-instance > .monaco-editor.focused[data-uri$="/${file}"]`).waitFor();
  async function open(file) {
    await code.command('Go to File...');
    // Until the search ends, the list has only files that were open before.
    await code.pick(path.join(folder, file), path.basename(file) + path.dirname(file));
    await hasFocus(file);
  }
  async function rename(piece, newName) {
    await code.lenses.first().waitFor();
    await code.clickText(piece);
    await page.keyboard.press('F2');
    await page.locator('.rename-box input:focus').fill(newName);
    await page.keyboard.press('Enter');
  }
  const explorerRow = (name) => page.locator('.explorer-folders-view').getByRole('treeitem', { name, exact: true });

  before(async () => {
    git(folder, 'init');
    link(folder, '.claude/skills/tides', '../../.agents/skills/tides');
    const settings = { ...PLAIN_TYPING, 'explorer.confirmDelete': false, 'files.enableTrash': false };
    code = await openWorkbench({ workspace: folder, file: path.join(folder, 'skills/typed/SKILL.md'), settings });
    ({ page } = code);
    await code.status.waitFor();
  });
  afterEach(async function () {
    if (this.currentTest.state !== 'failed') return;
    await code.keepScreenshot(this.currentTest.title);
    await page.keyboard.press('Escape');
  });
  after(() => code?.close());

  for (const [file, text] of [
    ['skills/typed/SKILL.md', TYPED],
    ['skills/typed/notes.md', CODE.replace('](#', '](#)')],
  ])
    it(`writes just what is typed in ${path.basename(file)}`, async () => {
      await open(file);
      await typeAsAuthor(page, text);
      await page.keyboard.press('Control+S');
      await allSaved();
      assert.equal(read(file), text);
    });

  it('opens a list for a variable that is plainly begun, and Tab takes it', async () => {
    await open('skills/typed/SKILL.md');
    await page.keyboard.type(' ${CLAUDE_SK');
    await page.locator('.suggest-widget.visible', { hasText: 'CLAUDE_SKILL_DIR' }).waitFor();
    await page.keyboard.press('Tab');
    await code.saveUntil(() => assert.match(read('skills/typed/SKILL.md'), / \$\{CLAUDE_SKILL_DIR\}$/));
  });

  // On a busy machine, no pause is sure to be long enough for a list to open.
  it('takes Enter for a new line while a list is open', async () => {
    await open('skills/typed/SKILL.md');
    await page.keyboard.press('Control+End');
    await page.keyboard.type(' $ARG');
    // On a busy machine the keys can overtake the list, so the word is typed until it has come.
    await eventually(async () => {
      for (let left = '$ARG'.length; left > 0; left--) await page.keyboard.press('Backspace');
      await page.keyboard.type('$ARG', { delay: 100 });
      await page.locator('.suggest-widget.visible', { hasText: '$ARGUMENTS' }).waitFor({ timeout: 5000 });
    });
    await page.keyboard.press('Enter');
    await code.saveUntil(() => assert.match(read('skills/typed/SKILL.md'), / \$ARG\n$/));
  });

  it('shows a refused rename, and changes nothing', async () => {
    await open('skills/knots/SKILL.md');
    await rename('loops.md', 'README.md');
    await toast('README.md already exists');
    await rename('loops.md', '../loops.md');
    await toast("within the skill's folder");
    await allSaved();
    for (const file of ['SKILL.md', 'references/deep.md'])
      assert.equal(read(`skills/knots/${file}`), FILES[`skills/knots/${file}`]);
    assert.deepEqual(list('skills/knots'), ['README.md', 'SKILL.md', 'loops.md', 'references']);
  });

  it('refuses to extract what a host fills in', async () => {
    await code.clickText('## Loads');
    await code.codeAction(/^Extract/);
    await toast(/^Nothing was extracted: a host fills in \$ARGUMENTS/);
    assert.equal(await page.locator('.notification-list-item', { hasText: '$ARGUMENTS' }).count(), 1);
    await code.command('Notifications: Clear All Notifications');
  });

  it('rewrites the links of a file that moves just once, and saves them', async () => {
    await rename('references/deep.md', 'references/old/deep.md');
    await eventually(() => assert.equal(read('skills/knots/references/old/deep.md'), 'See [loops](../../loops.md).\n'));
    await allSaved();
  });

  it('puts a doubtful mention in the preview, unticked', async () => {
    await rename('(README.md)', 'GUIDE.md');
    const doubtful = page.locator('.bulk-edit-panel .monaco-list-row', { hasText: '└── ' });
    assert.equal(await doubtful.locator('input').isChecked(), false);
    await page.locator('.bulk-edit-panel').getByRole('button', { name: 'Apply' }).click();
    await eventually(() => assert.match(read('skills/knots/SKILL.md'), /\(GUIDE\.md\).*└── README\.md/s));
    assert.ok(list('skills/knots').includes('GUIDE.md'));
  });

  it('renames a skill from the side of its link, and leaves nothing behind or unsaved', async () => {
    await open('.claude/skills/tides/SKILL.md');
    await rename(': tides', 'sea-levels');
    await eventually(() => assert.match(read('.claude/skills/sea-levels/SKILL.md'), /^name: sea-levels$/m));
    await allSaved();
    assert.deepEqual([list('.agents/skills'), list('.claude/skills')], [['sea-levels'], ['sea-levels']]);
    for (const file of ['README.md', '.skillgauge.yaml'])
      assert.equal(read(file), FILES[file].replace('/tides', '/sea-levels'));
  });

  it('renames it from its own side, keeps the focus, and then notices a file deleted in the Explorer', async () => {
    await code.command('View: Close All Editors');
    await open('.agents/skills/sea-levels/SKILL.md');
    await rename(': sea-levels', 'ebb');
    await eventually(() => assert.match(read('.claude/skills/ebb/SKILL.md'), /^name: ebb$/m));
    await allSaved();
    await hasFocus('.agents/skills/ebb/SKILL.md');
    await code.command('File: Reveal Active File in Explorer View');
    await explorerRow('harbours.md').first().click({ button: 'right' });
    await page.keyboard.press('Escape');
    await page.keyboard.press('Delete');
    await code.editor.locator('.squiggly-error').first().waitFor({ state: 'attached' });
  });

  it('follows and saves a rename made in the Explorer', async () => {
    await explorerRow('ebb').first().click();
    await page.keyboard.press('F2');
    await page.locator('.explorer-folders-view input').fill('flood');
    await page.keyboard.press('Enter');
    await page.locator('.monaco-dialog-box').getByRole('button', { name: 'OK' }).click();
    await eventually(() => assert.match(read('.claude/skills/flood/SKILL.md'), /^name: flood$/m));
    await allSaved();
  });

  it('saves the config after each finding that is silenced there', async () => {
    await open('skills/silent/SKILL.md');
    for (const [piece, rule] of [
      ['gone.md', 'missing-file'],
      ['#nowhere', 'missing-anchor'],
    ]) {
      await code.clickText(piece);
      await code.codeAction(new RegExp(`${rule}.*in the config`));
      await eventually(() => assert.ok(read('.skillgauge.yaml').includes(rule)));
    }
  });

  it('renames skill.md from the scorecard', async () => {
    await open('skills/lower/skill.md');
    await code.command('Skillgauge: Show Scorecard');
    await code.panel.locator('button.fix[title*=Rename]').first().click();
    await eventually(() => assert.deepEqual(list('skills/lower'), ['SKILL.md']));
    await code.panel.locator('header').getByText('Loads in 9 of 9 hosts').waitFor();
    await hasFocus('skills/lower/SKILL.md');
  });

  it('removes a byte-order mark from the scorecard, and saving does not bring it back', async () => {
    await code.clickText('# Tide tables');
    await open('skills/marked/SKILL.md');
    await page.keyboard.press('Control+End');
    await page.keyboard.type('One.');
    await code.panel.locator('button.fix[title*=byte-order]').first().click();
    await page.locator('.statusbar-item').getByText('UTF-8', { exact: true }).waitFor();
    await code.clickText('One.');
    await page.keyboard.press('End');
    await page.keyboard.type(' Two.');
    await code.saveUntil(() => assert.equal(read('skills/marked/SKILL.md'), `${named('marked')}One. Two.`));
  });
});
