import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { COMMANDS } from '../../shared/src/protocol.js';
import { report, skillgauge } from '../support/cli.js';
import { link } from '../support/folders.js';
import { closeEditors, startEditor, WITH_PREVIEW } from '../support/lsp.js';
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

  for (const side of ['.agents', '.claude'])
    it(`renames an installed skill and its link, from ${side}, and links it back when that is undone`, async () => {
      const editor = await startEditor({
        '.git/HEAD': '',
        '.gitignore': '.claude\n',
        '.agents/skills/tide-tables/SKILL.md': skillWith(),
      });
      link(editor.folder, '.claude/skills/tide-tables', '../../.agents/skills/tide-tables');
      const links = async () => {
        await editor.request('skillgauge/choices');
        const folder = path.join(editor.folder, '.claude/skills');
        return fs.readdirSync(folder).map((name) => `${name} ${fs.readlinkSync(path.join(folder, name))}`);
      };
      const file = `${side}/skills/tide-tables/SKILL.md`;
      editor.open(file);
      const edit = await editor.askAt('rename', file, 'tide|-tables', { newName: 'tides' });
      editor.apply(edit);
      assert.deepEqual(await links(), ['tides ../../.agents/skills/tides']);
      assert.match(editor.text('.claude/skills/tides/SKILL.md'), /^name: tides$/m);

      const renames = edit.documentChanges.filter(({ kind }) => kind).reverse();
      editor.apply({
        documentChanges: renames.map(({ kind, oldUri, newUri }) => ({ kind, oldUri: newUri, newUri: oldUri })),
      });
      assert.deepEqual(await links(), ['tide-tables ../../.agents/skills/tide-tables']);
    });

  it('does not rename a skill that is linked in from elsewhere', async () => {
    const editor = await startEditor({ ...BUNDLED, 'app/notes.txt': '' }, { roots: ['app'] });
    link(editor.folder, 'app/.claude/skills/tide-tables', '../../../skills/tide-tables');
    const file = 'app/.claude/skills/tide-tables/SKILL.md';
    editor.open(file);
    await assert.rejects(editor.askAt('rename', file, 'tide|-tables', { newName: 'a' }), /outside this project/);
  });

  it('keeps the config and a baseline in force when a skill is renamed', async () => {
    const editor = await startEditor({
      [SKILL]: skillWith('Read [it](gone.md).\n\nRun `scripts/a.sh` with C:\\Users\\ann\\tides.csv.'),
      'skills/tide-tables/scripts/a.sh': '',
      '.skillgauge.yaml': 'suppressions:\n  - { skill: skills/tide-tables, rule: missing-file, reason: Made later. }\n',
    });
    await skillgauge(editor.folder, 'check --write-baseline known.json');
    assert.match(editor.text('known.json'), /tide-tables/);
    editor.apply(await editor.askAt('rename', SKILL, 'tide|-tables', { newName: 'tides' }));
    const { skills } = await report(editor.folder, 'check --baseline known.json');
    assert.deepEqual(
      skills.map(({ path, findings }) => [path, findings]),
      [['skills/tides/SKILL.md', []]],
    );
  });

  describe('with places that it cannot be sure of, or cannot mend', () => {
    const FILES = {
      [SKILL]: skillWith('See [it](README.md), and run `scripts/tide.py`.\n\n```\napp\n└── README.md\n```'),
      'skills/tide-tables/README.md': '',
      'skills/tide-tables/scripts/tide.py': '',
      'skills/tide-tables/scripts/chart.py': 'import tide\n',
    };
    const labelsOf = ({ documentChanges, changeAnnotations }) =>
      documentChanges.flatMap(({ edits = [] }) => edits.map(({ annotationId }) => changeAnnotations[annotationId]));

    it('puts them in the preview, unticked', async () => {
      const editor = await startEditor(FILES, { capabilities: WITH_PREVIEW });
      assert.deepEqual(labelsOf(await editor.askAt('rename', SKILL, '(READ|ME', { newName: 'GUIDE.md' })), [
        undefined,
        { label: 'May mean another file of that name', needsConfirmation: true },
      ]);
      const [, broken] = labelsOf(await editor.askAt('rename', SKILL, 'tide|.py', { newName: 'scripts/a-b.py' }));
      assert.match(broken.label, /^Will stop working: Python/);
    });

    it('names them where there is no preview, and breaks nothing', async () => {
      const editor = await startEditor(FILES);
      editor.apply(await editor.askAt('rename', SKILL, '(READ|ME', { newName: 'GUIDE.md' }));
      assert.equal(editor.text(SKILL), FILES[SKILL].replace('README', 'GUIDE'));
      assert.match(
        (await editor.next('window/showMessage')).message,
        /"README.md" at skills\/tide-tables\/SKILL.md:\d+/,
      );
      await assert.rejects(
        editor.askAt('rename', SKILL, 'tide|.py', { newName: 'scripts/a-b.py' }),
        /Nothing was renamed.*chart\.py:1/s,
      );
    });
  });

  it('adds nothing when the editor asks about our own rename, unless that was turned down', async () => {
    const editor = await startEditor({
      ...BUNDLED,
      [HARBOURS]: '[up](../SKILL.md) [a](a.md)',
      'skills/tide-tables/a.md': '',
      'skills/tide-tables/references/a.md': '',
    });
    const propose = async () =>
      (await editor.askAt('rename', SKILL, 'harb|ours', { newName: 'references/old/harbours.md' })).documentChanges;
    const willRename = (changes) => editor.request('workspace/willRenameFiles', { files: changes.slice(-1) });
    assert.notEqual(await willRename(await propose()), null);
    const changes = await propose();
    editor.apply({ documentChanges: changes.slice(0, -1) });
    assert.equal(await willRename(changes), null);
  });

  it('hears of a file that the editor deletes or makes, with no watcher', async () => {
    const editor = await startEditor(BUNDLED);
    editor.open(SKILL);
    await editor.cleared(SKILL, 'missing-file');
    const files = [{ uri: editor.uri(HARBOURS) }];
    fs.rmSync(path.join(editor.folder, HARBOURS));
    editor.notify('workspace/didDeleteFiles', { files });
    await editor.finding(SKILL, 'missing-file');
    fs.writeFileSync(path.join(editor.folder, HARBOURS), HARBOURS_TEXT);
    editor.notify('workspace/didCreateFiles', { files });
    await editor.cleared(SKILL, 'missing-file');
  });

  it('respells skill.md by way of another name, which a disk that ignores case allows too', async () => {
    const lower = SKILL.replace('SKILL', 'skill');
    const editor = await startEditor({ [lower]: skillWith(), 'README.md': `[Tides](${lower})` });
    editor.open(lower);
    await editor.run(
      (await editor.actionsAt(lower, '---')).find(({ title }) => title === 'Rename the file to SKILL.md'),
    );
    assert.deepEqual(fs.readdirSync(path.join(editor.folder, 'skills/tide-tables')), ['SKILL.md']);
    assert.equal(editor.text('README.md'), `[Tides](${SKILL})`);
    const renames = (await editor.next('workspace/applyEdit')).edit.documentChanges.filter(({ kind }) => kind);
    assert.ok(renames.every(({ oldUri, newUri }) => oldUri.toLowerCase() !== newUri.toLowerCase()));
  });

  it('does not extract what a host fills in', async () => {
    const editor = await startEditor({ [SKILL]: skillWith('## Ports\n\nLook up $ARGUMENTS.') });
    const extracting = editor.execute(COMMANDS.extractSection, {
      uri: editor.uri(SKILL),
      line: editor.at(SKILL, '## Ports').line,
    });
    await assert.rejects(extracting, /fills in \$ARGUMENTS \(line \d+\) only in SKILL\.md/);
    assert.deepEqual(editor.sent('workspace/applyEdit'), []);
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
