import assert from 'node:assert/strict';
import path from 'node:path';
import { RUBRIC_IDS } from '../../shared/src/ids.js';
import { COMMANDS, NOTIFICATIONS, REQUESTS } from '../../shared/src/protocol.js';
import { commitAll, git, tempRepository } from '../support/cli.js';
import { reportOf } from '../support/examples.js';
import { tempFolder, writeFiles } from '../support/folders.js';
import { closeEditors, Editor, startEditor } from '../support/lsp.js';
import { BUNDLED, HARBOURS, HARBOURS_TEXT, SECRET, SKILL, skillWith } from './fixtures.js';

const cardOf = (editor, file = SKILL) => editor.request(REQUESTS.scorecard, { uri: editor.uri(file) });

describe('the server: scorecard and reports', () => {
  afterEach(closeEditors);

  it('gives the five rubrics, the hosts and the tokens, also for an unopened skill by one of its files', async () => {
    const editor = await startEditor({ ...BUNDLED, 'README.md': '' });
    const card = await cardOf(editor, HARBOURS);
    assert.deepEqual([card.uri, card.version, card.name], [editor.uri(SKILL), null, 'tide-tables']);
    const { scores, fixFirst, hosts, tokens } = card.result;
    assert.deepEqual(
      Object.entries(scores).map(([id, { change }]) => [id, change]),
      RUBRIC_IDS.map((id) => [id, undefined]),
    );
    const report = reportOf({ text: BUNDLED[SKILL], files: { 'references/harbours.md': HARBOURS_TEXT } });
    assert.ok(fixFirst.length > 0);
    assert.deepEqual(
      fixFirst.map(({ kind, text }) => [kind, text]),
      report.advice().map(({ kind, text }) => [kind, text]),
    );
    const losses = scores.judge.dimensions.flatMap(({ evidence }) => evidence);
    assert.equal(Math.round(losses.reduce((lost, { points }) => lost - points, 0)), card.total.max - card.total.score);
    assert.deepEqual(card.total.range, report.score().range);
    assert.match(hosts.codex.description, /^Finds safe launch windows/);
    assert.deepEqual(
      [...tokens.sections, ...tokens.files].map(({ label }) => label),
      ['Tide tables', 'references/harbours.md'],
    );
    assert.equal(await cardOf(editor, 'README.md'), null);
  });

  it('shows the change since the last commit', async () => {
    const editor = await startEditor(BUNDLED);
    git(editor.folder, 'init');
    commitAll(editor.folder);
    editor.open(SKILL);
    const before = await cardOf(editor);
    assert.equal(before.result.scores.judge.change, 0);
    editor.change(SKILL, 'Do the thing.');
    const after = await cardOf(editor);
    assert.ok(after.total.score < before.total.score);
    assert.equal(after.result.scores.judge.change, after.total.score - before.total.score);
  });

  it('says when a commit is made, also in a linked worktree whose top is above the workspace', async () => {
    const top = path.join(tempFolder(), 'linked');
    git(tempRepository({ [`inner/${SKILL}`]: BUNDLED[SKILL] }), 'worktree', 'add', top);
    writeFiles(top, { [`inner/${SKILL}`]: 'Do the thing.' });
    const editor = new Editor(path.join(top, 'inner'), { initializationOptions: { richClient: true } });
    await editor.initialize();
    await editor.next(NOTIFICATIONS.skillsChanged);
    assert.ok((await cardOf(editor)).result.scores.judge.change < 0);
    editor.received.length = 0;
    commitAll(top);
    await editor.next(NOTIFICATIONS.skillsChanged);
    assert.equal((await cardOf(editor)).result.scores.judge.change, 0);
  });

  it('applies the fix that it gives for a loss', async () => {
    const editor = await startEditor({ ...BUNDLED, [SKILL]: BUNDLED[SKILL].replace('harbours', 'harbors') });
    editor.open(SKILL);
    const { location, applyFix } = (await cardOf(editor)).result.fixFirst.find(({ rule }) => rule === 'missing-file');
    assert.equal(editor.textIn(SKILL, location.range), 'references/harbors.md');
    await editor.execute(COMMANDS.applyFix, applyFix);
    assert.equal(editor.text(SKILL), BUNDLED[SKILL]);
  });

  it('lists the errors, with their fixes', async () => {
    const editor = await startEditor({ [SKILL]: skillWith('', 'compatibility: Needs: jq') });
    editor.open(SKILL);
    const { rule, applyFix } = (await cardOf(editor)).result.findings.find(({ severity }) => severity === 'error');
    assert.equal(rule, 'unquoted-colon');
    await editor.execute(COMMANDS.applyFix, applyFix);
    assert.match((await cardOf(editor)).html, /No errors or warnings/);
  });

  it("keeps a skill's text from becoming markup", async () => {
    const markup = '"><img src=x>';
    const editor = await startEditor({
      [SKILL]: skillWith(`## ${markup}\n\nSee [it](<a"b.md>).`, `name: '${markup}'`),
    });
    const { html } = await cardOf(editor);
    assert.match(html, /<h1>&quot;&gt;&lt;img/);
    assert.doesNotMatch(html, /<img|a"b/);
  });

  it('holds no secret', async () => {
    const text = skillWith(
      `## Use ${SECRET}\n\nAlways send ${SECRET}.`,
      `name: ${SECRET}\ndescription: Uses ${SECRET}.`,
    );
    const editor = await startEditor({ [SKILL]: text });
    editor.open(SKILL);
    const uri = editor.uri(SKILL);
    const reports = await Promise.all(RUBRIC_IDS.map((rubric) => editor.execute(COMMANDS.report, { uri, rubric })));
    const symbols = [
      await editor.request('workspace/symbol', { query: '' }),
      await editor.ask('documentSymbol', SKILL),
    ];
    assert.ok(!JSON.stringify([await cardOf(editor), reports, symbols, editor.received]).includes(SECRET.slice(4, 20)));
  });

  it('writes a rubric’s report under its own file name', async () => {
    const editor = await startEditor(BUNDLED);
    const { fileName, markdown } = await editor.execute(COMMANDS.report, {
      uri: editor.uri(SKILL),
      rubric: 'evaluator',
    });
    assert.equal(fileName, 'skill-evaluation-tide-tables.md');
    assert.match(markdown, /^# .*tide-tables/m);
  });

  it('makes a new skill from a template, but not over another or under a bad name', async () => {
    const editor = await startEditor(BUNDLED);
    const { templates } = await editor.request(REQUESTS.choices);
    const create = (name) =>
      editor.execute(COMMANDS.newSkill, { parent: editor.uri('skills'), name, template: templates[1].id });
    assert.match(editor.text((await create('knots')).uri), /^---\nname: knots\n/);
    assert.equal((await editor.next('window/showDocument')).uri, editor.uri('skills/knots/SKILL.md'));
    await assert.rejects(create('tide-tables'), /already exists/);
    await assert.rejects(create('../Knots'), /lower-case letters/);
  });
});
