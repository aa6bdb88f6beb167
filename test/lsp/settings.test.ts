import assert from 'node:assert/strict';
import { REQUESTS } from '../../shared/src/protocol.js';
import { writeFiles } from '../support/folders.js';
import { closeEditors, startEditor } from '../support/lsp.js';
import { BUNDLED, CONFIG, MISCASED, SKILL, skillWith } from './fixtures.js';

const leader = async (editor, file = SKILL) => (await editor.lensTitles(file))[2]?.split(' ')[0];

describe('the server: settings and config', () => {
  afterEach(closeEditors);

  it('lets the editor’s settings beat the config, and what is unset yield to it', async () => {
    const editor = await startEditor({ ...BUNDLED, [CONFIG]: 'rubric: audit\nhosts: [pi]\n' });
    const choose = async (settings) => {
      editor.options = { settings: () => settings };
      editor.received.length = 0;
      editor.notify('workspace/didChangeConfiguration', { settings: null });
      await editor.next('workspace/configuration');
      await editor.next('workspace/codeLens/refresh');
      const { result } = await editor.request(REQUESTS.scorecard, { uri: editor.uri(SKILL) });
      return [await leader(editor), ...result.targets];
    };
    editor.open(SKILL);
    assert.equal(await leader(editor), 'audit');
    assert.deepEqual(await choose({ rubric: 'metrics', hosts: ['codex'] }), ['metrics', 'codex']);
    assert.deepEqual(await choose({ rubric: '', hosts: ['no-such-host'] }), ['audit', 'pi']);
    assert.deepEqual(await choose({ codeLens: false }), [undefined, 'pi']);
  });

  it('asks for settings folder by folder', async () => {
    const settings = (scope) => ({ rubric: scope?.endsWith('/b') ? 'metrics' : 'audit' });
    const files = { [`a/${SKILL}`]: skillWith(), [`b/${SKILL}`]: skillWith() };
    const editor = await startEditor(files, { roots: ['a', 'b'], settings });
    await editor.next('workspace/configuration');
    await editor.request('workspace/symbol', { query: '' });
    assert.deepEqual([await leader(editor, `a/${SKILL}`), await leader(editor, `b/${SKILL}`)], ['audit', 'metrics']);
  });

  it('hides a secret that a bad config holds', async () => {
    const secret = `ghp_${'Zq7Lm2Xc9Rv4'.repeat(3)}`;
    const editor = await startEditor({ [CONFIG]: `rubric: ${secret}\n` });
    editor.open(CONFIG);
    assert.match((await editor.finding(CONFIG, 'invalid-config')).message, /^Unknown rubric "(?!.*Zq7Lm2Xc9Rv4)/);
  });

  it('marks a bad config and goes on with the defaults, then follows its buffer', async () => {
    const editor = await startEditor({ ...MISCASED, [CONFIG]: 'rubric: metrcs\nrules:\n  wrong-case-path: off\n' });
    editor.open(SKILL);
    const { message, range } = await editor.finding(CONFIG, 'invalid-config');
    assert.equal(editor.textIn(CONFIG, range), 'metrcs');
    assert.match(message, /metrics/);
    await editor.finding(SKILL, 'wrong-case-path');
    editor.open(CONFIG);
    editor.replace(CONFIG, 'metrcs', 'metrics');
    assert.deepEqual(await editor.diagnostics(CONFIG), []);
    await editor.cleared(SKILL, 'wrong-case-path');
    assert.equal(await leader(editor), 'metrics');
  });

  it('notices a new config on disk, and keeps quiet about a skill that it ignores', async () => {
    const editor = await startEditor(MISCASED);
    editor.open(SKILL);
    await editor.finding(SKILL, 'wrong-case-path');
    writeFiles(editor.folder, { [CONFIG]: 'ignore: [skills/tide-tables]\n' });
    editor.watched(CONFIG);
    await editor.diagnostics(SKILL, (codes) => codes.length === 0);
    assert.deepEqual([await editor.lensTitles(SKILL), await editor.request(REQUESTS.skills)], [[], []]);
  });

  it('notices a changed config on save, where nothing is watched', async () => {
    const editor = await startEditor(MISCASED, { capabilities: {} });
    editor.open(SKILL);
    await editor.finding(SKILL, 'wrong-case-path');
    writeFiles(editor.folder, { [CONFIG]: 'rules:\n  wrong-case-path: off\n' });
    editor.save(SKILL);
    await editor.cleared(SKILL, 'wrong-case-path');
  });

  it('adds what only this machine knows when the checklist leads', async () => {
    const text = skillWith('```bash\nno-such-tide-program --port dover\n```');
    const editor = await startEditor(
      { [SKILL]: text },
      { initializationOptions: { settings: { rubric: 'checklist' } } },
    );
    editor.open(SKILL);
    assert.match((await editor.finding(SKILL, 'command-not-installed')).message, /no-such-tide-program/);
  });
});
