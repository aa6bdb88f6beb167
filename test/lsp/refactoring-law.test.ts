// After any rename, move or extract, every reference that worked still leads to the same file, or was named beforehand.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { COMMANDS } from '../../shared/src/protocol.js';
import { link, writeFiles } from '../support/folders.js';
import { closeEditors, startEditor, WITH_PREVIEW } from '../support/lsp.js';
import { BUNDLED, KINDS, linesIn, repositoryWith, SECTIONS, SKILL, whereEachLeads } from './support/references.js';

const NAMES = ['other', 'new name', 'two-words', 'größe', 'notes', 'run', 'a(1)'];
const FOLDERS = ['.', 'references', 'references/deep', 'scripts', 'scripts/lib', 'docs', 'my docs'];
const references = fc.array(
  fc.record({ kind: fc.constantFrom(...Object.keys(KINDS)), from: fc.nat(), to: fc.nat(), section: fc.nat() }),
  { minLength: 25, maxLength: 40 },
);
const [name, folder] = [fc.constantFrom(...NAMES), fc.constantFrom(...FOLDERS)];
const file = fc.constantFrom(...BUNDLED);
const move = (from, to) => ({ from: path.posix.join(SKILL, from), to: path.posix.join(SKILL, to) });
const action = fc.oneof(
  fc.tuple(file, name).map(([from, stem]) => move(from, `${path.dirname(from)}/${stem}${path.extname(from)}`)),
  fc.tuple(file, folder).map(([from, to]) => move(from, `${to}/${path.basename(from)}`)),
  fc
    .tuple(fc.constantFrom('references', 'scripts', 'scripts/lib'), fc.constantFrom('more', 'my more', 'a/b'))
    .map(([from, to]) => move(from, to)),
  fc.constantFrom('skills/tides', 'skills/sea/tide-tables', 'tides').map((to) => ({ from: SKILL, to })),
  fc.constant({ from: 'skills', to: 'library' }),
  fc.constantFrom(...SECTIONS).map((heading) => ({ heading })),
);

describe('the law of refactorings', () => {
  after(closeEditors);

  it('holds for random skills, renames, moves and extractions', async () => {
    const editor = await startEditor({}, { capabilities: WITH_PREVIEW, roots: [] });
    const tally = { runs: 0, rewritten: 0, named: 0 };

    const holds = async (written, { from, to, heading }) => {
      const top = writeFiles(path.join(editor.folder, String(tally.runs++)), repositoryWith(written));
      link(top, '.claude/skills/tide-tables', `../../${SKILL}`);
      const [before, linesBefore] = [whereEachLeads(top), linesIn(top)];
      const named = new Set();
      if (heading) {
        const skill = path.join(top, SKILL, 'SKILL.md');
        await editor.execute(COMMANDS.extractSection, { uri: editor.uri(skill), line: editor.at(skill, heading).line });
      } else {
        fc.pre(!fs.existsSync(path.join(top, to)));
        const files = [{ oldUri: editor.uri(path.join(top, from)), newUri: editor.uri(path.join(top, to)) }];
        const { documentChanges = [] } = (await editor.request('workspace/willRenameFiles', { files })) ?? {};
        for (const { textDocument, edits } of documentChanges)
          for (const { range } of edits.filter(({ annotationId }) => annotationId))
            named.add(
              /\bref\d+\b/.exec(
                fs.readFileSync(fileURLToPath(textDocument.uri), 'utf8').split('\n')[range.start.line],
              )?.[0],
            );
        editor.apply({ documentChanges: [...documentChanges, { kind: 'rename', ...files[0] }] }, { ticksAll: false });
        await editor.request('skillgauge/choices');
      }

      const [now, lines] = [whereEachLeads(top), linesIn(top)];
      for (const [mark, leadsTo] of before) {
        assert.ok(leadsTo, `${linesBefore.get(mark)} led nowhere to begin with.`);
        if (!named.has(mark))
          assert.equal(now.get(mark), leadsTo, `${linesBefore.get(mark)}\nis now\n${lines.get(mark)}`);
        tally.rewritten += Number(lines.get(mark) !== linesBefore.get(mark));
        tally.named += Number(named.has(mark));
      }
      const [hostLink] = fs.readdirSync(path.join(top, '.claude/skills'));
      assert.ok(fs.existsSync(path.join(top, '.claude/skills', hostLink, 'SKILL.md')));
    };
    await fc.assert(fc.asyncProperty(references, action, holds), { seed: 15, numRuns: 100 });
    // Naming every reference would keep the law too.
    assert.ok(tally.named > 0 && tally.rewritten > 4 * tally.named, JSON.stringify(tally));
  });
});
