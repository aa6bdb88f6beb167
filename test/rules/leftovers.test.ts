import assert from 'node:assert/strict';
import { fingerprintOf } from '../../server/src/reports/fingerprint.js';
import { findingsOf, packageFindingsOf, reportOf } from '../support/examples.js';

const RULE = 'leftover-reference';
const PLUGIN = { '../../.claude-plugin/plugin.json': '{ "name": "harbour" }' };
const page = (body) => `---\ndescription: Books a berth.\n---\n\n${body}\n`;
const shown = (findings) => findings.map(({ severity, text }) => `${severity} ${text}`);
const inSkill = (body, removed, files = {}) => shown(findingsOf(RULE, { body, removed: [removed], files }));
const inPlugin = (body, removed, files = {}) => inSkill(body, `../../${removed}`, { ...PLUGIN, ...files });
const inPackage = (files, removed) =>
  packageFindingsOf({ files: { ...PLUGIN, ...files }, removed: [`../../${removed}`] }).filter(
    ({ rule }) => rule.id === RULE,
  );

describe('leftover-reference', () => {
  describe('a file of the skill', () => {
    const ZONES = 'references/time-zones.md';

    for (const body of [
      'Convert the times as `time-zones.md` says.',
      'The offsets are in time-zones.md, one to a line.',
      'Read `time-zones.md` to find the deleted rows.',
      '| Topic | Page |\n|---|---|\n| Offsets | **time-zones.md** |',
    ])
      it(`is found by its bare name in: ${body}`, () => {
        assert.deepEqual(inSkill(body, ZONES), ['warning time-zones.md']);
      });

    for (const [why, body, files] of [
      ['it has only moved within the skill', 'Read `time-zones.md`.', { 'pages/time-zones.md': 'Offsets.' }],
      ['another folder is named', 'Read `docs/time-zones.md` in the project.'],
      ['it is an address', 'See https://tides.example.com/references/time-zones.md for offsets.'],
      ["it lies in the user's home", 'Read `~/time-zones.md`.'],
      ["it lies in the user's project", 'Read `$PROJECT_ROOT/time-zones.md`.'],
      ['it is an output', 'Write the offsets to `time-zones.md`.'],
      ['it is said to be gone', 'This section replaces `time-zones.md`.'],
      ['the sentence looks back', 'These offsets were extracted from the former `time-zones.md`.'],
      ['it only labels a link', 'See [time-zones.md](https://tides.example.com/zones).'],
      ['it may be absent', 'Read `time-zones.md` if it exists.'],
      ['a longer name holds it', 'Read `all-time-zones.md` and `time-zones.md.bak`.'],
    ] as const)
      it(`is left alone where ${why}`, () => assert.deepEqual(inSkill(body, ZONES, files), []));

    it('needs a folder before a name of one plain word', () => {
      assert.deepEqual(inSkill('Read `notes.md`.', 'guides/notes.md'), []);
      assert.deepEqual(inSkill('The offsets are in guides/notes.md now.', 'guides/notes.md'), [
        'warning guides/notes.md',
      ]);
    });

    it('is info in a listing and in another language', () => {
      assert.deepEqual(inSkill('```\npages/\n└── time-zones.md\n```', ZONES), ['info time-zones.md']);
      assert.deepEqual(inSkill('Die Zeiten sind mit der Datei `time-zones.md` zu prüfen.', ZONES), [
        'info time-zones.md',
      ]);
    });

    it('knows a reference page by one word, and a folder by its name', () => {
      assert.deepEqual(inSkill('Go by charts.md.', 'references/charts.md'), ['warning charts.md']);
      assert.deepEqual(inSkill('Pick one from `sea-charts/`.', 'sea-charts/dover.md'), ['warning sea-charts/']);
      assert.deepEqual(inSkill('Pick one from `sea-charts/`.', 'sea-charts/dover.md', { 'sea-charts/b.md': '' }), []);
    });

    it('is info in a dated page, unless the agent is sent there', () => {
      const files = { 'plans/2031-05-01-zones.md': 'Go by time-zones.md.' };
      assert.deepEqual(inSkill('Earlier work is in `plans/`.', ZONES, files), ['info time-zones.md']);
      assert.deepEqual(inSkill('Read plans/2031-05-01-zones.md.', ZONES, files), ['warning time-zones.md']);
    });

    it("is left alone where another skill's file has moved with that skill", () => {
      const files = { '../sea/moorings/SKILL.md': page('Moor.'), '../sea/moorings/buoy-list.md': '' };
      assert.deepEqual(inSkill('Go by moorings/buoy-list.md.', '../moorings/buoy-list.md', files), []);
    });

    it('names the file that took its place', () => {
      const example = { body: 'Go by time-zones.md.', removed: [ZONES], files: { 'references/time-zone.md': 'x' } };
      assert.match(
        findingsOf(RULE, example)[0].message,
        /time-zones\.md was deleted or moved\. Did you mean time-zone\.md\?/,
      );
    });

    it('is found though another skill has it now', () => {
      const files = { '../moorings/SKILL.md': page('Moor.'), '../moorings/references/time-zones.md': 'Offsets.' };
      assert.deepEqual(inSkill('Go by time-zones.md.', ZONES, files), ['warning time-zones.md']);
    });

    it("is not taken for one that another skill has lost, unless that skill's folder is named", () => {
      const [lost, files] = [`../moorings/${ZONES}`, { '../moorings/SKILL.md': page('Moor.') }];
      assert.deepEqual(inSkill('Go by time-zones.md.', lost, files), []);
      assert.deepEqual(inSkill(`Go by moorings/${ZONES}.`, lost, files), [`warning moorings/${ZONES}`]);
    });
  });

  describe('a file of the plugin', () => {
    it('is found by the name of a script', () => {
      assert.deepEqual(inPlugin('Join the tables with `merge.ts`.', 'scripts/merge.ts'), ['warning merge.ts']);
    });

    it("is not one of the author's own project", () => {
      assert.deepEqual(inPlugin('Keep `gap-analysis.md` short.', 'docs/gap-analysis.md'), []);
    });

    it('is found where its skill is said to be installed', () => {
      const path = '.claude/skills/tide-tables/pages/ports.md';
      const found = inPackage(
        { '../../commands/berth.md': page(`Go by ~/${path}.`) },
        'skills/tide-tables/pages/ports.md',
      );
      assert.deepEqual(shown(found), [`warning ${path}`]);
    });

    it('is not what a build makes', () => {
      assert.deepEqual(inPlugin('Start `../sea-chart.js`.', 'lib/dist/sea-chart.js'), []);
    });

    it('is not what a compiler makes', () => {
      assert.deepEqual(inPlugin('Start `merge.js`.', 'scripts/merge.js', { '../../scripts/merge.ts': '' }), []);
    });

    it('is not one that every plugin has', () => {
      assert.deepEqual(inPlugin('A plugin keeps its hooks in hooks/hooks.json.', 'hooks/hooks.json'), []);
    });
  });

  describe('a skill, an agent or a command', () => {
    it('is left alone where it has moved to another category, but not to the archive', () => {
      const [body, removed] = ['Use the `chart-reading` skill.', '../chart-reading/SKILL.md'];
      const source = { path: '/repo/skills/tide-tables/SKILL.md', repository: '/repo' };
      const found = (example) => shown(findingsOf(RULE, { body, removed: [removed], source, ...example }));
      assert.deepEqual(found({}), ['warning chart-reading']);
      assert.deepEqual(found({ files: { '../../prompts/chart-reading/SKILL.md': page('Read.') } }), []);
      assert.deepEqual(found({ files: { '../../archive/chart-reading/SKILL.md': page('Read.') } }), [
        'warning chart-reading',
      ]);
    });

    for (const [body, removed, expected] of [
      ['Hand the charts to `chart-reader`.', 'agents/chart-reader.md', 'warning chart-reader'],
      ['Launch chart-reader with the list.', 'agents/chart-reader.md', 'warning chart-reader'],
      ['Then run /berth to book.', 'commands/berth.md', 'warning berth'],
      ['## Related skills\n\n- `chart-reading`: symbols', 'skills/chart-reading/SKILL.md', 'warning chart-reading'],
      ['Add `chart-kit` to the dependencies.', 'skills/chart-kit/SKILL.md', 'info chart-kit'],
      ['Good chart-reading takes practice.', 'skills/chart-reading/SKILL.md'],
      ['Use the berth skill that the user has.', 'skills/berth/SKILL.md'],
      ['Use `marina:chart-reading`.', 'skills/chart-reading/SKILL.md'],
      ['The `chart-reading` skill was removed.', 'skills/chart-reading/SKILL.md'],
      ['This was moved from the `chart-reading` skill.', 'skills/chart-reading/SKILL.md'],
      ['The site has `/`, `/berth` and `/about`.', 'commands/berth.md', 'info berth'],
      ['Ask the office, not a local /berth command.', 'commands/berth.md'],
      ['Then run /compact.', 'commands/compact.md'],
    ])
      it(`${expected ?? 'nothing'} in: ${body}`, () => {
        assert.deepEqual(inPlugin(body, removed), expected ? [expected] : []);
      });

    it('is not hidden by a test of its name, and is left alone where the project has it now', () => {
      const [body, removed] = ['Use the `chart-reading` skill.', 'skills/chart-reading/SKILL.md'];
      assert.deepEqual(inPlugin(body, removed, { '../../tests/chart-reading.test.js': '' }), ['warning chart-reading']);
      assert.deepEqual(inPlugin(body, removed, { '../../.claude/skills/chart-reading/SKILL.md': page('Read.') }), []);
    });

    it("is not hidden by another host's copy", () => {
      const files = { '../../gemini/agents/chart-reader.md': page('Read.') };
      assert.deepEqual(inPlugin('Ask `chart-reader`.', 'agents/chart-reader.md', files), ['warning chart-reader']);
    });

    it('is left alone where a command has become a skill', () => {
      assert.deepEqual(inPlugin('Then run /berth.', 'commands/berth.md', { '../berth/SKILL.md': page('Book.') }), []);
    });

    it('is found among skills that are in no plugin, unless it has only moved to another shelf', () => {
      const [body, removed] = ['Use the `chart-reading` skill.', '../chart-reading/SKILL.md'];
      assert.deepEqual(inSkill(body, removed), ['warning chart-reading']);
      assert.deepEqual(inSkill(body, removed, { '../sea/chart-reading/SKILL.md': page('Read.') }), []);
    });

    it('is found where the README offers it, until the removal is committed', () => {
      const files = { ...PLUGIN, '../../README.md': '| Command | Does |\n|---|---|\n| `/berth` | Books |' };
      const found = (isCommitted) =>
        shown(packageFindingsOf({ files, removed: ['../../commands/berth.md'], isCommitted }));
      assert.deepEqual([false, true].map(found), [['warning berth'], []]);
    });

    for (const [readme, ...expected] of [
      ['Run `/harbour:berth`.', 'warning berth'],
      ['`/berth` is now `/moor`.'],
      ['## Release notes\n\n- Added `/berth`'],
    ])
      it(`${expected[0] ?? 'nothing'} in the README: ${readme}`, () => {
        assert.deepEqual(shown(inPackage({ '../../README.md': readme }, 'commands/berth.md')), expected);
      });

    it('gets the new name as a fix, in a command too', () => {
      const files = {
        '../../commands/berth.md': page('Ask `chart-reader` first.'),
        '../../agents/sea-chart-reader.md': page('Read.'),
      };
      assert.match(inPackage(files, 'agents/chart-reader.md')[0].fixed, /Ask `sea-chart-reader` first/);
    });
  });

  describe('in scripts and hooks', () => {
    const inScript = (name, text, removed) =>
      inSkill(`Run \`${name.endsWith('.py') ? 'python3' : 'bash'} ${name}\`.`, removed, { [name]: text });

    it('finds a bare Python import', () => {
      assert.deepEqual(inScript('scripts/tides.py', 'import almanac\n', 'scripts/almanac.py'), ['warning almanac']);
      assert.deepEqual(inScript('scripts/tides.py', 'import almanac\n', 'other/almanac.py'), []);
    });

    it('finds a file that is read, but not one in a comment or one that is cleared away', () => {
      const removed = 'data/port-list.txt';
      assert.deepEqual(inScript('scripts/t.sh', 'sort "$SKILL_HOME/port-list.txt"\n', removed), [
        'warning port-list.txt',
      ]);
      assert.deepEqual(inScript('scripts/t.sh', 'true # "port-list.txt"\nrm -f "port-list.txt"\n', removed), []);
    });

    it('finds a file that is opened within a call that prints', () => {
      const text = 'print(open("data/port-list.txt").read())\n';
      assert.deepEqual(inScript('scripts/t.py', text, 'data/port-list.txt'), ['warning data/port-list.txt']);
    });

    it('is sure of data beside the script', () => {
      const files = {
        'scripts/t.py': 'from pathlib import Path\nprint((Path(__file__).parent / "ports.json").read_text())\n',
      };
      const severityWith = (removed) =>
        findingsOf('missing-script-file', { body: 'Run `python3 scripts/t.py`.', files, removed })[0].severity;
      assert.deepEqual([[], ['scripts/ports.json']].map(severityWith), ['info', 'warning']);
    });

    it('takes no word of a message for a file', () => {
      assert.deepEqual(inScript('scripts/t.py', 'note = "Made by port-list.sh"\n', 'scripts/port-list.sh'), []);
    });

    it('finds a command that a hook tells the user to run', () => {
      const hooks = { hooks: { Stop: [{ hooks: [{ type: 'command', command: 'echo Run /berth now' }] }] } };
      const found = inPackage({ '../../hooks/hooks.json': JSON.stringify(hooks) }, 'commands/berth.md');
      assert.deepEqual(shown(found), ['warning berth']);
    });
  });

  describe('once the removal is committed', () => {
    const afterCommit = (body, removed, files = {}) =>
      shown(findingsOf(RULE, { body, removed: [removed], files, isCommitted: true }));
    const SKILL = '../chart-reading/SKILL.md';

    for (const [body, removed, expected] of [
      ['Use the `chart-reading` skill.', SKILL, 'warning chart-reading'],
      ['The `chart-reading` skill covers symbols.', SKILL, 'info chart-reading'],
      ['Read `time-zones.md` first.', 'guides/time-zones.md', 'warning time-zones.md'],
      ['Go by guides/notes.md.', 'guides/notes.md', 'warning guides/notes.md'],
      ['The offsets (per time-zones.md) are whole hours.', 'guides/time-zones.md', 'info time-zones.md'],
    ])
      it(`${expected} in: ${body}`, () => assert.deepEqual(afterCommit(body, removed), [expected]));

    it('only notes a file that a script looks for first', () => {
      const lines = ['LIST="$SKILL_HOME/port-list.txt"', 'sort "$LIST"'];
      const found = (text) => afterCommit('Run `bash scripts/t.sh`.', 'data/port-list.txt', { 'scripts/t.sh': text });
      assert.deepEqual(found(lines.join('\n')), ['warning port-list.txt']);
      assert.deepEqual(found(lines.join('\n[ -f "$LIST" ] && ')), ['info port-list.txt']);
    });
  });

  describe('beside another rule', () => {
    const findingsWith = (body, removed) => {
      const report = reportOf({ body, removed, files: { 'assets/flag.svg': '<svg/>' } });
      const findings = report.findings.filter(({ rule }) => [RULE, 'missing-file'].includes(rule.id));
      return findings.map((each) => ({
        as: `${each.severity} ${each.rule.id}`,
        print: fingerprintOf(each, report.skill),
      }));
    };

    it('adds nothing to a dead link', () => {
      const body = 'Read [the zones](references/time-zones.md).';
      assert.deepEqual(findingsWith(body, ['references/time-zones.md']), findingsWith(body, []));
    });

    it('makes a doubt a warning that a baseline still knows', () => {
      const body = 'Copy `assets/sea-kit.css` into the page.';
      const [[doubt], known] = [findingsWith(body, []), findingsWith(body, ['assets/sea-kit.css'])];
      assert.equal(doubt.as, 'info missing-file');
      assert.deepEqual(known, [{ as: 'warning missing-file', print: doubt.print }]);
    });
  });
});
