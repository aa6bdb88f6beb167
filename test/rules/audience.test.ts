// Findings are lowered in a skill that its repository does not ship.
import assert from 'node:assert/strict';
import path from 'node:path';
import { rulesFrom } from '../../shared/src/rules/house/index.js';
import { runRule } from '../../shared/src/rules/run.js';
import { bundleOf, findingsOf, reportOf, skillOf } from '../support/examples.js';

const LIVE = { 'skills/moon/SKILL.md': '' };
const TWIN = { 'skills/tides/SKILL.md': '' };
const market = (source: string) => ({
  '.claude-plugin/marketplace.json': JSON.stringify({ name: 'sea', plugins: [{ name: 'sky', source }] }),
});
const [SHIPPED, DOUBTFUL, ASIDE] = ['error warning', 'error info', 'info info'];

/** Of an error and a warning in the skill at a folder, among other files of the repository. */
function severitiesAt(folder: string, others: Record<string, string>): string {
  const files = new Map(Object.entries(others).map(([file, text]) => [`/repo/${file}`, text]));
  files.set(`/repo/${folder}/SKILL.md`, others[`${folder}/SKILL.md`] ?? '');
  const absolute = (file: string): string => path.posix.resolve('/repo', folder, file);
  const isFolder = (file: string): boolean => [...files.keys()].some((each) => each.startsWith(`${absolute(file)}/`));
  const bundle = {
    ...bundleOf({}),
    pathInRepository: folder.split('/'),
    readOutside: (file: string) => files.get(absolute(file)),
    linkTargetOf: (file: string) => (files.get(absolute(file)) === 'link' ? '../../dist/tides/SKILL.md' : undefined),
    kindOf: (file: string) => (files.has(absolute(file)) ? 'file' : isFolder(file) ? 'folder' : undefined),
  };
  const source = { path: `/repo/${folder}/SKILL.md`, bundle };
  const { findings } = reportOf({
    header: 'description: Reads: tides.',
    body: '```sh\ntides\n\n## Next\n\nRest.',
    source,
  });
  return ['unquoted-colon', 'unclosed-fence']
    .map((id) => findings.find(({ rule }) => rule.id === id)?.severity)
    .join(' ');
}

const ROWS: [folder: string, expected: string, others?: Record<string, string>][] = [
  ['skills/_archive/tides', ASIDE],
  ['skills/_archived-2020-01-31/tides', ASIDE],
  ['skills/tides_bak_20200131_0900', ASIDE],
  ['skills/tides.old', ASIDE],
  ['notes/2020-01-31/tides', ASIDE],
  ['tides-workspace/iteration-2/with_skill', ASIDE],
  ['plugins/PLUGIN_TEMPLATE/skills/tides', ASIDE],
  ['templates/tides', DOUBTFUL],
  ['templates/tides', ASIDE, { 'templates/tides/SKILL.md': '---\nname: {{TITLE}}\n---' }],
  ['templates/basic/skills/tides', ASIDE, { 'templates/basic/.claude-plugin/plugin.json': '{}' }],
  ['kits/{{name}}/skills/tides', ASIDE, { 'kits/{{name}}/.claude-plugin/plugin.json': '{}' }],
  ['{{project}}/.claude/skills/tides', SHIPPED],
  ['temp/sky/skills/tides', ASIDE, market('./harbour')],
  ['temp/sky/skills/tides', SHIPPED, market('./temp/sky')],
  ['skills/ops/backup/tides', SHIPPED, { '.claude/skills/moon/SKILL.md': '' }],
  ['dist/tides', DOUBTFUL, { 'skills/tides/SKILL.md': 'link' }],
  ['backup/tides', SHIPPED],
  ['backup/tides', ASIDE, LIVE],
  ['.claude/skills-backup/tides', ASIDE, { '.claude/skills/moon/SKILL.md': '' }],
  ['backup/skills/tides', SHIPPED, { ...LIVE, 'backup/.claude-plugin/plugin.json': '{}' }],
  ['skills/backup/tides', SHIPPED, LIVE],
  ['skills/backup/tides', ASIDE, TWIN],
  ['skills/backup', SHIPPED, LIVE],
  ['skills/test-fixtures', SHIPPED, LIVE],
  ['archive/skills/tides', SHIPPED, { 'archive/.claude-plugin/plugin.json': '{}' }],
  ['skills/tides-backup', SHIPPED, TWIN],
  ['skills/2020-01-31-tides', SHIPPED],
  ['skills/templates/tides', SHIPPED],
  ['plugins/test/skills/tides', SHIPPED, LIVE],
  ['plugins/pytest-fixtures/skills/tides', SHIPPED, LIVE],
  ['laptop-backup/skills/tides', SHIPPED, LIVE],
  ['laptop-backup/skills/tides', ASIDE, TWIN],
  ['tides-workspace/before', ASIDE, TWIN],
  ['skill-maker-workspace/before', ASIDE, { 'skill-maker/SKILL.md': '' }],
  ['workspace/skills/tides', SHIPPED, LIVE],
  ['dist/codex/tides', SHIPPED],
  ['dist/codex/tides', ASIDE, TWIN],
  ['kit/base/skills/tides', ASIDE, { 'kit/base/.claude-plugin/plugin.json': '{ "name": "PLUGIN_NAME" }' }],
  ['kit/base/skills/tides', SHIPPED, { 'kit/base/.claude-plugin/plugin.json': '{ "name": "base" }' }],
  ['examples/tides', SHIPPED],
  ['examples/tides', DOUBTFUL, LIVE],
  ['skills/examples/tides', SHIPPED, LIVE],
  ['skills/moon/modules/tides', DOUBTFUL, LIVE],
  ['skills/moon/examples/tides', ASIDE, LIVE],
  ['tests/data/tides', DOUBTFUL],
  ['tests/data/tides', ASIDE, LIVE],
  ['scripts/variants/tides', DOUBTFUL],
  ['third-party/tides', DOUBTFUL],
  ['lang/fr/sky/skills/tides', DOUBTFUL, { ...market('./sky'), 'sky/skills/tides/SKILL.md': '' }],
  ['lang/fr/sky/skills/tides', SHIPPED, { ...market('./sky'), 'sky/skills/moon/SKILL.md': '' }],
  ['common/tides', SHIPPED, { ...market('./sky'), 'sky/skills/tides/SKILL.md': 'link' }],
  ['skills/tides', SHIPPED, { ...market('./sky'), 'sky/skills/tides/SKILL.md': '' }],
  ['sky/skills/tides', SHIPPED, market('./sky')],
  [
    'sea/skills/tides',
    SHIPPED,
    { ...market('./sky'), 'sky/skills/tides/SKILL.md': '', 'sea/.codex-plugin/plugin.json': '{}' },
  ],
  ['skills/.system/tides', DOUBTFUL],
  ['skills/tides', DOUBTFUL, { 'skills/tides/_meta.json': '{ "ownerId": "k7" }' }],
  ['skills/tides', SHIPPED, { 'skills/tides/_meta.json': '{ "version": "1" }' }],
  ['.agents/skills/tides', DOUBTFUL, { 'skills-lock.json': '{ "skills": { "tides": {} } }' }],
  ['.agents/skills/tides', SHIPPED, { 'skills-lock.json': '{ "skills": { "moon": {} } }' }],
];

describe('an error and a warning', () => {
  for (const [folder, expected, others = {}] of ROWS)
    it(`are ${expected} in ${folder}, beside ${Object.keys(others).join(' and ') || 'nothing'}`, () =>
      assert.equal(severitiesAt(folder, others), expected));
});

describe('a page that nothing leads to', () => {
  const example = { files: { 'references/old.md': '<<<<<<< HEAD\nRow.\n=======\nSail.\n>>>>>>> wind' } };

  it('keeps its merge conflict an error', () =>
    assert.equal(findingsOf('conflict-markers', example)[0].severity, 'error'));

  it("keeps a house rule's severity", () => {
    const [rule] = rulesFrom([{ id: 'no-sails', forbidText: ['Sail'], severity: 'error' }]);
    assert.equal(runRule(rule, skillOf(example), {})[0].severity, 'error');
  });
});
