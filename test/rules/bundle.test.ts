import { describeRule } from '../support/rule-table.js';

const F = '```';
const PAGE = {
  'references/ports.md': '# Ports\n\n## Kent: the `east` coast\n\n## Notes\n\n## Notes\n\n<a id="old"></a>',
};
const SCRIPT = { 'scripts/tides.sh': '#!/bin/sh\necho 1\n' };

describeRule('missing-file', {
  'a page that says how to write something': {
    body: 'Before you write the reply, check `references/tone.md`. The output is described in `references/form.md`.',
    finds: ['warning: references/tone.md', 'warning: references/form.md'],
  },
  'a script to use, beside others': {
    body: 'Use `scripts/plot.py` for the chart.',
    files: { 'scripts/tides.py': '' },
    finds: ['warning: scripts/plot.py'],
  },
  'a link to a sibling skill from a reference': {
    files: { 'a.md': '[b](../charts/SKILL.md)' },
    finds: ['warning: a.md: ../charts/SKILL.md'],
  },
  "a copied page's link to its translation gently": {
    files: { 'a.md': '[French](README-fr.md)' },
    finds: ['hint: a.md: README-fr.md'],
  },
  'a settings folder that ends like an install path': { body: 'Read `~/.harbour-skills/tide-tables/PREFS.md`.' },
  "a variable for another skill's folder": { body: 'Run `${CHARTS_SKILL_DIR}/scripts/plot.py`.' },
  'a dot file that the user makes': { body: 'Keys come from `.claude/skills/tide-tables/.env`.' },
  'a path listed beside a stand-in': { body: 'Allowed: `scripts/example.py`, `references/guide.md`.' },
  'a link that is commented out': { body: 'Report. <!-- [old](references/old.md) -->' },
  'a link, an image, a definition and a tag': {
    body: '[a](a.md) ![b](assets/b.png) [c] <img src="d.svg">\n\n[c]: docs/c.md',
    finds: ['error: a.md', 'error: assets/b.png', 'error: d.svg', 'error: docs/c.md'],
  },
  'a link once, though its label is the path': {
    body: '[`references/a.md`](references/a.md)',
    finds: ['error: references/a.md'],
  },
  'a misspelling, keeping the anchor': {
    body: '[a](./references/port.md#notes)',
    files: PAGE,
    finds: ['error: ./references/port.md'],
    fixed: '(./references/ports.md#notes)',
  },
  'a file that moved': {
    body: '[a](ports.md)',
    files: PAGE,
    finds: ['error: ports.md'],
    fixed: '(references/ports.md)',
  },
  'one ../ too few': {
    body: '[a](../b/c.md)',
    files: { '../../b/c.md': '' },
    finds: ['error: ../b/c.md'],
    fixed: '(../../b/c.md)',
  },
  'a link in a reference': { files: { 'references/a.md': '[b](b.md)' }, finds: ['warning: references/a.md: b.md'] },
  'a pointer in code': {
    body: 'See `references/rivers.md` when inland.',
    files: PAGE,
    finds: ['warning: references/rivers.md'],
  },
  'a pointer in prose, with no references at all': {
    body: 'Read references/rivers.md.',
    finds: ['warning: references/rivers.md'],
  },
  'a pointer that goes on to mention the project': {
    body: 'See `references/rivers.md` when the project is inland.',
    finds: ['warning: references/rivers.md'],
  },
  'pointers among words that only look like excuses': {
    body: 'If the user would like a refund, see `references/a.md` for optional steps. When the project is inland, read `references/b.md`.',
    finds: ['warning: references/a.md', 'warning: references/b.md'],
  },
  'a variable that may mean the project': { body: 'Run `{baseDir}/scripts/plot.py`.', files: SCRIPT },
  'a listed reference': {
    body: '- `references/rivers.md`: rivers',
    files: PAGE,
    finds: ['warning: references/rivers.md'],
  },
  'a script to run': { body: 'Run `python3 scripts/plot.py`.', files: SCRIPT, finds: ['warning: scripts/plot.py'] },
  'scripts that a block runs, beside others of their kind': {
    body: `${F}sh\nbash scripts/plot.sh\n./scripts/send.sh dover\n${F}`,
    files: SCRIPT,
    finds: ['warning: scripts/plot.sh', 'warning: ./scripts/send.sh'],
  },
  "a block that runs the project's script": { body: `${F}sh\nnode scripts/build.js\n${F}`, files: SCRIPT },
  "a block that runs another skill's script, or one that may be absent": {
    body: `Use the charts skill.\n\n${F}sh\nsh scripts/plot.sh\n${F}\n\n## Send\n\nIf it exists:\n\n${F}sh\nsh scripts/send.sh\n${F}`,
    files: SCRIPT,
  },
  'a page to copy': { body: 'Copy `references/form.md` into the reply.', finds: ['warning: references/form.md'] },
  'a table that is said to be in a file': {
    body: 'The heights are in `references/heights.csv`.',
    files: PAGE,
    finds: ['warning: references/heights.csv'],
  },
  'a path behind the skill variable': {
    body: `${F}sh\nsh \${CLAUDE_SKILL_DIR}/plot.sh\n${F}`,
    finds: ['warning: plot.sh'],
  },
  'escapes, spaces, queries and folders': {
    body: '[a](my%20notes.md) [b](<my notes.md>) [c](references/) [d](references/ports.md?plain=1) [e](SKILL.md) [f](../tide-tables/references/ports.md)',
    files: { ...PAGE, 'my notes.md': '' },
  },
  'decomposed accents': { body: '[a](caf\u00E9.md)', files: { 'cafe\u0301.md': '' } },
  'addresses and stand-ins': {
    body: '[a](https://x.org/a.md) [b](mailto:a@x.org) [c](url) [d](path/to/e.md) [f]({name}.md) [g](<link>)',
  },
  'links in code': { body: `\`[a](a.md)\`\n\n${F}md\n[b](references/b.md)\n${F}` },
  "the user's project": {
    body: "Run `scripts/build.sh`. Edit `src/app.ts`. In the user's repository, read `references/style.md`.",
  },
  'examples and outputs': {
    body: 'Use a page such as `references/a.md`. Save it to `references/b.md`.\n\nMove them to:\n\n- `references/c.md`\n\nRead `references/d.md` if it exists.',
    files: PAGE,
  },
  "another skill's file": {
    body: "See almanac's `references/a.md`. See `references/b.md`.",
    files: { '../charts/references/b.md': '' },
  },
  "a path from the project's root": { body: '[a](docs/a.md)', files: { '../../docs/a.md': '' } },
  "a reference that counts from the skill's folder": {
    files: { ...PAGE, 'references/a.md': '[p](references/ports.md)' },
  },
  'a template': { files: { 'assets/readme-template.md': '[licence](LICENSE.md)' } },
  'a skill with no folder': { body: '[a](a.md)', source: { bundle: undefined } },
});

describeRule('wrong-case-path', {
  'a link': {
    body: '[a](References/Ports.md)',
    files: PAGE,
    finds: ['error: References/Ports.md'],
    fixed: '(references/ports.md)',
  },
  'a name in prose': {
    body: 'Read **FORMS.md**.',
    files: { 'forms.md': '' },
    finds: ['warning: FORMS.md'],
    fixed: '**forms.md**',
  },
  'the bare name of a file in a folder': {
    body: 'Read PORTS.md first.',
    files: PAGE,
    finds: ['warning: PORTS.md'],
    fixed: 'Read ports.md',
  },
  'a command': { body: `${F}sh\nsh scripts/Tides.sh\n${F}`, files: SCRIPT, finds: ['warning: scripts/Tides.sh'] },
  'a file of that name to be written': { body: 'Write the result to PORTS.md.', files: PAGE },
  "a project's readme, and words": {
    body: 'Update readme.md. Mind References/footnotes.',
    files: { ...PAGE, 'README.md': '' },
  },
});

describeRule('missing-anchor', {
  'a renamed heading': {
    body: '[a](references/ports.md#kent)',
    files: PAGE,
    finds: ['warning: kent'],
    fixed: '#kent-the-east-coast)',
  },
  'a link from a reference back to SKILL.md': {
    files: { 'a.md': '[b](SKILL.md#gone)' },
    finds: ['info: a.md: gone'],
  },
  'a missing hyphen gently': { body: '[a](#go)\n\n## 🚀 Go', finds: ['info: go'], fixed: '(#-go)' },
  'punctuation, repeats, ids, case and lines': {
    body: ['kent-the-east-coast', 'notes-1', 'old', 'NOTES', 'L3']
      .map((name) => `[a](references/ports.md#${name})`)
      .join(' '),
    files: PAGE,
  },
  'markup and other scripts in headings': {
    body: '[a](#see-b_c-now) [d](#%E6%BD%AE)\n\n## See [`b_c`](https://x.org) _now_\n\n## 潮',
  },
  'an anchor into a file that is not Markdown': { body: '[a](scripts/tides.sh#main)', files: SCRIPT },
});

describeRule('link-leaves-skill', {
  'all such links as one': {
    body: '[a](../a.md) [b](../b.md)',
    files: { '../a.md': '', '../b.md': '' },
    finds: ['info: ../a.md'],
    says: /1 other path/,
  },
  'a path in code': {
    body: 'Read `../shared/a.md`.',
    files: { '../shared/a.md': '' },
    finds: ['info: ../shared/a.md'],
  },
  'a host that reads skills in place': { body: '[a](../a.md)', files: { '../a.md': '' }, hosts: ['claude-code'] },
});

describeRule('backslash-path', {
  'a link': {
    body: '[a](references\\ports.md)',
    files: PAGE,
    finds: ['warning: references\\ports.md'],
    fixed: '(references/ports.md)',
  },
  'a command': {
    body: `${F}sh\nsh .\\scripts\\tides.sh\n${F}`,
    files: SCRIPT,
    finds: ['warning: .\\scripts\\tides.sh'],
    fixed: 'sh ./scripts/tides.sh',
  },
  'a command for Windows': { body: `${F}powershell\nsh .\\scripts\\tides.sh\n${F}`, files: SCRIPT },
  escapes: { body: 'Match `tides\\.sh` and `\\d+\\.md`. Read a\\_b.md.', files: { ...SCRIPT, 'a_b.md': '' } },
});

describeRule('hard-coded-home-path', {
  'the folder itself': { body: 'Work in `/home/mkestrel/`.', finds: ['warning: /home/mkestrel'] },
  'a change to the folder itself': { body: 'Run `cd /Users/mkestrel` first.', finds: ['warning: /Users/mkestrel'] },
  'each system': {
    body: 'Open /Users/mkestrel/a.csv, `/home/mk2/b` or `C:\\Users\\mkestrel\\c`.',
    finds: ['warning: /Users/mkestrel', 'warning: /home/mk2', 'warning: C:\\Users\\mkestrel'],
  },
  'a common first name in a command': {
    body: `${F}sh\npython3 /home/alice/tools/plot.py\n${F}`,
    finds: ['warning: /home/alice'],
  },
  'a script': {
    files: { 'scripts/a.py': 'open("/home/mkestrel/a")' },
    finds: ['warning: scripts/a.py: /home/mkestrel'],
  },
  'stand-ins, containers and addresses': {
    body: '/Users/you/a /home/user/b /Users/<name>/c /home/runner/work https://x.org/home/about/us src/home/views/a',
  },
  'sample output gently': { body: `${F}\nSaved to /Users/mkestrel/a.csv\n${F}`, finds: ['info: /Users/mkestrel'] },
  'a counter-example': { body: 'Never write a path like `/Users/mkestrel/a`.' },
});

describeRule('unreachable-file', {
  'a reference named like a file for people': {
    files: { 'references/security.md': 'Lock the slipway.', 'SECURITY.md': 'Write to us.' },
    finds: ['info: ---'],
    says: /references\/security\.md/,
  },
  'two files that name only each other': {
    files: { 'a.md': '[b](b.md)', 'b.md': '[a](a.md)' },
    finds: ['info: ---', 'info: ---'],
    says: /a\.md[^]*b\.md/,
  },
  'a whole folder once': {
    files: { 'd/a': '', 'd/b': '', 'd/e/c': '', 'd/e/f': '' },
    finds: ['info: ---'],
    says: /4 files in d\//,
  },
  'a file whose name is only a word of the prose': { body: 'Compare the ports.', files: PAGE, finds: ['info: ---'] },
  'a file that a misspelt link means': { body: '[a](references/port.md)', files: PAGE },
  'imports and data': {
    body: 'Run `python -m scripts.main`, then `node run.js`.',
    files: {
      'scripts/main.py': 'from lib.money import total\nopen(HERE / "rates.csv")',
      'scripts/lib/money.py': 'from . import (\n  rounding,\n)',
      'scripts/lib/rounding.py': '',
      'scripts/rates.csv': '',
      'run.js': "require('./util')",
      'util.js': 'exec(`"$DIR"/bin/go.sh`)',
      'bin/go.sh': '',
    },
  },
  'folders, globs and placeholders': {
    body: 'Pick from `themes/`, `fonts/*.ttf`, `ports/{name}.md` or langs/<code>.md.',
    files: { 'themes/a.css': '', 'fonts/a.ttf': '', 'ports/dover.md': '', 'langs/de.md': '' },
  },
  'names with spaces or in another script': {
    body: 'Open `assets/tide log.txt`。详见潮汐.md文件',
    files: { 'assets/tide log.txt': '', 'docs/潮汐.md': '' },
  },
  'a hook': { header: 'hooks:\n  Stop: ${CLAUDE_PLUGIN_ROOT}/skills/tide-tables/scripts/tides.sh', files: SCRIPT },
  housekeeping: {
    files: {
      'LICENSE.txt': '',
      'README.md': '',
      'agents/openai.yaml': '',
      'evals/a.json': '',
      'scripts/__init__.py': '',
    },
  },
});

describeRule('nested-reference', {
  'the file that is the only way on': {
    body: '[a](a.md)',
    files: { 'a.md': '[b](b.md) [c](c.md)', 'b.md': '', 'c.md': '' },
    finds: ['hint: a.md: b.md'],
    says: /1 other file/,
  },
  'a script that a reference runs': { body: '[a](a.md)', files: { 'a.md': '`scripts/tides.sh`', ...SCRIPT } },
});

describeRule('reference-without-cue', {
  'a bare pointer': {
    body: 'See `references/ports.md` for details.',
    files: PAGE,
    finds: ['hint: references/ports.md'],
  },
  'a cue at another mention': {
    body: 'If inland, see references/ports.md.\n\n## Files\n\n- references/ports.md',
    files: PAGE,
  },
  'a cue above the list': { body: 'Before you answer:\n\n- references/ports.md', files: PAGE },
  'a cue with non-breaking spaces': { body: 'See references/ports.md to\u00A0plan.', files: PAGE },
  'a routing table': { body: '| Topic | File |\n|---|---|\n| Ports | references/ports.md |', files: PAGE },
  'another language': { body: 'Die Liste der Häfen ist nicht kurz und eine Hilfe: references/ports.md', files: PAGE },
});

const notExecutable = ['scripts/tides.sh'];
describeRule('script-not-executable', {
  'an order to run a shell script': {
    body: 'Run `scripts/tides.sh` on the folder.',
    files: SCRIPT,
    notExecutable,
    finds: ['error: scripts/tides.sh'],
  },
  'a run on a file in an untagged block': {
    body: `${F}\nscripts/tides.sh dover.csv\n${F}`,
    files: SCRIPT,
    notExecutable,
    finds: ['error: scripts/tides.sh'],
  },
  'shorthand for a Python script in a sentence': {
    body: 'Neaps are left out by `scripts/tides.py --springs`.',
    files: { 'scripts/tides.py': '' },
    notExecutable: ['scripts/tides.py'],
  },
  'a run in a pipeline, once': {
    body: `${F}sh\ncat a | scripts/tides.sh\n./scripts/tides.sh\n${F}`,
    files: SCRIPT,
    notExecutable,
    finds: ['error: scripts/tides.sh'],
  },
  'a quoted run behind the variable': {
    body: `${F}sh\n"\${CLAUDE_SKILL_DIR}/scripts/tides.sh" a\n${F}`,
    files: SCRIPT,
    notExecutable,
    finds: ['error: scripts/tides.sh'],
  },
  'an untagged block': {
    body: `${F}\nscripts/tides.sh --port dover\n${F}`,
    files: SCRIPT,
    notExecutable,
    finds: ['error: scripts/tides.sh'],
  },
  'a run in a code span': {
    body: 'Run `./scripts/tides.sh`.',
    files: SCRIPT,
    notExecutable,
    finds: ['error: ./scripts/tides.sh'],
  },
  'an interpreter, a name and a listing': {
    body: `Run \`sh scripts/tides.sh a\`. See \`scripts/tides.sh\`.\n\n${F}\nscripts/tides.sh   # prints\n${F}`,
    files: SCRIPT,
    notExecutable,
  },
  'a chmod first': { body: `${F}sh\nchmod +x scripts/*.sh\n./scripts/tides.sh\n${F}`, files: SCRIPT, notExecutable },
});

describeRule('script-without-shebang', {
  'a script run directly': {
    body: 'Run `./a.py 1`.',
    files: { 'a.py': 'print(1)' },
    finds: ['warning: a.py: print(1)'],
    fixed: '#!/usr/bin/env python3\nprint(1)',
  },
  'a mark before the line': {
    body: 'Run `./a.py 1`.',
    files: { 'a.py': '\uFEFF#!/bin/py' },
    finds: ['warning: a.py: \uFEFF#!/bin/py'],
    says: /byte-order/,
  },
  'one given to its interpreter': { body: 'Run `python3 ./a.py 1`.', files: { 'a.py': 'print(1)' } },
});

describeRule('script-with-crlf', {
  'a shell script': { files: { 'a.sh': 'echo 1\r\n' }, finds: ['warning: a.sh: echo 1'] },
  'languages that do not mind': { files: { 'a.py': 'print(1)\r\n', 'b.ps1': 'echo 1\r\n' } },
});

const CHANGELOG = { 'CHANGELOG.md': '## Unreleased\n\n## [1.9.0] - 2026-01-02\n\n## v1.10.0\n\n## 2.0.0-beta' };
describeRule('stale-version', {
  'an older version': {
    header: 'version: "1.9.0"',
    files: CHANGELOG,
    finds: ['info: 1.9.0'],
    fixed: 'version: "1.10.0"',
  },
  'a newer one': {
    header: 'metadata:\n  version: 1.11.0',
    files: CHANGELOG,
    finds: ['info: 1.11.0'],
    says: /Add an entry/,
  },
  'the same in short': { header: 'version: "1.10"', files: CHANGELOG },
});
