import assert from 'node:assert/strict';
import Ajv from 'ajv';
import { parse } from 'yaml';
import configSchema from '../../schemas/skillgauge.schema.json' with { type: 'json' };
import { analyze } from '../../shared/src/analyze.js';
import { parseConfig } from '../../shared/src/config/parse.js';
import { resolveConfig } from '../../shared/src/config/resolve.js';
import { RUBRIC_IDS } from '../../shared/src/ids.js';
import { documentIn, parseSkill } from '../../shared/src/skill/skill.js';
import { applyEdits } from '../../shared/src/text/edits.js';
import { slice } from '../../shared/src/text/span.js';
import { reportOf } from '../support/examples.js';

function checked(rule, example, more = '') {
  const { config, problems } = parseConfig(`houseRules:\n  - { id: a, ${rule} }\n${more}`);
  assert.deepEqual(problems, []);
  const { settings } = resolveConfig(config, 'skills/tide-tables/SKILL.md');
  const check = (skill) => {
    const report = analyze(skill, {}, settings);
    return { report, findings: report.findings.filter((finding) => finding.rule.id === 'house/a') };
  };
  return { ...check(reportOf(example).skill), check };
}
const OWNER = 'requireField: metadata.owner';
const FILES = { 'evals/a.json': '[]', 'references/old.md': 'See wiki.old.example.' };

describe('a house rule', () => {
  const rows: [rule: string, example: object, ...flagged: string[]][] = [
    [OWNER, {}, '---'],
    [OWNER, { header: 'metadata:\n  team: a' }, 'metadata'],
    [OWNER, { header: 'metadata:\n  owner: ""' }, '""'],
    [OWNER, { header: 'metadata: [a: b' }],
    [`${OWNER}, matches: '^@'`, { header: 'metadata: { owner: ada }' }, 'ada'],
    [`${OWNER}, matches: '^@'`, { header: 'metadata:\n  owner: "@ada"' }],
    ['requireField: metadata.version, oneOf: ["1.10"]', { header: 'metadata:\n  version: 1.10' }],
    ['requireField: tags, oneOf: [sea, river]', { header: 'tags: [sea, lake]' }, '[sea, lake]'],
    ['requireField: [license, licence]', { header: 'licence: MIT' }],
    ['requireField: metadata.constructor', { header: 'metadata:\n  a: b' }, 'metadata'],
    ['forbidField: model', { header: 'model: opus' }, 'model'],
    ['forbidField: user-invocable, oneOf: [false]', { header: 'user-invocable: false' }, 'false'],
    ['forbidField: user-invocable, oneOf: [false]', { header: 'user-invocable: true' }],
    ['requireSection: Rollback', { body: '# Tides\n\n```\n## Rollback\n```' }, '# Tides'],
    ['requireSection: Rollback', { body: '# Tides\n\n### 4. **ROLLBACK:**\n\nUndo.' }],
    ['requireSection: Rollback, paths: [skills/ops]', {}],
    ['forbidSection: [Notes, Changelog]', { body: '# Tides\n\n## Changelog\n\nNew.' }, '## Changelog'],
    ['requireFile: evals/*.json', {}, '---'],
    ['requireFile: evals/*.json', { files: FILES }],
    ['forbidFile: "*.md"', { files: FILES }, '---'],
    ['forbidTool: Bash', { header: 'allowed-tools: Read Bash(git log *)' }, 'Bash(git log *)'],
    ['forbidTool: "Bash(rm *)"', { header: 'allowed-tools: Bash(git log *) Bash(rm -r x)' }, 'Bash(rm -r x)'],
    ['forbidTool: "mcp__*"', { header: 'allowed-tools: [mcp__mail__send, Read]' }, 'mcp__mail__send'],
    ['requireTool: Read', { header: 'allowed-tools: Grep' }, 'Grep'],
    ["forbidText: 'wiki\\.old'", { body: 'Open wiki.old now.', files: FILES }, 'wiki.old', 'wiki.old'],
    ["forbidText: '(a+)+$'", { body: `${'a'.repeat(5_000)}!` }],
    ["requireText: '(?i)^copyright'", { body: 'Go.\n\nCopyright Ada.' }],
    ["requireText: 'wiki'", { files: FILES }, '---'],
  ];
  for (const [rule, example, ...flagged] of rows)
    it(`${rule} on ${JSON.stringify(example).slice(0, 70)}`, () => {
      const { findings, report } = checked(rule, example);
      assert.deepEqual(
        findings.map(({ at, file }) => slice(documentIn(report.skill, file).text, at)),
        flagged,
      );
    });

  const fixable: [rule: string, example: object][] = [
    [OWNER, {}],
    [OWNER, { header: 'metadata:\n    team: a # ours' }],
    ['requireField: a.b.c', {}],
    ['requireField: tier, oneOf: ["no: 1", gold]', {}],
    ['requireField: metadata.tier, oneOf: [gold]', { header: 'metadata:\n  tier: tin' }],
    ['requireSection: "Roll back"', {}],
  ];
  for (const [rule, example] of fixable)
    it(`mends ${rule} on ${JSON.stringify(example)}`, () => {
      const { findings, report, check } = checked(rule, example);
      const mended = parseSkill({
        ...report.skill.source,
        text: applyEdits(report.skill.text, findings[0].fixes[0].edits()),
      });
      assert.deepEqual([mended.frontmatter.valid, check(mended).findings], [true, []]);
    });

  it("has the team's words and severity, can be silenced, and costs no points", () => {
    const rule = 'forbidText: margin, severity: error, message: Say slack.';
    const { findings, report } = checked(rule, {});
    assert.deepEqual([findings[0].severity, findings[0].message], ['error', '"margin" is not allowed. Say slack.']);
    for (const id of RUBRIC_IDS) assert.equal(report.score(id).score, reportOf({}).score(id).score);
    assert.deepEqual(checked(rule, {}, 'rules: { house/a: off }').findings, []);
    assert.deepEqual(
      checked(rule, {}, 'suppressions: [{ skill: skills/tide-tables, rule: house/a, reason: x }]').findings,
      [],
    );
    const silenced = checked(rule, { body: '<!-- skillgauge-disable-next-line house/a -- quoted -->\nKeep a margin.' });
    assert.deepEqual(
      silenced.report.findings.filter(({ rule: { id } }) => /house|suppression/.test(id)),
      [],
    );
  });

  const faults = {
    "{ id: b, forbidText: '(?<=a)b' }": /^3: This pattern cannot be run.*no lookaround/,
    "{ id: b, forbidText: '(a{100}){9}[bc]{900}' }": /^3: This pattern is too large/,
    '{ id: b }': /^3: .*exactly one of/,
    '{ id: b, forbidTool: Bash, oneOf: [x] }': /^3: .*go with requireField/,
    '{ id: a, forbidTool: Bash }': /^3: Another house rule has this id/,
    '{ id: b, requireFeild: x }': /^3: .*Did you mean "requireField"/,
  };
  for (const [rule, message] of Object.entries(faults))
    it(`is refused as ${rule}`, () => {
      const [{ start, message: said }] = parseConfig(
        `houseRules:\n  - { id: a, forbidTool: Read }\n  - ${rule}`,
      ).problems;
      assert.match(`${start.line + 1}: ${said}`, message);
    });

  for (const [ban, other, example] of [
    ['forbidField: model', 'forbidField: agent, oneOf: [Plan]', { header: 'model: opus' }],
    ['forbidSection: Notes', 'forbidSection: Drafts', { body: '## Notes\n\nNone.' }],
    ['forbidTool: Bash', 'forbidTool: Write', { header: 'allowed-tools: Bash(ls)' }],
    ['forbidFile: "*.md"', 'forbidFile: ["*.json", "!old.md"]', { files: FILES }],
    ['forbidText: "!urgent"', 'forbidText: later', { body: 'This is !urgent.' }],
  ] as const)
    it(`finds the same beside another ban of its kind: ${ban}`, () => {
      const [alone, beside] = ['', `  - { id: b, ${other} }`].map((more) =>
        checked(ban, example, more).findings.map(({ message, at }) => [message, at]),
      );
      assert.equal(alone.length, 1);
      assert.deepEqual(beside, alone);
    });

  it('is compiled once for as long as its config reads the same', () => {
    const catalogueFor = (rule) => checked(rule, {}).report.context.catalogue;
    assert.equal(catalogueFor('forbidText: old'), catalogueFor('forbidText: old'));
    assert.notEqual(catalogueFor('forbidText: old'), catalogueFor('forbidText: older'));
  });

  it('is in the JSON Schema', () => {
    const isValid = (text) => new Ajv({ strict: false }).validate(configSchema, parse(text));
    assert.ok(
      isValid(`extends: [a.yaml]\nbaseline: b.json\nrules: { house/a: hint }\nhouseRules: [{ id: a, ${OWNER} }]`),
    );
    assert.ok(isValid('suppressions: [{ skill: a, rule: house/a, reason: x }]'));
    assert.ok(!isValid('houseRules: [{ id: a, requireFeild: x }]') && !isValid('rules: { houses: hint }'));
  });
});
