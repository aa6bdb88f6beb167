import assert from 'node:assert/strict';
import { HOSTS, hostResultsOf } from '../../shared/src/hosts/index.js';
import { HOST_IDS } from '../../shared/src/ids.js';
import { parseSkill } from '../../shared/src/skill/skill.js';
import { skillOf } from '../support/examples.js';
import { BODY, FIELDS } from './support.js';

const LETTERS = { intact: '.', altered: 'a', hidden: 'h', dropped: 'X', unknown: '?' };
const resultsOf = (example) => hostResultsOf(skillOf(typeof example === 'string' ? { header: example } : example));
const resultOf = (host, example) => resultsOf(example).find((result) => result.host === host);
const at = (path) => ({ source: { path } });

// The hosts that the letters stand for. A new one has no column until it is measured.
const COLUMNS = [
  ['claude-code', 'codex', 'gemini-cli', 'copilot-cli', 'vscode', 'opencode', 'skills-cli', 'pi', 'openclaw'],
  ['claude-upload', 'skills-ref'],
];
const OUTCOMES: [string, unknown, string][] = [
  ['a sound skill', {}, '......... ..'],
  ['CRLF', { text: `---\n${FIELDS}\n---\n${BODY}`.replaceAll('\n', '\r\n') }, '......... ..'],
  ['carriage returns alone', { text: `---\n${FIELDS}\n---\n${BODY}`.replaceAll('\n', '\r') }, 'aXXX.XX.. ..'],
  ['a byte-order mark', { text: `\uFEFF---\n${FIELDS}\n---\n${BODY}` }, '.XX.h.... XX'],
  ['a blank first line', { text: `\n---\n${FIELDS}\n---\n${BODY}` }, 'aXXXhXXXX XX'],
  ['a space after the opening fence', { text: `--- \n${FIELDS}\n---\n${BODY}` }, '..X...X.. X.'],
  ['a space after the closing fence', { text: `---\n${FIELDS}\n--- \n${BODY}` }, '..a...... ..'],
  ['no closing fence', { text: `---\n${FIELDS}\n${BODY}` }, 'aXXXaXXXX XX'],
  ['a colon in the description', 'description: Reads tides. Use when: sailing.', '...X..XX. XX'],
  ['a colon on a wrapped line', 'description: Reads tides.\n  Use when: sailing.', 'aX.XaXXXX XX'],
  ['a colon at the end', 'description: Reads these tides:', 'aX.X..XX. XX'],
  ['a leading bracket', 'description: [beta] Reads tides.', '...XhXXX. XX'],
  ['a leading asterisk', 'description: *Reads* tides.', '.X.X.XXX. XX'],
  ['a comment in the description', 'description: Reads tides at #4 berth.', 'aaaaaaaaa aa'],
  ['dashes in the description', 'description: Reads tides --- fast.', 'a........ .a'],
  ['a quoted value that goes on at the margin', 'description: "Reads\ntides."', 'a.....XXX ..'],
  ['a duplicate description', 'description: First.\ndescription: Second.', 'aXaX.XXXX aX'],
  ['a duplicate of a key that Codex does not read', 'license: MIT\nlicense: MIT', '...X.XXXX .X'],
  ['a tab-indented map', 'metadata:\n\tauthor: me', '.X.X..XXX XX'],
  ['one bracket group as a hint', 'argument-hint: [port]', '...X..... XX'],
  ['two bracket groups as a hint', 'argument-hint: [port] [day]', '...X.XXXX XX'],
  ['two bracket groups and a block', 'description: >\n  Reads tides.\nargument-hint: [a] [b]', 'a.aX.XXXX XX'],
  ['two bracket groups above the description', 'argument-hint: [a] [b]\ndescription: Reads tides.', '...XhXXXX XX'],
  ['no name', { text: `---\ndescription: Reads tides.\n---\n${BODY}` }, '..X..XX.. XX'],
  ['no description', { text: `---\nname: tide-tables\n---\n${BODY}` }, 'aXXahhXXX XX'],
  ['a date as the description', 'description: 2026-03-01', '.....X... ..'],
  ['a description of 1,024', `description: ${'a'.repeat(1024)}`, '......... ..'],
  ['a description of 1,025', `description: ${'a'.repeat(1025)}`, '...Xa.... XX'],
  ['a description of 600 emoji', `description: ${'🌊'.repeat(600)}`, '...Xa.... ?.'],
  ['a tag in the description', 'description: Reads <tide> elements.', '....a.... X.'],
  ['a lone angle bracket', 'description: Reads tides > 2 m.', '......... ?.'],
  ['text as metadata', 'metadata: mine', '.X....... ..'],
  ['an internal skill', 'metadata:\n  internal: true', '......X.. ..'],
  ['a manual skill', 'disable-model-invocation: true', 'h..hh..hh XX'],
  ['yes for true', 'disable-model-invocation: yes', 'h..Xa..ah XX'],
  [
    'a manual policy for Codex',
    { files: { 'agents/openai.yaml': 'policy:\n  allow_implicit_invocation: false\n' } },
    '.h....... ..',
  ],
  ['a control character', 'license: M\u0007T', '.X.X.X... XX'],
  ['a file of 300 KB', { source: { size: 300_000 } }, '........X ..'],
  ['Latin-1 outside the fields', { source: { encoding: 'latin-1' } }, '.X....... XX'],
  ['UTF-16', { source: { encoding: 'utf-16le' } }, 'aXXXhXXXX XX'],
  ['skill.md', at('/s/tide-tables/skill.md'), 'XXXXXXXXX X.'],
  ['two folders deep in a skills root', at('/p/.agents/skills/sea/tide-tables/SKILL.md'), 'X.X.X.... ..'],
  ['two folders deep elsewhere', at('/p/skills/sea/tide-tables/SKILL.md'), '......... ..'],
  ['below a dot folder', at('/p/.agents/skills/.old/tide-tables/SKILL.md'), 'XXXXX.?X? ..'],
  [
    'an alias bomb',
    'metadata:\n  a: &a [x, x, x, x, x, x]\n  b: &b [*a, *a, *a, *a, *a, *a]\n  c: &c [*b, *b, *b, *b, *b, *b]\n  d: [*c, *c, *c, *c, *c, *c]',
    '????????? ??',
  ],
];

describe('host outcomes', () => {
  for (const [title, example, expected] of OUTCOMES) {
    it(`${title}: ${expected}`, () => {
      const results = resultsOf(example);
      const letterOf = (id) => LETTERS[results.find(({ host }) => host === id).outcome];
      assert.equal(COLUMNS.map((ids) => ids.map(letterOf).join('')).join(' '), expected);
      for (const { outcome, reason } of results) assert.equal(reason === undefined, outcome === 'intact');
    });
  }

  it('lists every host once, and gives Cursor no verdict', () => {
    assert.deepEqual(
      HOSTS.map(({ id }) => id),
      HOST_IDS,
    );
    assert.equal(resultOf('cursor', {}).outcome, 'unknown');
  });
});

describe('the text that a host reads', () => {
  const noDescription = { text: `---\nname: tide-tables\n---\n\n# Title\n\nOne.\nTwo.\n\n## More\nThree.\nFour.\n` };
  const READINGS: [string, unknown, string][] = [
    ['claude-code', noDescription, 'Title'],
    ['claude-code', 'description: Reads tides.\nwhen_to_use: Sailing.', 'Reads tides. - Sailing.'],
    ['claude-code', `description: ${'a'.repeat(1600)}`, `${'a'.repeat(1535)}…`],
    ['claude-code', 'description: "Reads --- tides."', 'tides."'],
    ['copilot-cli', noDescription, 'One. Two. Three.'],
    ['codex', 'description: 1.10', '1.10'],
    ['gemini-cli', 'description: >\n  Reads tides.\nlicense: see: file', '> Reads tides.'],
    ['gemini-cli', 'license: see: file\nmetadata:\n  description: Inner.', 'Inner.'],
    ['opencode', 'description: Use when: sailing\n  or rowing.', 'Use when: sailing\nor rowing.'],
    ['openclaw', 'description:\n  - One\n  - Two', '["One","Two"]'],
    ['openclaw', 'description: "Reads "big" tides."', 'Reads "big" tides.'],
    ['vscode', 'description: Reads a < b and c > d.', 'Reads a  d.'],
    ['vscode', 'description: "Reads "big" tides."', 'Reads '],
    ['vscode', 'description: "Reads C:\\data\\tA."', 'Reads C:\\data\tA.'],
    ['vscode', 'description: Use for\n  "tides", "currents"\n  or waves.', 'Use for tides'],
  ];
  for (const [host, example, expected] of READINGS)
    it(`${host} reads ${JSON.stringify(expected.slice(0, 40))}`, () =>
      assert.equal(resultOf(host, example).description, expected));

  it('has the name that the host ends up with', () => {
    const names = ['claude-code', 'codex', 'gemini-cli', 'copilot-cli'].map(
      (host) => resultOf(host, 'name: "sea:Tide Tables"').name,
    );
    assert.deepEqual(names, ['tide-tables', 'sea:Tide Tables', 'sea-Tide Tables', 'sea:Tide-Tables']);
  });
});

describe('the host models after an edit', () => {
  const edited = (before, after) => {
    const first = parseSkill({ text: before });
    return [hostResultsOf(first), hostResultsOf(parseSkill({ text: after }, first))];
  };

  it('do not run again for an edit to the body', () => {
    const [before, after] = edited(`---\n${FIELDS}\n---\n${BODY}`, `---\n${FIELDS}\n---\n${BODY}More.`);
    assert.equal(after, before);
  });

  it('follow the body when a host takes its description from there', () => {
    const [, after] = edited('---\nname: a\n---\nOld.', '---\nname: a\n---\nNew.');
    assert.equal(after.find(({ host }) => host === 'claude-code').description, 'New.');
  });
});
