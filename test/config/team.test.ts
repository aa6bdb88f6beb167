// A team's config: what it extends, and its baseline.
import assert from 'node:assert/strict';
import { check } from '../../dist/index.js';
import { assertSettles, problemsIn } from '../support/at-rest.js';
import { brokenLink, report, skill, skillgauge, tempRepository } from '../support/cli.js';
import { tempFolder, writeFiles } from '../support/folders.js';
import { closeEditors, Editor, startEditor } from '../support/lsp.js';

const [CONFIG, TIDES, TEAM] = [
  '.skillgauge.yaml',
  'skills/tides/SKILL.md',
  'node_modules/@coast/rules/skillgauge.yaml',
];
const ruled = (...rules) => `houseRules:\n${rules.map((rule) => `  - { ${rule} }\n`).join('')}`;
const [OWNER, TIER] = ['id: owner, requireField: metadata.owner', 'id: tier, requireField: tier, oneOf: [gold, tin]'];
const FILES = {
  [TIDES]: skill('tides'),
  [CONFIG]: 'extends: "@coast/rules"\n',
  [TEAM]: ruled(OWNER),
  '.gitignore': 'node_modules',
};
const houseIn = (run) =>
  run.skills.flatMap(({ findings }) =>
    findings.filter(({ rule }) => rule.startsWith('house/')).map(({ severity, rule }) => `${severity} ${rule}`),
  );

describe('a config that extends others', () => {
  it('wins over them, also over their overrides', async () => {
    const folder = tempFolder({
      ...FILES,
      [CONFIG]: `extends: [team/a.yaml, "@coast/rules"]\nrules: { house/tier: info }\n${ruled(`${OWNER}, severity: error`)}`,
      'team/a.yaml': `extends: ./b.yaml\nrubric: audit\noverrides: [{ paths: skills, rules: { house/tier: error } }]`,
      'team/b.yaml': `rubric: metrics\nhosts: codex\n${ruled(TIER)}`,
    });
    const run = await report(folder, 'check --no-cache');
    assert.deepEqual(
      [run.skills[0].rubric, run.skills[0].targets, houseIn(run).sort()],
      ['audit', ['codex'], ['error house/owner', 'info house/tier']],
    );
  });

  const faults = {
    'a cycle': [{ 'a.yaml': `extends: ${CONFIG}` }, /:2:\d+: a.yaml:1:10: .*makes a cycle/],
    'a missing file': [{}, /:2:\d+: There is no config at a.yaml/],
    'a fault in the other': [{ 'a.yaml': '\nrubirc: audit' }, /a.yaml:2:1: Unknown key "rubirc"/],
    code: [{ [CONFIG]: 'extends: ./a.js', 'a.js': 'rubric: audit' }, /no config at .\/a.js/],
    'an address': [{ [CONFIG]: 'extends: https://a.example/a.yaml' }, /Nothing is fetched/],
    'an unknown house rule': [
      { 'a.yaml': ruled(OWNER), [CONFIG]: 'extends: a.yaml\nrules:\n  house/onwer: off' },
      /:3:\d+: .*"house\/owner"/,
    ],
  };
  for (const [title, [files, message]] of Object.entries(faults))
    it(`refuses ${title}`, async () => {
      const { status, stderr } = await skillgauge(
        tempFolder({ ...FILES, [CONFIG]: '\nextends: a.yaml', ...files }),
        'check',
      );
      assert.equal(status, 2);
      assert.match(stderr, message);
    });

  it('follows an edit to them through the cache and in changed mode', async () => {
    const folder = tempRepository({ ...FILES, [CONFIG]: 'extends: team.yaml', 'team.yaml': ruled(OWNER) });
    const options = { env: { SKILLGAUGE_CACHE: tempFolder() } };
    assert.deepEqual(houseIn(await report(folder, 'check', options)), ['warning house/owner']);
    writeFiles(folder, { 'team.yaml': ruled(TIER) });
    for (const command of ['check', 'check --changed'])
      assert.deepEqual(houseIn(await report(folder, command, options)), ['warning house/tier']);
  });

  it('has its rules in "rules" and "explain"', async () => {
    const folder = tempFolder(FILES);
    assert.equal(JSON.parse((await skillgauge(folder, 'rules -f json')).stdout).at(-1).id, 'house/owner');
    assert.match(
      (await skillgauge(folder, 'explain house/owner')).stdout,
      /Every skill has the field "metadata.owner"/,
    );
  });
});

describe("a team's config in an editor", () => {
  afterEach(closeEditors);

  it('follows an extended file in its buffer, and on a disk that nobody watches', async () => {
    const editor = await startEditor(FILES);
    editor.open(TIDES);
    await editor.finding(TIDES, 'house/owner');
    writeFiles(editor.folder, { [TEAM]: ruled(TIER) });
    await editor.finding(TIDES, 'house/tier');
    editor.open(TEAM);
    editor.replace(TEAM, 'id: tier', 'id: rank');
    await editor.finding(TIDES, 'house/rank');
    editor.replace(TEAM, 'oneOf', 'oneOff');
    await Promise.all([editor.finding(TEAM, 'invalid-config'), editor.finding(CONFIG, 'invalid-config')]);
  });

  it("completes a rule's values, and keeps its message as text in the hover", async () => {
    const text = skill('tides').replace('---\n\n', 'tier: g\n---\n\n');
    const editor = await startEditor({
      [TIDES]: text,
      [CONFIG]: ruled(`${TIER}, message: "Ask \`\`[Ada](command:x)\`."`),
    });
    editor.open(TIDES);
    const list = await editor.askAt('completion', TIDES, 'tier: g|');
    assert.deepEqual(
      (list.items ?? list).map(({ label }) => label),
      ['gold', 'tin'],
    );
    assert.match((await editor.askAt('hover', TIDES, 'tier: |g')).contents.value, /Ask \\``\[Ada\]\(command:x\)`/);
  });
});

describe("a config's baseline", () => {
  afterEach(closeEditors);

  async function withBaseline() {
    const folder = tempRepository({
      [TIDES]: skill('tides', brokenLink()),
      [CONFIG]: `baseline: known.json\n${ruled(OWNER)}`,
    });
    assert.match((await skillgauge(folder, 'check')).stderr, /No such baseline: known.json/);
    await skillgauge(folder, 'check --write-baseline known.json');
    return folder;
  }

  it('holds for the command line and the library, until --no-baseline', async () => {
    const folder = await withBaseline();
    assert.deepEqual((await report(`${folder}/skills`, 'check')).summary, { skills: 1, errors: 0, warnings: 0 });
    assert.equal((await check(folder)).gate.passed, true);
    assert.deepEqual((await report(folder, 'check --no-baseline')).summary, { skills: 1, errors: 1, warnings: 1 });
  });

  it('fades in the editor what it knows, and follows its file', async () => {
    const editor = new Editor(await withBaseline());
    const shown = () =>
      problemsIn(editor)
        .filter(({ code }) => /house|missing-file/.test(code))
        .map(({ severity, tags }) => [severity, tags ?? []]);
    await editor.initialize();
    editor.open(TIDES);
    await assertSettles(shown, [
      [4, [1]],
      [4, [1]],
    ]);
    assert.equal((await editor.lensTitles(TIDES))[1], 'No problems');
    editor.change(TIDES, skill('tides', brokenLink() + brokenLink('other.md')));
    await assertSettles(shown, [
      [4, [1]],
      [4, [1]],
      [1, []],
    ]);
    writeFiles(editor.folder, { 'known.json': '{"formatVersion":1,"skills":{}}' });
    await assertSettles(shown, [
      [2, []],
      [1, []],
      [1, []],
    ]);
  });
});
