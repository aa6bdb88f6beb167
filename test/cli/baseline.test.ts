import assert from 'node:assert/strict';
import path from 'node:path';
import { brokenLink, errorsOf, read, report, skill, skillgauge, tempRepository } from '../support/cli.js';
import { writeFiles } from '../support/folders.js';

const twoBroken = () =>
  tempRepository({
    'tides/SKILL.md': skill('tides', brokenLink('one.md')),
    'winds/SKILL.md': skill('winds', brokenLink()),
  });

describe('baselines', () => {
  it('knows a line that moved, but not a new fault of the same rule in its place', async () => {
    const root = twoBroken();
    assert.equal((await skillgauge(root, 'check --write-baseline known.json')).status, 0);
    writeFiles(root, {
      'tides/SKILL.md': skill('tides', brokenLink('two.md')),
      'winds/SKILL.md': skill('winds', `\n## More\n\nMind the gusts.\n${brokenLink()}`).replaceAll('\n', '\r\n'),
    });
    const [run, fromBelow] = await Promise.all([
      report(root, 'check --baseline known.json'),
      report(path.join(root, 'winds'), 'check --baseline ../known.json'),
    ]);
    assert.deepEqual([run.status, errorsOf(run).map(({ file }) => file)], [1, ['tides/SKILL.md']]);
    assert.ok(run.baseline.gone > 0);
    assert.equal(fromBelow.status, 0);
  });

  it('counts a second copy of a known fault as new', async () => {
    const root = tempRepository({
      '.skillgauge.yaml': 'rules: { untagged-fence: error }',
      'tides/SKILL.md': skill('tides', '\n```\n4.2 m\n```\n'),
    });
    await skillgauge(root, 'check --write-baseline known.json');
    writeFiles(root, { 'tides/SKILL.md': skill('tides', '\n```\n0.3 m\n```\n\n```\n4.2 m\n```\n'.repeat(2)) });
    assert.equal(errorsOf(await report(root, 'check --baseline known.json')).length, 3);
  });

  it('keeps the entries of skills that a run leaves out, and overwrites no other file', async () => {
    const root = twoBroken();
    await skillgauge(root, 'check --write-baseline known.json');
    const whole = read(root, 'known.json');
    const [, refused] = await Promise.all([
      skillgauge(root, 'check tides --write-baseline known.json'),
      skillgauge(root, 'check --write-baseline winds/SKILL.md'),
    ]);
    assert.equal(read(root, 'known.json'), whole);
    assert.deepEqual([refused.status, read(root, 'winds/SKILL.md')], [2, skill('winds', brokenLink())]);
  });

  it('says that a file which is not JSON must be UTF-8', async () => {
    const root = writeFiles(twoBroken(), {
      'wide.json': Buffer.from('\uFEFF{"formatVersion":1,"skills":{}}', 'utf16le'),
    });
    const { status, stderr } = await skillgauge(root, 'check --baseline wide.json');
    assert.equal(status, 2);
    assert.match(stderr, /not valid JSON.*UTF-8/);
  });

  it('asks for an upgrade on a file of a later version', async () => {
    const root = writeFiles(twoBroken(), { 'v2.json': '{"formatVersion":2}' });
    const { status, stderr } = await skillgauge(root, 'check --baseline v2.json');
    assert.equal(status, 2);
    assert.match(stderr, /Upgrade/);
  });
});
