import { BODY, table } from '../hosts/support.js';

const only = (lines) => ({ text: `---\n${lines}\n---\n${BODY}` });
const to = (host, header, more = {}) => ({ header, hosts: [host], ...more });
const inFolder = (folder, header) => ({ header, source: { path: `/s/${folder}/SKILL.md` } });
const openai = (text) => ({ files: { 'agents/openai.yaml': text } });
const CLAUDE_FIELDS = `when_to_use: Before a launch.
argument-hint: "[port] [day]"
arguments: [port, day]
disable-model-invocation: true
user-invocable: true
allowed-tools: Read, Bash(git log:*), Bash(npm run *), WebFetch(domain:a.example), mcp__sea__*
disallowed-tools: Write
model: opus
effort: 3
context: fork
agent: Explore
background: false
paths: "**/*.tide"
shell: powershell
hooks:
  Stop:
    - hooks: []`;

describe('field rules', () =>
  table([
    ['every field of Claude Code', CLAUDE_FIELDS],
    [
      'what only Claude Code forgives, in its folder',
      {
        header: 'name: Tides\nargument-hint: [port]\nuser-invocable: no',
        source: { path: '/p/.claude/skills/tide-tables/SKILL.md' },
      },
      ['invalid-name hint', 'wrong-type hint', 'wrong-type hint'],
    ],
    [
      'no name',
      only('description: Reads.'),
      'missing-name error',
      { hosts: ['gemini-cli', 'opencode', 'skills-cli'], safe: true, fixed: '---\nname: tide-tables\n' },
    ],
    ['an empty name', 'name:', 'missing-name error', { fixed: 'name: tide-tables' }],
    ['a name with capitals', 'name: Tide Charts', 'invalid-name warning', { fixed: 'name: tide-tables' }],
    [
      'a name that Copilot CLI refuses',
      'name: tides (beta)',
      'invalid-name error',
      { hosts: ['copilot-cli'], says: '"("' },
    ],
    [
      'a name of 65',
      inFolder('a'.repeat(65), `name: ${'a'.repeat(65)}`),
      'invalid-name error',
      { hosts: ['codex', 'copilot-cli'] },
    ],
    ['that script beside a capital', 'name: Tide潮汐', 'invalid-name error', { says: 'letters outside a-z' }],
    ['a name in another script', { ...inFolder('潮汐', 'name: 潮汐'), hosts: ['skills-ref'] }],
    ['a decomposed folder name', { ...inFolder('mare\u0301e', 'name: marée'), hosts: ['skills-ref'] }],
    ['a name unlike the folder', 'name: tides', 'name-mismatch warning', { safe: false, fixed: 'name: tide-tables' }],
    [
      'that, for a validator',
      to('skills-ref', 'name: tides'),
      'name-mismatch error',
      { says: 'The skills-ref validator rejects' },
    ],
    ['a number as the name', inFolder('2048', 'name: 2048'), 'wrong-type error', { fixed: 'name: "2048"' }],
    ['a reserved word', inFolder('claude-tides', 'name: claude-tides')],
    [
      'that, for upload',
      { ...inFolder('claude-tides', 'name: claude-tides'), hosts: ['claude-upload'] },
      'reserved-name error',
    ],
    ['no description', only('name: tide-tables'), 'missing-description error'],
    ['a number as the description', to('codex', 'description: 42'), 'wrong-type warning'],
    ['a blank description', 'description: " "', 'missing-description error'],
    [
      'a description of 1,025',
      `description: ${'a'.repeat(1025)}`,
      'description-too-long error',
      { hosts: ['copilot-cli', 'vscode'], says: 'Cut 1 or more' },
    ],
    [
      'one past both limits',
      to('claude-code', `description: ${'a'.repeat(1600)}`),
      'description-too-long warning',
      { says: '1,536' },
    ],
    ['600 emoji', `description: ${'🌊'.repeat(600)}`, 'description-too-long error', { says: 'emoji counts as two' }],
    ['600 emoji where they count once', to('skills-ref', `description: ${'🌊'.repeat(600)}`)],
    ['a tag', 'description: Reads <tide> elements.', 'tag-in-description info', { at: '<tide>', hosts: ['vscode'] }],
    ['that, for VS Code', to('vscode', 'description: Reads <tide> elements.'), 'tag-in-description warning'],
    [
      'brackets that take a sentence with them',
      'description: Reads tides < 2 m. Use when the user plans a trip with winds > 10 knots.',
      'tag-in-description warning',
    ],
    ['a lone bracket', 'description: Reads tides > 2 m.'],
    [
      'that, for upload',
      to('claude-upload', 'description: Reads tides > 2 m.'),
      'tag-in-description warning',
      { says: 'may reject' },
    ],
    [
      'a list as the description',
      to('claude-code', 'description: [Reads tides]'),
      'wrong-type error',
      { fixed: '"[Reads tides]"' },
    ],
    [
      'a map as the description',
      'description:\n  Use when: sailing',
      'wrong-type error',
      { fixed: '"Use when: sailing"' },
    ],
    [
      'a capital in a required key',
      only('name: tide-tables\nDescription: Reads.'),
      'misspelt-key error',
      { fixed: '\ndescription: Reads.' },
    ],
    ['a key in camel case', 'allowedTools: Read', 'misspelt-key warning', { fixed: 'allowed-tools: Read' }],
    ['a typo', 'compatability: Needs git', 'misspelt-key warning', { fixed: 'compatibility:' }],
    ['keys that only look alike', 'tools: a\ncontent: b\nmodels: c', Array(3).fill('unknown-key hint')],
    [
      'extra keys for upload',
      to('claude-upload', 'author: Me\ntags:\n  - sea\nlicense: MIT'),
      Array(2).fill('unknown-key error'),
      { fixed: 'license: MIT\nmetadata:\n  author: Me\n  tags:\n    - sea\n---' },
    ],
    [
      'an extra key beside metadata',
      to('skills-ref', 'metadata:\n    a: b\nmodel: opus'),
      'unknown-key error',
      { fixed: 'metadata:\n    a: b\n    model: opus\n---' },
    ],
    [
      'a hint read as a list',
      'argument-hint: [port]',
      'wrong-type error',
      { hosts: ['copilot-cli'], safe: true, fixed: '"[port]"' },
    ],
    [
      'a quoted boolean',
      'disable-model-invocation: "true"',
      'wrong-type error',
      { says: 'pi ignores', fixed: 'invocation: true' },
    ],
    ['no boolean at all', to('claude-code', 'user-invocable: maybe'), 'wrong-type warning'],
    ...[
      ['.agents', 'info'],
      ['.claude', 'warning'],
    ].map(([home, severity]) => [
      `a field of Claude Code in ${home}`,
      { header: 'arguments: [{ name: port }]', source: { path: `/r/${home}/skills/tide-tables/SKILL.md` } },
      `wrong-type ${severity}`,
    ]),
    ['empty tools', 'allowed-tools:', 'wrong-type error', { hosts: ['copilot-cli'] }],
    ['empty metadata', 'metadata:'],
    ['text as metadata', 'metadata: mine', 'wrong-type error', { hosts: ['codex'] }],
    ['an unknown effort', 'effort: hihg', 'invalid-value warning', { fixed: 'effort: high' }],
    ['an agent without a fork', 'agent: Plan', 'agent-without-fork info', { fixed: 'context: fork\nagent: Plan' }],
    ['both switches off', 'disable-model-invocation: true\nuser-invocable: false', 'uninvocable-skill info'],
    ["another host's tools", 'allowed-tools: read_file run_shell Task', 'unknown-tool hint', { at: 'read_file' }],
    ['a space before the pattern', 'allowed-tools: Bash (git *)', 'malformed-tool-rule warning', { at: '(git *)' }],
    [
      'a version that loses a digit',
      'metadata:\n  version: 1.10',
      'unquoted-version warning',
      { says: '1.1,', fixed: 'version: "1.10"' },
    ],
    ['a version in three parts', 'metadata:\n  version: 1.10.0'],
    ['sound settings for Codex', openai('interface:\n  brand_color: "#00AAFF"\n  icon_small: ./assets/a.svg\n')],
    ['broken settings for Codex', openai('interface: [\n'), 'invalid-openai-yaml warning', { says: 'the whole file' }],
    [
      'an unquoted colour',
      openai('interface:\n  brand_color: #00AAFF\n'),
      'invalid-openai-yaml warning',
      { at: '  brand_color: #00AAFF' },
    ],
  ]));
