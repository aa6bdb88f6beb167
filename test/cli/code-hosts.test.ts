// SARIF and annotations, as GitHub reads them.
import assert from 'node:assert/strict';
import path from 'node:path';
import { brokenLink, read, skill, skillgauge, tempRepository } from '../support/cli.js';
import { link, writeFiles } from '../support/folders.js';

const sarifIn = async (folder, args = 'check') =>
  JSON.parse((await skillgauge(folder, `${args} --format sarif`)).stdout).runs[0];
const errorsIn = ({ results }) => results.filter(({ level }) => level === 'error');
const uriOf = ({ locations }) => locations[0].physicalLocation.artifactLocation.uri;

describe('a report for a code host', () => {
  it("has real paths from the repository's root", async () => {
    const root = tempRepository({ 'store/tides/SKILL.md': skill('tides', brokenLink()) });
    link(root, 'app/.claude/skills/tides', '../../../store/tides');
    const folder = path.join(root, 'app');
    assert.deepEqual(errorsIn(await sarifIn(folder)).map(uriOf), ['store/tides/SKILL.md']);
    assert.match((await skillgauge(folder, 'check -f github')).stdout, /^::error file=store\/tides\/SKILL.md,/);
  });

  it('keeps the alerts of unchanged skills in changed mode, without failing for them', async () => {
    const root = tempRepository({ 'tides/SKILL.md': skill('tides', brokenLink()), 'winds/SKILL.md': skill('winds') });
    writeFiles(root, { 'winds/SKILL.md': skill('winds', '\nNote the gusts.\n') });
    const { status, stdout } = await skillgauge(root, 'check --changed -f json --also sarif=all.sarif');
    assert.deepEqual([status, JSON.parse(stdout).skills.length], [0, 1]);
    assert.deepEqual(errorsIn(JSON.parse(read(root, 'all.sarif')).runs[0]).map(uriOf), ['tides/SKILL.md']);
  });

  it('gives each result a line hash of its own that outlasts a move, and leaves out hints', async () => {
    const config = 'houseRules: [{ id: a, forbidText: gale, severity: error }]';
    const hashesWith = async (lead) => {
      const sarif = await sarifIn(
        tempRepository({ 'tides/SKILL.md': skill('tides', `${lead}\ngale\n\ngale\n`), '.skillgauge.yaml': config }),
      );
      assert.ok(sarif.tool.driver.rules.some(({ id }) => id === 'house/a'));
      return errorsIn(sarif).map(({ partialFingerprints }) => partialFingerprints.primaryLocationLineHash);
    };
    const hashes = await hashesWith('');
    assert.deepEqual([new Set(hashes).size, await hashesWith('\nWait.\n')], [2, hashes]);
    const root = tempRepository({
      'tides/SKILL.md': skill('tides', '\ngale\n'),
      '.skillgauge.yaml': config.replace('error', 'hint'),
    });
    const has = async (args) => (await sarifIn(root, args)).results.some(({ ruleId }) => ruleId === 'house/a');
    assert.deepEqual([await has('check'), await has('check -v')], [false, true]);
  });

  it('keeps the gravest 5,000 results, and says so', async () => {
    const rules = Array.from({ length: 52 }, (_, i) => ({ id: `r${i}`, forbidText: 'gale', severity: 'info' }));
    const files = { 'a/SKILL.md': skill('a', '\ngale\n'.repeat(100)), 'z/SKILL.md': skill('z', brokenLink()) };
    const { results, invocations } = await sarifIn(
      tempRepository({ ...files, '.skillgauge.yaml': JSON.stringify({ houseRules: rules }) }),
    );
    assert.deepEqual([results.length, uriOf(results[0])], [5_000, 'z/SKILL.md']);
    assert.match(invocations[0].toolExecutionNotifications[0].message.text, /gravest 5,000/);
  });

  it('annotates the gates before ten errors use up the room', async () => {
    const links = Array.from({ length: 11 }, (_, i) => brokenLink(`${i}.md`)).join('');
    const { stdout } = await skillgauge(
      tempRepository({ 'tides/SKILL.md': skill('tides', links) }),
      'check -f github --min-score 999',
    );
    assert.match(stdout, /^::error [^\n]*title=Skillgauge gate/);
  });

  it('refuses two formats for one file, and --also without one', async () => {
    const root = tempRepository({ 'tides/SKILL.md': skill('tides') });
    for (const args of ['--also json=a --out ./a', '--also json', '--also json=tides/SKILL.md'])
      assert.equal((await skillgauge(root, `check ${args}`)).status, 2);
  });
});
