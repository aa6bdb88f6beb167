// A fault in a path is loud only where the file is the skill's own and an agent or a user will meet it.
import assert from 'node:assert/strict';
import type { Example } from '../../shared/src/rules/example.js';
import { bundleOf, packageFindingsOf } from '../support/examples.js';
import { describeRule } from '../support/rule-table.js';
import { block, shell } from '../support/variants.js';

const inRepository = (files: Record<string, string> = {}, folder = 'skills/tide-tables'): Example['source'] => ({
  bundle: { ...bundleOf({ files }), pathInRepository: folder.split('/') },
});
const ON_SKILLS = { path: '/repo/skills/skill-writer/SKILL.md' };
const PORTS = { 'references/ports.md': 'Dover.' };
const READ_PORTS = 'Read [the ports](references/ports.md).';

describeRule('missing-file', {
  'a page with a usual name that an order sends the agent to': {
    body: 'Read `reference.md` before you plan the trip.',
    finds: ['warning: reference.md'],
  },
  'pages of which the skills beside it have their own': {
    body: 'Read `reference.md` before you plan the trip.\n\nRead `references/crew.md` too.',
    files: { '../moon/reference.md': '', '../moon/references/crew.md': '', '../winds/references/crew.md': '' },
    finds: ['warning: reference.md', 'warning: references/crew.md'],
  },
  'such a name that is only spoken of': { body: 'Many harbours publish a `reference.md` of their own.', finds: [] },
  'a template that has moved to another folder': {
    body: 'Copy `templates/plan.md` and fill it in.',
    files: { 'assets/plan.md': 'Plan.' },
    finds: ['warning: templates/plan.md'],
  },
  "a template that is the project's": { body: 'Copy `templates/plan.md` and fill it in.', finds: [] },
  'a short form of a path in the project': {
    body: 'The notes lie in `logbook/references/`.\n\n## Start\n\nRead `references/crew.md` first.',
    finds: ['info: references/crew.md'],
  },
  'pages of a skill that the sentence calls': {
    body: 'For the sky, use `$moon-phases` with these pages: `references/full.md`, `references/new.md`.',
    files: PORTS,
    finds: [],
  },
  'a script of another skill whose folder the block looks up': {
    body: shell('SKILL_DIR=$(ls -d ~/.claude/plugins/cache/moon/*)', 'python3 "$SKILL_DIR/scripts/phase.py"'),
    finds: [],
  },
  'links in a page that the agent is to make': {
    body: `## Output\n\nCreate these files:\n\n${block('', 'trip/', '  crew.md')}\n\n## Index\n\n- [Crew](crew.md)`,
    finds: ['info: crew.md'],
  },
  'a link to a file that the skill lists as its own': {
    body: `## Layout\n\n${block('', 'tide-tables/', '  crew.md')}\n\n## Index\n\n- [Crew](crew.md)`,
    finds: ['warning: crew.md'],
  },
  "links to another skill's folder and to a project's code": {
    body: 'See [the moon](../moon/) and [the aliases](../../build.config.ts).',
    finds: ['warning: ../moon/', 'warning: ../../build.config.ts'],
  },
  'a shared folder that an installer may put beside the skill': {
    body: 'See [the moon](../common/moon.md).',
    files: { '../../common/moon.md': '' },
    finds: ['warning: ../common/moon.md'],
  },
  "the same in a project's own skill": {
    body: 'See [the moon](../common/moon.md).',
    source: inRepository({ '../../common/moon.md': '' }, '.claude/skills/tide-tables'),
    finds: ['error: ../common/moon.md'],
  },
  'pages listed after the skill that has them': {
    body: '- `moon-phases` (separate) — the sky by night\n  (`references/full.md`, `references/new.md`)',
    files: PORTS,
  },
  'a page in brackets after a term': {
    body: 'For a `neap-tide` read the rules of thumb (`references/neaps.md`).',
    files: PORTS,
    finds: ['warning: references/neaps.md'],
  },
  'a script beside the data that it reads': {
    body: 'Run `sh scripts/plot.sh` on `logs/dover.csv`.',
    files: { 'scripts/tides.sh': '' },
    finds: ['warning: scripts/plot.sh'],
  },
  'the files of a sample skill': {
    body: '## A skill for charts\n\nIt has the following:\n\n- `references/axes.md` - the axes',
    files: PORTS,
    finds: ['info: references/axes.md'],
  },
  "a list under a heading for files, and one beside a file of the skill's": {
    body: '## Resources\n\n- `references/kent.md`\n\n## Coasts\n\n- `references/ports.md`\n- `references/essex.md`',
    files: PORTS,
    finds: ['warning: references/kent.md', 'warning: references/essex.md'],
  },
  'a list of the pages in another folder': {
    body: '## Files\n\n- `references/full.md`\n\nThey are all in `sky/moon/references/`.',
    finds: ['info: references/full.md'],
  },
  'a sample link in a page of a skill on writing skills': {
    files: { 'references/layout.md': 'See [the API](api.md).' },
    source: ON_SKILLS,
    finds: ['info: references/layout.md: api.md'],
  },
  'a page of the same name in another skill, without offering the page itself': {
    files: { 'references/ports.md': 'See [the rest](../../moon/references/ports.md).' },
    finds: ['info: references/ports.md: ../../moon/references/ports.md'],
    says: /Add the file/,
  },
  'a link in a page that nothing leads to': {
    body: READ_PORTS,
    files: { 'references/ports.md': '[a](kent.md)', 'notes/old.md': '[b](essex.md)' },
    finds: ['info: notes/old.md: essex.md', 'warning: references/ports.md: kent.md'],
  },
  "a copied page's link to a part of its site": {
    files: { 'references/ports.md': 'See [colours](../setup/colours.md).' },
    finds: ['info: references/ports.md: ../setup/colours.md'],
  },
  'a folder of the same name elsewhere in the plugin': {
    body: 'Run `coasts/north/skills/tide-tables/fetch.py`.',
    files: { '../../coasts/north/skills/tide-tables/fetch.py': '' },
  },
  'a page as the value of a setting': {
    body: 'Check `source: references/plan.md`. Run `cat references/kent.md`.',
    files: PORTS,
    finds: ['info: references/plan.md', 'warning: references/kent.md'],
  },
  "a script among the project's files": {
    body: '1. Edit `site/index.html`.\n2. Run `sh scripts/publish.sh`.',
    files: { 'scripts/tides.sh': '' },
    finds: ['info: scripts/publish.sh'],
  },
  "a script among the skill's files and the project's": {
    body: '1. Run `sh scripts/tides.sh` on `site/index.html`.\n2. Run `sh scripts/publish.sh`.',
    files: { 'scripts/tides.sh': '' },
    finds: ['warning: scripts/publish.sh'],
  },
  'a sample and a pointer under a heading on something else': {
    body: '## Style\n\nUse short paths only: `references/api.md`. For the layout, read `references/layout.md`.',
    files: PORTS,
    finds: ['info: references/api.md', 'warning: references/layout.md'],
  },
});

const PLOT = shell('python3 /Users/mkestrel/charts/plot.py');
const MANY = Object.fromEntries(Array.from({ length: 10 }, (_, i) => [`../port-${i}/SKILL.md`, '']));
const [LOUD, QUIET] = [['warning: /Users/mkestrel'], ['info: /Users/mkestrel']];
describeRule('hard-coded-home-path', {
  'a skill of a personal collection gently': { body: PLOT, source: inRepository(MANY), finds: QUIET },
  'the first skill of a new repository': { body: PLOT, source: inRepository(), finds: LOUD },
  'a skill with a licence': { body: PLOT, source: inRepository({ ...MANY, '../../LICENSE': '' }), finds: LOUD },
  'a plugin': { body: PLOT, source: inRepository({ ...MANY, '../../.claude-plugin/plugin.json': '{}' }), finds: LOUD },
  "a project's skill": { body: PLOT, source: inRepository(MANY, '.claude/skills/tide-tables'), finds: LOUD },
  "a personal skill's way to its own script": {
    body: shell('python3 /Users/mkestrel/.claude/skills/tide-tables/plot.py'),
    source: inRepository(MANY),
    finds: LOUD,
  },
  'a hook, and a note in the frontmatter gently': {
    header: 'origin: /Users/mk2/drafts\nhooks:\n  Stop:\n    - command: /Users/mkestrel/bin/log',
    finds: ['info: /Users/mk2', ...LOUD],
  },
  'an argument below a first line that names env': {
    files: { 'a.py': '#!/usr/bin/env python3\nrun(["python3", "/home/mk2/plot.py"])' },
    finds: ['warning: a.py: /home/mk2'],
  },
  'fallbacks gently': {
    files: {
      'a.js': 'const root = process.env.TIDES\n  || "/home/mk2/tides";',
      'a.py': 'root = os.getenv("TIDES", "/home/mk2/tides")',
      'a.sh': 'places=(\n  "$HOME/tides"\n  "/home/mk2/tides"\n)',
    },
    finds: ['info: a.js: /home/mk2', 'info: a.py: /home/mk2', 'info: a.sh: /home/mk2'],
  },
  'a script that nothing leads to gently': {
    body: 'Run `python3 a.py`.',
    files: { 'a.py': 'open("/home/mk2/a")', 'once.py': 'open("/home/mk2/b")' },
    finds: ['warning: a.py: /home/mk2', 'info: once.py: /home/mk2'],
  },
});

const UNMARKED = { files: { 'scripts/a.py': '#!/usr/bin/env python3' }, notExecutable: ['scripts/a.py'] };
const IN_FULL = `Run \`scripts/a.py dover\` first.\n\n${shell('python3 scripts/a.py dover')}`;
describeRule('script-not-executable', {
  'the short form of a full command gently': { ...UNMARKED, body: IN_FULL, finds: ['info: scripts/a.py'] },
  'a synopsis of a full command gently': {
    ...UNMARKED,
    body: `${'```'}\nscripts/a.py <port>\n${'```'}\n\n${shell('python3 scripts/a.py dover')}`,
    finds: ['info: scripts/a.py'],
  },
  'a command after the short form': {
    ...UNMARKED,
    body: `${IN_FULL}\n\n${shell('./scripts/a.py hythe')}`,
    finds: ['error: ./scripts/a.py'],
  },
  'a page that nothing leads to gently': {
    ...UNMARKED,
    body: READ_PORTS,
    files: { ...UNMARKED.files, ...PORTS, 'old.md': shell('./scripts/a.py') },
    finds: ['info: old.md: ./scripts/a.py'],
  },
});

it("takes a plugin's page of steps for no script", () => {
  const faultsOf = (name: string): number =>
    packageFindingsOf({
      files: {
        '../../.claude-plugin/plugin.json': '{ "name": "harbour" }',
        '../../commands/moor.md': `Run the checks in \`\${CLAUDE_PLUGIN_ROOT}/shared/${name}\`.`,
        [`../../shared/${name}`]: '# Checks',
      },
      notExecutable: [`../../shared/${name}`],
    }).filter(({ rule }) => rule.id === 'script-not-executable').length;
  assert.deepEqual(['checks.md', 'checks.sh'].map(faultsOf), [0, 1]);
});

describeRule('script-with-crlf', {
  'a Python script that is given to its interpreter gently': {
    body: 'Run `python3 a.py`.',
    files: { 'a.py': '#!/usr/bin/env python3\r\n' },
    finds: ['info: a.py: #!/usr/bin/env python3'],
  },
});
