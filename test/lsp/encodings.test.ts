import assert from 'node:assert/strict';
import { COMMANDS } from '../../shared/src/protocol.js';
import { closeEditors, startEditor } from '../support/lsp.js';
import { BUNDLED, CONFIG, HARBOURS, MISCASED, SKILL } from './fixtures.js';

const ENCODINGS = {
  'Latin-1': (text) => Buffer.from(`${text}\n# Café\n`, 'latin1'),
  'UTF-16': (text) => Buffer.from(`\uFEFF${text}\n# Café\n`, 'utf16le'),
};

for (const [name, encoded] of Object.entries(ENCODINGS)) {
  describe(`the server: a file in ${name}`, () => {
    afterEach(closeEditors);

    it('is named, and is neither fixed nor refactored', async () => {
      const editor = await startEditor({ ...MISCASED, [SKILL]: encoded(MISCASED[SKILL]) });
      editor.open(SKILL, MISCASED[SKILL]);
      assert.ok((await editor.finding(SKILL, 'wrong-encoding')).message.includes(name));
      const actions = await editor.actionsAt(SKILL, 'Harb|ours');
      assert.deepEqual(
        actions.filter(({ edit }) => edit),
        [],
      );
      await assert.rejects(editor.askAt('rename', SKILL, 'tide|-tables', { newName: 'tides' }), /as UTF-8/);
      await assert.rejects(editor.execute(COMMANDS.extractSection, { uri: editor.uri(SKILL), line: 5 }), /as UTF-8/);
    });

    it('is left as it is when a file that it mentions moves', async () => {
      const editor = await startEditor({
        ...BUNDLED,
        'skills/tide-tables/references/ports.md': encoded('See [it](harbours.md).'),
      });
      const files = [{ oldUri: editor.uri(HARBOURS), newUri: editor.uri(HARBOURS.replace('harbours', 'quays')) }];
      const { documentChanges } = await editor.request('workspace/willRenameFiles', { files });
      assert.deepEqual(
        documentChanges.map(({ textDocument }) => textDocument.uri),
        [editor.uri(SKILL)],
      );
    });

    it('gets no suppression written into it', async () => {
      const editor = await startEditor({ ...MISCASED, [CONFIG]: encoded('rubric: judge') });
      await assert.rejects(
        editor.execute(COMMANDS.suppress, { uri: editor.uri(SKILL), rule: 'wrong-case-path' }),
        /as UTF-8/,
      );
    });
  });
}
