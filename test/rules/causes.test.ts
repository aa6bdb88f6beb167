import assert from 'node:assert/strict';
import { findingsOf } from '../support/examples.js';
import { describeRule } from '../support/rule-table.js';

const STATE = 'Run `scripts/run.py`, then read `references/state.json`.';
const STOVES = { 'references/stove-gas.md': 'Simmers.', 'references/stove-wood.md': 'Smokes.' };
const script = (text, name = 'run.py') => ({
  body: STATE,
  files: { 'references/ports.md': '', 'scripts/run.py': '', [`scripts/${name}`]: text },
});

describeRule('missing-file', {
  'one target at its gravest place': {
    body: 'Read `references/ports.md`.\n\nSee [the ports](./references/ports.md).',
    files: { 'references/port.md': 'Dover.' },
    finds: ['error: ./references/ports.md'],
    fixed: 'Read `references/port.md`.\n\nSee [the ports](./references/port.md).',
  },
  'what a script writes through variables': script('NAME = "state.json"\nout = ROOT / NAME\nout.write_text("{}")'),
  'what a script opens to write': script('with open("references/state.json", "w") as f: pass'),
  'what a script redirects to': script('OUT="$DIR/state.json"\ndate > "$OUT"', 'run.sh'),
  'what a script only reads': {
    ...script('data = json.load(open("references/state.json"))\nOUT.write_text(data)'),
    finds: ['warning: references/state.json'],
  },
  'data that git ignores': { body: STATE, files: { 'scripts/run.py': '', 'references/.gitignore': '*.json' } },
  'an ignored page that a script names in another alphabet': {
    body: 'Run `scripts/run.py`, then read [the report](references/отчёт.md).',
    files: { 'scripts/run.py': 'render("references/отчёт.md")', 'references/.gitignore': '*.md' },
  },
  'a usual placeholder in capitals': { body: 'Read `references/TOPIC.md`.', files: STOVES },
  'capitals where a series of files differs': { body: 'Read `references/stove-FUEL.md`.', files: STOVES },
  'capitals that the text explains': { body: 'Read `references/FUEL.md`, with FUEL as the fuel.', files: STOVES },
  'a file that is named in capitals': {
    body: 'For forms, read `references/FORMS.md`.',
    files: STOVES,
    finds: ['warning: references/FORMS.md'],
  },
  'a placeholder that no file fits': {
    body: 'Read `references/tent-NAME.md`.',
    files: STOVES,
    finds: ['info: references/tent-NAME.md'],
  },
  'addresses on a site': { body: '[Prices](/prices), [us](/about/us.html), [blog](/blog/) and ![us](/img/us.png).' },
  'a page from the root': { body: 'See [the ports](/references/ports.md).', finds: ['error: /references/ports.md'] },
});

describeRule('unreachable-file', {
  'the files that a placeholder in capitals stands for': { body: 'Read `references/stove-NAME.md`.', files: STOVES },
  'only the icon that is not used': {
    files: { 'agents/openai.yaml': 'interface:\n  icon_small: ./assets/a.svg', 'assets/a.svg': '', 'assets/b.svg': '' },
    finds: ['info: ---'],
    says: /^Nothing leads to assets\/b\.svg/,
  },
});

describeRule('not-loaded-as-written', {
  'the wrapped line that hides a later field': {
    text: '---\nname: tide-tables\nlicense: Free for\n  "boats" only\ndescription: Reads tides.\n---\n\nRead.\n',
    finds: ['error: ---'],
    says: /unquoted license starts with "/,
    fixed: `license: 'Free for\n  "boats" only'`,
  },
  'a control character': { header: 'license: Free\u0007', finds: ['error: ---'], says: /U\+0007/ },
});

describe('a key that is near several', () => {
  const rows = [
    ['argument: "[port] [date]"', 'argument-hint'],
    ['argument: [port]', 'argument-hint'],
    ['argument: <port>', 'argument-hint'],
    ['argument: The port to look the tides up for', 'argument-hint'],
    ['argument: port date', 'arguments'],
    ['argument: [port, date]', 'arguments'],
    ['argument:\n  - port', 'arguments'],
    ['disallowed-tool: Bash', 'disallowed-tools'],
  ];
  for (const [header, key] of rows)
    it(`is ${key} for ${JSON.stringify(header)}`, () =>
      assert.equal(findingsOf('misspelt-key', { header })[0].advice, `Write "${key}".`));
});

describe('descriptions that share words', () => {
  const severityAmong = (own, ...others) => {
    const header = ([name, description]) => `name: ${name}\ndescription: ${description}`;
    const neighbours = Object.fromEntries(others.map((other) => [other[0], header(other)]));
    return findingsOf('competing-description', { header: header(own), neighbours })[0]?.severity;
  };
  const frame = (subject) =>
    `Connects to ${subject} through the quay relay, lists current operations, checks scopes and calls one safely.`;

  it('do not compete by a template, even as a pair', () => {
    assert.equal(severityAmong(['wage-link', frame('wages')], ['seat-link', frame('seats')]), 'hint');
    assert.notEqual(severityAmong(['one', frame('Wagely')], ['two', frame('Seatly')]), 'warning');
  });

  it("do not compete by a product's name", () => {
    const [add, drop] = ['Quay Desk berth, add one.', 'Quay Desk berth, release one.'];
    assert.equal(severityAmong(['berth-new', add], ['berth-release', drop]), 'hint');
  });

  it('compete by words that are rare in the library, and not by common ones', () => {
    const library = (words) => Array.from({ length: 30 }, (_, i) => [`s${i}`, words(`topic${i}a topic${i}b`)]);
    const pair = [
      ['one', frame('wages')],
      ['two', frame('salaries')],
    ];
    assert.equal(severityAmong(...pair, ...library((topic) => `Covers ${topic}.`)), 'warning');
    assert.notEqual(severityAmong(...pair, ...library(frame)), 'warning');
  });
});
