import assert from 'node:assert/strict';
import { tempFolder } from '../support/folders.js';
import { closeEditors, Editor, startEditor } from '../support/lsp.js';
import { BUNDLED, SKILL } from './fixtures.js';

describe('the server: start and end', () => {
  afterEach(closeEditors);

  it('refuses requests before initialize and after shutdown, then exits with 0', async () => {
    const editor = new Editor(tempFolder(BUNDLED));
    await assert.rejects(editor.ask('codeLens', SKILL), { code: -32002 });
    await editor.initialize();
    await assert.rejects(editor.initialize(), { code: -32600 });
    assert.equal(await editor.request('shutdown'), null);
    editor.open(SKILL);
    await assert.rejects(editor.ask('codeLens', SKILL), { code: -32600 });
    editor.notify('exit');
    assert.equal(await editor.exitCode(), 0);
    assert.deepEqual(editor.sent('textDocument/publishDiagnostics'), []);
  });

  it('exits with 1 when it was not shut down', async () => {
    const editor = await startEditor();
    editor.notify('exit');
    assert.equal(await editor.exitCode(), 1);
  });

  it('exits when its input ends', async () => {
    const editor = await startEditor();
    await editor.request('shutdown');
    editor.server.stdin.end();
    assert.equal(await editor.exitCode(), 0);
  });

  it('names the fault in a bad command, and goes on', async () => {
    const editor = await startEditor(BUNDLED);
    await assert.rejects(editor.execute('skillgauge.nothing'), /no command "skillgauge.nothing"/);
    const needArguments = editor.capabilities.executeCommandProvider.commands.filter((id) => !id.endsWith('Workspace'));
    for (const command of needArguments) await assert.rejects(editor.execute(command), { code: -32803 });
    assert.equal(await editor.ask('hover', 'nowhere/SKILL.md', { position: { line: 0, character: 0 } }), null);
  });
});
