import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { COMMANDS, NOTIFICATIONS, REQUESTS } from '../../shared/src/protocol.js';
import { SOUND_FIELDS } from '../support/examples.js';
import { writeFiles } from '../support/folders.js';
import { closeEditors, startEditor } from '../support/lsp.js';
import { BUNDLED, MISCASED, otherSkill, SKILL } from './fixtures.js';

const OTHER = 'skills/knots/SKILL.md';
const ABOUT_KNOTS = 'Picks a knot for a rope and its load. Use when the user asks how to tie, moor or lash something.';
const ABOUT_TIDES = SOUND_FIELDS.description.replace('description: ', '').replace('kayak', 'canoe');
const KNOTS = otherSkill('knots', ABOUT_KNOTS);
const RIVAL = otherSkill('knots', ABOUT_TIDES);

const symbols = async (editor, query = '') =>
  (await editor.request('workspace/symbol', { query })).map(({ name }) => name);

describe('the server: the library', () => {
  afterEach(closeEditors);

  it('finds a rival while a description is typed, and tells the other open skill', async () => {
    const editor = await startEditor({ ...BUNDLED, [OTHER]: KNOTS });
    await symbols(editor);
    editor.open(SKILL);
    editor.open(OTHER);
    editor.replace(OTHER, ABOUT_KNOTS, ABOUT_TIDES);
    assert.match((await editor.finding(OTHER, 'competing-description')).message, /tide-tables/);
    assert.match((await editor.finding(SKILL, 'competing-description')).message, /knots/);
    editor.close(OTHER);
    await editor.cleared(SKILL, 'competing-description');
  });

  it('follows skills that come and go on disk', async () => {
    const editor = await startEditor(BUNDLED);
    editor.open(SKILL);
    await symbols(editor);
    writeFiles(editor.folder, { [OTHER]: RIVAL });
    editor.watched(OTHER);
    await editor.finding(SKILL, 'competing-description');
    fs.rmSync(path.join(editor.folder, 'skills/knots'), { recursive: true });
    editor.watched('skills/knots');
    await editor.cleared(SKILL, 'competing-description');
  });

  it('finds new skills after a flood of changes, and on save where nothing is watched', async () => {
    const [watching, blind] = [await startEditor(BUNDLED), await startEditor(BUNDLED, { capabilities: {} })];
    for (const editor of [watching, blind]) {
      await symbols(editor);
      writeFiles(editor.folder, { [OTHER]: KNOTS });
    }
    watching.watched(...Array.from({ length: 500 }, (_, i) => `build/${i}.txt`));
    blind.save(SKILL);
    for (const editor of [watching, blind]) assert.deepEqual(await symbols(editor), ['knots', 'tide-tables']);
  });

  it('leaves out what git ignores and links to skills that it has', async () => {
    const editor = await startEditor({ ...BUNDLED, [OTHER]: KNOTS, '.gitignore': 'dist\n' });
    assert.deepEqual(await symbols(editor, 'tdtab'), ['tide-tables']);
    writeFiles(editor.folder, { 'dist/knots/SKILL.md': KNOTS, 'node_modules/knots/SKILL.md': KNOTS });
    fs.symlinkSync(path.join(editor.folder, 'skills/knots'), path.join(editor.folder, 'linked'), 'junction');
    editor.watched('dist/knots/SKILL.md', 'node_modules/knots', 'linked');
    assert.deepEqual(await symbols(editor), ['knots', 'tide-tables']);
  });

  it('follows the workspace’s folders', async () => {
    const editor = await startEditor({ [`a/${SKILL}`]: BUNDLED[SKILL], [`b/${OTHER}`]: KNOTS }, { roots: ['a'] });
    assert.deepEqual(await symbols(editor), ['tide-tables']);
    const [a, b] = ['a', 'b'].map((name) => ({ name, uri: editor.uri(name) }));
    editor.notify('workspace/didChangeWorkspaceFolders', { event: { added: [b], removed: [a] } });
    assert.deepEqual(await symbols(editor), ['knots']);
  });

  it('lists the skills worst first, and says when the list is out of date', async () => {
    const editor = await startEditor({ ...MISCASED, [OTHER]: KNOTS }, { initializationOptions: { richClient: true } });
    const [worst, other] = await editor.request(REQUESTS.skills);
    assert.deepEqual([worst.uri, worst.problems.error, other.name], [editor.uri(SKILL), 1, 'knots']);
    await editor.next(NOTIFICATIONS.skillsChanged);
    writeFiles(editor.folder, { ...BUNDLED, [OTHER]: otherSkill('knots', ABOUT_KNOTS, 'Do the thing.') });
    editor.watched(SKILL, OTHER);
    await editor.next(NOTIFICATIONS.skillsChanged);
    const listed = await editor.request(REQUESTS.skills);
    assert.deepEqual(
      listed.map(({ name, problems }) => [name, problems.error]),
      [
        ['knots', 0],
        ['tide-tables', 0],
      ],
    );
  });

  it('reports the problems of unopened skills on request, and keeps them current', async () => {
    const editor = await startEditor({ ...MISCASED, [OTHER]: KNOTS });
    assert.equal((await editor.execute(COMMANDS.checkWorkspace)).error, 1);
    await editor.finding(SKILL, 'wrong-case-path');
    editor.open(SKILL);
    editor.close(SKILL);
    await symbols(editor);
    await editor.finding(SKILL, 'wrong-case-path');
    writeFiles(editor.folder, { [OTHER]: RIVAL });
    editor.watched(OTHER);
    await editor.finding(SKILL, 'competing-description');
    await editor.execute(COMMANDS.clearWorkspace);
    await editor.diagnostics(SKILL, (codes) => codes.length === 0);
  });

  it('keeps the problems of a skill that was open when they were asked for, once it is closed', async () => {
    const editor = await startEditor(MISCASED, { initializationOptions: { richClient: true } });
    editor.open(SKILL);
    await editor.next(NOTIFICATIONS.skillsChanged);
    await editor.execute(COMMANDS.checkWorkspace);
    editor.close(SKILL);
    await editor.finding(SKILL, 'wrong-case-path');
  });

  it('answers for the open file before it has indexed the workspace', async () => {
    const many = Array.from({ length: 600 }, (_, i) => [`skills/k${i}/SKILL.md`, otherSkill(`k${i}`, ABOUT_KNOTS)]);
    const editor = await startEditor({ ...MISCASED, ...Object.fromEntries(many) });
    const indexed = symbols(editor);
    editor.open(SKILL);
    assert.equal((await Promise.race([indexed, editor.finding(SKILL, 'wrong-case-path')])).code, 'wrong-case-path');
    assert.equal((await indexed).length, 601);
  });
});
