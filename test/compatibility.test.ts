// What docs/compatibility.md promises. Mend a failure here in the product, never in a stored list or sample.
import assert from 'node:assert/strict';
import { JudgmentStore } from '../server/src/judge/store.js';
import { brokenLink, PROJECT, read, report, skill, skillgauge } from './support/cli.js';
import { tempFolder } from './support/folders.js';
import { currentSurface, PROMISED } from './support/surface.js';

const sample = (name) => read(PROJECT, `test/fixtures/formats/${name}`);
const rulesIn = (run) => run.skills.flatMap(({ findings }) => findings.map(({ rule }) => rule));

describe('every release keeps', () => {
  let current;
  before(async () => {
    current = await currentSurface();
  });

  for (const [kind, names] of Object.entries(JSON.parse(read(PROJECT, PROMISED)))) {
    it(`the ${kind}`, () => {
      const lost = names.filter((name) => !current[kind].includes(name));
      assert.deepEqual(lost, []);
    });
  }

  it('the exit codes', async () => {
    const folder = tempFolder({ 'tides/SKILL.md': skill('tides'), 'winds/SKILL.md': skill('winds', brokenLink()) });
    const expected = {
      'check tides': 0,
      'score winds': 0,
      'check winds': 1,
      'check tides --min-score 999': 1,
      'check tides --no-such-flag': 2,
      'check tides --config absent.yaml': 2,
      'check absent/SKILL.md': 2,
    };
    const runs = Object.keys(expected).map(async (args) => [args, (await skillgauge(folder, args)).status]);
    assert.deepEqual(Object.fromEntries(await Promise.all(runs)), expected);
  });
});

describe('every release reads version 1 of', () => {
  it('the config', async () => {
    const files = { 'skills/tides/SKILL.md': skill('tides', brokenLink()), 'vendor/winds/SKILL.md': skill('winds') };
    const run = await report(tempFolder({ ...files, '.skillgauge.yaml': sample('config-v1.yaml') }), 'score');
    assert.deepEqual(
      run.skills.map(({ name, rubric, targets }) => [name, rubric, targets]),
      [['tides', 'audit', ['claude-code', 'codex']]],
    );
    assert.ok(!rulesIn(run).includes('missing-file'));
  });

  it('the baseline', async () => {
    const folder = tempFolder({
      'tides/SKILL.md': skill('tides', brokenLink('one.md')),
      'winds/SKILL.md': skill('winds', brokenLink()),
      'known.json': sample('baseline-v1.json'),
    });
    const { status, baseline } = await report(folder, 'check --baseline known.json');
    assert.deepEqual([status, baseline], [0, { known: 2, gone: 0 }]);
  });

  it('suppression comments', async () => {
    const folder = tempFolder({ 'tides/SKILL.md': sample('suppressions-v1.md') });
    const [obeyed, ignored] = await Promise.all(
      ['check', 'check --no-inline-suppressions'].map(async (args) => rulesIn(await report(folder, args))),
    );
    const silenced = ['missing-anchor', 'missing-file', 'skipped-heading-level', 'unknown-key', 'untagged-fence'];
    assert.deepEqual(ignored.filter((rule) => !obeyed.includes(rule)).sort(), silenced);
    assert.deepEqual(
      obeyed.filter((rule) => rule.endsWith('-suppression')),
      [],
    );
  });

  it('a stored judgment', () => {
    const text = sample('judgment-v1.json');
    const store = new JudgmentStore(assert.fail, tempFolder({ 'abc/audit-1.json': text }));
    assert.deepEqual(store.allOf('abc'), [JSON.parse(text).judgment]);
  });
});
