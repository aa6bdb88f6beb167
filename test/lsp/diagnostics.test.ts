import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { writeFiles } from '../support/folders.js';
import { CAPABILITIES, closeEditors, startEditor } from '../support/lsp.js';
import { BUNDLED, HARBOURS, HARBOURS_TEXT, LINK, MISCASED, SKILL, skillWith } from './fixtures.js';

const PUSH = 'textDocument/publishDiagnostics';

describe('the server: diagnostics', () => {
  afterEach(closeEditors);

  it('follows unsaved edits, and clears on close', async () => {
    const editor = await startEditor(BUNDLED);
    editor.open(SKILL);
    await editor.cleared(SKILL, 'missing-file');
    editor.replace(SKILL, 'harbours.md', 'currents.md');
    const { source, severity, range } = await editor.finding(SKILL, 'missing-file');
    assert.deepEqual([source, severity, editor.textIn(SKILL, range)], ['skillgauge', 1, 'references/currents.md']);
    editor.close(SKILL);
    assert.deepEqual(await editor.diagnostics(SKILL), []);
  });

  it('counts UTF-16 units, with any line end', async () => {
    const editor = await startEditor(BUNDLED);
    editor.open(SKILL);
    for (const lineEnd of ['\n', '\r\n', '\r']) {
      editor.change(SKILL, skillWith('🌊🌊 Read [this](references/gone.md) first.').replaceAll('\n', lineEnd));
      assert.equal(editor.textIn(SKILL, (await editor.finding(SKILL, 'missing-file')).range), 'references/gone.md');
    }
  });

  it('puts a finding in the bundled file that it is about, and follows that file’s buffer', async () => {
    const editor = await startEditor({ ...BUNDLED, [HARBOURS]: `${HARBOURS_TEXT}\nSee [the map](map.md).\n` });
    editor.open(SKILL);
    assert.equal(editor.textIn(HARBOURS, (await editor.finding(HARBOURS, 'missing-file')).range), 'map.md');
    editor.open(HARBOURS);
    editor.change(HARBOURS, HARBOURS_TEXT);
    await editor.cleared(HARBOURS, 'missing-file');
    editor.close(HARBOURS);
    await editor.finding(HARBOURS, 'missing-file');
    editor.close(SKILL);
    await editor.cleared(HARBOURS, 'missing-file');
  });

  it('checks SKILL.md again when a bundled file is edited', async () => {
    const editor = await startEditor({ ...BUNDLED, [SKILL]: skillWith(LINK.replace('.md', '.md#dover')) });
    editor.open(SKILL);
    editor.open(HARBOURS);
    await editor.cleared(SKILL, 'missing-anchor');
    editor.replace(HARBOURS, 'Dover', 'Deal');
    await editor.finding(SKILL, 'missing-anchor');
    await editor.next('workspace/codeLens/refresh');
  });

  it('gives a bundled file only its own findings, and any other file none', async () => {
    const broken = '# Notes\n\nSee [the map](map.md).\n';
    const editor = await startEditor({ [SKILL]: `${LINK} [Gone](gone.md)`, [HARBOURS]: broken, 'README.md': broken });
    editor.open(HARBOURS);
    editor.open('README.md');
    assert.deepEqual(
      (await editor.diagnostics(HARBOURS)).map(({ code }) => code),
      ['missing-file'],
    );
    assert.deepEqual(await editor.diagnostics('README.md'), []);
    assert.deepEqual([await editor.lensTitles(HARBOURS), await editor.lensTitles('README.md')], [[], []]);
    assert.ok(editor.sent(PUSH).every(({ uri }) => uri !== editor.uri(SKILL)));
  });

  it('follows the disk, also for a whole folder and for a file outside the skill', async () => {
    const editor = await startEditor({ [SKILL]: skillWith(LINK), 'skills/shared/other.md': '' });
    assert.equal(
      (await editor.next('client/registerCapability')).registrations[0].method,
      'workspace/didChangeWatchedFiles',
    );
    editor.open(SKILL);
    await editor.finding(SKILL, 'missing-file');
    writeFiles(editor.folder, BUNDLED);
    editor.watched(HARBOURS);
    await editor.cleared(SKILL, 'missing-file');
    fs.rmSync(path.join(editor.folder, path.dirname(HARBOURS)), { recursive: true });
    editor.watched(path.dirname(HARBOURS));
    await editor.finding(SKILL, 'missing-file');

    editor.change(SKILL, skillWith('For a minor port, read [the notes](../shared/notes.md).'));
    await editor.finding(SKILL, 'missing-file');
    writeFiles(editor.folder, { 'skills/shared/notes.md': '# Notes\n' });
    editor.watched('skills/shared/notes.md');
    await editor.cleared(SKILL, 'missing-file');
  });

  it('reads the disk again on save, for a client with no capabilities and no folder', async () => {
    const editor = await startEditor({ [SKILL]: skillWith(LINK) }, { capabilities: {}, roots: [] });
    editor.open(SKILL);
    await editor.finding(SKILL, 'missing-file');
    writeFiles(editor.folder, BUNDLED);
    editor.save(SKILL);
    await editor.cleared(SKILL, 'missing-file');
    assert.ok(editor.received.every(({ method }) => method === PUSH));
  });

  it('checks an untitled buffer without the rules about files, and leaves a view of a commit alone', async () => {
    const editor = await startEditor();
    const text = skillWith(`${LINK}\n\n\`\`\`bash\ntides`);
    editor.open('untitled:Untitled-1', text);
    editor.open('git:/repo/SKILL.md', text);
    await editor.diagnostics('untitled:Untitled-1', (codes) => codes.includes('unclosed-fence'));
    await editor.cleared('untitled:Untitled-1', 'missing-file');
    assert.deepEqual(await editor.diagnostics('git:/repo/SKILL.md'), []);
  });

  it('answers in the client’s own spelling of a URI', async () => {
    const editor = await startEditor(MISCASED);
    const spelt = editor.uri(SKILL).replace('tide-tables', 'tide%2Dtables');
    editor.open(spelt);
    await editor.finding(spelt, 'wrong-case-path');
  });

  it('pushes nothing for an open file to a client that pulls', async () => {
    const capabilities = {
      workspace: { ...CAPABILITIES.workspace, diagnostics: { refreshSupport: true } },
      textDocument: { diagnostic: {} },
    };
    const editor = await startEditor({ [SKILL]: skillWith(LINK) }, { capabilities });
    const isMissing = async () =>
      (await editor.ask('diagnostic', SKILL)).items.some(({ code }) => code === 'missing-file');
    assert.equal(editor.capabilities.diagnosticProvider.interFileDependencies, true);
    editor.open(SKILL);
    assert.equal(await isMissing(), true);
    editor.received.length = 0;
    writeFiles(editor.folder, BUNDLED);
    editor.watched(HARBOURS);
    await editor.next('workspace/diagnostic/refresh');
    assert.equal(await isMissing(), false);
    assert.deepEqual(editor.sent(PUSH), []);
  });

  it('reports a byte-order mark that the editor hides, and offers no edit that would eat a dash', async () => {
    const editor = await startEditor({ [SKILL]: `\uFEFF${skillWith()}` });
    editor.open(SKILL, skillWith());
    await editor.finding(SKILL, 'byte-order-mark');
    const fixes = (await editor.actionsAt(SKILL, '---')).filter(({ title }) => !title.startsWith('Silence'));
    assert.deepEqual(
      fixes.map(({ edit, command }) => [edit, typeof command]),
      [[undefined, 'object']],
    );
    editor.save(SKILL);
    await editor.cleared(SKILL, 'byte-order-mark');
  });

  it('checks what is typed into a file that is binary or gone on disk', async () => {
    const editor = await startEditor({ [SKILL]: new Uint8Array([1, 0, 2, 0, 0, 0]) });
    for (const file of [SKILL, 'skills/new/SKILL.md']) {
      editor.open(file, skillWith('```bash\ntides'));
      await editor.finding(file, 'unclosed-fence');
    }
  });
});
