import assert from 'node:assert/strict';
import { applyPatch } from 'diff';
import fc from 'fast-check';
import { hunksOf } from '../../server/src/cli/run/hunks.js';
import { printable, withoutCommands } from '../../shared/src/text/escape.js';
import { brokenLink, git, read, skill, skillgauge, tempRepository, withColon } from '../support/cli.js';
import { tempFolder, writeFiles } from '../support/folders.js';

/** The lines that a runner could obey, were it also to pass over colours and invisible characters. */
const obeyed = (text: string) =>
  text
    // oxlint-disable-next-line no-control-regex
    .replace(/\x1B\[[\d;]*m|[\u200B\u00AD\uFEFF]/g, '')
    .split(/[\r\n]/)
    .filter((line) => /^[\s\x85]*::|##\[|##vso/i.test(line));

const PARTS = [...': \t\n\r#[]x\u00A0\u3000\x85\u200B\u00AD\uFEFF', '::', '##', 'vso', 'VSO', '::error::', '\x1B[1m'];
const hostile = fc.array(fc.constantFrom(...PARTS), { maxLength: 14 }).map((parts) => parts.join(''));
const COMMANDS = ['::error::x', ' \t::add-mask::x', 'a ##[error]x', 'a ##vso[task.complete]x'];

describe('CI commands', () => {
  it('are left in no text, coloured or not, and nothing else is changed', () => {
    const property = fc.property(hostile, (raw) => {
      const text = raw.split('\x1B[1m').map(printable).join('\x1B[1m');
      const safe = withoutCommands(text);
      assert.deepEqual(obeyed(safe), []);
      assert.equal(safe.length, text.length);
      if (obeyed(text).length === 0) assert.equal(safe, text);
    });
    fc.assert(property, { seed: 1, numRuns: 5000 });
  });

  const names = ['::notice::x', ' ::warning::x', '##[error]x', '##vso[task.complete]x'];
  const files = Object.fromEntries(
    names.map((name) => [`${name}/SKILL.md`, withColon(skill('tides', brokenLink('##[error]x.md')))]),
  );
  for (const args of [
    ['check'],
    ['check', '::notice::x', '--verbose'],
    ['score'],
    ['check', '--format', 'markdown'],
    ['check', '--diff'],
    ['check', '--diff', '--format', 'json'],
    ['check', '--format', 'sarif'],
    ['check', 'absent\n::error::x ##[error]x'],
    ['check', '--absent\n::error::x ##[error]x'],
    ['new', '::notice::x/##[error]x/buoys'],
  ])
    it(`are on neither stream of ${JSON.stringify(args)}`, async () => {
      const { stdout, stderr } = await skillgauge(tempFolder(files), args, { env: { FORCE_COLOR: '1' } });
      assert.ok(/(?:notice|error)\W+x/.test(stdout + stderr), 'the text is shown');
      assert.deepEqual(obeyed(`${stdout}\n${stderr}`), []);
    });

  it('read back from JSON as they were', async () => {
    const { skills } = JSON.parse((await skillgauge(tempFolder(files), 'check --format json')).stdout);
    assert.deepEqual(skills.map(({ path }) => path).sort(), Object.keys(files).sort());
  });
});

describe('a patch near a CI command', () => {
  const canShow = (line: string) => obeyed(line).length === 0;

  it('gives the fixed text, and shows a command only in a change or right after one', () => {
    const row = fc.tuple(fc.constantFrom('a', 'b', '', ...COMMANDS), fc.constantFrom(...'      -+'));
    const property = fc.property(fc.array(row, { minLength: 1, maxLength: 30 }), fc.boolean(), (rows, isEnded) => {
      const [before = '', after = ''] = ['+', '-'].map(
        (other) =>
          `top\n${rows.flatMap(([text, sign]) => (sign === other ? [] : `${text}\n`)).join('')}end${isEnded ? '\n' : ''}`,
      );
      const lines = hunksOf(before, after, canShow);
      assert.equal(applyPatch(before, ['--- a', '+++ b', ...lines, ''].join('\n')), after);
      for (const [index, line] of lines.entries())
        if (!canShow(line)) assert.ok(line.includes('##') && /^[-+]/m.test(`${lines[index - 1]}\n${line}`), line);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  const around = (above: string, below: string) =>
    withColon(skill('tides')).replace(/description: .*\n---\n\n/, (header) => above + header.replace('---\n\n', below));

  it('is taken by git, and makes the change that --fix makes', async () => {
    const files = {
      '##[error]x/tides/SKILL.md': around('# ##[error]x\n', '---\n::error::x\n'),
      '::notice::x/tides/SKILL.md': `\uFEFF---\n::error::x: y\n::error::z: y\nname: tides\n# ##vso[a.b]x\n---\n`,
      'crlf/tides/SKILL.md': around('', '---\n ::error::x\n').replaceAll('\n', '\r\n'),
    };
    const [patched, fixed] = [tempRepository(files), tempRepository(files)];
    const [{ stdout, stderr }] = await Promise.all([
      skillgauge(patched, 'check --diff'),
      skillgauge(fixed, 'check --fix'),
    ]);
    assert.deepEqual(obeyed(stdout), []);
    assert.doesNotMatch(stderr, /will not apply/);
    git(writeFiles(patched, { 'fix.patch': stdout }), 'apply', 'fix.patch');
    for (const [file, text] of Object.entries(files)) {
      assert.notEqual(read(fixed, file), text);
      assert.equal(read(patched, file), read(fixed, file));
    }
  });

  it('says when it cannot apply, and is exact in a file', async () => {
    const folder = tempRepository({ 'tides/SKILL.md': withColon(skill('tides')).replace('compares', 'a##[error]x') });
    for (const args of ['check --diff', 'check --diff --out /dev/stdout']) {
      const { stdout, stderr } = await skillgauge(folder, args);
      assert.deepEqual(obeyed(stdout), []);
      assert.match(stderr, /will not apply.*--out FILE/);
    }
    await skillgauge(folder, 'check --diff --out fix.patch');
    git(folder, 'apply', 'fix.patch');
    assert.match(read(folder, 'tides/SKILL.md'), /description: ["']Tides: a##\[error\]x/);
  });
});
