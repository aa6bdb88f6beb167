import assert from 'node:assert/strict';
import fc from 'fast-check';
import { CancellationTokenSource } from 'vscode-languageserver/node';
import { REQUESTS } from '../../shared/src/protocol.js';
import { closeEditors, Editor, startEditor } from '../support/lsp.js';
import { BUNDLED, HARBOURS, LINK, otherSkill, SKILL, skillWith } from './fixtures.js';

const TYPED = skillWith(
  `## Ports 🌊\n\n${LINK}\n\n| Port | Add |\n| - | - |\n| Dover | 12 |\n\n\`\`\`bash\ntides "$1"\n\`\`\`\n\n<!-- note -->`,
  'allowed-tools: Bash(tides:*), Read\nmetadata:\n  version: "1.0"',
);

describe('the server under stress', () => {
  afterEach(closeEditors);

  it('answers everything for every prefix of a skill as it is typed', async () => {
    const editor = await startEditor(BUNDLED);
    editor.open(SKILL, '');
    let position = { line: 0, character: 0 };
    for (const character of TYPED) {
      editor.change(SKILL, character, { start: position, end: position });
      position = editor.end(SKILL);
      const range = { start: { line: 0, character: 0 }, end: position };
      const [diagnostics, lenses] = await Promise.all([
        editor.diagnostics(SKILL),
        editor.ask('codeLens', SKILL),
        ...['hover', 'completion', 'definition', 'prepareRename'].map((each) => editor.ask(each, SKILL, { position })),
        ...['inlayHint', 'documentLink', 'documentSymbol'].map((each) => editor.ask(each, SKILL, { range })),
        editor.ask('codeAction', SKILL, { range, context: { diagnostics: [] } }),
        editor.request(REQUESTS.scorecard, { uri: editor.uri(SKILL) }),
      ]);
      assert.match(lenses[2].command.title, /\d+\/120/);
      assert.deepEqual(
        diagnostics.filter((each) => /crashed/.test(each.message) || each.range.end.line > position.line),
        [],
      );
    }
    assert.equal(editor.text(SKILL), TYPED);
  });

  it('skips the versions that it has fallen behind on', async () => {
    const editor = await startEditor(BUNDLED);
    editor.open(SKILL);
    await editor.diagnostics(SKILL);
    editor.changeInOneWrite(
      SKILL,
      Array.from({ length: 100 }, (_, i) => skillWith(`Read [this](v${i}.md).`)),
    );
    assert.match((await editor.finding(SKILL, 'missing-file')).message, /v99\.md/);
    assert.ok(editor.sent('textDocument/publishDiagnostics').length < 10);
  });

  it('publishes nothing stale in a storm of edits, opens, closes and cancellations', async () => {
    const other = 'skills/knots/SKILL.md';
    const files = [SKILL, HARBOURS, other];
    const editor = await startEditor({ ...BUNDLED, [other]: otherSkill('knots', 'Ties knots. Use when mooring.') });
    const step = fc.record({
      file: fc.constantFrom(...files),
      action: fc.constantFrom('edit', 'edit', 'edit', 'edit', 'close', 'cancel', 'watch'),
      text: fc.constantFrom('\n', '## Heading\n', 'word ', '🌊', ': ', '[x](#y)', '\r\n'),
      line: fc.nat(14),
    });
    const requests = [];
    // Each version names a missing file of its own, so a result shows which text it was worked out from.
    const stamp = (version) => `\n\n[stamp](v${version}.md)\n`;
    let opens = 0;
    for (const { file, action, text, line } of fc.sample(step, { seed: 7, numRuns: 600 })) {
      if (editor.version(file) === undefined)
        editor.open(file, editor.text(file) + stamp(++opens * 1000), opens * 1000);
      else if (action === 'close') editor.close(file);
      else if (action === 'watch') editor.watched(file);
      else if (action === 'edit') {
        const lines = editor
          .text(file)
          .replace(stamp(editor.version(file)), '')
          .split(/^/m);
        editor.change(file, lines.toSpliced(line, 0, text).join('') + stamp(editor.version(file) + 1));
      } else {
        const source = new CancellationTokenSource();
        const asked = [editor.ask('codeLens', file, {}, source.token), editor.request(REQUESTS.skills, source.token)];
        requests.push(...asked.map((request) => request.catch(({ code }) => assert.equal(code, -32800))));
        source.cancel();
      }
    }
    await Promise.all(requests);
    await editor.request('workspace/symbol', { query: '' });

    const newest = new Map();
    for (const { uri, version, diagnostics } of editor.sent('textDocument/publishDiagnostics')) {
      const stamps = diagnostics.flatMap(({ code, message }) =>
        code === 'missing-file' ? /v(\d+)\.md/.exec(message)[1] : [],
      );
      assert.deepEqual(stamps.map(Number), version === undefined ? [] : [version]);
      assert.ok((version ?? Infinity) >= (newest.get(uri) ?? 0));
      newest.set(uri, version ?? newest.get(uri));
    }
    assert.equal(newest.size, files.length);

    const fresh = new Editor(editor.folder);
    await fresh.initialize();
    const open = files.filter((file) => editor.version(file) !== undefined);
    assert.ok(open.length > 1);
    for (const file of open) fresh.open(file, editor.text(file));
    await fresh.request('workspace/symbol', { query: '' });
    for (const file of open)
      assert.deepEqual(await editor.ask('diagnostic', file), await fresh.ask('diagnostic', file));
  });
});
