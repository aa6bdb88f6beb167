import assert from 'node:assert/strict';
import { ADVICE_KINDS } from '../../shared/src/ids.js';
import { brokenLink, report, skill } from '../support/cli.js';
import { tempFolder } from '../support/folders.js';
import { closeStandIns, standIn } from '../support/stand-in.js';
import { TIDES } from '../support/tides.js';

describe('estimates in the JSON report', () => {
  afterEach(closeStandIns);
  const files = { 'tide-tables/SKILL.md': TIDES, 'winds/SKILL.md': skill('winds', brokenLink()) };

  it("have a range around the judge's total, and a kind for each piece of advice", async () => {
    const { skills } = await report(tempFolder(files), 'score');
    for (const { scores, fixFirst } of skills) {
      const { range, score, max } = scores.judge;
      const [low, high] = range;
      assert.ok(range.length === 2 && range.every(Number.isInteger));
      assert.ok(low >= 0 && low <= score && score <= high && high <= max && low < high, range.join());
      assert.deepEqual(
        fixFirst.filter(({ kind, text }) => !ADVICE_KINDS.includes(kind) || !text),
        [],
      );
    }
    const [{ kind, rule, line }] = skills[1].fixFirst;
    assert.deepEqual([kind, rule, line], ['broken', 'missing-file', 11]);
  });

  it("give way to a model's total and marks", async () => {
    const { url } = await standIn((call) => call.answer({ marks: ['Activation', 'Expert', 'Redundant'] }));
    const flags = `--judge --no-cache --provider openai --model reader --base-url ${url}`;
    const { range, sections } = (await report(tempFolder(files), `score tide-tables ${flags}`)).skills[0].scores.judge;
    const [activation, expert, redundant] = TIDES.split('\n').flatMap((line, i) =>
      line.startsWith('## ') ? [[i + 1]] : [],
    );
    assert.deepEqual([range, sections], [undefined, { expert, activation, redundant }]);
  });
});
