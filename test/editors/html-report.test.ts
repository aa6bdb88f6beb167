import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { commitAll, git, CLI } from '../support/cli.js';
import { skillText } from '../support/examples.js';
import { tempFolder, writeFiles } from '../support/folders.js';
import { launchChromium } from './support/tools.js';

const MARKUP = `</script><!--<img src=x onerror="document.title='ran'"><b>bold</b>`;
const steps = (count) => Array.from({ length: count }, (_, step) => `${step + 1}. Read gauge ${step}.`).join('\n');

describe('the HTML report in Chromium', () => {
  const folder = tempFolder({
    'tide-10/SKILL.md': skillText({ header: 'name: tide-10', body: steps(400) }),
    'tide-9/SKILL.md': skillText({ header: 'name: tide-9', body: steps(40) }),
    '<i>markup/SKILL.md': skillText({ header: `name: ${JSON.stringify(MARKUP)}`, body: `[${MARKUP}](gone.md)` }),
  });
  const trouble: string[] = [];
  let browser, page;

  async function show(...asked: string[]) {
    const args = [CLI, 'score', ...asked, '--format', 'html', '--out', 'report.html', '--no-cache'];
    const { status, stderr } = spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });
    assert.equal(status, 0, stderr);
    await page.goto(pathToFileURL(path.join(folder, 'report.html')).href);
  }
  const names = () => page.locator('tbody tr:visible button').allTextContents();
  const sortBy = (column) => page.locator('thead').getByRole('button', { name: column }).click();

  before(async () => {
    browser = await launchChromium();
    page = await browser.newPage();
    page.on('console', (message) => trouble.push(message.text()));
    page.on('pageerror', (error) => trouble.push(error.message));
    page.on('request', (request) => request.url().endsWith('/report.html') || trouble.push(request.url()));
    await show('.');
  });
  beforeEach(() => page.reload());
  afterEach(() => assert.deepEqual(trouble, [], 'It loads nothing, and breaks none of its own policy.'));
  after(() => browser?.close());

  it('sorts numbers as numbers, both ways', async () => {
    await sortBy('Tokens');
    assert.deepEqual(await names(), ['tide-10', 'tide-9', MARKUP]);
    await sortBy('Tokens');
    assert.deepEqual(await names(), [MARKUP, 'tide-9', 'tide-10']);
    assert.equal(await page.locator('th[aria-sort=ascending]').innerText(), 'Tokens');
  });

  it('sorts names as people count', async () => {
    await sortBy('Skill');
    await sortBy('Skill');
    assert.deepEqual(await names(), ['tide-10', 'tide-9', MARKUP]);
  });

  it('filters by name, by severity and by a rule in the chart', async () => {
    await page.getByRole('searchbox').fill('TIDE-9');
    assert.deepEqual(await names(), ['tide-9']);
    assert.equal(await page.locator('output').innerText(), '1 of 3');
    await page.getByRole('searchbox').fill('');
    await page.getByRole('combobox').selectOption('With errors');
    assert.deepEqual(await names(), [MARKUP]);
    await page.getByRole('combobox').selectOption('All skills');
    assert.equal((await names()).length, 3);
    await page.locator('.charts').getByRole('button', { name: 'invalid-name' }).click();
    assert.deepEqual(await names(), [MARKUP]);
  });

  it('opens a scorecard by keyboard, and shows a name that is markup as text', async () => {
    await page.getByRole('button', { name: MARKUP }).press('Enter');
    const card = page.getByRole('dialog');
    assert.equal(await card.locator('h1').innerText(), MARKUP);
    assert.match(await card.innerText(), /<i>markup\/SKILL\.md[^]*Problems[^]*Knowledge Delta[^]*Copilot CLI/);
    assert.equal(await page.locator('img, i, b:text-is("bold")').count(), 0);
    await page.keyboard.press('Escape');
    assert.equal(await card.count(), 0);
  });

  it('follows the dark scheme', async () => {
    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    const light = await background();
    await page.emulateMedia({ colorScheme: 'dark' });
    assert.notEqual(await background(), light);
  });

  it('fits every width of window, with room for the names, whichever rubric leads', async () => {
    const overflowing = () =>
      page
        .locator('html, dialog[open], :is(th, td, .name):visible')
        .evaluateAll((all) => all.filter((each) => each.scrollWidth > each.clientWidth).map(({ tagName }) => tagName));
    for (const rubric of ['evaluator', 'judge']) {
      await show('.', '--rubric', rubric);
      for (const width of [320, 400, 700, 901, 1100, 1241, 1400]) {
        await page.setViewportSize({ width, height: 2400 });
        assert.deepEqual(await overflowing(), [], `${rubric} at ${width}`);
        assert.ok((await page.locator('td').first().boundingBox()).width >= 150, `${rubric} at ${width}`);
        await page.getByRole('button', { name: 'tide-9' }).click();
        assert.deepEqual(await overflowing(), [], `a scorecard by ${rubric} at ${width}`);
        await page.keyboard.press('Escape');
      }
    }
  });

  it('counts no trouble with a host for a skill that is manual on purpose', async () => {
    const manual = (name, more = '') => skillText({ header: `name: ${name}\ndisable-model-invocation: true${more}` });
    const others = tempFolder({
      'deploy/SKILL.md': manual('deploy'),
      'release/SKILL.md': manual('release'),
      'blank/SKILL.md': manual('blank', '\ndescription:'),
    });
    await show(others, '--host', 'pi,vscode');
    const rows = page.locator('.charts section', { hasText: 'Hosts' }).locator('.row');
    assert.deepEqual(await rows.allTextContents(), ['VS Code1', 'pi1']);
    assert.deepEqual(await rows.locator('progress').evaluateAll((bars) => bars.map((bar) => bar.className)), [
      'fair',
      'poor',
    ]);
    await page.getByRole('button', { name: 'deploy' }).click();
    assert.equal(await page.locator('.host .plain', { hasText: 'Hidden on purpose' }).count(), 5);
  });

  it('shows a single skill as its scorecard', async () => {
    await show('<i>markup');
    assert.equal(await page.title(), `Skillgauge: ${MARKUP}`);
    assert.equal(await page.locator('main h1').innerText(), MARKUP);
  });

  it('shows what a change did, in changed mode', async () => {
    git(folder, 'init');
    commitAll(folder);
    fs.rmSync(path.join(folder, 'tide-10'), { recursive: true });
    writeFiles(folder, { 'tide-9/SKILL.md': '# No frontmatter\n', 'tide-tables/SKILL.md': skillText({}) });
    await show('--changed', '--base', 'HEAD');
    assert.deepEqual(await names(), ['tide-9', 'tide-tables']);
    assert.match((await page.locator('td:nth-child(3)').allTextContents()).join(' '), /^-\d+ new$/);
    assert.match(await page.locator('.notes').innerText(), /Removed: tide-10/);
  });
});
