import assert from 'node:assert/strict';
import { hookCommands, hookFaults } from '../../shared/src/hosts/hooks.js';
import { rootPathsIn } from '../../shared/src/plugins/root-paths.js';
import { findingsOf } from '../support/examples.js';
import { describeRule } from '../support/rule-table.js';

const ROOT = '${CLAUDE_PLUGIN_ROOT}';
const DIR = '${CLAUDE_SKILL_DIR}';
const MANIFEST = '../../.claude-plugin/plugin.json';
const OWN = { 'scripts/tides.py': 'print("06:40")' };
const PLUGIN = { ...OWN, [MANIFEST]: '{ "name": "harbour" }', '../../tools/ports.sh': 'echo Dover' };
const IN_PROJECT = { path: '/repo/.claude/skills/tide-tables/SKILL.md', repository: '/repo' };
const shell = (code) => `\`\`\`bash\n${code}\n\`\`\``;
const hook = (command) => `hooks:\n  Stop:\n    - hooks:\n        - type: command\n          command: ${command}`;

describe('paths from the root of a plugin', () => {
  const pathsIn = (text) => rootPathsIn(text).map(({ at }) => text.slice(at.start, at.end));

  it('reads them however the variable is quoted, without the marks around them', () => {
    const text = `See ${ROOT}/a.md. **${ROOT}/b.md** "$CLAUDE_PLUGIN_ROOT"/c.sh -v \\"${ROOT}\\"/d \\"${ROOT}/e.js\\"`;
    assert.deepEqual(pathsIn(text), ['a.md', 'b.md', 'c.sh', 'd', 'e.js']);
  });

  it('leaves out patterns, stand-ins and names that go on', () => {
    const rests = ['a/*.md', 'a/<name>.md', 'a/${X}', 'a/...', 'path/to/a.sh', 'my-tool.sh', 'tide tables.md"'];
    assert.deepEqual(pathsIn(rests.map((rest) => `"${ROOT}/${rest}`).join('\n')), []);
  });
});

describe('the shape of hooks', () => {
  const under = (handler) => ({ Stop: [{ hooks: [handler] }] });

  it('asks each type of handler for its own keys', () => {
    assert.deepEqual(hookFaults(under({ type: 'http', url: 'https://example.com' })), []);
    assert.match(hookFaults(under({ type: 'mcp_tool', server: 'tides' }))[0].problem, /has no tool/);
  });

  it('gives the command and each of its arguments', () => {
    assert.deepEqual(hookCommands(under({ type: 'command', command: 'node', args: ['a.js'] })), [
      { path: ['Stop', 0, 'hooks', 0, 'command'], command: 'node' },
      { path: ['Stop', 0, 'hooks', 0, 'args', 0], command: 'a.js' },
    ]);
  });
});

describeRule('invalid-hooks', {
  'an event in snake case': {
    header: hook('tides').replace('Stop', 'pre_tool_use'),
    finds: ['error: pre_tool_use'],
    fixed: '  PreToolUse:\n',
  },
  'an event that may be new': { header: hook('tides').replace('Stop', 'TideTurned'), finds: ['info: TideTurned'] },
  'a command straight under its event': { header: 'hooks:\n  Stop: tides check', finds: ['error: Stop'] },
  'a handler in place of an entry': {
    header: 'hooks:\n  Stop:\n    - type: command\n      command: tides',
    finds: ['error: type: command'],
  },
  'a handler without a type': {
    header: 'hooks: { Stop: [{ hooks: [{ command: tides }] }] }',
    finds: ['error: { command: tides }'],
  },
  'a wrong type': {
    header: hook('tides').replace('type: command', 'type: shell'),
    finds: ['error: shell'],
    fixed: 'type: command',
  },
  'hooks that are no map, which is a wrong type': { header: 'hooks: [tides]' },
  'a skill for another host': { header: 'hooks:\n  Stop: tides check', hosts: ['codex'] },
});

describeRule('hook-script-not-found', {
  'the variable for the skill': {
    header: hook(`'python3 "${DIR}/scripts/tides.py"'`),
    files: PLUGIN,
    finds: [`warning: ${DIR}`],
    fixed: `"${ROOT}/skills/tide-tables/scripts/tides.py"`,
  },
  "a relative path in a project's skill": {
    header: hook('python3 scripts/tides.py'),
    files: OWN,
    source: IN_PROJECT,
    finds: ['warning: scripts/tides.py'],
    fixed: '${CLAUDE_PROJECT_DIR}/.claude/skills/tide-tables/scripts/tides.py',
  },
  "a path from the plugin's root": {
    header: hook('./tools/ports.sh'),
    files: PLUGIN,
    finds: ['warning: ./tools/ports.sh'],
    fixed: `${ROOT}/tools/ports.sh`,
  },
  'a script that the project has too': {
    header: hook('python3 scripts/tides.py'),
    files: { ...OWN, '../../scripts/tides.py': '' },
    source: IN_PROJECT,
  },
  "a script of the user's": { header: hook('./scripts/lint.sh'), files: PLUGIN },
  'a command that changes folder first': { header: hook('cd ~/tides && python3 scripts/tides.py'), files: OWN },
});

describeRule('unknown-variable', {
  'a name that nothing sets, in a plugin': {
    body: shell('python3 "$SKILL_DIR/scripts/tides.py"'),
    files: PLUGIN,
    finds: ['info: $SKILL_DIR'],
    fixed: `"${DIR}/scripts/tides.py"`,
  },
  'the same for any host': { body: 'Run `$SKILL_DIR/scripts/tides.py`.', files: OWN, finds: ['info: $SKILL_DIR'] },
  'another name for the root': {
    body: 'Run `${CLAUDE_PLUGIN_DIR}/tools/ports.sh`.',
    files: PLUGIN,
    finds: ['warning: ${CLAUDE_PLUGIN_DIR}'],
    fixed: `${ROOT}/tools`,
  },
  'a misspelt name': {
    body: 'Log to `${CLAUDE_SESSIONID}.log`.',
    finds: ['warning: ${CLAUDE_SESSIONID}'],
    fixed: '${CLAUDE_SESSION_ID}',
  },
  'an option that the manifest lacks': {
    body: 'Use ${user_config.home_prot} and ${user_config.home_port}.',
    files: { [MANIFEST]: '{ "name": "harbour", "userConfig": { "home_port": {} } }' },
    finds: ['warning: ${user_config.home_prot}'],
    fixed: 'Use ${user_config.home_port} and',
  },
  'a name that the code sets': { body: shell('SKILL_DIR=~/tides\n$SKILL_DIR/scripts/tides.py'), files: PLUGIN },
  'a name that the text explains': {
    body: '`$SKILL_DIR` is this folder. Run `$SKILL_DIR/scripts/tides.py`.',
    files: PLUGIN,
  },
  'variables of the environment': { body: shell('cat $CLAUDE_CONFIG_DIR/a $PLUGIN_DIR/b'), files: PLUGIN },
});

const reading = (script, text, body = `Run \`${script}\`.`) => ({ body, files: { ...PLUGIN, [script]: text } });
const withPage = (text, body = 'Read [more](more.md).') => ({ body, files: { ...PLUGIN, 'more.md': text } });

describeRule('unfilled-variable', {
  'a variable in a page': { ...withPage(shell(`sh ${ROOT}/tools/ports.sh`)), finds: [`warning: more.md: ${ROOT}`] },
  'one that SKILL.md explains': withPage(
    shell(`sh ${ROOT}/tools/ports.sh`),
    `In [more](more.md), ${ROOT} is the root.`,
  ),
  'a script that SKILL.md names, in a folder that it gives': {
    ...withPage(shell(`sh ${ROOT}/tools/ports.sh`), `Run \`${ROOT}/tools/a.sh\`. [More](more.md) is on ports.sh.`),
    finds: [`info: more.md: ${ROOT}`],
  },
  'a blank in a message': {
    body: '```\nThe files in $CLAUDE_PLUGIN_ROOT were kept.\n```',
    files: PLUGIN,
    finds: ['info: $CLAUDE_PLUGIN_ROOT'],
  },
  'a sample in a page': withPage(`\`\`\`json\n{ "command": "${ROOT}/tools/ports.sh" }\n\`\`\``),
  "a plugin's variable in a project's skill": {
    body: `Run \`${ROOT}/scripts/tides.py\`.`,
    files: OWN,
    source: IN_PROJECT,
    finds: [`warning: ${ROOT}`],
    fixed: `${DIR}/scripts/tides.py`,
  },
  'what may be a plugin without a manifest': { body: `Run \`${ROOT}/tools/ports.sh\`.` },
  'a skill on writing plugins': {
    header: 'description: Helps to build a plugin. Use when the user starts one.',
    body: `Point it to \`${ROOT}/tools/ports.sh\`.`,
    source: IN_PROJECT,
  },
  'a shell script': {
    ...reading('scripts/a.sh', `cat "${ROOT}/ports.csv"`),
    finds: ['warning: scripts/a.sh: CLAUDE_PLUGIN_ROOT'],
  },
  'a Python script': {
    ...reading('scripts/a.py', 'root = os.environ["CLAUDE_PLUGIN_ROOT"]'),
    finds: ['warning: scripts/a.py: CLAUDE_PLUGIN_ROOT'],
  },
  'a script with a default': reading('scripts/a.sh', `: "\${CLAUDE_PLUGIN_ROOT:=.}"\ncat "${ROOT}/ports.csv"`),
  'a script that tests the value': reading(
    'scripts/a.js',
    'let root = process.env.CLAUDE_PLUGIN_ROOT;\nif (!root) f();',
  ),
  'a script that is handed the value': reading(
    'scripts/a.sh',
    `cat "${ROOT}/ports.csv"`,
    shell(`CLAUDE_PLUGIN_ROOT=${ROOT} sh scripts/a.sh`),
  ),
  'a script that is a hook': { ...reading('scripts/a.sh', `cat "${ROOT}/x"`), header: hook(`${ROOT}/skills/a.sh`) },
});

describeRule('missing-plugin-file', {
  "a path from the skill's folder": {
    body: shell(`python3 "${ROOT}/scripts/tides.py"`),
    files: PLUGIN,
    finds: ['warning: scripts/tides.py'],
    fixed: `${ROOT}/skills/tide-tables/scripts/tides.py`,
  },
  "a hook's script": { header: hook(`${ROOT}/tools/depth.sh`), files: PLUGIN, finds: ['warning: tools/depth.sh'] },
  'a file that an earlier step writes': { body: shell(`tides > ${ROOT}/a.csv\ncat ${ROOT}/a.csv`), files: PLUGIN },
  'what a build makes': { body: shell(`node ${ROOT}/dist/tides.js`), files: PLUGIN },
  'a path that wrong-case-path reports': {
    body: `Run \`${ROOT}/skills/tide-tables/scripts/Tides.py\`.`,
    files: PLUGIN,
  },
  'an example that runs a script from the wrong folder': {
    body: `For example:\n\n${shell(`# Detect the ports\nsh ${ROOT}/skills/ports/tools/ports.sh`)}`,
    files: PLUGIN,
    finds: ['warning: skills/ports/tools/ports.sh'],
    fixed: `${ROOT}/tools/ports.sh`,
  },
});

describeRule('path-breaks-on-install', {
  'the path in the repository': {
    body: shell('python3 skills/tide-tables/scripts/tides.py'),
    files: OWN,
    finds: ['info: skills/tide-tables/scripts/tides.py'],
    fixed: 'python3 scripts/tides.py',
  },
  'a path from $HOME': {
    body: shell('python3 "$HOME/.claude/skills/tide-tables/scripts/tides.py"'),
    files: PLUGIN,
    finds: ['warning: $HOME/.claude/skills/tide-tables/scripts/tides.py'],
    fixed: `"${DIR}/scripts/tides.py"`,
  },
  'a path from home, whatever the folder': {
    body: shell('cd /tmp && ~/.claude/skills/tide-tables/scripts/tides.py'),
    files: PLUGIN,
    finds: ['warning: ~/.claude/skills/tide-tables/scripts/tides.py'],
    fixed: `&& ${DIR}/scripts/tides.py`,
  },
  "a bare path to the plugin's script": {
    body: 'Run `bash tools/ports.sh`.',
    files: PLUGIN,
    finds: ['warning: tools/ports.sh'],
    fixed: `bash ${ROOT}/tools/ports.sh`,
  },
  'shorthand for a path that is given in full': {
    body: `Run \`${ROOT}/tools/ports.sh\`. Then \`tools/ports.sh --all\` lists them.`,
    files: PLUGIN,
  },
  'a command with its folder': { body: shell(`cd ${ROOT}\nbash tools/ports.sh`), files: PLUGIN },
  'a text that says where to stand': { body: 'From the plugin root, run `bash tools/ports.sh`.', files: PLUGIN },
  'an install path outside a plugin': { body: 'Run `~/.claude/skills/tide-tables/scripts/tides.py`.', files: OWN },
});

it('reports an install path in a plugin once', () => {
  const body = 'Run `~/.claude/skills/tide-tables/scripts/tides.py`.';
  assert.equal(findingsOf('host-only-mechanism', { body, files: OWN }).length, 1);
  assert.equal(findingsOf('host-only-mechanism', { body, files: PLUGIN }).length, 0);
});

describeRule('arguments-counted-from-one', {
  'the long form': {
    body: 'Give the tides at $ARGUMENTS[1] on $ARGUMENTS[2].',
    finds: ['warning: $ARGUMENTS[1]'],
    fixed: 'at $ARGUMENTS[0] on $ARGUMENTS[1].',
  },
  'one of two that may be skipped': { header: 'argument-hint: <port> <day>', body: 'Use $1.', finds: ['info: $1'] },
  'the second after a named first': { header: 'arguments: [port, day]', body: 'Give the tides at $port on $1.' },
  'what may be one of its sums': {
    header: 'argument-hint: <port>',
    body: 'Dues come to $1,200. Let them differ by $1.',
    finds: ['info: $1'],
  },
  'a price': { header: 'argument-hint: <port>', body: 'The slipway costs $1 per day.' },
  "a script's own parameters": { header: 'argument-hint: <port>', body: shell('PORT="$1"\nshift') },
});

const allowing = (tools, command) => ({ header: `allowed-tools: ${tools}`, body: `Now: !\`${command}\`` });

describeRule('injected-command-not-allowed', {
  'another subcommand': {
    ...allowing('Bash(tides list:*), Read', 'tides fetch 2>/dev/null'),
    finds: ['warning: tides fetch 2>/dev/null'],
    fixed: 'Read, Bash(tides fetch)\n',
  },
  'the second of a pipeline': {
    ...allowing('["Bash(tides *)"]', 'tides | tidesplot'),
    finds: ['warning: tidesplot'],
    fixed: '["Bash(tides *)", "Bash(tidesplot)"]',
  },
  'a fence': {
    header: 'allowed-tools:\n  - Read',
    body: '```!\ntides\n```',
    finds: ['warning: tides'],
    fixed: '  - Read\n  - Bash(tides)\n',
  },
  'a skill without the field': { body: 'Now: !`tides`', finds: ['info: tides'] },
  'commands that only read': allowing('Read', 'git status --short | head -5 || echo none'),
  'the whole shell': allowing('Bash', 'tides'),
  'a script under another spelling': {
    ...allowing(`Bash(python3 ${ROOT}/skills/*)`, `python3 "${DIR}/scripts/tides.py"`),
    files: PLUGIN,
  },
  "what the project's settings allow": {
    ...allowing('Read', 'tides fetch'),
    source: IN_PROJECT,
    files: { '../../.claude/settings.json': '{ "permissions": { "allow": ["Bash(tides:*)"] } }' },
  },
});

const forked = (body) => ({ header: 'context: fork', body });

describeRule('forked-skill-asks-user', {
  'a wait for the reply': { ...forked('Ask the user for the port and wait for it.'), finds: ['warning: Ask the user'] },
  'a plain question': { ...forked('If in doubt, ask the user.'), finds: ['info: ask the user'] },
  'a ban': forked('Do not ask the user anything.'),
  'a tool that is said to be absent': forked('There is no AskUserQuestion here, so assume Dover.'),
  "the caller's question": forked('Return the options, so that the caller can use AskUserQuestion.'),
  'a search for the name': forked(shell('grep -c AskUserQuestion SKILL.md')),
  'a skill that is not forked': { body: 'Use AskUserQuestion to learn the port.' },
});

const MANUAL = 'disable-model-invocation: true';

describeRule('manual-only-ignored', {
  'settings for Codex without the policy': {
    header: MANUAL,
    files: { 'agents/openai.yaml': 'interface:\n  display_name: Tides\n' },
    finds: ['warning: disable-model-invocation'],
  },
  'a skill in the shared folder': {
    header: MANUAL,
    source: { path: '/repo/.agents/skills/tide-tables/SKILL.md' },
    finds: ['info: disable-model-invocation'],
  },
  "a skill of Claude Code's plugin": { header: MANUAL, files: PLUGIN },
  'a setting that is off': { header: 'disable-model-invocation: false', hosts: ['codex'] },
});
