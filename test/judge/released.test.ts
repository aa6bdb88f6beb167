// The sample is what the first release wrote. Mend a failure here in the product, never in the sample.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import path from 'node:path';
import { PROJECT, read, report } from '../support/cli.js';
import { tempFolder } from '../support/folders.js';
import { closeEditors, startEditor } from '../support/lsp.js';
import { closeStandIns, FINDING, standIn } from '../support/stand-in.js';

const sample = (name) => read(path.join(PROJECT, 'test/fixtures/formats/judged-v1'), name);
const FILE = 'tide-tables/SKILL.md';
const FILES = { [FILE]: sample('tide-tables.md'), 'tide-tables/references/ports.md': sample('ports.md') };
const CONTENT = 'ae58611d18881003141cea7fedd4b105';
const PLACE_THEN = 'http://127.0.0.1:44923';
const SCORES_THEN = {
  judge: [19, 13, 12, 14, 13, 12, 9, 13],
  audit: [4, 4, 4, 4, 4],
  evaluator: [4, 4, 4, 4, 4, 4, 4],
  checklist: [3, 2, 2, 0, 1, 1, 0],
};

/** A file's name holds the model's address, and the stand-in has a new port each time. */
function cacheFor(place) {
  const fileOf = (rubric, origin) => {
    const key = createHash('sha256').update([1, origin, 'reader'].join('\0')).digest('hex').slice(0, 32);
    return `judgments/${CONTENT}/${rubric}-${key}.json`;
  };
  const files = Object.keys(SCORES_THEN).map((rubric) => [fileOf(rubric, place), sample(fileOf(rubric, PLACE_THEN))]);
  return tempFolder(Object.fromEntries(files));
}

describe('a judgment that the first release stored', () => {
  afterEach(() => [closeEditors(), closeStandIns()]);

  it('gives the scores that it gave then, and is not asked for again', async () => {
    const { url, calls } = await standIn();
    const { skills, stderr } = await report(
      tempFolder(FILES),
      `score --rubric all --judge --provider openai --model reader --base-url ${url}/v1`,
      { env: { SKILLGAUGE_CACHE: cacheFor(url) } },
    );
    const [{ scores, judgment, findings }] = skills;
    assert.deepEqual([calls.length, stderr, judgment.status], [0, '', 'complete']);
    for (const [rubric, then] of Object.entries(SCORES_THEN)) {
      const { basis, dimensions } = scores[rubric];
      assert.deepEqual([rubric, basis, dimensions.map(({ score }) => score)], [rubric, 'judged', then]);
    }
    assert.ok(findings.some(({ message }) => message === FINDING.message));
  });

  it('shows in the editor, and lasts through an edit though it holds no text', async () => {
    const editor = await startEditor(FILES, { env: { SKILLGAUGE_CACHE: cacheFor(PLACE_THEN) } });
    const lenses = async () => (await editor.lensTitles(FILE)).join('|');
    editor.open(FILE);
    assert.match(await lenses(), /\|judge 105\/120 · A\|.*\|Judged by reader$/);
    editor.replace(FILE, 'which day', 'what day');
    assert.match(await lenses(), /\|judge ≈\d+\/120 adjusted.*\|Adjusted for your edits from 105\/120 by reader/);
  });
});
