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
  'paths into a submodule that is not checked out': [
    {
      ...listed(HARBOUR, { name: 'quay', source: './quay', skills: ['./skills/moor'] }),
      '.gitmodules': '\tpath = quay\n',
    },
  ],
  'a former name of the marketplace, for a plugin whose name ends in "plugin"': [
    {
      ...own({ name: 'sea-plugin' }),
      ...listed({ name: 'sea-plugin', source: './' }),
      'README.md': '/plugin marketplace add ada/repo\n/plugin install sea-plugin@shore',
    },
    'warning unresolved-name sea-plugin@shore',
  ],
  'another name than the manifest': [listed({ ...HARBOUR, name: 'port' }), 'info invalid-manifest "port"'],
  "another name, and a README that installs by the manifest's": [
    { ...listed({ ...HARBOUR, name: 'port' }), 'README.md': '/plugin install harbour@coast' },
    'info invalid-manifest "port"',
    'warning unresolved-name harbour@coast',
  ],
  'another name that the README installs': [
    { ...listed({ ...HARBOUR, name: 'port' }), 'README.md': '/plugin install port@coast' },
    'info invalid-manifest "port"',
  ],
  'a name with a prefix': [listed({ ...HARBOUR, name: 'ada-harbour' }), 'info invalid-manifest "ada-harbour"'],
  'a name in another letter case': [listed({ ...HARBOUR, name: 'Harbour' })],
  "another entry's source": [
    {
      ...listed({ name: 'dock', source: './all/dock' }, { name: 'quay', source: './all/dock' }),
      'all/dock/README.md': '',
      'all/quay/README.md': '',
    },
    'warning broken-manifest-path "./all/dock"',
  ],
  'a former name with a description of its own': [
    listed(HARBOUR, { name: 'quay', source: '.', description: 'Now named harbour.' }),
    'info broken-manifest-path "."',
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
  'an ellipsis in the README': [readme('/plugin install ...@coast')],
  'a stand-in in the README': [readme('/plugin install my-plugin@coast')],
  'stand-ins in capitals and with other words': [
    readme('/plugin install PLUGIN@coast\n/plugin install plugin-id@coast'),
  ],
  'a name that is said to be gone': [readme('# Use\n\n`/plugin install quay@coast` no longer works.')],
  'another marketplace beside the right one': [
    readme('/plugin marketplace add ada/repo\n/plugin install harbour@coast\n/plugin install harbour@shore'),
  ],
  'another marketplace in the README': [readme('/plugin marketplace add ada/shore\n/plugin install harbour@shore')],
});

describe('a fix', () => {
  const titlesOf = (files) =>
    packageFindingsOf(inPlugin(files)).flatMap(({ fixes = [] }) => fixes.map(({ title }) => title));
  it('does not rename an entry', () => assert.deepEqual(titlesOf(listed({ ...HARBOUR, name: 'port' })), []));
  it('does not move a source to another service', () =>
    assert.deepEqual(titlesOf(remote({ source: 'gitlab', repo: 'a/b' })), []));
  it('has a short title and message, however long the matcher', () => {
    const files = hook('PreToolUse', { matcher: `edit${'|Bash'.repeat(500)}` });
    const texts = [...titlesOf(files), ...packageFindingsOf(inPlugin(files)).map(({ message }) => message)];
    assert.deepEqual(
      texts.map(({ length }) => length < 300),
      [true, true],
    );
  });
});

const fenced = (code) => `\`\`\`sh\n${code}\n\`\`\`\n`;
const CHARTS = { 'charts/north.md': '', 'charts/south.md': '' };
const MOORING = { 'scripts/moor-fast.sh': 'true', ...command('Run `scripts/moor.sh`.') };
holds('a path without the root', {
  'two of its type beside it': [
    { ...CHARTS, ...command('Read `charts/north.md`, `charts/south.md` and `charts/west.md`.') },
    'warning missing-plugin-file charts/west.md',
  ],
  'only one of its type beside it': [{ ...CHARTS, ...command('Read `charts/north.md` and `charts/west.md`.') }],
  'others of another type': [
    { ...CHARTS, ...command('Read `charts/north.md`, `charts/south.md` and `charts/map.ts`.') },
  ],
  "a project's template": [
    { 'templates/log.md': '', ...command('Copy `templates/log.md`.\n\nEach page lies inside `templates/deck.html`.') },
  ],
  'a like name outside scripts': [{ 'lib/knot.js': '', ...command('Use `lib/knots.js` for ropes.') }],
  'a like script that nothing uses': [MOORING, 'warning missing-plugin-file scripts/moor.sh'],
  'a like script that a hook runs': [
    { ...MOORING, ...hook('Stop', {}, { command: `sh ${ROOT}/scripts/moor-fast.sh` }) },
  ],
  'a like script that another runs': [{ ...MOORING, 'scripts/all.sh': 'sh moor-fast.sh' }],
  'a variable that is set to the root': [
    { 'scripts/a.sh': '', ...command(fenced(`PLUGIN_DIR="${ROOT}"\nsh "$PLUGIN_DIR/scripts/moor.sh"`)) },
    'warning missing-plugin-file scripts/moor.sh',
  ],
  'a variable that is set to another folder': [
    {
      'scripts/a.sh': '',
      ...command(`${fenced('PLUGIN_DIR="all/$ARGUMENTS"')}\n# Then\n\n${fenced('sh "$PLUGIN_DIR/scripts/moor.sh"')}`),
    },
  ],
});

holds('a plugin', {
  'a default folder whose page lies under another name': [
    { ...own({ commands: './commands/' }), 'prompts/sail.md': page('sail') },
    'error broken-manifest-path "./commands/"',
  ],
  'a default folder beside parts that load': [
    { ...own({ commands: './commands/' }), ...agent('pilot') },
    'warning broken-manifest-path "./commands/"',
  ],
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
  'a former name in its script': [greeting('true # once /harbour:knots'), 'info unresolved-name knots'],
  'a near name in its script': [greeting('echo "Run /harbour:tide-table"'), 'warning unresolved-name tide-table'],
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
    ['PreToolUse', 'Edit|Wirte', 'Edit|Write'],
    ['PreToolUse', 'Edit|Wired'],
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
  'a page about skills': [{ 'skills/shared/skill-template.md': page('knots') }],
  'a page of its name that has no name': [{ 'skills/common/common.md': '---\ndescription: Shared.\n---\nGo.' }],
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
    { ...RENAMED, ...command('Dispatch `deck-hand`.') },
    'warning unresolved-name deck-hand',
  ],
  "its file's name as a label": [
    { ...RENAMED, ...command('Add the `deck-hand` label.') },
    'info unresolved-name deck-hand',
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
    'info unresolved-name deck-hand',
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

const CONFLICT = '<<<<<<< HEAD\nSail.\n=======\nRow.\n>>>>>>> oars';
holds("a plugin's page", {
  'a conflict in a command': [command(CONFLICT), 'error conflict-markers <<<<<<< HEAD'],
  'a conflict in an agent': [
    { 'agents/pilot.md': `${page('pilot')}\n${CONFLICT}` },
    'error conflict-markers <<<<<<< HEAD',
  ],
  'a conflict that is shown': [command(`~~~text\n${CONFLICT}\n~~~`)],
});

const MANUAL = { 'skills/moor/SKILL.md': page('moor', 'disable-model-invocation: true\n') };
holds('a manual skill', {
  'a command that calls it': [{ ...MANUAL, ...command('Invoke the `moor` skill.') }, 'warning calls-manual-skill moor'],
  'a list that only names it': [{ ...MANUAL, ...command('- Related skill: `moor`') }],
  'a command that it hides': [{ ...MANUAL, 'commands/moor.md': 'Invoke the `moor` skill.' }],
});

holds('a name', {
  "a command's file that has the prefix in its name": [
    { 'commands/harbour:moor.md': 'Moor.', ...command('Run `/harbour:moor`.') },
  ],
  'a workflow among the allowed tools': [
    { 'commands/sail.md': '---\nallowed-tools: Workflow(harbour:survey)\n---\nSail.' },
  ],
  'the mark that ends a region': [command('Keep what stands before `<!-- /harbour:managed -->`.')],
  'a note on the past': [command('This took in what `/harbour:moor` previously did.'), 'info unresolved-name moor'],
  'an entry beside a word of change': [
    command('- `/harbour:moor` lists deleted berths'),
    'warning unresolved-name moor',
  ],
  'an order beside a word of the past': [
    command('Run `/harbour:moor` on the old berth.'),
    'warning unresolved-name moor',
  ],
  'a stand-in for a script': [{ 'scripts/a.sh': '', ...command(`Run \`bash ${ROOT}/scripts/script-name.sh\`.`) }],
});

const crew = (last) => ({
  ...agent('pilot', 'tools: mcp__tides__get-table\n'),
  ...agent('cook', 'tools: mcp__tides__get-table\n'),
  ...agent('mate', `tools: ${last}\n`),
});
holds("a tool of the user's server", {
  'two swapped letters': [crew('mcp__tdies__get-table'), 'warning wrong-mcp-name mcp__tdies__get-table'],
  'another mark': [crew('mcp__tides__get_table'), 'warning wrong-mcp-name mcp__tides__get_table'],
  'a letter more': [crew('mcp__tides__get-tables')],
  'its words in another order': [crew('mcp__tides__table-get')],
  'both spellings': [crew('mcp__tides__get_table, mcp__tides__get-table')],
});
