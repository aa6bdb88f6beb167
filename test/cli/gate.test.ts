import assert from 'node:assert/strict';
import { brokenLink, errorsOf, pathsOf, report, skill, skillgauge, tempRepository } from '../support/cli.js';

const SILENCED = '\n<!-- skillgauge-disable-next-line missing-file -- built later -->';

describe('the config and the gate', () => {
  it('follows the nearest config, its overrides, ignores and suppressions, and lets flags win', async () => {
    const root = tempRepository({
      '.skillgauge.yaml': `
rubric: audit
hosts: [codex]
ignore: [vendor]
overrides:
  - paths: [legacy]
    rules: { missing-file: info }
suppressions:
  - { skill: skills/tides, rule: missing-file, reason: built later }
  - { skill: skills/gone, rule: missing-file, reason: built later }
`,
      'legacy/moon/SKILL.md': skill('moon', brokenLink()),
      'skills/tides/SKILL.md': skill('tides', brokenLink()),
      'team/.skillgauge.yaml': 'rubric: metrics\n',
      'team/winds/SKILL.md': skill('winds'),
      'vendor/x/SKILL.md': 'broken',
    });
    const [run, flagged, bare, named, ignored] = await Promise.all([
      report(root, 'check'),
      report(root, 'check skills --rubric judge --host pi --host vscode'),
      report(root, 'check legacy skills --no-config'),
      report(root, 'check skills --config team/.skillgauge.yaml'),
      report(root, 'check vendor/x/SKILL.md'),
    ]);
    const missing = ({ findings }) => findings.find(({ rule }) => rule === 'missing-file')?.severity;
    assert.deepEqual(
      run.skills.map((each) => [each.name, each.rubric, missing(each)]),
      [
        ['moon', 'audit', 'info'],
        ['tides', 'audit', undefined],
        ['winds', 'metrics', undefined],
      ],
    );
    assert.deepEqual([run.status, run.skills[0].targets], [0, ['codex']]);
    assert.match(run.stderr, /no skill at skills\/gone/);
    assert.deepEqual([flagged.skills[0].rubric, flagged.skills[0].targets], ['judge', ['vscode', 'pi']]);
    assert.deepEqual([bare.status, errorsOf(bare).length], [1, 2]);
    assert.equal(named.skills[0].rubric, 'metrics');
    assert.deepEqual([ignored.status, pathsOf(ignored)], [0, []]);
  });

  it('names the line and the nearest word of a typo, and exits 2', async () => {
    const root = tempRepository({ '.skillgauge.yaml': '# ours\nrubirc: audit\n', 'tides/SKILL.md': skill('tides') });
    const { status, stdout, stderr } = await skillgauge(root, 'check');
    assert.deepEqual([status, stdout], [2, '']);
    assert.match(stderr, /\.skillgauge\.yaml:2:1: .*"rubirc".*"rubric"/);
  });

  it('vets a skill without its own comments and its own config, and neither changes a score', async () => {
    const root = tempRepository({
      'tides/.skillgauge.yaml': 'rules: { missing-file: off }\n',
      'tides/SKILL.md': skill('tides', SILENCED + brokenLink()),
    });
    const runs = await Promise.all(
      ['check', 'check --no-config', 'check --no-inline-suppressions'].map((args) => report(root, args)),
    );
    assert.deepEqual(
      runs.map(({ status }) => status),
      [0, 0, 1],
    );
    assert.deepEqual(runs[0].skills[0].scores, runs[2].skills[0].scores);
  });

  it('fails check, and never score, on a verdict, a score or a count of warnings', async () => {
    const stub =
      '---\nname: stub\ndescription: Sorts the post. Use when the user asks to sort letters.\n---\n\nDo the thing.\n';
    const root = tempRepository({
      '.skillgauge.yaml': 'rules: { missing-file: warning }\n',
      'strict.yaml': 'rules: { missing-file: warning }\ngate: { minScore: 120 }\n',
      'stub/SKILL.md': stub + brokenLink(),
    });
    const { skills, summary, status } = await report(root, 'check');
    const { score } = skills[0].scores.judge;
    const expected = {
      'check --gate': 1,
      'score --gate': 0,
      [`check --min-score ${score + 1}`]: 1,
      [`check --max-warnings ${summary.warnings - 1}`]: 1,
      'check --config strict.yaml': 1,
      [`check --config strict.yaml --min-score ${score} --max-warnings ${summary.warnings}`]: 0,
    };
    const statuses = await Promise.all(
      Object.keys(expected).map(async (args) => [args, (await skillgauge(root, args)).status]),
    );
    assert.deepEqual([status, Object.fromEntries(statuses)], [0, expected]);
  });
});
