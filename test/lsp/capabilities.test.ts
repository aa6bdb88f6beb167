import assert from 'node:assert/strict';
import { COMMANDS } from '../../shared/src/protocol.js';
import { skill, withColon } from '../support/cli.js';
import { CAPABILITIES, closeEditors, startEditor } from '../support/lsp.js';

const FILE = 'tides/SKILL.md';

async function clientWith(workspace) {
  const capabilities = { ...CAPABILITIES, workspace: { ...CAPABILITIES.workspace, ...workspace } };
  const editor = await startEditor({ [FILE]: withColon(skill('tides')) }, { capabilities });
  editor.open(FILE);
  return editor;
}

describe('the server keeps to what a client declares', () => {
  afterEach(closeEditors);

  it('asks for no edit without applyEdit, and offers only fixes that carry theirs', async () => {
    const editor = await clientWith({ applyEdit: undefined });
    const actions = await editor.actionsAt(FILE, 'Tides|: compares');
    assert.ok(actions.length > 0 && actions.every(({ edit }) => edit));
    await assert.rejects(editor.execute(COMMANDS.fixAll, { uri: editor.uri(FILE) }), /does not let a language server/);
    assert.deepEqual(editor.sent('workspace/applyEdit'), []);
  });

  it('sends no documentChanges to one that says it has none', async () => {
    const editor = await clientWith({
      workspaceEdit: { documentChanges: false, resourceOperations: ['create', 'rename'] },
    });
    const [{ edit }] = await editor.actionsAt(FILE, 'Tides|: compares');
    assert.deepEqual(Object.keys(edit), ['changes']);
  });
});
