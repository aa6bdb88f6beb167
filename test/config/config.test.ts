import assert from 'node:assert/strict';
import Ajv from 'ajv';
import fc from 'fast-check';
import { parse } from 'yaml';
import { addSuppression } from '../../shared/src/config/add-suppression.js';
import { parseConfig } from '../../shared/src/config/parse.js';
import { resolveConfig } from '../../shared/src/config/resolve.js';
import { HOST_IDS } from '../../shared/src/ids.js';
import { applyEdits } from '../../shared/src/text/edits.js';
import { PROJECT, read } from '../support/cli.js';

const STORED = read(PROJECT, 'test/fixtures/formats/config-v1.yaml');

/** Each problem as the text that it underlines, and its message. */
const problemsIn = (text) =>
  parseConfig(text).problems.map(({ start, end, message }) => [
    text.split('\n')[start.line].slice(start.column, end.line === start.line ? end.column : undefined),
    message,
  ]);

describe('the config', () => {
  it('reads a stored version 1 file, however it was saved', () => {
    const { config, problems } = parseConfig(STORED);
    assert.deepEqual(problems, []);
    assert.deepEqual(parseConfig(`\uFEFF${STORED.replaceAll('\n', '\r\n')}`).config, config);

    const [tides, legacy] = ['skills/tides/SKILL.md', 'legacy/old/SKILL.md'].map((file) => resolveConfig(config, file));
    assert.deepEqual(
      [tides.settings.rubric, tides.settings.suppressed, tides.machineChecks],
      ['audit', ['missing-file'], true],
    );
    assert.deepEqual([legacy.settings.hosts, legacy.settings.suppressed, legacy.machineChecks], [HOST_IDS, [], false]);
    assert.deepEqual(legacy.settings.severities, { 'untagged-fence': 'off', 'missing-anchor': 'off' });
    assert.deepEqual(legacy.settings.options, config.options);
    assert.deepEqual(legacy.gate, { verdict: true, minScore: 40, maxWarnings: 0, failOnDrop: true });
    const ignored = ['vendor/theirs/SKILL.md', 'vendor/ours/SKILL.md', '../out/SKILL.md'].map(
      (file) => resolveConfig(config, file).ignored,
    );
    assert.deepEqual(ignored, [true, false, false]);
  });

  it('applies just the overrides whose patterns match, in their order', () => {
    const joined = (...pieces) =>
      fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 4 }).map((all) => all.join(''));
    const pattern = joined('a', 'b', 'ab/', '/', './', '*', '**/', '?', '[ab]', '\\a', '!', ' ', 'SKILL.md');
    const lists = fc.array(fc.array(pattern, { minLength: 1, maxLength: 2 }), { maxLength: 12 });
    const file = joined('a/', 'b/', 'ab/', 'a b/').map((folder) => `${folder}SKILL.md`);
    const agrees = fc.property(lists, file, (all, skillPath) => {
      const overrides = all.map((paths, i) => ({ paths, rules: { [`rule-${i}`]: 'off' as const } }));
      const matching = overrides.filter(({ paths }) => resolveConfig({ ignore: paths }, skillPath).ignored);
      assert.deepEqual(
        Object.keys(resolveConfig({ overrides }, skillPath).settings.severities),
        matching.flatMap(({ rules }) => Object.keys(rules)),
      );
    });
    fc.assert(agrees, { seed: 1, numRuns: 2_000 });
  });

  it('takes an empty file or an empty key for the defaults', () => {
    for (const text of ['', '# nothing yet\n', 'rules:\n  # missing-file: off\n'])
      assert.deepEqual(parseConfig(text), { config: {}, problems: [] });
  });

  for (const [text, ...expected] of [
    ['rubirc: judge\nhost: [pi]', ['rubirc', /"rubric"/], ['host', /"hosts"/]],
    ['rubric:\u00A0judge\nhosts: [pi]', ['\u00A0', /non-breaking/]],
    ['rubric: jduge', ['jduge', /"judge"/]],
    ['hosts: [pi, codx]', ['codx', /"codex"/]],
    ['hosts: gemini', ['gemini', /"gemini-cli"/]],
    [
      'rules:\n  untaged-fence: off\n  missing-file: warn',
      ['untaged-fence', /"untagged-fence"/],
      ['warn', /"warning"/],
    ],
    ['rules:\n  missing-file: false', ['false', /off, error, warning, info or hint/]],
    ['rules: [missing-file]', ['[missing-file]', /key: value/]],
    ['gate:\n  min-score: 3\n  maxWarnings: few', ['min-score', /"minScore"/], ['few', /number/]],
    ['overrides:\n  - rubric: audit', ['rubric: audit', /"paths"/]],
    ['suppressions:\n  - { skill: a, rule: missing-file }', ['{ skill: a, rule: missing-file }', /"reason"/]],
    ['formatVersion: 2', ['2', /Upgrade/]],
    ['ignore:\n  - *.md', ['*.md', /quotes/]],
    ['rubric: judge\nrubric: audit', ['r', /twice/]],
    ['just words', ['just words', /key: value/]],
    ['- rubric', ['- rubric', /key: value/]],
  ])
    it(`points at the fault in ${JSON.stringify(text)}`, () => {
      const problems = problemsIn(text);
      assert.deepEqual(
        problems.map(([at]) => at),
        expected.map(([at]) => at),
      );
      problems.forEach(([, message], i) => assert.match(message, expected[i][1]));
    });

  it('adds a suppression and keeps the comments, however the list is written', () => {
    const entry = '{ skill: a, rule: missing-anchor, reason: b }';
    for (const text of [
      '',
      'rubric: audit # ours',
      'suppressions: # ours\nrubric: audit\n',
      `suppressions:\r\n- ${entry}\r\n# ours\r\nhosts: pi\r\n`,
      `suppressions: [${entry}] # ours\n`,
      STORED,
    ]) {
      const edited = applyEdits(text, [addSuppression(text, 'odd: #1/SKILL.md', 'untagged-fence')]);
      assert.deepEqual(resolveConfig(parseConfig(edited).config, 'odd: #1/SKILL.md').settings.suppressed, [
        'untagged-fence',
      ]);
      assert.equal(edited.includes('# ours'), text.includes('# ours'));
    }
    assert.equal(addSuppression('rubirc: audit', 'a/SKILL.md', 'untagged-fence'), undefined);
  });

  it('never throws, and places every problem inside the file', () => {
    const pieces = [
      ...STORED.split('\n').map((line) => `${line}\n`),
      ...'-:[]{}*&!|>"#\t\r\\',
      '&a ',
      '*a',
      '__proto__: ',
      'constructor: ',
      'null',
      '? ',
      '---\n',
      '!!binary ',
      '!!set ',
    ];
    const property = fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 10 }), (parts) => {
      const text = parts.join('');
      const { config, problems } = parseConfig(text);
      resolveConfig(config, 'a/SKILL.md');
      addSuppression(text, 'a/SKILL.md', 'untagged-fence');
      for (const { start, message } of problems) {
        assert.ok(start.column <= text.split(/\r\n?|\n/)[start.line].length);
        assert.doesNotMatch(message, /undefined|\[object|^Invalid /);
      }
    });
    fc.assert(property, { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 600) });
  });
});

describe("the config's JSON Schema", () => {
  const stored = JSON.parse(read(PROJECT, 'schemas/skillgauge.schema.json'));

  it('takes the stored config, and no typo', () => {
    const validate = new Ajv().compile(stored);
    assert.deepEqual(
      [STORED, 'rubirc: judge', 'rules: { untagged-fence: warn }'].map((text) => validate(parse(text))),
      [true, false, false],
    );
  });
});
