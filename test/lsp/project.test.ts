import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { COMMANDS } from '../../shared/src/protocol.js';
import { assertSettles, listedSkills, problemsIn } from '../support/at-rest.js';
import { brokenLink, commitAll, git, report, skill, tempRepository } from '../support/cli.js';
import { link, writeFiles } from '../support/folders.js';
import { closeEditors, Editor } from '../support/lsp.js';

const [OLD, NEW] = ['skills/tides/SKILL.md', 'skills/moved/SKILL.md'];
const BROKEN = skill('tides', brokenLink());

async function editorIn(root: string, options = {}) {
  const editor = new Editor(root, options);
  await editor.initialize();
  await listedSkills(editor);
  return editor;
}

const filesWith = (editor: Editor, rule: string) =>
  problemsIn(editor)
    .filter(({ code }) => code === rule)
    .map(({ file }) => file);

describe('the server: what counts as a skill', () => {
  afterEach(closeEditors);

  for (const [how, args, events] of [
    ['git mv', ['mv', 'skills/tides', 'skills/moved'], ['skills/tides', 'skills/moved']],
    ['a switch of branch', ['switch', 'work'], ['skills/tides', 'skills/moved', NEW, '.git/HEAD']],
  ] as const)
    it(`forgets the old path of an open, unmodified skill after ${how}`, async () => {
      const root = tempRepository({ [OLD]: BROKEN });
      git(root, 'switch', '--create', 'work');
      git(root, 'mv', 'skills/tides', 'skills/moved');
      git(commitAll(root), 'switch', 'main');
      const editor = await editorIn(root);
      await editor.execute(COMMANDS.checkWorkspace);
      editor.open(OLD);
      await editor.finding(OLD, 'missing-file');
      git(root, ...args);
      editor.watched(...events);
      const shown = async () => ({
        skills: await listedSkills(editor),
        withProblems: [...new Set(problemsIn(editor).map(({ file }) => file))],
        duplicates: filesWith(editor, 'duplicate-name'),
      });
      await assertSettles(shown, { skills: [NEW], withProblems: [NEW], duplicates: [] });
    });

  it('still checks an unsaved buffer whose file is gone', async () => {
    const editor = await editorIn(tempRepository({ [OLD]: skill('tides') }));
    editor.open(OLD);
    editor.change(OLD, skill('tides', '\n```\n4.2 m\n```\n'));
    await editor.finding(OLD, 'untagged-fence');
    fs.rmSync(path.join(editor.folder, OLD));
    editor.watched(OLD);
    await assertSettles(async () => [await listedSkills(editor), filesWith(editor, 'untagged-fence')], [[OLD], [OLD]]);
  });

  for (const [by, files] of Object.entries({
    git: { '.gitignore': 'moved/\n' },
    'the config': { '.skillgauge.yaml': 'ignore: moved/\n' },
  }))
    it(`takes an open skill that ${by} ignores for no rival`, async () => {
      const editor = await editorIn(tempRepository({ ...files, [OLD]: BROKEN, [NEW]: BROKEN }));
      editor.open(NEW);
      await editor.diagnostics(NEW);
      editor.open(OLD);
      await editor.finding(OLD, 'missing-file');
      assert.ok(!filesWith(editor, 'duplicate-name').includes(OLD));
    });
});

describe('the server: skills that are reached another way', () => {
  afterEach(closeEditors);

  it('notices a change under the real path of a linked skill', async () => {
    const [real, linked] = ['.agents/skills/tides', '.claude/skills/tides/SKILL.md'];
    const root = tempRepository({ [`${real}/SKILL.md`]: BROKEN });
    link(root, path.dirname(linked), `../../${real}`);
    const editor = await editorIn(root);
    editor.open(linked);
    await editor.finding(linked, 'missing-file');
    writeFiles(root, { [`${real}/references/absent.md`]: '# Notes\n' });
    editor.watched(`${real}/references`, `${real}/references/absent.md`);
    await assertSettles(() => filesWith(editor, 'missing-file'), []);
  });

  it('finds the duplicate that the command line does, with the skill’s own folder as the workspace', async () => {
    const root = tempRepository({ [OLD]: skill('tides'), 'skills/copy/SKILL.md': skill('tides') });
    const [{ findings }] = (await report(path.join(root, 'skills/tides'), 'check')).skills;
    assert.ok(findings.some(({ rule }) => rule === 'duplicate-name'));
    const editor = await editorIn(root, { roots: ['skills/tides'] });
    editor.open(OLD);
    await assertSettles(() => filesWith(editor, 'duplicate-name'), [OLD]);
  });
});
