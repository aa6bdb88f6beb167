import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { Files } from '../../server/src/files/files.js';
import { LiveReading } from '../../server/src/project/live-reading.js';
import { analyze } from '../../shared/src/analyze.js';
import { parseSkill } from '../../shared/src/skill/skill.js';
import { brokenLink, PROJECT, read, report, skill, skillgauge, tempRepository } from '../support/cli.js';
import { tempFolder } from '../support/folders.js';
import { REPEATED_CAUSES } from '../support/repeated-causes.js';

const found = (run, id = 'missing-file') =>
  run.skills.flatMap(({ findings }) => findings.filter(({ rule }) => rule === id));
const linesOf = (run) => found(run).map((each) => [each, ...(each.related ?? [])].map(({ line }) => line));
const write = (folder, file, text) => {
  fs.mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
  fs.writeFileSync(path.join(folder, file), text);
};
const link = (words) => `\nRead [${words}](references/absent.md).\n`;

describe('a target that is missing in several places', () => {
  it('is one finding, which hides no other target', async () => {
    const run = await report(tempFolder(REPEATED_CAUSES), 'check many');
    assert.deepEqual(
      linesOf(run).map(({ length }) => length),
      [120, 1],
    );
    assert.match(found(run)[0].message, /119 more places/);
  });

  it('stays silenced by a baseline from before it was one, as do reworded findings', async () => {
    const known = read(PROJECT, 'test/fixtures/formats/baseline-v1-places.json');
    const folder = tempFolder({ ...REPEATED_CAUSES, 'known.json': known });
    const [all, left] = await Promise.all([report(folder, 'check'), report(folder, 'check --baseline known.json')]);
    for (const id of ['missing-file', 'unreachable-file', 'not-loaded-as-written']) {
      assert.notDeepEqual(found(all, id), []);
      assert.deepEqual(found(left, id), []);
    }
  });

  it('is reported at the places that a baseline or the last commit does not know', async () => {
    const folder = tempRepository({ 'tides/SKILL.md': skill('tides', link('one') + link('two')) });
    await skillgauge(folder, 'check --write-baseline known.json');
    assert.deepEqual((await report(folder, 'check --baseline known.json')).baseline.gone, 0);
    write(folder, 'tides/SKILL.md', skill('tides', link('one') + link('new') + link('two') + link('newer')));
    const run = await report(folder, 'check --baseline known.json');
    assert.deepEqual([run.status, linesOf(run)], [1, [[13, 17]]]);
    assert.match(found(run)[0].message, /path\. The same goes for 1 more place in this file\.$/);
    const [changed] = (await report(folder, 'check --changed')).skills;
    assert.deepEqual([changed.change.newFindings, changed.change.fixedFindings], [1, 0]);
  });

  it('is silenced by a comment only where that stands', async () => {
    const silenced = (words) => `\n<!-- skillgauge-disable-next-line missing-file -- built later -->${link(words)}`;
    const body = silenced('one') + link('two') + silenced('three') + link('four');
    const run = await report(tempFolder({ 'tides/SKILL.md': skill('tides', body) }), 'check');
    assert.deepEqual([linesOf(run), found(run, 'unused-suppression')], [[[14, 19]], []]);
  });
});

describe('a file that lies elsewhere in the repository', () => {
  const rows = [
    ['another category', 'skills/air/winds/SKILL.md', '../winds/SKILL.md', '../../air/winds/SKILL.md'],
    ['a renamed category', 'skills/air/winds/SKILL.md', '../../sky/winds/SKILL.md', '../../air/winds/SKILL.md'],
    ['one level off', 'skills/sea/winds/SKILL.md', '../../winds/SKILL.md', '../winds/SKILL.md'],
    ['the root', 'docs/ports.md', '../docs/ports.md', '../../../docs/ports.md'],
    ['a path from the root', 'skills/air/winds/SKILL.md', 'skills/winds/SKILL.md', '../../air/winds/SKILL.md'],
    ['another plugin', 'air/sea/winds/SKILL.md', '../winds/SKILL.md', '../../../air/sea/winds/SKILL.md'],
  ];
  for (const [title, file, written, meant] of rows) {
    it(`is found and mended in every place: ${title}`, async () => {
      const body = (target) => skill('tides', `\nSee [this](${target}).\n\nThen [that](${target}).\n`);
      const folder = tempRepository({ 'skills/sea/tides/SKILL.md': body(written), [file]: skill('winds') });
      const [finding, ...others] = found(await report(folder, 'check skills/sea/tides'));
      assert.deepEqual([finding.advice, others], [`Did you mean ${meant}?`, []]);
      await skillgauge(folder, 'check skills/sea/tides --fix --unsafe');
      assert.equal(read(folder, 'skills/sea/tides/SKILL.md'), body(meant));
    });
  }

  it('is looked for again by a cached run, and not guessed at among two', async () => {
    const folder = tempRepository({ 'sea/tides/SKILL.md': skill('tides', '\nSee [this](../winds/SKILL.md).\n') });
    const fix = async () => found(await report(folder, 'check sea/tides'))[0].fix;
    assert.equal(await fix(), undefined);
    write(folder, 'air/winds/SKILL.md', skill('winds'));
    assert.equal(await fix(), 'unsafe');
    write(folder, 'sky/winds/SKILL.md', skill('winds'));
    assert.equal(await fix(), undefined);
  });
});

describe('what is read outside a skill', () => {
  const names = ['tides', 'winds', 'rains', 'stars', 'birds'];
  const house = (place) =>
    Object.fromEntries(
      names.flatMap((name) => [
        [`${place(name)}/SKILL.md`, skill(name)],
        [`${place(name)}/card.json`, '{}'],
      ]),
    );
  const mention = (folder, name) => write(folder, `skills/${name}/SKILL.md`, skill(name, '\nRead `card.json`.\n'));

  it('tells a house file across plugins from a stray one', async () => {
    const files = { ...house((name) => `plugins/${name}/skills/${name}`), 'plugins/tides/skills/tides/x.csv': '1' };
    const messages = found(await report(tempRepository(files), 'check'), 'unreachable-file').map((f) => f.message);
    assert.match(messages.join('\n'), /^Nothing leads to x\.csv[^\n]*$/);
  });

  it('keeps the cache right when the other skills come to name their file', async () => {
    const folder = tempRepository(house((name) => `skills/${name}`));
    const count = async () => found(await report(folder, 'check skills/tides'), 'unreachable-file').length;
    assert.equal(await count(), 0);
    for (const name of names.slice(1)) mention(folder, name);
    assert.equal(await count(), 1);
  });

  it('keeps an open skill right too', () => {
    const folder = fs.realpathSync(tempRepository(house((name) => `skills/${name}`)));
    const files = new Files();
    const reading = new LiveReading(files.part(), path.join(folder, 'skills/tides/SKILL.md'), folder);
    const isFlagged = () =>
      analyze(parseSkill(reading.source)).findings.some(({ rule }) => rule.id === 'unreachable-file');
    assert.equal(isFlagged(), false);
    for (const name of names.slice(1)) {
      mention(folder, name);
      files.forget();
      reading.changedOnDisk({ file: path.join(folder, `skills/${name}/SKILL.md`), exists: true });
      isFlagged();
    }
    assert.equal(isFlagged(), true);
  });

  it("follows the repository's ignore file for data that is made later", async () => {
    const text = skill('tides', brokenLink('state.json') + brokenLink('guide.md'));
    const folder = tempRepository({ 'skills/tides/SKILL.md': text, '.gitignore': 'build\n' });
    assert.equal(found(await report(folder, 'check')).length, 2);
    write(folder, '.gitignore', '/skills/tides/references/\n');
    assert.match(
      found(await report(folder, 'check'))
        .map(({ message }) => message)
        .join('\n'),
      /^references\/guide[^\n]*$/,
    );
  });
});
