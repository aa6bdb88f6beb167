import assert from 'node:assert/strict';
import type { EvaluatorDetails } from '../../shared/src/rubrics/evaluator/details.js';
import { reportOf, SOUND_FIELDS } from '../support/examples.js';
import { dimensionsOf, estimatedAs, judgedAs, STRONG } from '../support/scores.js';

const IDS = [
  'frontmatter',
  'clarity',
  'progressive-disclosure',
  'composability',
  'error-handling',
  'examples',
  'agentic-design',
];
const judged = (scores, example?) =>
  judgedAs('evaluator', Object.fromEntries(IDS.map((id, i) => [id, scores[i]])), example);
const scoreOf = (example) => estimatedAs(example).score('evaluator');
const detailsOf = (example) => scoreOf(example).details as EvaluatorDetails;

describe('the evaluator rubric', () => {
  // The weights are 25, 20, 15 and four times 10 per cent.
  for (const [scores, total, verdict, passed] of [
    [[5, 5, 5, 5, 5, 5, 5], 5, 'EXCELLENT', true],
    [[3, 5, 5, 5, 5, 5, 5], 4.5, 'EXCELLENT', true],
    [[4, 5, 5, 4, 4, 4, 5], 4.45, 'GOOD', true],
    [[4, 3, 4, 4, 4, 3, 3], 3.6, 'GOOD', true],
    [[5, 3, 3, 3, 3, 3, 3], 3.5, 'GOOD', true],
    [[4, 4, 3, 3, 3, 3, 3], 3.45, 'NEEDS IMPROVEMENT', false],
    [[1, 3, 3, 3, 3, 3, 3], 2.5, 'NEEDS IMPROVEMENT', false],
    [[3, 3, 2, 2, 2, 2, 2], 2.45, 'NEEDS MAJOR REVISION', false],
    [[1, 1, 1, 1, 1, 1, 1], 1, 'NEEDS MAJOR REVISION', false],
  ] as const) {
    it(`totals ${scores.join(' ')} to ${total}, ${verdict}`, () => {
      const scored = judged(scores);
      assert.deepEqual([scored.score, scored.max, scored.verdict, scored.passed], [total, 5, verdict, passed]);
    });
  }

  const withFields = (fields) => ({ files: STRONG.files, text: `---\n${fields}\n---\n\n${STRONG.body}` });
  for (const [title, id, example] of [
    ['no name', 'frontmatter', withFields(SOUND_FIELDS.description)],
    ['no description', 'frontmatter', withFields(SOUND_FIELDS.name)],
    ['malformed YAML', 'frontmatter', { ...STRONG, header: 'broken: [' }],
    ['no frontmatter', 'frontmatter', { ...STRONG, text: STRONG.body }],
    ['no SKILL.md', 'frontmatter', { ...STRONG, text: '', source: { unreadable: 'the folder has no SKILL.md' } }],
    ['an empty body', 'clarity', { body: '' }],
  ] as const) {
    it(`forces ${id} to 1 for ${title}, as a Critical issue`, () => {
      assert.equal(dimensionsOf(judged([5, 5, 5, 5, 5, 5, 5], example))[id], 1);
      const [first, second] = detailsOf(example).issues;
      assert.deepEqual([first.severity, first.dimension], ['Critical', id]);
      assert.notEqual(second?.severity, 'Critical');
    });
  }

  it('still counts the files of a folder that lacks its SKILL.md', () => {
    const { measurements } = detailsOf({
      text: '',
      source: { unreadable: 'the folder has no SKILL.md' },
      files: { 'references/a.md': 'Three short words.', 'references/.DS_Store': 'x', 'notes.md': 'Notes.' },
    });
    assert.deepEqual(
      [measurements.folders, measurements.referenceWords, measurements.otherFiles],
      [{ references: 1 }, 3, 1],
    );
  });

  it('fails a body of "Do the thing." and passes the strong example', () => {
    assert.equal(reportOf({ body: 'Do the thing.' }).score('evaluator').verdict, 'NEEDS MAJOR REVISION');
    assert.equal(reportOf(STRONG).score('evaluator').passed, true);
  });

  for (const [name, example] of [
    ['Claude Desktop', {}],
    ['Claude Desktop', { header: 'license: MIT' }],
    ['Claude Code', { header: 'allowed-tools: Read' }],
    ['Claude Code', { header: 'argument-hint: port' }],
    ['Claude Code', { source: { path: '/repo/.claude/skills/tide-tables/SKILL.md' } }],
    ['Both', { body: '```bash\ntides --port dover\n```' }],
    ['Claude Desktop', { header: 'argument-hint: port', hosts: ['claude-upload'] }],
    ['Both', { hosts: ['claude-upload', 'claude-code'] }],
    ['Claude Code', { hosts: ['claude-code'] }],
    ['OpenCode', { hosts: ['opencode'] }],
    ['OpenCode', { header: 'compatibility: opencode' }],
    ['OpenCode', { source: { path: '/repo/.opencode/skills/tide-tables/SKILL.md' } }],
    ['OpenCode', { header: 'allowed-tools: Read', source: { path: '/repo/.opencode/skills/tide-tables/SKILL.md' } }],
    ['Codex and Claude Desktop', { hosts: ['codex', 'claude-upload'] }],
    ['Any coding agent', { header: 'compatibility: Needs jq.' }],
  ] as const) {
    it(`takes ${JSON.stringify(example)} for ${name}`, () => assert.equal(detailsOf(example).platform.name, name));
  }

  it('makes a field that an upload refuses a Major issue, for Desktop only', () => {
    const refused = (header, hosts) =>
      detailsOf({ ...STRONG, header, hosts })
        .issues.filter(({ text }) => text.includes('An upload to'))
        .map(({ severity, line }) => [severity, line]);
    assert.deepEqual(refused('argument-hint: port', ['claude-upload']), [['Major', 4]]);
    assert.deepEqual(refused('argument-hint: port', []), []);
    assert.deepEqual(refused('license: MIT', ['claude-upload']), []);
  });

  it('keeps 5 in frontmatter for a description that also has a boundary', () => {
    const clear =
      'description: Finds safe launch windows in a harbour tide table. Use when the user plans a kayak trip, asks about high water, checks a slipway, compares ports or times a crossing.';
    const frontmatterOf = (header) => dimensionsOf(scoreOf({ ...STRONG, header })).frontmatter;
    assert.deepEqual([frontmatterOf(clear), frontmatterOf(`${clear} Not for weather forecasts.`)], [4, 5]);
    const issues = detailsOf({ ...STRONG, header: clear }).issues.filter(({ text }) => text.includes('not for'));
    assert.deepEqual(
      issues.map(({ severity }) => severity),
      ['Minor'],
    );
  });

  it('keeps 5 in progressive disclosure for a skill that uses its third level', () => {
    const oneFile = { body: STRONG.body.replace(/^.*(?:references|scripts)\/.*$/gm, '') };
    assert.deepEqual(
      [oneFile, STRONG].map((example) => dimensionsOf(scoreOf(example))['progressive-disclosure']),
      [4, 5],
    );
  });

  it('finds something to praise in a weak skill', () => {
    const { strengths } = detailsOf({ header: 'description: Helps.', body: 'Do the thing.' });
    assert.match(strengths.join(), /^Frontmatter Quality: The name is well formed/);
  });

  it('says which parts the description lacks', () => {
    const lacks = (text) => detailsOf({ header: `description: ${text}` }).descriptionLacks;
    assert.deepEqual(lacks('Finds launch windows in a tide table.'), ['when', 'trigger words', 'boundary']);
    assert.deepEqual(lacks('Use when planning a kayak trip from a slipway.'), ['what', 'boundary']);
    assert.deepEqual(
      lacks('Finds launch windows. Use when planning a kayak trip from a slipway. Not for forecasts.'),
      [],
    );
  });
});
