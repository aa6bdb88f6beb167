// Slips in marketplaces, hooks, monitors and agents, each beside a near miss. Files start at the plugin's folder.
import assert from 'node:assert/strict';
import { analyzePackage } from '../../shared/src/analyze-package.js';
import { packageAt } from '../../shared/src/plugins/package.js';
import { inPlugin } from '../../shared/src/rules/plugin/examples.js';
import { bundleOf, findingsOf, packageFindingsOf } from '../support/examples.js';
import { json, manifest, marketplace } from '../support/plugins.js';

type Rows = Record<string, [files: object, ...finds: string[]]>;

const ROOT = '${CLAUDE_PLUGIN_ROOT}';
const page = (name, more = '') => `---\nname: ${name}\ndescription: Sails.\n${more}---\nGo.`;
const agent = (name, more = '') => ({ [`agents/${name}.md`]: page(name, more) });
const command = (body) => ({ 'commands/sail.md': `---\ndescription: Sails.\n---\n${body}` });
const own = (more) => ({ '.claude-plugin/plugin.json': manifest(more) });
const listed = (...entries) => ({ '.claude-plugin/marketplace.json': marketplace(...entries) });
const HARBOUR = { name: 'harbour', source: './' };
const hook = (event, group = {}, handler = {}) => ({
  'hooks/hooks.json': json({
    hooks: { [event]: [{ ...group, hooks: [{ type: 'command', command: 'true', ...handler }] }] },
  }),
});

function holds(subject: string, rows: Rows): void {
  describe(subject, () => {
    for (const [title, [files, ...finds]] of Object.entries(rows))
      it(`${finds.length > 0 ? 'is at fault' : 'is sound'} with ${title}`, () =>
        assert.deepEqual(
          packageFindingsOf(inPlugin(files)).map(({ severity, rule, text }) => `${severity} ${rule.id} ${text}`),
          finds,
        ));
  });
}

const remote = (source) => listed(HARBOUR, { name: 'quay', source });
const readme = (text) => ({ ...listed(HARBOUR), 'README.md': text });
holds('a marketplace', {
  'another name than the manifest': [listed({ ...HARBOUR, name: 'port' }), 'warning invalid-manifest "port"'],
  'another name that the README installs': [
    { ...listed({ ...HARBOUR, name: 'port' }), 'README.md': '/plugin install port@coast' },
    'info invalid-manifest "port"',
  ],
  'a name with a prefix': [listed({ ...HARBOUR, name: 'ada-harbour' }), 'info invalid-manifest "ada-harbour"'],
  'a name with a suffix that the README calls parts under': [
    { ...listed({ ...HARBOUR, name: 'harbour-kit' }), 'README.md': 'Run `/harbour-kit:sail`.' },
    'warning invalid-manifest "harbour-kit"',
  ],
  'a name in another letter case': [listed({ ...HARBOUR, name: 'Harbour' })],
  "another entry's source": [
    listed(HARBOUR, { name: 'quay', source: '.', description: 'Lifts.' }),
    'warning broken-manifest-path "."',
  ],
  'a second name for one plugin': [listed(HARBOUR, { name: 'port', source: '.' }), 'info broken-manifest-path "."'],
  'entries that each list their skills': [listed(HARBOUR, { name: 'quay', source: './', skills: ['./skills'] })],
  'a misspelt kind of source': [remote({ source: 'githib', repo: 'a/b' }), 'error invalid-manifest "githib"'],
  'an unknown kind of source': [remote({ source: 'ferry' }), 'warning invalid-manifest "ferry"'],
  'a source without its key': [remote({ source: 'github', url: 'a/b' }), 'error invalid-manifest "github"'],
  'an unlisted dependency': [
    { ...listed(HARBOUR), ...own({ dependencies: ['quay'] }) },
    'warning invalid-manifest "quay"',
  ],
  'a dependency from elsewhere': [{ ...listed(HARBOUR), ...own({ dependencies: [{ name: 'a', marketplace: 'b' }] }) }],
  'an unlisted plugin in the README': [readme('/plugin install quay@coast'), 'warning unresolved-name quay@coast'],
  'a stand-in in the README': [readme('/plugin install my-plugin@coast')],
  'another marketplace in the README': [readme('/plugin marketplace add ada/shore\n/plugin install harbour@shore')],
});

holds('a plugin', {
  'a default folder that would hold nothing': [
    own({ commands: './commands/' }),
    'warning broken-manifest-path "./commands/"',
  ],
  'a default folder whose parts lie elsewhere': [
    { ...own({ commands: './commands/' }), 'src/commands/sail.md': 'Sail.' },
    'error broken-manifest-path "./commands/"',
  ],
  'a directive that starts with its name': [
    { ...own({}), ...command('Use a skill for charts, and `harbour:embed` for maps.') },
    'info unresolved-name embed',
  ],
  'a lost part of one word that is started': [
    { ...own({}), ...command('Launch `harbour:embed`.') },
    'warning unresolved-name embed',
  ],
});

describe('a plugin in a folder', () => {
  const QUAY = 'skills/tide-tables/quay';
  const at = (folder, files) =>
    analyzePackage(packageAt(bundleOf(inPlugin(files)), `/repo/${folder}`, '/repo')).map(
      ({ severity, rule }) => `${severity} ${rule.id}`,
    );
  const broken = (folder) => ({
    [`${folder}/.claude-plugin/plugin.json`]: manifest({ version: '1.0.0', agents: ['./pilot.md'] }),
    [`${folder}/.claude-plugin/marketplace.json`]: marketplace({ ...HARBOUR, version: '2.0.0' }),
  });

  it('is not installed from inside a skill, unless it is listed', () => {
    assert.deepEqual(at(QUAY, broken(QUAY)).sort(), ['info broken-manifest-path', 'info plugin-version-mismatch']);
    assert.ok(at('quay', broken('quay')).includes('error broken-manifest-path'));
    assert.ok(
      at(QUAY, { ...broken(QUAY), ...listed({ name: 'harbour', source: `./${QUAY}` }) }).includes(
        'error broken-manifest-path',
      ),
    );
  });
  it("may be installed from the repository's marketplace", () => {
    const from = (market) => ({
      ...listed({ name: 'harbour', source: './quay' }),
      'quay/.claude-plugin/marketplace.json': json({ name: 'inland', owner: { name: 'Ada' }, plugins: [HARBOUR] }),
      'quay/README.md': `/plugin marketplace add ada/repo\n/plugin install harbour@${market}`,
    });
    assert.deepEqual(at('quay', from('coast')), []);
    assert.deepEqual(at('quay', from('shore')), ['warning unresolved-name']);
  });
});

const monitor = (more = {}) => ({ name: 'tide', description: 'Tides.', command: 'true', ...more });
const monitors = (more) => ({ 'monitors/monitors.json': json([monitor(more)]) });
holds('a manifest', {
  'lost monitors': [own({ monitors: './gone.json' }), 'error broken-manifest-path "./gone.json"'],
  'lost themes': [own({ experimental: { themes: './gone' } }), 'error broken-manifest-path "./gone"'],
  "a monitor's lost script": [monitors({ command: `${ROOT}/watch.sh` }), 'warning missing-plugin-file watch.sh'],
  'an inline monitor': [own({ experimental: { monitors: [monitor({ when: 'on-skill-invoke:tide-tables' })] } })],
  'a monitor for a lost skill': [
    monitors({ when: 'on-skill-invoke:knots' }),
    'warning invalid-plugin-part "on-skill-invoke:knots"',
  ],
  'an option without a title': [
    own({ userConfig: { port: { type: 'string', description: 'Home.' } } }),
    'error invalid-manifest "port"',
  ],
  'an address without a type': [
    own({ mcpServers: { a: { url: 'https://a.example' } } }),
    'warning invalid-plugin-part "a"',
  ],
});

const greeting = (line) => ({ ...hook('Stop', {}, { command: `sh ${ROOT}/greet.sh` }), 'greet.sh': line });
holds('a hook', {
  'an event with another ending': [hook('PreCompaction'), 'warning invalid-hooks "PreCompaction"'],
  'an event with a like word': [hook('SubagentEnd'), 'warning invalid-hooks "SubagentEnd"'],
  'an event that may be new': [hook('PreCompactFailure'), 'info invalid-hooks "PreCompactFailure"'],
  'a misspelt key': [hook('PreToolUse', { matchers: 'Bash' }), 'warning invalid-hooks "matchers"'],
  'a condition on no tool': [hook('Stop', {}, { if: 'Bash(git *)' }), 'warning invalid-hooks "if"'],
  'a lost skill in its script': [greeting('echo \'Skill("harbour:knots")\''), 'warning unresolved-name knots'],
  'a lost skill in a comment': [greeting('# Once /harbour:knots')],
  'a label in its script': [greeting('echo "harbour:started"')],
  'a lost agent to match': [hook('SubagentStop', { matcher: '^harbour:pilot$' }), 'warning unresolved-name pilot'],
});

describe('a matcher', () => {
  const rows: [event: string, matcher: string, mended?: string][] = [
    ['Notification', 'permission-prompt|idle_prompt', 'permission_prompt|idle_prompt'],
    ['Notification', 'idle', 'idle_prompt'],
    ['Notification', 'idle.*'],
    ['Notification', 'idle_prompt_later'],
    ['SessionStart', 'start, fork', 'startup, fork'],
    ['SessionStart', 'Bash', 'startup'],
    ['PreCompact', 'automatic', 'auto'],
    ['PreToolUse', 'Edit Write', 'Edit|Write'],
    ['PreToolUse', '^(Edit|Wrte)$', '^(Edit|Write)$'],
    ['PreToolUse', 'Notebook(Edit|Reed)'],
    ['PreToolUse', 'mcp__tides', 'mcp__tides__.*'],
    ['PreToolUse', '(Edit|Write', 'Mend'],
    ['SubagentStop', 'pilot', 'harbour:pilot'],
    ['SubagentStop', '^harbour:pilot$'],
    ['SubagentStop', 'pilot|harbour:pilot'],
    ['Stop', '**'],
  ];
  for (const [event, matcher, mended] of rows)
    it(`${matcher} of ${event} is ${mended ? 'a slip' : 'sound'}`, () => {
      const findings = packageFindingsOf(inPlugin({ ...agent('pilot'), ...hook(event, { matcher }) }));
      assert.deepEqual(
        findings.map(({ message }) => message.includes(` ${mended}`)),
        mended ? [true] : [],
      );
    });
});

holds("a skill's folder", {
  'SKILLS.md': [{ 'skills/knots/SKILLS.md': page('knots') }, 'warning misplaced-plugin-part ---'],
  'a page of its name': [{ 'skills/knots/knots.md': page('knots') }, 'warning misplaced-plugin-part ---'],
  'a skill that is switched off': [{ 'skills/knots/SKILL.md.off': page('knots') }],
  'shared pages': [{ 'skills/shared/knots.md': page('knots') }],
  'a page that is read': [
    { 'skills/knots/knots.md': page('knots'), ...command(`Read ${ROOT}/skills/knots/knots.md.`) },
  ],
});

const RENAMED = { 'agents/deck-hand.md': page('first-mate') };
holds('an agent', {
  'allowed-tools': [agent('pilot', 'allowed-tools: Read\n'), 'warning invalid-plugin-part allowed-tools'],
  'both keys for tools': [agent('pilot', 'allowed-tools: Read\ntools: Read\n')],
  'no opening line': [
    { 'agents/pilot.md': 'name: pilot\ndescription: >\n  Sails.\n\n  Moors.\n---\nGo.' },
    'warning invalid-plugin-part name: pilot',
  ],
  'a near miss to preload': [agent('pilot', 'skills: [tide-table]\n'), 'warning unresolved-name tide-table'],
  "another's skill to preload": [agent('pilot', 'skills: [tide-charts]\n')],
  'a count before its lost name': [command('Dispatch three `harbour:scout` agents.'), 'warning unresolved-name scout'],
  'a new name in its old file': [
    { ...RENAMED, ...command('`deck-hand` を呼ぶ。') },
    'warning unresolved-name deck-hand',
  ],
  'a name of its own that is known': [{ ...RENAMED, ...command('Start `first-mate`, the `deck-hand`.') }],
  'a lost name as an argument': [
    { ...agent('deck-hand'), ...command('Call Task(agent: deck-hands, prompt: "Go").') },
    'warning unresolved-name deck-hands',
  ],
  'a row of its kind in the README': [
    {
      ...agent('pilot'),
      ...command('Then `deck-hand`.'),
      'README.md': '| command | `sail` |\n| agent | `pilot` |\n| agent | `deck-hand` |',
    },
    'warning unresolved-name deck-hand',
  ],
});

describe('a skill that its plugin leaves out', () => {
  it('is not excused by a namesake in another plugin', () => {
    const files = {
      '/coast/harbour/.claude-plugin/plugin.json': manifest(),
      '/coast/.claude-plugin/marketplace.json': marketplace(
        { name: 'harbour', source: './harbour' },
        { name: 'quay', source: './quay' },
      ),
      '/coast/quay/skills/tide-tables/SKILL.md': page('tide-tables'),
    };
    const source = { path: '/coast/harbour/skills/deep/tide-tables/SKILL.md' };
    assert.deepEqual(
      findingsOf('skill-left-out', { files: { ...files, [source.path]: '' }, source }).map(({ severity }) => severity),
      ['warning'],
    );
  });
});
