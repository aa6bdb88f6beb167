import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { COMMANDS } from '../../shared/src/protocol.js';
import { assertSettles } from '../support/at-rest.js';
import { git, skill, tempRepository } from '../support/cli.js';
import { closeEditors, startEditor, startEditorIn } from '../support/lsp.js';
import { HARBOUR, KNOTS, MANIFEST, manifest, PILOT, SAIL, TIDES } from '../support/plugins.js';

async function opened(files: string[], more = {}) {
  const editor = await startEditor({ ...HARBOUR, 'README.md': 'Type /harbour:tide-tables.\n', ...more });
  for (const file of files) editor.open(file);
  return editor;
}

describe('the server in a plugin', () => {
  afterEach(closeEditors);

  it('follows an unsaved manifest, there and in the lens of its skill, and fixes it', async () => {
    const editor = await opened([KNOTS, MANIFEST]);
    const loads = async () => /Loads in (\d)/.exec((await editor.lensTitles(KNOTS))[0])[1];
    assert.equal(await loads(), '9');
    editor.replace(MANIFEST, './extras', './extra');
    assert.equal(editor.textIn(MANIFEST, (await editor.finding(MANIFEST, 'broken-manifest-path')).range), '"./extra"');
    await editor.finding(KNOTS, 'skill-left-out');
    assert.equal(await loads(), '6');
    assert.match((await editor.askAt('hover', MANIFEST, 'extra')).contents.value, /broken/);
    await editor.run((await editor.actionsAt(MANIFEST, 'extra'))[0]);
    await editor.cleared(MANIFEST, 'broken-manifest-path');
    await assertSettles(loads, '9');
  });

  it('shows a fault in the closed manifest of an open skill once, also when that is opened', async () => {
    const editor = await opened([TIDES], { [MANIFEST]: manifest({ skills: './gone' }) });
    await editor.finding(MANIFEST, 'broken-manifest-path');
    editor.open(MANIFEST);
    assert.equal((await editor.diagnostics(MANIFEST)).length, 1);
  });

  for (const name of ['greet.sh', 'greet.ts', 'greet'])
    it(`follows the names in a hook's script ${name}`, async () => {
      const script = `harbour/hooks/${name}`;
      const hooks = [
        { type: 'command', command: `${name.endsWith('.ts') ? 'bun' : 'sh'} \${CLAUDE_PLUGIN_ROOT}/hooks/${name}` },
      ];
      const editor = await opened([script], {
        'harbour/hooks/hooks.json': JSON.stringify({ hooks: { SessionStart: [{ hooks }] } }),
        [script]: 'echo "Run /harbour:sail"\n',
      });
      editor.replace(script, 'sail', 'moor');
      await editor.finding(script, 'unresolved-name');
      editor.replace(script, 'moor', 'sail');
      await editor.cleared(script, 'unresolved-name');
    });

  it('checks commands/skill.md as a command', async () => {
    const file = SAIL.replace('sail.md', 'skill.md');
    const editor = await opened([file], { [file]: 'Run /harbour:moor.\n' });
    await editor.finding(file, 'unresolved-name');
    assert.equal((await editor.diagnostics(file)).length, 1);
  });

  it('shows the faults of closed commands among all problems', async () => {
    const editor = await opened([], { [SAIL]: 'Run /harbour:moor.\n' });
    await editor.execute(COMMANDS.checkWorkspace);
    await editor.finding(SAIL, 'unresolved-name');
  });

  it('follows an agent that is renamed by hand, and a skill that is deleted', async () => {
    const editor = await opened([TIDES, PILOT, SAIL]);
    editor.replace(PILOT, 'name: pilot', 'name: mate');
    await editor.finding(TIDES, 'unresolved-name');
    editor.close(TIDES);
    fs.rmSync(path.join(editor.folder, TIDES, '..'), { recursive: true });
    editor.watched(path.dirname(TIDES));
    await editor.finding(SAIL, 'unresolved-name');
  });

  it('underlines a bare name when its agent is deleted, and no longer when that is back', async () => {
    const reader = 'harbour/agents/chart-reader.md';
    const folder = tempRepository({
      ...HARBOUR,
      [KNOTS]: skill('knots', '\nHand the chart to `chart-reader`.\n'),
      [SAIL]: 'Ask `chart-reader` first.\n',
      [reader]: HARBOUR[PILOT].replace('pilot', 'chart-reader'),
    });
    const editor = await startEditorIn(folder);
    for (const file of [KNOTS, SAIL]) editor.open(file);
    for (const file of [KNOTS, SAIL]) assert.deepEqual(await editor.diagnostics(file), []);
    fs.rmSync(path.join(folder, reader));
    editor.watched(reader);
    for (const file of [KNOTS, SAIL]) await editor.finding(file, 'leftover-reference');
    git(folder, 'checkout', reader);
    editor.watched(reader);
    for (const file of [KNOTS, SAIL]) await editor.cleared(file, 'leftover-reference');
  });

  it('hears of a commit, which changes no watched file', async () => {
    const reader = 'harbour/agents/chart-reader.md';
    const folder = tempRepository({
      ...HARBOUR,
      [KNOTS]: skill('knots', '\nThe `chart-reader` agent knows the symbols.\n'),
      [reader]: HARBOUR[PILOT].replace('pilot', 'chart-reader'),
    });
    fs.rmSync(path.join(folder, reader));
    const editor = await startEditorIn(folder);
    editor.open(KNOTS);
    const severity = async () => (await editor.finding(KNOTS, 'leftover-reference')).severity;
    assert.equal(await severity(), 2);
    // Until one is heard: the server starts to watch in the background.
    await assertSettles(async () => {
      git(folder, 'commit', '--all', '--allow-empty', '--message', 'Drop the reader');
      await setTimeout(400);
      return severity();
    }, 3);
  });

  it('completes a name, and opens the list by itself only where one is plainly begun', async () => {
    const editor = await opened([SAIL]);
    const offered = async (text) => {
      editor.change(SAIL, text);
      const list = await editor.ask('completion', SAIL, {
        position: editor.end(SAIL),
        context: { triggerKind: 2, triggerCharacter: ':' },
      });
      return (list.items ?? list).map(({ label }) => label);
    };
    assert.deepEqual(await offered('Run /harbour:'), ['tide-tables', 'knots', 'sail']);
    assert.deepEqual(await offered('subagent_type: "harbour:'), ['pilot']);
    assert.deepEqual(await offered('In the harbour:'), []);
  });

  it('goes to a definition, and finds the uses of a name', async () => {
    const editor = await opened([SAIL, TIDES]);
    const urisOf = (locations) => locations.map(({ uri }) => uri).sort();
    assert.deepEqual(urisOf(await editor.askAt('definition', SAIL, 'harbour:')), [editor.uri(TIDES)]);
    assert.deepEqual(urisOf(await editor.askAt('definition', TIDES, 'pilot')), [editor.uri(PILOT)]);
    const uses = await editor.askAt('references', TIDES, 'tide-tables', { context: { includeDeclaration: false } });
    assert.deepEqual(
      urisOf(uses),
      ['README.md', PILOT, SAIL].map((file) => editor.uri(file)),
    );
  });

  for (const [what, file, piece, expected] of [
    [
      'a skill at its name',
      TIDES,
      'tide-tables',
      { [SAIL]: '`harbour:mate`', [PILOT]: '[mate]', 'README.md': '/harbour:mate.' },
    ],
    [
      'a skill at a use',
      SAIL,
      'tide-tables',
      { 'harbour/skills/mate/SKILL.md': 'name: mate', [SAIL]: '`harbour:mate`' },
    ],
    ['an agent', TIDES, 'pilot', { [PILOT]: 'name: mate', [TIDES]: '`harbour:mate` agent' }],
    ['a command', TIDES, 'sail', { 'harbour/commands/mate.md': 'Use the', [TIDES]: '`/harbour:mate`' }],
  ] as const)
    it(`renames ${what}, with every use`, async () => {
      const editor = await opened([file]);
      editor.apply(await editor.askAt('rename', file, piece, { newName: 'mate' }));
      for (const [changed, part] of Object.entries(expected))
        assert.ok(editor.text(changed).includes(part), editor.text(changed));
    });

  it('refuses a name that is taken', async () => {
    const editor = await opened([TIDES], { 'harbour/commands/moor.md': 'Moor.' });
    await assert.rejects(editor.askAt('rename', TIDES, 'sail', { newName: 'moor' }), /already exists/);
  });
});
