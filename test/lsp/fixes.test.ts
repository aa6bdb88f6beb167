import assert from 'node:assert/strict';
import { COMMANDS } from '../../shared/src/protocol.js';
import { closeEditors, startEditor } from '../support/lsp.js';
import { BUNDLED, CONFIG, HARBOURS, HARBOURS_TEXT, LINK, MISCASED, SKILL, skillWith } from './fixtures.js';

const FIX_ALL = 'source.fixAll.skillgauge';
const titled = (actions, pattern) => actions.find(({ title }) => pattern.test(title));

describe('the server: fixes', () => {
  afterEach(closeEditors);

  it('offers the fix first, with its edit and its diagnostic', async () => {
    const editor = await startEditor(MISCASED);
    editor.open(SKILL);
    const diagnostic = await editor.finding(SKILL, 'wrong-case-path');
    const [fix] = await editor.actionsAt(SKILL, 'Harb|ours');
    assert.deepEqual([fix.kind, fix.isPreferred, fix.diagnostics], ['quickfix', true, [diagnostic]]);
    editor.apply(fix.edit);
    assert.equal(editor.text(SKILL), BUNDLED[SKILL]);
  });

  it('offers commands to a client without action literals, and refuses one that has gone stale', async () => {
    const editor = await startEditor(MISCASED, { capabilities: { workspace: { applyEdit: true } } });
    editor.open(SKILL);
    const [{ edit, ...fix }] = await editor.actionsAt(SKILL, 'Harb|ours');
    assert.deepEqual(Object.keys(edit.changes), [editor.uri(SKILL)]);
    await editor.run(fix);
    assert.equal(editor.text(SKILL), BUNDLED[SKILL]);
    await assert.rejects(editor.run(fix), /has changed since/);
  });

  it('fixes all by changing only the faulty lines, and keeps CRLF', async () => {
    const sound = skillWith(`${LINK}\n\nKeep this line.\n\nAt Dover, read [this](references/harbours.md).`).replaceAll(
      '\n',
      '\r\n',
    );
    const editor = await startEditor({ ...BUNDLED, [SKILL]: sound.replaceAll('harbours', 'Harbours') });
    editor.open(SKILL);
    assert.ok(titled(await editor.actionsAt(SKILL, 'Harb|ours'), /^Apply all 2 safe fixes/));
    const actions = await editor.actionsAt(SKILL, '---', { only: ['source.fixAll'] });
    assert.deepEqual(
      actions.map(({ kind }) => kind),
      [FIX_ALL],
    );
    assert.equal(actions[0].edit.documentChanges[0].edits.length, 2);
    await editor.execute(COMMANDS.fixAll, { uri: editor.uri(SKILL) });
    assert.equal(editor.text(SKILL), sound);
    assert.deepEqual(await editor.actionsAt(SKILL, '---', { only: [FIX_ALL] }), []);
  });

  it('says so when asked to fix all and nothing has a safe fix', async () => {
    const editor = await startEditor(BUNDLED);
    editor.open(SKILL);
    await editor.execute(COMMANDS.fixAll, { uri: editor.uri(SKILL) });
    assert.match((await editor.next('window/showMessage')).message, /^Nothing in this file has a safe fix/);
  });

  it('fixes the first line of a bundled file whose byte-order mark the editor hides', async () => {
    const line = 'See [the skill](../Skill.md).\n';
    const editor = await startEditor({ ...BUNDLED, [HARBOURS]: `\uFEFF${line}` });
    editor.open(HARBOURS, line);
    assert.equal(editor.textIn(HARBOURS, (await editor.finding(HARBOURS, 'wrong-case-path')).range), '../Skill.md');
    await editor.execute(COMMANDS.fixAll, { uri: editor.uri(HARBOURS) });
    assert.equal(editor.text(HARBOURS), 'See [the skill](../SKILL.md).\n');
  });

  it('silences a finding on its line, in its file, or in a new config', async () => {
    const editor = await startEditor(MISCASED);
    editor.open(SKILL);
    for (const way of [/here$/, /in this file$/, /in the config$/]) {
      editor.change(SKILL, MISCASED[SKILL]);
      await editor.finding(SKILL, 'wrong-case-path');
      await editor.run(titled(await editor.actionsAt(SKILL, 'Harb|ours'), way));
      await editor.cleared(SKILL, 'wrong-case-path');
    }
    assert.match(editor.text(CONFIG), /^suppressions:\n {2}- skill: skills\/tide-tables\n {4}rule: wrong-case-path\n/);
  });

  it('creates a missing file and opens it, but overwrites none', async () => {
    const editor = await startEditor({ [SKILL]: skillWith(LINK) });
    editor.open(SKILL);
    await editor.finding(SKILL, 'missing-file');
    const create = titled(await editor.actionsAt(SKILL, 'harb|ours'), /^Create references\/harbours\.md$/);
    await editor.run(create);
    assert.equal(editor.text((await editor.next('window/showDocument')).uri), '# Harbours\n');
    await editor.cleared(SKILL, 'missing-file');
    editor.open(HARBOURS, HARBOURS_TEXT);
    editor.save(HARBOURS);
    await assert.rejects(editor.run(create), /harbours\.md already exists/);
    editor.close(HARBOURS);
    assert.equal(editor.text(HARBOURS), HARBOURS_TEXT);
  });
});
