import assert from 'node:assert/strict';
import { brokenLink, errorsOf, pathsOf, report, skill, skillgauge, tempRepository } from '../support/cli.js';
import { tempFolder } from '../support/folders.js';

describe('targets', () => {
  let root;
  before(() => {
    root = tempRepository({
      '.gitignore': 'build/\n',
      '.claude/skills/moon/skill.md': skill('moon'),
      'build/copy/SKILL.md': skill('copy'),
      'node_modules/x/SKILL.md': skill('x'),
      'skills/tides/SKILL.md': skill('tides', brokenLink()),
      'skills/tides/references/ports.md': '# Ports\n',
      'skills/winds/SKILL.md': skill('winds'),
      'skills/gusts/SKILL.md': skill('winds').replace('Compares', 'Draws pictures of'),
      'notes/draft.md': '# A draft\n',
    });
  });

  it('searches dot folders but not what git ignores, and gives check and score one document', async () => {
    const [checked, scored] = await Promise.all([report(root, 'check'), report(root, 'score .')]);
    assert.deepEqual(pathsOf(checked), [
      '.claude/skills/moon/skill.md',
      'skills/gusts/SKILL.md',
      'skills/tides/SKILL.md',
      'skills/winds/SKILL.md',
    ]);
    assert.deepEqual([checked.formatVersion, checked.status, checked.stderr], [1, 1, '']);
    assert.deepEqual(scored, { ...checked, status: 0 });
  });

  it('gives a skill the same report alone as among its neighbours', async () => {
    const [all, one] = await Promise.all([report(root, 'check'), report(root, 'check skills/winds')]);
    assert.deepEqual(one.skills, all.skills.slice(-1));
    assert.ok(one.skills[0].findings.some(({ rule }) => rule === 'duplicate-name'));
  });

  it('takes a name, a folder, a SKILL.md and a bundled file for one skill', async () => {
    const run = await report(root, 'check tides skills/tides skills/tides/SKILL.md skills/tides/references/ports.md');
    assert.deepEqual(pathsOf(run), ['skills/tides/SKILL.md']);
  });

  it('does not take a folder named skill.md for the skill of a file beside it', async () => {
    const folder = tempFolder({ 'SKILL.md': skill('tides'), 'docs/skill.md/a.txt': '', 'docs/ports.md': '# Ports\n' });
    assert.deepEqual(pathsOf(await report(folder, 'check docs/ports.md')), ['SKILL.md']);
  });

  it('finds an installed skill by name, and otherwise says where it looked', async () => {
    const env = { HOME: tempFolder({ '.claude/plugins/sea/skills/swell/SKILL.md': skill('swell') }) };
    const [installed, misspelt, ambiguous] = await Promise.all([
      report(root, 'score swell', { env }),
      skillgauge(root, 'score tidez', { env }),
      skillgauge(root, 'score winds'),
    ]);
    assert.equal(installed.skills[0].name, 'swell');
    assert.deepEqual([misspelt.status, ambiguous.status], [2, 2]);
    assert.match(misspelt.stderr, /Did you mean "tides"[^]*\.claude\/plugins/);
    assert.match(ambiguous.stderr, /skills\/gusts\/SKILL.md\n {2}skills\/winds\/SKILL.md/);
  });

  it('reads standard input', async () => {
    const run = await report(root, 'check -', { input: '# No frontmatter\n' });
    assert.deepEqual([pathsOf(run), run.status, errorsOf(run)[0].file], [['<stdin>'], 1, '<stdin>']);
  });

  it('scores a folder without SKILL.md only under the evaluator', async () => {
    const [evaluated, judged] = await Promise.all([
      report(root, 'score notes --rubric evaluator'),
      skillgauge(root, 'score notes'),
    ]);
    const { dimensions, passed } = evaluated.skills[0].scores.evaluator;
    assert.deepEqual([dimensions.find(({ id }) => id === 'frontmatter').score, passed], [1, false]);
    assert.equal(judged.status, 2);
  });

  it('exits 2 on a mistake, with a message and no stack trace', async () => {
    const mistakes = {
      'check --formt json': /Did you mean --format/,
      'check --format sarf': /Did you mean "sarif"/,
      'check --host claude': /Did you mean "claude-code"/,
      'check --min-score high': /number/,
      'check --unsafe': /--fix/,
      'check no/such/folder': /No such file/,
      'check notes': /No skill found in notes/,
      'check --config absent.yaml': /absent\.yaml/,
      'check --baseline absent.json': /--write-baseline/,
      'check --out skills': /Cannot write skills: it is a folder/,
      'explain untaged-fence': /Did you mean "untagged-fence"/,
      chek: /Did you mean check/,
    };
    await Promise.all(
      Object.entries(mistakes).map(async ([args, message]) => {
        const { status, stdout, stderr } = await skillgauge(root, args);
        assert.deepEqual([args, status, stdout], [args, 2, '']);
        assert.match(stderr, message);
        assert.doesNotMatch(stderr, /^\s+at /m);
      }),
    );
  });
});
