import assert from 'node:assert/strict';
import { complete } from '../../shared/src/authoring/complete/index.js';
import { LOADER_IDS } from '../../shared/src/ids.js';
import { documentIn } from '../../shared/src/skill/skill.js';
import { skillOf, skillText } from '../support/examples.js';

const FILES = { 'references/minor ports.md': '# Ports\n\n## Dover\n', 'references/tides.md': '', 'scripts/run.sh': '' };

/** What would be written at the `|`, in SKILL.md or in the file `inFile`. */
function offered({ hosts = LOADER_IDS, inFile, unasked = false, ...example }) {
  const marked = inFile ?? skillText(example);
  const file = inFile && 'references/tides.md';
  const text = marked.replace('|', '');
  const skill = skillOf(file ? { files: { ...FILES, [file]: text } } : { text, files: FILES });
  const { items = [], isBegun } = complete(skill, documentIn(skill, file), marked.indexOf('|'), hosts) ?? {};
  return (unasked && !isBegun ? [] : items).map((item) => item.text ?? item.label);
}

const CASES = [
  ['keys that are not there yet', { header: '|' }, ['license: ', 'model: ', 'metadata:\n  '], ['name: ']],
  ['keys of the target hosts only', { header: 'm|', hosts: ['codex'] }, ['license: '], ['model: ']],
  ['a key before its colon', { header: 'lic|: MIT' }, ['license']],
  ['keys in unclosed frontmatter', { text: '---\nname: a\n|' }, ['description: ']],
  ['a key’s values', { header: 'context: |' }, ['fork']],
  ['booleans, with the space that is missing', { header: 'user-invocable:|' }, [' true', ' false']],
  ['the folder as the name', { header: 'name: |' }, ['tide-tables']],
  ['tools that are not listed yet', { header: 'allowed-tools: Read, Gr|' }, ['Grep'], ['Read']],
  ['tools in a list', { header: 'allowed-tools:\n  - |' }, ['Bash']],
  ['paths in a link', { body: '[a](|' }, ['references/minor%20ports.md', 'scripts/run.sh']],
  ['paths in code', { body: 'Run `scr|' }, ['scripts/run.sh'], ['references/tides.md']],
  ['paths in prose', { body: 'Run ./scripts/|' }, ['./scripts/run.sh']],
  ['paths after a variable', { body: 'Run ${CLAUDE_SKILL_DIR}/|' }, ['scripts/run.sh']],
  ['paths from a reference file', { inFile: '[a](|' }, ['../scripts/run.sh', 'minor%20ports.md'], ['tides.md']],
  ['anchors of this file', { body: '# Tide tables\n\n[a](#|' }, ['tide-tables']],
  ['anchors of another', { body: '[a](references/minor%20ports.md#d|' }, ['ports', 'dover']],
  ['variables', { body: 'Use $|' }, ['$ARGUMENTS', '${CLAUDE_SKILL_DIR}'], ['{baseDir}']],
] as const;

const SILENT = [
  ['prose', { body: 'Read the ref|' }],
  ['a path that is not the skill’s', { body: 'Edit src/|' }],
  ['a description', { header: 'description: Finds |' }],
  ['a nested key', { header: 'metadata:\n  a|' }],
  ['a tool’s parentheses', { header: 'allowed-tools: Bash(git |' }],
  ['a code block', { body: '```bash\n|\n```' }],
  ['a variable that no target host has', { body: 'Use $|', hosts: ['codex'] }],
] as const;

describe('completion', () => {
  for (const [what, example, present, absent = []] of CASES)
    it(`offers ${what}`, () => {
      const texts = offered(example);
      assert.deepEqual(
        [...present, ...absent].filter((text) => texts.includes(text)),
        present,
      );
    });

  for (const [where, example] of SILENT)
    it(`offers nothing for ${where}`, () => assert.deepEqual(offered(example), []));

  for (const body of [
    '[a](|',
    '[a](#|',
    'Run `scripts/|',
    'Use $ARG|',
    'Use ${|',
    'Use {base|',
    '```sh\n${CL|',
    '${CLAUDE_SKILL_DIR}/|',
    '```sh\nsh scripts/r|',
  ])
    it(`opens by itself at ${JSON.stringify(body)}`, () =>
      assert.notDeepEqual(offered({ body: `# T\n\n${body}`, unasked: true }), []));

  for (const body of [
    '```json\n{|\n```',
    '```sh\ngrep -v ^$|\n```',
    'In US$|',
    '```sh\necho ${|',
    '```sh\necho ${DIR|',
    '```js\nf[0](|',
    '`f[0](|',
    'They are in scripts/|',
    'See `a` and scripts/|',
    '[a](https:/|',
    '## Work|',
    'Use $ARGUMENTS|',
    'Run scripts/run.sh|',
  ])
    it(`stays shut at ${JSON.stringify(body)}`, () => assert.deepEqual(offered({ body, unasked: true }), []));

  it('opens by itself in the frontmatter only until a word is whole', () => {
    const opens = (header) => offered({ header, unasked: true }).length > 0;
    assert.deepEqual(['lic|', 'user-invocable: t|', 'user-invocable: true|', 'allowed-tools: Read|'].map(opens), [
      true,
      true,
      false,
      false,
    ]);
  });

  it('offers the sections that are missing, and frontmatter for an empty file', () => {
    const headings = offered({ body: '## Workflow\n\n## |' }).map((text) => text.split('\n')[0]);
    assert.ok(headings.includes('## Examples') && !headings.includes('## Workflow'));
    assert.match(offered({ text: '|' })[0], /^---\nname: tide-tables\ndescription: /);
  });
});
