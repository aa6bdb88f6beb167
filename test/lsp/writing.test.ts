import assert from 'node:assert/strict';
import { reportOf } from '../support/examples.js';
import { closeEditors, startEditor } from '../support/lsp.js';
import { TIDES } from '../support/tides.js';
import { BUNDLED, HARBOURS, LINK, SKILL, skillWith } from './fixtures.js';

const WHOLE = { range: { start: { line: 0, character: 0 }, end: { line: 999, character: 0 } } };

describe('the server: completion, hints and navigation', () => {
  afterEach(closeEditors);

  it('completes with an edit that takes the place of what was typed', async () => {
    const editor = await startEditor(BUNDLED);
    editor.open(SKILL, skillWith('🌊 Read [it](references/ha) and run ${CLA}.', 'lic'));
    for (const [piece, label] of [
      ['lic|\n', 'license'],
      ['s/ha|', 'references/harbours.md'],
      ['CLA|', '${CLAUDE_SKILL_DIR}'],
    ]) {
      const { textEdit } = (await editor.askAt('completion', SKILL, piece)).find((item) => item.label === label);
      editor.change(SKILL, textEdit.newText, textEdit.range);
    }
    assert.equal(
      editor.text(SKILL),
      skillWith('🌊 Read [it](references/harbours.md) and run ${CLAUDE_SKILL_DIR}.', 'license: '),
    );
  });

  it('opens no list at a brace or a dollar sign in an example', async () => {
    const editor = await startEditor({ [SKILL]: skillWith('```\n{\ngrep -v ^$\n```\n\nIt costs 5 US$') });
    for (const piece of ['\n{|', '^$|', 'US$|']) {
      const context = { triggerKind: 2, triggerCharacter: piece.at(-2) };
      assert.deepEqual(await editor.askAt('completion', SKILL, piece, { context }), [], piece);
    }
  });

  it('gives sections as snippets where the client has them, and never unasked', async () => {
    const workflow = async (options, params = {}) => {
      const editor = await startEditor({ [SKILL]: skillWith('##') }, options);
      const items = await editor.askAt('completion', SKILL, '##|', params);
      return items.find(({ label }) => label === '## Workflow')?.textEdit.newText;
    };
    assert.match(await workflow({}), /^## Workflow\n\n1\. \$\{1:\[TODO/);
    assert.match(await workflow({ capabilities: {} }), /^## Workflow\n\n1\. \[TODO/);
    assert.equal(await workflow({}, { context: { triggerKind: 2, triggerCharacter: '#' } }), undefined);
  });

  it('hints at the description’s length and at each section’s tokens, with no mark for the title', async () => {
    const editor = await startEditor({ [SKILL]: skillWith('', 'description: Reads 🌊.') });
    const [description, section] = await editor.ask('inlayHint', SKILL, WHOLE);
    assert.deepEqual([description.label, description.position], ['8/1024', editor.at(SKILL, '🌊.|')]);
    assert.deepEqual(section.position, editor.at(SKILL, '# Tide tables|'));
    assert.equal(section.label, '28 tokens');
    assert.equal(
      (await editor.ask('inlayHint', SKILL, { range: { ...WHOLE.range, start: section.position } })).length,
      1,
    );
  });

  it('hints at a main section’s mark, as an estimate, only where it is sure', async () => {
    const editor = await startEditor({ [SKILL]: TIDES });
    const { chapters } = reportOf({ text: TIDES }).estimates();
    const [, ...hints] = await editor.ask('inlayHint', SKILL, WHOLE);
    assert.deepEqual(
      hints.map(({ label }) => label),
      chapters.map(({ tokens, mark }) => `${tokens} tokens${mark ? ` · ~${mark}` : ''}`),
    );
  });

  it('links and goes to bundled files and their headings, and to nothing else', async () => {
    const script = 'skills/tide-tables/scripts/tides.py';
    const body = `${LINK.replace('.md', '.md#dover')} Run \`\${CLAUDE_SKILL_DIR}/scripts/tides.py\` on [this](gone.md).`;
    const editor = await startEditor({ ...BUNDLED, [SKILL]: skillWith(body), [script]: 'print(1)\n' });
    editor.open(SKILL);
    assert.deepEqual(
      (await editor.ask('documentLink', SKILL)).map(({ range, target }) => [editor.textIn(SKILL, range), target]),
      [
        ['references/harbours.md#dover', `${editor.uri(HARBOURS)}#L5`],
        ['scripts/tides.py', editor.uri(script)],
      ],
    );
    const [{ uri, range }] = await editor.askAt('definition', SKILL, '#dov|er');
    assert.equal(editor.textIn(uri, range), '## Dover');
    assert.deepEqual(await editor.askAt('definition', SKILL, 'go|ne.md'), []);
  });

  it('outlines the headings', async () => {
    const editor = await startEditor(BUNDLED);
    assert.deepEqual(
      (await editor.ask('documentSymbol', HARBOURS)).map(({ name }) => name),
      ['Harbours', 'Dover'],
    );
  });
});
