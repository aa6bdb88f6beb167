// The skill lies in /repo/skills/tide-tables, and each example's files start at /repo.
import assert from 'node:assert/strict';
import { analyzePackage } from '../../shared/src/analyze-package.js';
import { packageAt } from '../../shared/src/plugins/package.js';
import { inPlugin, PILOT } from '../../shared/src/rules/plugin/examples.js';
import { bundleOf, findingsOf, packageFindingsOf, reportOf } from '../support/examples.js';
import { json, manifest, marketplace } from '../support/plugins.js';

const [OWN, MARKET, CODEX] = [
  '.claude-plugin/plugin.json',
  '.claude-plugin/marketplace.json',
  '.codex-plugin/plugin.json',
];
const own = (more, files = {}) => ({ [OWN]: manifest(more), ...files });
const listed = (entry, files = {}) => ({
  [MARKET]: marketplace({ name: 'harbour', source: './', ...entry }),
  ...files,
});
const without = (files) => ({
  files: Object.fromEntries(Object.entries(files).map(([file, text]) => [`../../${file}`, text])),
});
const hooks = (command) => json({ hooks: { Stop: [{ hooks: [{ type: 'command', command }] }] } });
const MANUAL = '---\nname: berth\ndescription: Books a berth.\ndisable-model-invocation: true\n---\nPay.';

describe('the findings of a plugin', () => {
  const rows: Record<string, [files: object, ...finds: string[]]> = {
    'a trailing comma': [{ [OWN]: '{ "name": "harbour", }' }, 'error invalid-manifest }'],
    'an empty manifest': [{ [OWN]: '' }, 'error invalid-manifest '],
    'no name': [{ [OWN]: '{}' }, 'error invalid-manifest {'],
    'an author as text': [own({ author: 'Ada' }), 'error invalid-manifest "Ada"'],
    'a folder of agents': [
      own({ agents: './agents/' }, { 'agents/pilot.md': PILOT }),
      'error invalid-manifest "./agents/"',
    ],
    'a marketplace without an owner': [{ [MARKET]: json({ name: 'coast', plugins: [] }) }, 'error invalid-manifest {'],
    'two entries of one name': [
      { [MARKET]: marketplace({ name: 'a', source: './' }, { name: 'a', source: './' }) },
      'error invalid-manifest "a"',
    ],
    'a loose entry beside a manifest': [
      listed({ strict: false, skills: ['./skills'] }),
      'error invalid-manifest false',
    ],
    'a Gemini extension without a version': [{ 'gemini-extension.json': manifest() }, 'error invalid-manifest {'],
    'a dead source': [listed({ source: './harbor' }), 'error broken-manifest-path "./harbor"'],
    'a dead source for Codex': [
      { '.agents/plugins/marketplace.json': marketplace({ name: 'a', source: { source: 'local', path: './gone' } }) },
      'error broken-manifest-path "./gone"',
    ],
    'a path that climbs': [own({ skills: './../skills' }), 'error broken-manifest-path "./../skills"'],
    'a folder with no skill': [own({ skills: './docs' }, { 'docs/a.md': '' }), 'warning broken-manifest-path "./docs"'],
    'a listed folder that adds nothing to the skills that load': [
      own({ skills: './' }),
      'info broken-manifest-path "./"',
    ],
    'a listed SKILL.md that loads all the same': [
      own({ skills: ['./skills/knots/SKILL.md'] }, { 'skills/knots/SKILL.md': '' }),
      'warning broken-manifest-path "./skills/knots/SKILL.md"',
    ],
    'a listed SKILL.md that does not load': [
      own({ skills: ['./more/knots/SKILL.md'] }, { 'more/knots/SKILL.md': '' }),
      'error broken-manifest-path "./more/knots/SKILL.md"',
    ],
    'a folder that a build makes for npm': [
      own({ skills: './built/' }, { 'package.json': '{}', '.gitignore': 'built/' }),
      'info broken-manifest-path "./built/"',
    ],
    'an ignored folder in a plugin that comes from git': [
      own({ skills: './built/' }, { '.gitignore': 'built/' }),
      'error broken-manifest-path "./built/"',
    ],
    'a manifest whose marketplace offers only other folders': [
      own({ author: 'Ada' }, listed({ name: 'quay', source: './quay' }, { 'quay/a.md': '' })),
      'info invalid-manifest "Ada"',
    ],
    'a folder for hooks': [own({ hooks: './hooks' }, { 'hooks/a.sh': '' }), 'error broken-manifest-path "./hooks"'],
    'a path that Codex ignores': [
      { [CODEX]: manifest({ skills: 'more' }), 'more/a/SKILL.md': '' },
      'warning broken-manifest-path "more"',
    ],
    'hooks beside the manifest': [
      { '.claude-plugin/hooks.json': '{"Stop":[{}]}' },
      'warning misplaced-plugin-part {"Stop":[{}]}',
    ],
    'a folder named in the singular': [{ 'agent/pilot.md': PILOT }, 'warning misplaced-plugin-part ---'],
    'a command that the list leaves out': [
      own({ commands: ['./commands/a.md'] }, { 'commands/a.md': 'A', 'commands/b.md': 'B' }),
      'info misplaced-plugin-part B',
    ],
    'hooks that are not JSON': [{ 'hooks/hooks.json': '{ // none\n}' }, 'error invalid-plugin-part // none'],
    'a server with no way to start': [
      { '.mcp.json': json({ tides: { args: [] } }) },
      'warning invalid-plugin-part "tides"',
    ],
    'an agent whose YAML breaks': [
      { 'agents/a.md': '---\nname: a\ndescription: Use it so:\n<example>\nSail.\n</example>\n---\nGo.' },
      'warning invalid-plugin-part description',
    ],
    'a misspelt event': [
      { 'hooks/hooks.json': hooks('true').replace('Stop', 'PostToolUsed') },
      'error invalid-hooks "PostToolUsed"',
    ],
    'hooks without their wrapper': [
      { 'hooks/hooks.json': json(JSON.parse(hooks('true')).hooks) },
      'error invalid-hooks {',
    ],
    "a hook's missing script": [
      { 'hooks/hooks.json': hooks('sh "${CLAUDE_PLUGIN_ROOT}/end.sh"') },
      'warning missing-plugin-file end.sh',
    ],
    "a hook's script by a bare path": [
      { 'hooks/hooks.json': hooks('sh ./hooks/end.sh'), 'hooks/end.sh': '' },
      'warning hook-script-not-found ./hooks/end.sh',
    ],
    "a command's missing file": [
      { 'commands/a.md': 'Read `${CLAUDE_PLUGIN_ROOT}/docs/a.md`.' },
      'warning missing-plugin-file docs/a.md',
    ],
    'a command that calls a skill that is gone': [
      { 'commands/a.md': 'Use the `harbour:tides` skill.' },
      'warning unresolved-name tides',
    ],
    'an agent that preloads a manual skill': [
      {
        'skills/berth/SKILL.md': MANUAL,
        'agents/a.md': '---\nname: a\ndescription: Moors.\nskills:\n  - berth\n---\nGo.',
      },
      'warning calls-manual-skill berth',
    ],
    'a byte-order mark and CRLF': [{ [OWN]: `\uFEFF${manifest().replaceAll('\n', '\r\n')}` }],
    'unknown keys and inline parts': [
      own({
        colour: 1,
        hooks: JSON.parse(hooks('true')),
        mcpServers: { a: { type: 'http', url: 'https://a.example' } },
      }),
    ],
    'a remote plugin': [listed({ source: { source: 'github', repo: 'a/b' }, skills: ['./gone'] })],
    'a name under pluginRoot': [
      {
        [MARKET]: json({ ...JSON.parse(marketplace({ name: 'a', source: 'a' })), metadata: { pluginRoot: './all' } }),
        'all/a/x.md': '',
      },
    ],
    "another tool's plugin.json": [{ 'plugin.json': '{ "id": 1, }' }],
    'a command without frontmatter, and one that Claude Code repairs': [
      { 'commands/a.md': 'Sail.', 'commands/b.md': '---\nargument-hint: [from] [to]\n---\nSail.' },
    ],
    'a silenced name': [
      { 'commands/a.md': '<!-- skillgauge-disable-next-line unresolved-name -- soon -->\nRun `/harbour:moor`.' },
    ],
  };
  for (const [title, [files, ...finds]] of Object.entries(rows))
    it(`${finds.length > 0 ? 'has' : 'has none for'} ${title}`, () => {
      const found = packageFindingsOf(inPlugin(files));
      assert.deepEqual(
        found.map(({ severity, rule, text }) => `${severity} ${rule.id} ${text}`),
        finds,
      );
    });

  it('are info in a marketplace that lies inside a listed plugin', () => {
    const inner = { [`quay/${MARKET}`]: marketplace({ name: 'quay', source: './quay' }) };
    const severitiesWith = (outer) =>
      analyzePackage(packageAt(bundleOf(without({ ...inner, ...outer })), '/repo/quay', '/repo')).map(
        ({ severity }) => severity,
      );
    assert.deepEqual(severitiesWith({}), ['error']);
    assert.deepEqual(severitiesWith(listed({ name: 'quay', source: './quay' })), ['info']);
  });

  it('are left out for a host that is no target', () => {
    assert.deepEqual(packageFindingsOf({ ...inPlugin({ [OWN]: '{}' }), hosts: ['codex'] }), []);
  });
});

describe('a skill as it is shipped', () => {
  const at = (folder, files) => ({
    ...without({ [`${folder}/SKILL.md`]: '', ...files }),
    source: { path: `/repo/${folder}/SKILL.md` },
  });
  const rows: Record<string, [example: object, outcomes: object, severity?: string]> = {
    'in skills/': [at('skills/a', own({})), { 'claude-code': 'intact', codex: 'intact' }],
    'two deep': [at('skills/sea/a', own({})), { 'claude-code': 'dropped', codex: 'intact' }, 'warning'],
    'two deep, in a folder that a command reads': [
      at('skills/sea/a', own({}, { 'commands/sail.md': 'See `${CLAUDE_PLUGIN_ROOT}/skills/sea/` for more.' })),
      { 'claude-code': 'dropped' },
      'info',
    ],
    'two deep, in a folder that a command names, and called by name': [
      at('skills/sea/a', own({}, { 'commands/sail.md': 'All lie in `skills/sea/`. Invoke the `a` skill.' })),
      { 'claude-code': 'dropped' },
      'warning',
    ],
    'two deep, beside another that a command reads': [
      at('skills/sea/a', own({}, { 'commands/sail.md': 'See `skills/sea/b/SKILL.md` for more.' })),
      { 'claude-code': 'dropped' },
      'warning',
    ],
    'two deep, with its parent listed': [
      at('skills/sea/a', own({ skills: './skills/sea' })),
      { 'claude-code': 'intact' },
    ],
    'beside the manifest': [at('.claude-plugin/skills/a', own({})), { 'claude-code': 'dropped' }, 'warning'],
    'in skills/, with another folder listed': [
      at('skills/a', own({ skills: './more' }, { 'more/b/SKILL.md': '' })),
      { 'claude-code': 'intact', codex: 'unknown' },
    ],
    "left out of a marketplace's list": [
      at('skills/a', listed({ skills: ['./skills/tide-tables'] })),
      { 'claude-code': 'dropped' },
      'info',
    ],
    'where the list has only dead paths': [at('skills/a', listed({ skills: ['./gone'] })), { 'claude-code': 'intact' }],
    'in a plugin that is refused': [at('skills/a', { [OWN]: '{' }), { 'claude-code': 'dropped', pi: 'intact' }, 'info'],
    "in the project's own folder": [at('.claude/skills/a', own({})), { 'claude-code': 'intact' }],
    'in a plugin inside .claude/skills': [
      at('.claude/skills/kit/skills/a', { [`.claude/skills/kit/${OWN}`]: manifest() }),
      { 'claude-code': 'intact' },
    ],
    "outside a Gemini extension's skills/": [
      at('more/a', { 'gemini-extension.json': manifest({ version: '1.0.0', skills: './more' }) }),
      { 'gemini-cli': 'dropped', 'claude-code': 'intact' },
      'info',
    ],
    "outside Codex's list": [at('skills/a', { [CODEX]: manifest({ skills: './more' }) }), { codex: 'dropped' }, 'info'],
  };
  for (const [title, [example, outcomes, severity]] of Object.entries(rows))
    it(title, () => {
      const { hosts, findings } = reportOf({ header: 'name: a', ...example });
      const asked = hosts.filter(({ host }) => host in outcomes).map(({ host, outcome }) => [host, outcome]);
      assert.deepEqual(Object.fromEntries(asked), outcomes);
      const shown = findings.filter((finding) => finding.severity !== 'hint');
      assert.deepEqual(
        shown.map((finding) => `${finding.severity} ${finding.rule.id}`),
        severity ? [`${severity} skill-left-out`] : [],
      );
    });
});

describe('names in a plugin', () => {
  const files = {
    'agents/crew/first.md': PILOT,
    'commands/deck/scrub.md': 'Scrub.',
    '.mcp.json': json({ tides: { command: 'a' } }),
  };
  const neighbours = { berth: 'name: berth\ndescription: Books a berth.\ndisable-model-invocation: true' };
  const flagged = (rule, body, header = '') =>
    findingsOf(rule, inPlugin(files, { body, header, neighbours })).map(({ severity, text }) => `${severity} ${text}`);
  const rows: [rule: string, body: string, finds?: string, header?: string][] = [
    ['unresolved-name', 'Run /harbour:moor next.', 'moor'],
    ['unresolved-name', 'Call Skill(harbour:moor).', 'moor'],
    ['unresolved-name', 'Hand over to **harbour:moor**.', 'moor'],
    ['unresolved-name', 'Pass `subagent_type="harbour:tide-tables"`.', 'tide-tables'],
    ['unresolved-name', 'Go.', 'first', 'context: fork\nagent: harbour:first'],
    ['unresolved-name', 'Ask @agent-harbour:mate.', 'mate'],
    ['unresolved-name', 'Run `/harbour:deck:scrub`, `/harbour:tide-tables` and the `harbour:crew:pilot` agent.'],
    ['unresolved-name', 'Run `npm run harbour:build`, `/old-harbour:moor` and `/weather:moor`.'],
    ['unresolved-name', 'Type `/harbour:<name>`, `/harbour:deck-*` or `/harbour:skill-name`.'],
    ['unresolved-name', 'Add the label `harbour:urgent`. Call `harbour:get_tide`.'],
    ['unresolved-name', '| Old command | New |\n|-|-|\n| `/harbour:moor` | `/harbour:tide-tables` |'],
    ['wrong-mcp-name', 'Call `mcp__plugin_harbour_tide__get`.', 'mcp__plugin_harbour_tide'],
    ['wrong-mcp-name', 'Go.', 'mcp__tides', 'allowed-tools: [Read, mcp__tides]'],
    [
      'wrong-mcp-name',
      'Go.',
      undefined,
      'allowed-tools: mcp__tides__get mcp__plugin_harbour_tides__get mcp__mail__send',
    ],
    ['calls-manual-skill', 'Use the `berth` skill to pay.', 'berth'],
    ['calls-manual-skill', 'Then invoke `/harbour:berth`.', 'berth'],
    ['calls-manual-skill', '```\nSkill(skill: "berth")\n```', 'berth'],
    ['calls-manual-skill', 'Tell the user to invoke the `berth` skill.'],
    ['calls-manual-skill', 'Never invoke the `berth` skill. Find a berth, and invoke `other:berth`.'],
    ['calls-manual-skill', 'Next: run `/berth`.'],
  ];
  for (const [rule, body, finds, header] of rows)
    it(`${rule} ${finds ? 'flags' : 'leaves alone'} ${JSON.stringify(header ?? body)}`, () => {
      assert.deepEqual(flagged(rule, body, header), finds ? [`warning ${finds}`] : []);
    });
});
