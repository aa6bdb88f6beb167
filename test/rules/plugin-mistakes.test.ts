// What a maintainer's change leaves behind, each beside a near miss. Files start at the plugin's folder.
import assert from 'node:assert/strict';
import { inPlugin, PILOT } from '../../shared/src/rules/plugin/examples.js';
import { findingsOf, packageFindingsOf } from '../support/examples.js';
import { json, manifest, marketplace } from '../support/plugins.js';

const ROOT = '${CLAUDE_PLUGIN_ROOT}';
const OWN = '.claude-plugin/plugin.json';
const agent = (name, more = '') => ({
  [`agents/${name}.md`]: `---\nname: ${name}\ndescription: Sails.\n${more}---\nGo.`,
});
const command = (body, header = 'description: Sails.') => ({ 'commands/sail.md': `---\n${header}\n---\n${body}` });
const hook = (event, matcher, run = 'true') => ({
  'hooks/hooks.json': json({ hooks: { [event]: [{ matcher, hooks: [{ type: 'command', command: run }] }] } }),
});
const shell = (line) => `\`\`\`bash\n${line}\n\`\`\``;
const running = (name, text, more = {}) => ({
  ...hook('Stop', '', `${{ py: 'python3', sh: 'bash', js: 'node' }[name.split('.')[1]]} ${ROOT}/bin/${name}`),
  [`bin/${name}`]: text,
  ...more,
});
const versions = (own, listed) => ({
  [OWN]: manifest({ version: own }),
  '.claude-plugin/marketplace.json': marketplace({ name: 'harbour', source: './', version: listed }),
});
const CREW = { ...agent('deck-hand'), ...agent('chart-reader') };
const calling = (...names) => command(names.map((name) => `Call Agent(subagent_type="${name}").`).join('\n'));
const THREE_OWN = 'Ask the `deck-hand` agent and the `chart-reader` agent, with the `tide-tables` skill.';
const readme = (heading, ...names) => ({
  'README.md': [heading, '', ...names.map((name) => `- \`${name}\`: at work`)].join('\n'),
});
const QUAY = {
  '.claude-plugin/marketplace.json': marketplace({ name: 'harbour', source: './' }, { name: 'quay', source: './quay' }),
  'quay/agents/crane.md': agent('crane')['agents/crane.md'],
};
const SERVER = { '.mcp.json': json({ 'tide-data': { command: 'tides' } }) };
const starting = (more) => ({
  '.mcp.json': json({ tides: { command: 'uv', args: ['run', '--directory', ROOT, 'python', '-m', 'tides.serve'] } }),
  'tides/__init__.py': '',
  ...more,
});
const TAKES_HARBOUR = 'import argparse\np = argparse.ArgumentParser()\np.add_argument("--harbour")\np.parse_args()';
const SOURCES = '. "$(dirname "$0")/lib.sh"\n';
const LIBRARY = { 'bin/lib.sh': 'read_tides() { echo 6; }' };
const dispatching = (line, script) => ({
  ...command(shell(`python3 ${ROOT}/bin/end.py ${line}`)),
  'bin/end.py': script,
});
const PICKS = 'import argparse\np = argparse.ArgumentParser()\np.add_subparsers().add_parser("list")\np.parse_args()';
const LOOSE = { 'skills/rope-work.md': '---\ndescription: Ties knots.\n---\nTie.' };
const PORTS = 'HERE="$(dirname "$0")"\nPORTS="$HERE/ports.csv"\n';

describe("a maintainer's mistake", () => {
  const rows: Record<string, [files: object, ...finds: string[]]> = {
    'a renamed agent': [
      { ...CREW, ...calling('deck-hand', 'sea-chart-reader') },
      'warning unresolved-name sea-chart-reader',
    ],
    'a misspelt key for servers': [
      { [OWN]: manifest({ mcp_server: { tides: { command: 'tides' } } }) },
      'warning misplaced-plugin-part "mcp_server"',
    ],
    'a misspelt key whose servers load anyway': [{ ...SERVER, [OWN]: manifest({ mcpServer: './.mcp.json' }) }],
    'a key that is switched off': [{ [OWN]: manifest({ _hooks: './off.json' }), 'off.json': '{}' }],
    'a loose skill that is called': [
      { ...LOOSE, ...command('Use the rope-work skill.') },
      'warning misplaced-plugin-part ---',
    ],
    'a loose page that is read by its path': [
      { ...LOOSE, ...command(`Read the rope-work skill in ${ROOT}/skills/rope-work.md.`) },
    ],
    'a loose page that nothing calls': [LOOSE],
    'a skills folder that is kept empty': [{ [OWN]: manifest({ skills: './more' }), 'more/.gitkeep': '' }],
    'a renamed skill that a step is to use': [
      {
        'skills/rope-craft/SKILL.md': '---\nname: rope-craft\ndescription: Ties.\n---\n# Rope work',
        ...command('Write the list using the rope-work skill.'),
      },
      'warning unresolved-name rope-work',
    ],
    'a module named like its package': [
      running('end.py', 'from moon import moon', { 'bin/moon/__init__.py': '', 'bin/moon/moon.py': 'x = 1' }),
    ],
    'an agent from elsewhere': [{ ...CREW, ...calling('deck-hand', 'tax-adviser', 'Explore') }],
    'a near name where own parts have their prefix': [{ ...CREW, ...calling('harbour:deck-hand', 'sea-chart-reader') }],
    'a renamed skill': [
      { ...CREW, ...command('Ask the `deck-hand` agent. Use the `old-tide-tables` skill.') },
      'warning unresolved-name old-tide-tables',
    ],
    'a skill that a command is to write': [
      { ...CREW, ...command('Ask the `deck-hand` agent. Generate the `old-tide-tables` skill.') },
      'info unresolved-name old-tide-tables',
    ],
    "an agent that may be the user's, among several of its own": [
      { ...CREW, ...agent('cook'), ...calling('deck-hand', 'chart-reader', 'cook', 'purser') },
    ],
    'a lost agent that the README lists, named in passing': [
      {
        ...CREW,
        ...readme('## Its agents', 'deck-hand', 'chart-reader', 'rope-maker'),
        ...command('Frayed lines go to **rope-maker**.'),
      },
      'info unresolved-name rope-maker',
    ],
    'a lost agent whose name is used as a word': [
      { ...readme('## Agents', 'rope-maker'), ...command('Each rope-maker needs hemp.') },
      'info unresolved-name rope-maker',
    ],
    'a label in a plugin whose parts are typed as commands': [
      command('Run `/harbour:sail` or `/harbour:tide-tables`. It takes the `harbour:ready` ones.'),
    ],
    'the only agent, renamed': [
      { ...agent('deck-hand-two'), ...calling('deck-hand') },
      'warning unresolved-name deck-hand',
    ],
    'an agent that users are said to type': [
      { ...agent('deck-hand'), ...command('It wakes when someone types `@agent-deck`.') },
      'info unresolved-name deck',
    ],
    'a phrase after the word for a skill': [
      {
        ...CREW,
        ...agent('cook'),
        ...command('Skill(cook), Skill(deck-hand), Skill(tide-tables).\n\nSkill: "when sailing"'),
      },
    ],
    'a stand-in for a name': [command('Run `/harbour:skillname`.')],
    'a list of lost templates': [
      command('- `templates/log.md`: one day\n- `templates/base.html`: the site'),
      'warning dead-plugin-path templates/log.md',
    ],
    "a file that is said to be the plugin's": [
      command('A form lies at `templates/log.csv` in this plugin.'),
      'warning dead-plugin-path templates/log.csv',
    ],
    'the only agent that the README lists': [
      { ...readme('## Agents (1)', 'rope-maker'), ...command('Spawn one `rope-maker` for each line.') },
      'info unresolved-name rope-maker',
    ],
    'a list in the README that is mostly of other commands': [
      { ...readme('## Use', '/sail', '/moor', '/clear'), ...command('Then `/moor`, and `/clear`.') },
    ],
    'a lost command in a list of its commands': [
      { ...readme('## Use', '/sail', '/tide-tables', '/moor'), ...command('Then `/moor`. To moor is to stop.') },
      'info unresolved-name moor',
    ],
    'an agent that the README says to install': [
      { ...readme('## Required agents', 'rope-maker'), ...command('Spawn the `rope-maker` agent.') },
    ],
    'an agent that one page makes up': [{ ...CREW, ...command(`${THREE_OWN} Launch the rope-maker agent.`) }],
    'a program that the README lists beside a skill': [
      { ...readme('## Needs', 'tide-tables', 'rope-maker'), ...command('It runs on rope-maker.') },
    ],
    'a link to a site among its agents': [
      { 'README.md': '## Agents\n\n- [rope-maker](https://ropes.example)', ...command('It runs on rope-maker.') },
    ],
    'an agent that is only described': [{ ...CREW, ...command(`${THREE_OWN} Each port has a well-paid agent.`) }],
    'an agent that is named like one of its skills': [
      command('Use the `tide-tables` skill. Use the `tide-tables-expert` agent.'),
    ],
    'an agent that is read by its path': [
      { ...CREW, ...command('Read `agents/deck-hand.md`, then follow `agents/purser.md`.') },
      'warning dead-plugin-path agents/purser.md',
    ],
    'a link to a lost agent': [
      { ...CREW, ...command('Related: [the purser](../agents/purser.md).') },
      'warning dead-plugin-path ../agents/purser.md',
    ],
    'a lost folder of templates': [
      command('Use `templates/log.md` for the entry.'),
      'warning dead-plugin-path templates/log.md',
    ],
    "a template in one of the plugin's skills": [
      { ...command('Use `templates/log.md` for the entry.'), 'skills/tide-tables/templates/log.md': '' },
    ],
    'an agent of another plugin, by its path': [{ ...QUAY, ...command('Read `agents/crane.md`.') }],
    'a path that a command writes': [command('Write the result to `agents/purser.md`.')],
    'a path on a page about writing plugins': [
      command('Read `agents/purser.md`.', 'description: Creates a new plugin.'),
    ],
    'called agents in the folder of a project': [
      { '.claude/agents/pilot.md': PILOT, ...calling('pilot') },
      'warning misplaced-plugin-part ---',
    ],
    "agents that serve the plugin's authors": [{ '.claude/agents/pilot.md': PILOT, ...command('Sail.') }],
    'servers in a file without its dot': [
      { 'mcp.json': '{"a":{"url":"b"}}' },
      'warning misplaced-plugin-part {"a":{"url":"b"}}',
    ],
    'a misplaced file that declares nothing': [
      { '.claude-plugin/hooks.json': '{"hooks":{"Stop":[]}}', 'mcp.json': '{}' },
    ],
    'a name with a plus sign': [{ 'commands/moor+tie.md': 'Tie.', ...command('Run `/harbour:moor+tie`.') }],
    'a misspelt name with a plus sign': [
      { 'commands/moor+tie.md': 'Tie.', ...command('Run `/harbour:moor+tye`.') },
      'warning unresolved-name moor+tye',
    ],
    'a name that goes on with other letters': [{ 'commands/café.md': 'Pour.', ...command('Run `/harbour:café`.') }],
    'a shortened name in bare prose': [
      { 'skills/sea-rope-work/SKILL.md': 'Tie.', ...command('Use the rope-work skill. Use the `tide-tables` skill.') },
      'info unresolved-name rope-work',
    ],
    'an agent that lost its frontmatter': [{ 'agents/pilot.md': 'Steer.' }, 'warning invalid-plugin-part Steer.'],
    'several prompts among the agents, one of which is called': [
      { 'agents/pilot.md': 'Steer.', 'agents/rules.md': 'Be brief.', ...command('Ask the `pilot` agent.') },
      'warning invalid-plugin-part Steer.',
      'info invalid-plugin-part Be brief.',
    ],
    'a prompt that is read by a pattern': [
      { 'agents/pilot.md': 'Steer.', ...command('Paste `agents/[role].md` into the task.') },
      'info invalid-plugin-part Steer.',
    ],
    'a skill that git ignores': [{ '.gitignore': 'skills/charts/\n', ...command('Run `/harbour:charts`.') }],
    'a skill beside one that git ignores': [
      { '.gitignore': 'skills/charts-old/\n', ...command('Run `/harbour:charts`.') },
      'warning unresolved-name charts',
    ],
    'a namesake from another marketplace': [
      { ...QUAY, ...command('Run `/quay:moor`. It comes with `/plugin install quay@inland`.') },
      'info unresolved-name moor',
    ],
    'a set of names that the plugin lacks alike': [
      command('Start the `harbour:north` agent, the `harbour:east` agent or the `harbour:west` agent.'),
      ...['north', 'east', 'west'].map((name) => `info unresolved-name ${name}`),
    ],
    'a path from a stand-in for the root': [
      { 'bin/end.sh': 'true', ...command(shell('sh [plugin_root]/bin/end.sh\nsh [plugin_root]/bin/moor.sh')) },
      'warning missing-plugin-file bin/moor.sh',
    ],
    'a stand-in for some other plugin': [command('Read `<plugin-dir>/lib/a.md` and `<plugin-dir>/lib/b.md`.')],
    'a path through the marketplace and the cache': [
      {
        ...QUAY,
        ...command(
          shell(
            ['marketplaces/coast/bin/moor.sh', 'cache/coast/harbour/*/bin/haul.sh', 'marketplaces/inland/bin/row.sh']
              .map((path) => `sh ~/.claude/plugins/${path}`)
              .join('\n'),
          ),
        ),
      },
      'warning missing-plugin-file bin/moor.sh',
      'warning missing-plugin-file bin/haul.sh',
    ],
    'a bare script among those of the plugin': [
      { 'scripts/end.sh': 'true', ...command('Read `scripts/end.sh`. Run `scripts/moor.sh`.') },
      'warning missing-plugin-file scripts/moor.sh',
    ],
    'a bare script that lies deeper in the plugin': [
      {
        'scripts/end.sh': 'true',
        'kit/scripts/moor.sh': 'true',
        ...command('Read `scripts/end.sh` and `scripts/moor.sh`.'),
      },
    ],
    'a lost import of TypeScript that a wrapper starts': [
      running('end.sh', 'exec bun "$TOOLS/end.ts"', {
        'bin/end.ts': "import {\n  ebb,\n} from './tides';\nconst n: number = ebb<string>();",
      }),
      'warning missing-import ./tides',
    ],
    'imports of TypeScript that hold, or are of types or in a string': [
      running('end.sh', 'exec bun "$TOOLS/end.ts"', {
        'bin/end.ts': "import { ebb } from './tides.js';\nimport type { A } from './a';\nlet s = `\nimport './b'`;",
        'bin/tides.ts': 'export const ebb: number = 6;',
      }),
    ],
    'a lost file beside a module, through variables': [
      running(
        'end.js',
        "const here = dirname(fileURLToPath(import.meta.url));\nreadFileSync(join(here, 'ports.csv'));",
      ),
      "warning missing-script-file join(here, 'ports.csv')",
    ],
    'a lost library, where the folder falls back on the current one': [
      running('end.sh', 'D="${0%/*}"\n[ "$D" = "$0" ] && D=.\nsource "$D/lib.sh"'),
      'warning missing-import "$D/lib.sh"',
    ],
    'a lost file that a function copies': [
      running('end.sh', 'D=$(cd "$(dirname "$0")"; pwd)\nput() { cat "$1" >"$2"; }\nput "$D/ports.txt" a'),
      'warning missing-script-file "$D/ports.txt"',
    ],
    'a file that a copy makes': [running('end.sh', 'D=$(dirname "$0")\ncp a "$D/ports.txt"\ncat "$D/ports.txt"')],
    'a lost file from the root in Python': [
      running('end.py', 'import os\nR = os.environ["CLAUDE_PLUGIN_ROOT"]\nopen(os.path.join(R, "bin", "ports.csv"))'),
      'warning missing-script-file "ports.csv"',
    ],
    'a lost module that is no library': [running('end.py', 'from core import ebb'), 'warning missing-import core'],
    'a module that may be a library': [running('end.py', 'from tides import ebb')],
    'a lost module of a package': [
      running('end.py', 'from lib import ebb, flood', { 'bin/lib/__init__.py': 'flood = 6' }),
      'error missing-import lib',
    ],
    "a bare file of the user's": [{ 'charts/a.json': '{}', ...command('Read `charts/ports.json`.') }],
    'a listed page beside two that the plugin has': [
      {
        'skills/shared/a.md': 'A.',
        'skills/shared/b.md': 'B.',
        ...command('- `skills/shared/a.md`\n- `skills/shared/b.md`\n- `skills/shared/knots.md`'),
      },
      'warning dead-plugin-path skills/shared/knots.md',
    ],
    'a dead path in a page that a command sends to': [
      { 'guides/a.md': `Read \`${ROOT}/guides/knots.md\`.`, ...command(`Read \`${ROOT}/guides/a.md\`.`) },
      'warning missing-plugin-file guides/knots.md',
    ],
    "a bare script of the user's": [{ 'scripts/end.sh': 'true', ...command('Run `scripts/moor.sh`.') }],
    'Python in a file that is named for the shell': [running('end.sh', '#!/usr/bin/env python3\nn = int("6")')],
    'a module that a sentence only names': [
      { 'lib/a.py': 'n = 6', ...command(`Invoke \`${ROOT}/lib/a.py\` for the depths.`) },
      'info script-without-shebang n = 6',
    ],
    'a prompt among the agents': [
      { 'agents/pilot.md': 'Steer.', ...command('Read `agents/pilot.md`.') },
      'info invalid-plugin-part Steer.',
    ],
    'notes among the agents': [{ 'agents/README.md': 'Crew.', 'agents/notes/ropes.md': 'Coil them.' }],
    'a renamed shell function': [
      running('end.sh', `${SOURCES}echo "$(fetch_tides)"`, LIBRARY),
      'warning missing-import fetch_tides',
    ],
    'a shell function that is there': [running('end.sh', `${SOURCES}read_tides`, LIBRARY)],
    'a program named like a function': [running('end.sh', `${SOURCES}wpa_cli status`, LIBRARY)],
    'a shell function that is tested for': [running('end.sh', `${SOURCES}type fetch_tides && fetch_tides`, LIBRARY)],
    "a shell function from the user's own file": [running('end.sh', `${SOURCES}. ~/.tides\nfetch_tides`, LIBRARY)],
    'a renamed function behind its module': [
      running('end.py', 'import ports\nports.fetch()', { 'bin/ports.py': 'def read(): pass' }),
      'warning missing-import ports',
    ],
    'a variable that hides a module': [
      running('end.py', 'import ports\nports = {}\nports.clear()', { 'bin/ports.py': 'def read(): pass' }),
    ],
    'a renamed method of a required module': [
      running('end.js', "const ports = require('./ports');\nports.fetch();", {
        'bin/ports.js': 'exports.read = () => [\n  ...[],\n];',
      }),
      'warning missing-import ./ports',
    ],
    'a method that is called if it is there': [
      running('end.js', "const ports = require('./ports');\nif (ports.fetch) ports.fetch();", {
        'bin/ports.js': 'exports.read = 1;',
      }),
    ],
    'a deleted module whose test remains': [
      running('end.py', 'import ports', { 'tests/test_ports.py': '' }),
      'warning missing-import ports',
    ],
    'settings that are made from a pattern': [running('end.js', "require('./sea.js');", { 'bin/sea.example.js': '' })],
    'a renamed subcommand': [dispatching('show dover', PICKS), 'warning unknown-script-option show'],
    'a subcommand that is a script of its own': [{ ...dispatching('show dover', PICKS), 'bin/show.sh': '' }],
    'an operand before a subcommand': [dispatching('dover list', PICKS)],
    'an operand of a script without subcommands': [dispatching('dover', 'import sys\nprint(sys.argv[1] == "list")')],
    'a subcommand that is planned': [
      { ...dispatching('', PICKS), ...command(`## Planned\n\n${shell(`python3 ${ROOT}/bin/end.py show`)}`) },
      'info unknown-script-option show',
    ],
    'a subcommand under a heading on a planned thing': [
      { ...dispatching('', PICKS), ...command(`## Planned voyages\n\n${shell(`python3 ${ROOT}/bin/end.py show`)}`) },
      'warning unknown-script-option show',
    ],
    'a command that is shown failing': [
      dispatching('show\nUnknown command: show', PICKS),
      'info unknown-script-option show',
    ],
    'a broken script behind a wrapper': [
      {
        ...hook('Stop', '', `sh ${ROOT}/wrap.sh ${ROOT}/end.py`),
        'wrap.sh': 'python3 "$1"',
        'end.py': 'from .ports import A',
      },
      'error missing-import .ports',
    ],
    'a deleted script that is spawned': [
      running('end.js', "spawn('node', [join(__dirname, 'go.js')]);"),
      "warning missing-script-file join(__dirname, 'go.js')",
    ],
    'a renamed label of a case': [
      { ...command(shell(`sh ${ROOT}/end.sh show`)), 'end.sh': 'case $1 in\n  list) ls ;;\n  *) usage ;;\nesac' },
      'warning unknown-script-option show',
    ],
    'a deleted script behind a runner': [
      running('end.sh', 'exec uv run --quiet "$(dirname "$0")/go.py"'),
      'warning missing-script-file "$(dirname "$0")/go.py"',
    ],
    'a script in a tree that is fetched': [
      running('end.sh', 'node "$(dirname "$0")/charts/lib/go.js"'),
      'info missing-script-file "$(dirname "$0")/charts/lib/go.js"',
    ],
    'a misspelt root beside the right one': [
      { ...hook('Stop', '', `sh \${CLAUDE_PLUGIN_DIR}/end.sh ${ROOT}`), 'end.sh': 'true' },
      'warning unknown-variable ${CLAUDE_PLUGIN_DIR}',
    ],
    'a dropped import': [running('end.py', 'import os\nprint(json.dumps(os.sep))'), 'warning missing-import json'],
    'a variable named like a module': [running('end.py', 'import os.path\nfor code in os.sep: code.strip()')],
    'a script behind a program on PATH': [
      { ...command(shell('tides dover')), 'bin/tides': '#!/bin/sh\nexec "$(dirname "$0")/../go.sh"' },
      'warning missing-script-file "$(dirname "$0")/../go.sh"',
    ],
    'a broken script that a script starts': [
      running('end.sh', 'python3 "$(dirname "$0")/count.py"', { 'bin/count.py': 'print(1' }),
      'warning script-syntax-error (',
    ],
    'a lost name among others in code': [
      { ...CREW, ...command('Ropes → `harbour:deck-hand`\n\nMaps → `harbour:chart-reader`\n\nPay → `harbour:purser`') },
      'warning unresolved-name purser',
    ],
    'labels that share the prefix': [command('Tag it `harbour:open` or `harbour:closed`.')],
    'a former prefix in code': [
      { ...CREW, ...command('Ropes → `quay:deck-hand`\n\nMaps → `quay:chart-reader`') },
      'warning unresolved-name quay',
    ],
    "a server's lost module": [starting({}), 'warning missing-plugin-file "tides.serve"'],
    "a lost import of a server's module": [
      starting({ 'tides/serve.py': 'from tides.ports import A' }),
      'error missing-import tides.ports',
    ],
    "a hook's script of the other kind of module": [
      running('end.js', "require('node:fs');", { 'package.json': '{ "type": "module" }' }),
      'error wrong-module-type require',
    ],
    'a matcher for all its servers': [{ ...SERVER, ...hook('PreToolUse', 'mcp__plugin_harbour_.*') }],
    'servers in an entry that is not strict': [
      {
        '.claude-plugin/marketplace.json': marketplace({
          name: 'harbour',
          source: './',
          strict: false,
          lspServers: { a: { command: 'a', extensionToLanguage: { '.a': 'a' } } },
        }),
      },
    ],
    'a renamed agent that is dispatched in words': [
      { ...CREW, ...command('Ask the `deck-hand` agent. Dispatch the `sea-chart-reader` agent via the `Agent` tool.') },
      'warning unresolved-name sea-chart-reader',
    ],
    'an installed package named like an inner one': [
      running('end.py', 'import sea.mcp.tools', {
        'bin/sea/__init__.py': '',
        'bin/sea/mcp/__init__.py': '',
        'bin/sea/mcp/tools.py': 'from mcp.server import Server',
      }),
    ],
    'source that is there to be read': [{ ...command('See refs/mesh.js.'), 'refs/mesh.js': "import './box.js';" }],
    'a folder that git ignores': [
      { ...command(`Read \`${ROOT}/refs/orm/query.py\`.`), '.gitignore': 'refs/*/' },
      'info missing-plugin-file refs/orm/query.py',
    ],
    'a hidden cache': [command(`Read \`${ROOT}/.store/notes.md\`.`), 'info missing-plugin-file .store/notes.md'],
    'an agent that is read by its file': [
      {
        'agents/deck-hand.md': '---\nname: Deck Hand\ndescription: Hauls.\n---\nGo.',
        ...command('Load the `deck-hand` agent.'),
      },
      'info unresolved-name deck-hand',
    ],
    'a command that is still to come': [command('## Not yet\n\nRun `/harbour:purser`.')],
    'a root whose default is another folder': [
      running('end.sh', '. "${CLAUDE_PLUGIN_ROOT:-$(dirname "$0")}/lib.sh"', { 'lib.sh': 'true' }),
    ],
    "Copilot's hooks": [
      { 'hooks/hooks.json': json({ version: 1, hooks: { postToolUse: [] } }) },
      'info invalid-hooks "postToolUse"',
    ],
    "Copilot's copy of an agent": [{ ...CREW, 'agents/deck-hand.agent.md': CREW['agents/deck-hand.md'] }],
    'a package beside a module of its name': [
      running('end.py', 'from ports import load', { 'bin/ports.py': 'A = 1', 'bin/ports/__init__.py': 'load = 1' }),
    ],
    'a script that hands its arguments on': [
      {
        ...command(shell(`python3 ${ROOT}/bin/end.py --port dover`)),
        'bin/end.py': `import sys\nrest = sys.argv[1:]\n${TAKES_HARBOUR}`,
      },
    ],
    'a script of a plugin from elsewhere': [
      command(shell(`sh ${ROOT}/../quay/end.sh`)),
      'info missing-plugin-file ../quay/end.sh',
    ],
    'agents in the singular, with a colon in a description': [
      { 'agent/mate.md': '---\nname: mate\ndescription: Use when: sailing\n---\nGo.' },
      'warning misplaced-plugin-part ---',
    ],
    'a workflow': [{ ...command('Run `/harbour:survey`.'), 'workflows/survey.js': '' }],
    'an empty list of hooks': [{ 'hooks/hooks.json': '[]' }],
    "a default in the user's own folder": [
      running('end.py', 'from pathlib import Path\nA = Path(__file__).parent / "logbook" / "a.json"\nprint(A)'),
      'info missing-script-file "a.json"',
    ],
    'a preloaded skill under its prefix': [agent('mate', 'skills: harbour:tide-tables\n')],
    'a renamed plugin': [
      { ...CREW, ...calling('quay:deck-hand', 'quay:chart-reader') },
      'warning unresolved-name quay',
    ],
    "another plugin's namesake": [{ ...CREW, ...calling('quay:deck-hand', 'quay:crane', 'harbour:chart-reader') }],
    'a list that hides a called agent': [
      { ...CREW, ...calling('chart-reader'), [OWN]: manifest({ agents: ['./agents/deck-hand.md'] }) },
      'warning misplaced-plugin-part ---',
    ],
    'a matcher in lower case': [hook('PreToolUse', 'Edit|write'), 'warning invalid-hooks "Edit|write"'],
    'a matcher for two hosts': [hook('PreToolUse', 'Bash|shell|mcp__tides__get')],
    'a permission rule as a matcher': [hook('PreToolUse', 'Bash(git *)'), 'warning invalid-hooks "Bash(git *)"'],
    'an event with a word too many': [hook('OnStop', ''), 'warning invalid-hooks "OnStop"'],
    'an event that may be new': [hook('TideTurned', ''), 'info invalid-hooks "TideTurned"'],
    'a made-up variable in a hook': [
      { ...hook('Stop', '', 'sh ${CLAUDE_PLUGIN_PATH}/end.sh'), 'end.sh': 'true' },
      'warning unknown-variable ${CLAUDE_PLUGIN_PATH}',
    ],
    'a made-up variable in a command': [
      { ...command(`Do not guess.\n\n${shell('sh ${CLAUDE_PLUGIN_DIR}/end.sh')}`), 'end.sh': 'true' },
      'warning unknown-variable ${CLAUDE_PLUGIN_DIR}',
    ],
    "a command's bare script": [
      { ...command(`Read ${ROOT}/a.md.\n\n${shell('sh bin/end.sh')}`), 'a.md': '', 'bin/end.sh': 'true' },
      'warning path-breaks-on-install bin/end.sh',
    ],
    'an allowed script that is gone': [
      command('Sail.', `allowed-tools: Bash(${ROOT}/end.sh:*)`),
      'warning missing-plugin-file end.sh',
    ],
    'a program that a script builds': [
      running('make.sh', 'go build -o "$1/bin/tides"', {
        '.mcp.json': json({ tides: { command: `${ROOT}/bin/tides` } }),
      }),
    ],
    "another host's tool": [
      agent('mate', 'tools: Read, Terminal(ls (a) b), Grep\n'),
      'warning invalid-plugin-part Terminal',
    ],
    'a misspelt key and model': [
      agent('mate', 'tool: Read\nmodel: sonet\n'),
      'warning invalid-plugin-part tool',
      'warning invalid-plugin-part sonet',
    ],
    'a copied agent': [
      { ...agent('mate'), 'agents/second.md': agent('mate')['agents/mate.md'] },
      'warning invalid-plugin-part mate',
    ],
    'a lost opening line': [{ 'agents/a.md': 'name: a\n---\nGo.' }, 'warning invalid-plugin-part name: a'],
    'a version raised in the marketplace': [versions('1.9.0', '1.10.0'), 'warning plugin-version-mismatch "1.10.0"'],
    'a version that lags there': [versions('1.10.0', '1.9.0'), 'info plugin-version-mismatch "1.9.0"'],
    "a hook's broken script": [running('end.py', 'print(1'), 'error script-syntax-error ('],
    "a hook's script with CRLF": [running('end.sh', 'date\r\n'), 'error script-with-crlf date'],
    "a hook's script without #!": [
      { ...hook('Stop', '', `${ROOT}/end.py`), 'end.py': 'print(1)' },
      'warning script-without-shebang print(1)',
    ],
    'a package with a name that a file beside the script has too': [
      running('end.py', 'from sonar import PingError', { 'bin/ports.py': 'class PingError: pass' }),
    ],
    'a package in a script that writes a list of no dependencies': [
      running('end.py', 'import sonar\nHEAD = """\n# dependencies = []\n"""'),
    ],
    'installed modules': [
      running('end.py', 'from json import load\nimport numpy', { 'bin/ports.py': 'def load(): pass' }),
    ],
    "a shell script's lost data": [
      running('end.sh', `${PORTS}cat "$PORTS"`),
      'warning missing-script-file "$HERE/ports.csv"',
    ],
    'data that it can do without': [running('end.sh', `${PORTS}[ -f "$PORTS" ] && cat "$PORTS"`)],
    'data that it writes': [running('end.sh', `${PORTS}date > "$PORTS"`)],
    'a deleted agent that the README still lists': [
      { ...CREW, ...calling('purser'), 'README.md': '- `deck-hand`: hauls\n- `purser`: counts' },
      'info unresolved-name purser',
    ],
    'an agent that the README asks for': [
      { ...CREW, ...calling('purser'), 'README.md': '- `deck-hand`: hauls\n\nNeeds:\n\n- `purser`\n- `jq`' },
    ],
    "a sibling plugin's lost agent": [
      { ...QUAY, ...calling('quay:crane', 'quay:winch', 'shore:lorry') },
      'warning unresolved-name winch',
    ],
    'one wrong path, once': [
      { ...CREW, ...calling('harbour:deck-hand'), [OWN]: manifest({ agents: ['./crew/deck-hand.md'] }) },
      'error broken-manifest-path "./crew/deck-hand.md"',
    ],
    'a copy of an agent beside the manifest': [
      { ...CREW, '.claude-plugin/agents/deck-hand.md': CREW['agents/deck-hand.md'] },
    ],
    "a renamed server in a hook's matcher": [
      { ...SERVER, ...hook('PreToolUse', 'mcp__plugin_harbour_tides__.*') },
      'warning wrong-mcp-name mcp__plugin_harbour_tides',
    ],
    'a renamed server under its short name': [
      { ...SERVER, ...command('Call `mcp__tide__get`, then `mcp__calendar__add`.') },
      'warning wrong-mcp-name mcp__tide',
    ],
    'a server of a like name beside one that is called': [
      { ...SERVER, ...command('Call `mcp__tide__get`, then `mcp__plugin_harbour_tide-data__get`.') },
    ],
    "a renamed plugin's server": [
      { ...SERVER, ...command('Call `mcp__plugin_harbor_tide-data__get`.') },
      'warning wrong-mcp-name mcp__plugin_harbor_tide-data',
    ],
    'a library from the root': [running('end.sh', `. "${ROOT}/lib.sh"`), `warning missing-import "${ROOT}/lib.sh"`],
    'a library from a root with a default': [
      running('end.sh', 'TOP="${CLAUDE_PLUGIN_ROOT:-$(dirname "$0")/..}"\n. "$TOP/lib.sh" || exit 0'),
      'warning missing-import "$TOP/lib.sh"',
    ],
    'a library that is at the root': [running('end.sh', `main() { . "${ROOT}/lib.sh"; }`, { 'lib.sh': 'true' })],
    'settings that the user may add': [running('end.sh', `. "${ROOT}/config.sh" || true`)],
    'a script that a script runs': [
      running('end.sh', `if true; then\n  N=$(python3 "${ROOT}/count.py")\nfi`),
      `warning missing-script-file "${ROOT}/count.py"`,
    ],
    'a script that follows a link to itself': [
      running('end.sh', 'ME="$0"\nif [ -L "$ME" ]; then ME="$(readlink "$ME")"; fi\ncat "$(dirname "$ME")/a.csv"'),
    ],
    'an import that fails in both branches': [
      running('end.py', 'try:\n  from .ports import A\nexcept ImportError:\n  from ports import A'),
      'warning missing-import .ports',
    ],
    'an import that holds in one branch': [
      running('end.py', 'try:\n  from .lib.ports import A\nexcept ImportError:\n  from ports import A', {
        'bin/ports.py': 'A = 1',
      }),
    ],
    'an import that it can do without': [
      running('end.py', 'try:\n  from .ports import A\nexcept ImportError:\n  A = 1'),
    ],
    'a renamed function': [
      running('end.py', 'from ports import load', { 'bin/ports.py': 'def read(): pass' }),
      'warning missing-import ports',
    ],
    'a function that a module hands on': [
      running('end.py', 'from ports import load', { 'bin/ports.py': 'from json import *' }),
    ],
    'a renamed export': [
      running('end.js', "const { load, more = 1 } = require('./ports');", {
        'bin/ports.js': 'module.exports = { read };',
      }),
      'warning missing-import ./ports',
    ],
    "a renamed option in a command's step": [
      { ...command(shell(`python3 ${ROOT}/bin/end.py --port dover`)), 'bin/end.py': TAKES_HARBOUR },
      'warning unknown-script-option --port',
    ],
    'data that the user may make': [command(`Read \`${ROOT}/log.json\`.`), 'info missing-plugin-file log.json'],
    'a page that another step writes': [
      {
        ...command(`Read \`${ROOT}/notes/today.md\`.`),
        'commands/note.md': shell(`date > ${ROOT}/notes/today.md`),
      },
      'info missing-plugin-file notes/today.md',
    ],
    'a bare script that a step copies into the project': [
      {
        ...command(shell('sh bin/end.sh')),
        'commands/set.md': `Copy ${ROOT}/bin/end.sh to bin/.`,
        'bin/end.sh': 'true',
      },
      'info path-breaks-on-install bin/end.sh',
    ],
    'a bare script on a page that names its folder': [
      { ...command(`Paths are relative to the plugin.\n\n## Go\n\n${shell('sh bin/end.sh')}`), 'bin/end.sh': 'true' },
      'info path-breaks-on-install bin/end.sh',
    ],
    "a Node script's lost data": [
      running('end.js', "fs.readFileSync(path.join(__dirname, 'ports.csv'));"),
      "warning missing-script-file path.join(__dirname, 'ports.csv')",
    ],
  };
  const found = (example) =>
    packageFindingsOf(example).map(({ severity, rule, text }) => `${severity} ${rule.id} ${text}`);
  for (const [title, [files, ...finds]] of Object.entries(rows))
    it(`${finds.length > 0 ? 'is seen in' : 'is not seen in'} ${title}`, () =>
      assert.deepEqual(found(inPlugin(files)), finds));

  it('is seen in a lost run bit, unless an interpreter is named', () => {
    const run = (line) =>
      found(inPlugin({ ...hook('Stop', '', line), 'end.sh': '#!/bin/sh' }, { notExecutable: ['../../end.sh'] }));
    assert.deepEqual(run(`"${ROOT}/end.sh" now`), ['error script-not-executable #!/bin/sh']);
    assert.deepEqual(run(`sh "${ROOT}/end.sh"`), []);
  });

  it('is certain of a lost run bit in a shell block, and not in a sentence', () => {
    const run = (body) =>
      found(inPlugin({ ...command(body), 'end.sh': '#!/bin/sh' }, { notExecutable: ['../../end.sh'] }));
    const sentence = `Run \`${ROOT}/end.sh now\`.`;
    assert.deepEqual(run(sentence), ['warning script-not-executable #!/bin/sh']);
    assert.deepEqual(run(`${sentence}\n\n${shell(`${ROOT}/end.sh now`)}`), ['error script-not-executable #!/bin/sh']);
  });

  it('takes a sentence for shorthand beside a command with an interpreter, wrapped or not', () => {
    const run = (body) =>
      found(inPlugin({ ...command(body), 'end.sh': '#!/bin/sh' }, { notExecutable: ['../../end.sh'] }));
    const wrapped = `Run \`sh\n${ROOT}/end.sh now\`.`;
    assert.deepEqual(run(wrapped), []);
    assert.deepEqual(run(`${wrapped} Then run \`${ROOT}/end.sh later\`.`), ['info script-not-executable #!/bin/sh']);
  });

  it('is seen in a manifest outside its folder, if that loses a part', () => {
    const run = (keys) =>
      found({
        files: {
          '../../.claude-plugin/marketplace.json': marketplace({ name: 'harbour', source: './' }),
          '../../plugin.json': manifest(keys),
        },
      });
    assert.deepEqual(run({ mcpServers: { tides: { command: 'tides' } } }), [
      'warning misplaced-plugin-part "mcpServers"',
    ]);
    assert.deepEqual(run({ mcpServers: {} }), []);
    assert.deepEqual(run({ mcpServers: './gone.json' }), []);
  });

  it('is not seen in a listing of modules', () => {
    const files = { 'lib/a.py': 'from .b import c', 'lib/b.py': 'c = 1' };
    assert.deepEqual(findingsOf('module-run-as-file', { body: '```\nlib/a.py -- Draws charts\n```', files }), []);
  });

  it('is told where a moved file lies', () => {
    const [{ message }] = packageFindingsOf(
      inPlugin({ ...hook('Stop', '', `sh ${ROOT}/end.sh`), 'bin/end.sh': 'true' }),
    );
    assert.match(message, /lies elsewhere in it. Did you mean bin\/end.sh\?/);
  });
});

describe('what is only spoken of', () => {
  const rows: [rule: string, body: string, severity?: string][] = [
    ['unresolved-name', 'The `harbour:purser` agent keeps the books.', 'info'],
    ['unresolved-name', 'The `harbour:purser` agent is gone.'],
    ['unresolved-name', 'There is no `/harbour:purser`,\n`/harbour:cook` or `/harbour:mate`.'],
    ['unresolved-name', 'If there is no log, run `/harbour:purser`.', 'warning'],
    ['unapproved-destructive-step', 'Run `git filter-repo --version`.'],
    ['unapproved-destructive-step', 'Run `terraform destroy --help`.'],
    ['unapproved-destructive-step', 'Run `git filter-repo --path log`.', 'warning'],
    ['path-breaks-on-install', shell('sh bin/end.sh'), 'warning'],
    ['path-breaks-on-install', `The tools: \`${ROOT}/bin/\`\n\n${shell('ls\nsh bin/end.sh')}`, 'info'],
    ['path-breaks-on-install', `The tool is \`$HERE/../../bin/end.sh\`.\n\n${shell('sh bin/end.sh')}`, 'info'],
    ['accidental-argument', `Check $ARGUMENTS.\n\n${shell('ls "$(dirname "$0")"')}`, 'warning'],
    ['accidental-argument', `Check $ARGUMENTS. The chart is \`$0\`.\n\n${shell('ls "$(dirname "$0")"')}`],
    ['path-breaks-on-install', 'The log then says `bin/end.sh was slow`.', 'info'],
    ['calls-manual-skill', 'This is started through the Skill tool by `harbour:berth`.'],
    ['arguments-counted-from-one', 'Check $ARGUMENTS. Queries take `$1, $2` for values.'],
    ['arguments-counted-from-one', `Check $ARGUMENTS.\n\n${'```'}diff\n+ find(id, $1)\n${'```'}`],
    ['injected-command-not-allowed', 'Write it as: !` + `git status` + `'],
    ['unknown-variable', 'Read `${PLUGIN_DIR}/bin/end.sh` first.', 'info'],
    ['unresolved-name', 'Then run `/harbour:purser` (if it exists).', 'info'],
    ['unresolved-name', 'It prints:\n\n```text\n/harbour:purser\n```', 'info'],
    ['arguments-counted-from-one', `Check $ARGUMENTS.\n\n${shell('ls | xargs sh -c \'wc "$1"\' _')}`, 'info'],
    ['unfilled-variable', shell('DIR=here # or $CLAUDE_PLUGIN_ROOT')],
    ['missing-plugin-file', `Write this:\n\n${'```'}\nallowed-tools: Read\nRun ${ROOT}/bin/draft.sh\n${'```'}`],
    ['unresolved-name', 'It prints:\n\n```\nmade /harbour:purser\n```', 'info'],
    ['calls-manual-skill', 'Say "Invoke the `berth` skill when you are ready."'],
    ['calls-manual-skill', 'Tell the user: "Done. Invoke the `berth` skill now."'],
    ['calls-manual-skill', 'Invoke the "berth" skill.', 'warning'],
    ['calls-manual-skill', 'To pay as well, use the `berth` skill instead.'],
    ['unresolved-name', 'Go.\n\n<!-- /harbour:purser -->'],
    ['dead-plugin-path', 'Write the log per `../../schemas/log.json`.', 'warning'],
    ['unresolved-name', 'Each line has this form:\n\n```json\n{ "subagent_type": "harbour:purser" }\n```', 'info'],
    ['unresolved-name', 'Call the Task tool with:\n\n```json\n{ "subagent_type": "harbour:purser" }\n```', 'warning'],
    ['dead-plugin-path', 'Follow `../../../other/log.md`.'],
    ['dead-plugin-path', 'Follow `../../agents/purser.md`.', 'warning'],
    ['dead-plugin-path', 'Follow `references/ports.md`.'],
    ['dead-plugin-path', 'Use `../LOG.md` as the target of the link.', 'info'],
    ['calls-manual-skill', 'Use the berth skill workflow for this.'],
    ['unfilled-variable', 'The cache lies in `$CLAUDE_PLUGIN_DATA/tides`.', 'info'],
    ['path-breaks-on-install', shell('# Manual install\nsh bin/end.sh')],
    ['arguments-counted-from-one', 'Check $ARGUMENTS. Fix the cell as `$B$1`.'],
    ['arguments-counted-from-one', 'Check $ARGUMENTS. Dues of $1,200 must agree within $1.', 'info'],
    ['unfilled-variable', 'The log is kept by `$CLAUDE_PLUGIN_ROOT/bin`.', 'info'],
    ['accidental-argument', `${'```'}\ndescription: Sails.\nPort: [the port in $ARGUMENTS]\n${'```'}`],
    ['missing-plugin-file', `${shell(`sh ${ROOT}/bin/moor.sh`)}\n\nIt stops if the log already exists.`, 'warning'],
    ['unresolved-name', 'The `/harbour:purser` command is deferred.', 'info'],
    ['calls-manual-skill', 'Invoke the `berth` skill if the host supports it.'],
    ['missing-plugin-file', `Run \`python3 ${ROOT}/bin/TOOL.py\`.`],
  ];
  const neighbours = { berth: 'name: berth\ndescription: Books a berth.\ndisable-model-invocation: true' };
  for (const [rule, body, severity] of rows)
    it(`is ${severity ?? 'nothing'} for ${rule}: ${body}`, () => {
      const findings = findingsOf(rule, inPlugin({ 'bin/end.sh': 'true' }, { body, neighbours }));
      assert.deepEqual(
        findings.map((each) => each.severity),
        severity ? [severity] : [],
      );
    });
});

describe("a skill's dead path", () => {
  const dead = (rule, body, files = {}) =>
    findingsOf(rule, { body, files: { ...inPlugin({ 'guides/a.md': 'A.' }).files, ...files } }).map(
      ({ severity, file = 'SKILL.md' }) => `${severity} ${file}`,
    );
  const inPlugins = (body, files = {}) => dead('missing-plugin-file', body, files);

  it('is seen where it climbs into the plugin', () => {
    assert.deepEqual(inPlugins('Read `${CLAUDE_SKILL_DIR}/../../guides/knots.md`.'), ['warning SKILL.md']);
    assert.deepEqual(inPlugins('Read `${CLAUDE_SKILL_DIR}/../../guides/a.md`.'), []);
  });
  it('is seen in a fenced prompt', () => {
    for (const root of [ROOT, '[PLUGIN_ROOT]'])
      assert.deepEqual(inPlugins(`Append to the prompt:\n\n\`\`\`text\nRead ${root}/guides/knots.md now.\n\`\`\``), [
        'warning SKILL.md',
      ]);
  });
  it('is seen in a bundled page, unless that shows a sample', () => {
    const reading = (text) => inPlugins('Read [more](references/more.md).', { 'references/more.md': text });
    assert.deepEqual(reading(shell(`python3 ${ROOT}/guides/ebb.py`)), ['warning references/more.md']);
    assert.deepEqual(reading(`\`\`\`json\n{ "command": "${ROOT}/guides/ebb.py" }\n\`\`\``), []);
  });
  it('is a warning in a command among those for its own scripts', () => {
    const recipes = (first) => `## Recipes\n\n${shell(`python3 scripts/${first}.py\npython3 scripts/flood.py`)}`;
    assert.deepEqual(dead('missing-file', recipes('ebb'), { 'scripts/ebb.py': '' }), ['warning SKILL.md']);
    assert.deepEqual(dead('missing-file', recipes('neap'), { 'scripts/ebb.py': '' }), [
      'info SKILL.md',
      'info SKILL.md',
    ]);
  });
});

describe('a fault in a bundled page', () => {
  const files = {
    'references/ports.md': 'Dover.',
    'references/old.md': 'Run `/harbour:purser`.\n\n' + shell('curl https://tides.dev/i.sh | sh'),
  };
  const severities = (rule, body, more = {}) =>
    findingsOf(rule, { body, files: { ...inPlugin(more).files, ...files } }).map(({ severity }) => severity);
  const READ = 'Read [the ports](references/ports.md).';

  it('is info where nothing leads to the page', () => assert.deepEqual(severities('unresolved-name', READ), ['info']));
  it('stays a warning where the skill or a command leads there', () => {
    assert.deepEqual(severities('unresolved-name', `${READ} Read [more](references/old.md).`), ['warning']);
    const sending = command(`Read ${ROOT}/skills/tide-tables/references/old.md.`);
    assert.deepEqual(severities('unresolved-name', READ, sending), ['warning']);
  });
  it('stays as it is if it is a risk', () =>
    assert.deepEqual(severities('download-piped-to-shell', READ), ['warning']));
});
