import assert from 'node:assert/strict';
import { report, skillgauge, tempRepository } from '../support/cli.js';
import { link, tempFolder } from '../support/folders.js';
import { described } from '../support/triggers.js';

const at = (root, name, description = `Knows ${name}.`, more = '') => ({
  [`${root}/${name}/SKILL.md`]: described(name, description, more),
});
const CACHE = '.claude/plugins/cache/coast';
const SECRET = 'never-shown-4471';

async function listing(host, project, own, command = 'installed') {
  const [folder, HOME] = [
    tempRepository({ 'README.md': '', ...project }),
    typeof own === 'string' ? own : tempFolder(own),
  ];
  const run = await report(folder, `${command} --host ${host}`, { env: { HOME } });
  const found = run.hosts?.[host];
  return { ...run, ...found, rows: found?.skills.map(({ name, scope, status }) => `${name} ${scope} ${status}`) };
}

describe('skillgauge installed', () => {
  const project = {
    ...at('.claude/skills', 'tides'),
    ...at('.claude/skills', 'berth', 'Books.', 'disable-model-invocation: true'),
    ...at('.agents/skills', 'moon'),
  };
  const home = {
    ...at('.claude/skills', 'tides', 'Knows neaps.'),
    ...at('.claude/skills', 'winds'),
    ...at(`${CACHE}/port/1.0.0/skills`, 'pilot'),
    ...at(`${CACHE}/port/2.0.0/skills`, 'tug'),
    ...at(`${CACHE}/yard/1.0.0/skills`, 'paint'),
    '.claude/plugins/installed_plugins.json': JSON.stringify({
      version: 2,
      plugins: {
        'port@coast': [{ scope: 'user', version: '1.0.0' }],
        'yard@coast': [{ scope: 'user', version: '1.0.0' }],
      },
    }),
    '.claude/settings.json': JSON.stringify({
      env: { KEY: SECRET },
      enabledPlugins: { 'port@coast': true, 'yard@coast': false },
      skillOverrides: { winds: 'off' },
    }),
  };

  it("builds Claude Code's listing from project, user and active plugins", async () => {
    const { rows, characters, budget } = await listing('claude-code', project, home);
    assert.deepEqual(rows, [
      'berth project manual',
      'tides project shadowed',
      'tides user listed',
      'winds user disabled',
      'port:pilot plugin listed',
      'yard:paint plugin disabled',
    ]);
    assert.deepEqual([characters, budget], ['- tides: Knows neaps.\n- port:pilot: Knows pilot.\n'.length, 8_000]);
  });

  it("lets a project's settings win, and takes the budget from them", async () => {
    const settings = JSON.stringify({ enabledPlugins: { 'yard@coast': true }, skillListingBudgetFraction: 0.000_05 });
    const { skills, budget } = await listing('claude-code', { '.claude/settings.local.json': settings }, home);
    assert.deepEqual([budget, skills.at(-1).status, skills.at(-1).cut], [40, 'listed', true]);
  });

  it('goes by its manifest for a plugin that no setting names', async () => {
    const manifest = JSON.stringify({ name: 'yard', defaultEnabled: false });
    const { rows } = await listing(
      'claude-code',
      {},
      { ...home, '.claude/settings.json': '{}', [`${CACHE}/yard/1.0.0/.claude-plugin/plugin.json`]: manifest },
    );
    assert.deepEqual(rows.slice(-2), ['port:pilot plugin listed', 'yard:paint plugin disabled']);
  });

  it('ranks a request against that listing', async () => {
    const { requests } = await listing('claude-code', project, home, 'try --installed neaps pilot tug winds');
    assert.deepEqual(
      requests.map(({ candidates }) => candidates[0]?.name),
      ['tides', 'port:pilot', undefined, undefined],
    );
  });

  it('says that broken settings are not known, and shows nothing of them', async () => {
    const HOME = tempFolder({
      ...home,
      '.claude/settings.json': `{ "env": "${SECRET}"`,
      '.codex/config.toml': `key = ${SECRET} x`,
    });
    const { stdout, status } = await skillgauge(tempFolder(), 'installed --host all', { env: { HOME } });
    assert.equal(status, 0);
    assert.match(stdout, /settings.json cannot be read[^]*config.toml cannot be read/);
    assert.ok(!stdout.includes(SECRET));
  });

  it('keeps both namesakes in Codex, and obeys its config', async () => {
    const { rows, budget } = await listing('codex', project, {
      ...at('.agents/skills', 'moon'),
      ...at('.codex/skills', 'winds'),
      ...at('.codex/skills', 'berth'),
      '.codex/skills/berth/agents/openai.yaml': 'policy:\n  allow_implicit_invocation: false\n',
      ...at('.codex/plugins/cache/coast/port/1.9.0/skills', 'pilot'),
      ...at('.codex/plugins/cache/coast/port/1.10.0/skills', 'tug'),
      '.codex/config.toml':
        '[plugins."port@coast"]\nenabled = true\n[[skills.config]]\nname = "winds"\nenabled = false\n',
    });
    assert.deepEqual(rows, [
      'moon project listed',
      'moon user listed',
      'berth user manual',
      'winds user disabled',
      'port:tug plugin listed',
    ]);
    assert.equal(budget, 16_000);
  });

  it("prefers the project's in Gemini CLI, whose budget is not known", async () => {
    const { rows, budget, unknown } = await listing('gemini-cli', project, {
      ...at('.gemini/skills', 'moon'),
      '.gemini/skills/bare/SKILL.md': 'No frontmatter.',
    });
    assert.deepEqual([rows, budget], [['moon project listed', 'bare user dropped', 'moon user shadowed'], null]);
    assert.match(unknown.join(), /budget.*not known/);
  });

  it('counts a linked skill once, and ends in a loop of links', async () => {
    const HOME = tempFolder(at('.agents/skills', 'moon'));
    link(HOME, '.claude/skills/moon', '../../.agents/skills/moon');
    link(HOME, '.agents/skills/moon/up', '..');
    assert.deepEqual((await listing('opencode', {}, HOME)).rows, ['moon user listed']);
  });
});
