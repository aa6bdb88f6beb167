import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { COMMANDS } from '../../shared/src/protocol.js';
import { closeEditors, startEditor } from '../support/lsp.js';
import { BUNDLED, HARBOURS, HARBOURS_TEXT, LINK, otherSkill, SKILL, skillWith } from './fixtures.js';

const SIBLING = 'skills/knots/SKILL.md';
const siblingLinking = (target) => otherSkill('knots', 'Ties knots.', `Before mooring, read [the tides](${target}).`);
const LIBRARY = { ...BUNDLED, [SIBLING]: siblingLinking('../tide-tables/references/harbours.md#dover') };

describe('the server: refactorings', () => {
  afterEach(closeEditors);

  it('renames a skill: its name, its folder and its siblings’ links', async () => {
    const editor = await startEditor(LIBRARY);
    editor.open(SKILL);
    assert.equal((await editor.askAt('prepareRename', SKILL, 'tide|-tables')).placeholder, 'tide-tables');
    assert.equal(await editor.askAt('prepareRename', SKILL, 'Finds| safe'), null);
    editor.apply(await editor.askAt('rename', SKILL, 'tide|-tables', { newName: 'tides' }));
    assert.equal(editor.text('skills/tides/SKILL.md'), BUNDLED[SKILL].replace('tide-tables', 'tides'));
    assert.equal(editor.text(SIBLING), siblingLinking('../tides/references/harbours.md#dover'));
    assert.deepEqual(fs.readdirSync(path.join(editor.folder, 'skills')), ['knots', 'tides']);
  });

  it('refuses a name that is taken or malformed, a place outside the skill, and an editor that cannot', async () => {
    const editor = await startEditor({ ...LIBRARY, 'skills/tide-tables/references/Ports.md': '' });
    const rename = (piece, newName, where = editor) => where.askAt('rename', SKILL, piece, { newName });
    await assert.rejects(rename('tide|-tables', 'knots'), /knots already exists/);
    await assert.rejects(rename('tide|-tables', 'Tide Tables'), /lower-case letters/);
    await assert.rejects(rename('harb|ours', 'references/ports.md'), /ports\.md already exists/);
    await assert.rejects(rename('harb|ours', '../harbours.md'), /within the skill's folder/);
    await assert.rejects(
      rename('tide|-tables', 'tides', await startEditor(BUNDLED, { capabilities: {} })),
      /This editor/,
    );
  });

  it('renames only the name of an untitled skill', async () => {
    const editor = await startEditor();
    editor.open('untitled:1', skillWith());
    editor.apply(await editor.askAt('rename', 'untitled:1', 'tide|-tables', { newName: '404' }));
    assert.match(editor.text('untitled:1'), /^name: "404"$/m);
  });

  it('moves a bundled file from its mention, and by command', async () => {
    const editor = await startEditor(LIBRARY);
    editor.open(SKILL);
    editor.apply(await editor.askAt('rename', SKILL, 'harb|ours', { newName: 'docs/minor ports.md' }));
    const moved = 'skills/tide-tables/docs/minor ports.md';
    assert.equal(editor.text(moved), HARBOURS_TEXT);
    assert.equal(editor.text(SIBLING), siblingLinking('../tide-tables/docs/minor%20ports.md#dover'));
    editor.watched(HARBOURS, moved);
    await editor.execute(COMMANDS.renameFile, { uri: editor.uri(moved), newUri: editor.uri(HARBOURS) });
    for (const [file, text] of Object.entries(LIBRARY)) assert.equal(editor.text(file), text);
  });

  it('keeps mentions and the name right when the editor renames a folder', async () => {
    const editor = await startEditor({ ...LIBRARY, 'notes.md': '' });
    const willRename = (from, to) =>
      editor.request('workspace/willRenameFiles', { files: [{ oldUri: editor.uri(from), newUri: editor.uri(to) }] });
    assert.equal(await willRename('notes.md', 'other.md'), null);
    const [inside, whole] = [
      await willRename('skills/tide-tables/references', 'skills/tide-tables/docs'),
      await willRename('skills/tide-tables', 'skills/tides'),
    ].map((edit) => edit.documentChanges.flatMap(({ edits }) => edits.map(({ newText }) => newText)));
    assert.deepEqual(inside, ['docs/harbours.md', '../tide-tables/docs/harbours.md']);
    assert.deepEqual(whole, ['tides', '../tides/references/harbours.md']);
  });

  it('extracts a section to a file of its own, beside one that has its name', async () => {
    const editor = await startEditor({ ...BUNDLED, [SKILL]: skillWith(`## Harbours\n\n${LINK}`) });
    editor.open(SKILL);
    assert.deepEqual(await editor.actionsAt(SKILL, 'minor', { only: ['refactor'], triggerKind: 2 }), []);
    const [extract] = await editor.actionsAt(SKILL, '## Harb|ours', { only: ['refactor'], triggerKind: 2 });
    await editor.run(extract);
    assert.equal(editor.text(HARBOURS), HARBOURS_TEXT);
    assert.equal(editor.text(HARBOURS.replace('.md', '-2.md')), `# Harbours\n\n${LINK.replace('references/', '')}\n`);
    assert.match(editor.text(SKILL), /## Harbours\n\nRead \[.*\]\(references\/harbours-2\.md\) when \[TODO: .*\]\.\n$/);
    await editor.cleared(SKILL, 'missing-file');
  });
});
