import assert from 'node:assert/strict';
import { documentsOf } from '../../shared/src/authoring/exact.js';
import { followersElsewhere, followersInSkill } from '../../shared/src/authoring/move/index.js';
import { Moving } from '../../shared/src/authoring/move/moving.js';
import { documentOf } from '../../shared/src/skill/document.js';
import { applyEdits } from '../../shared/src/text/edits.js';
import { skillOf } from '../support/examples.js';

const ROOT = '/repo/skills/tide-tables';

function movingIn(files, from, to) {
  const paths = ['SKILL.md', ...Object.keys(files)].map((file) => `${ROOT}/${file}`);
  const kindOf = (path) =>
    paths.includes(path) ? 'file' : paths.some((each) => each.startsWith(`${path}/`)) ? 'folder' : undefined;
  return new Moving([{ from: ROOT + from, to: ROOT + to }], kindOf);
}

/** A doubtful edit shows as `‹new›`, and a place that cannot be mended as `✗old✗`, or `?old?` if that is doubtful. */
function shown(text, followers) {
  const edits = followers.map((each) => {
    const [old, mark] = [text.slice(each.start, each.end), each.isSure ? '✗' : '?'];
    return { ...each, text: each.problem ? mark + old + mark : each.isSure ? each.text : `‹${each.text}›` };
  });
  return applyEdits(text, edits)
    .replace(/^---\n[^]*?---\n\n/, '')
    .trimEnd();
}

/** The new text of each edited file; of SKILL.md, only the body. */
function moved(example, from, to) {
  const skill = skillOf(example);
  const texts = documentsOf(skill).flatMap((document) => {
    const holder = { path: `${ROOT}/${document.file ?? 'SKILL.md'}`, document, top: '/repo' };
    const followers = followersInSkill(skill, holder, movingIn(example.files, from, to));
    return followers.length > 0 ? [[document.file ?? 'body', shown(document.text, followers)]] : [];
  });
  return Object.fromEntries(texts);
}

describe('moving a file', () => {
  it('follows it in links, labels, code, prose and commands', () => {
    const body = (file) =>
      `[${file}](./${file}#top), \`${file}\` and ${file}.\n\n\`\`\`bash\nbash \${CLAUDE_SKILL_DIR}/${file} src/run.sh\n\`\`\``;
    const example = { body: body('scripts/run.sh'), files: { 'scripts/run.sh': '' } };
    assert.deepEqual(moved(example, '/scripts/run.sh', '/bin/go.sh'), { body: body('bin/go.sh') });
  });

  it('corrects the links in the file itself, but not its commands', () => {
    const files = {
      'references/a.md': '[b](b.md), [me](#a), `scripts/run.sh`',
      'references/b.md': '[a](a.md)',
      'scripts/run.sh': '',
    };
    assert.deepEqual(moved({ files }, '/references/a.md', '/references/old/a.md'), {
      'references/a.md': '[b](../b.md), [me](#a), `scripts/run.sh`',
      'references/b.md': '[a](old/a.md)',
    });
  });

  it('leaves alone the links between files that move together', () => {
    const files = { 'references/a.md': '[b](b.md)', 'references/b.md': '', 'references-old/a.md': '' };
    const body = 'See `references/` and [a](references-old/a.md).';
    assert.deepEqual(moved({ body, files }, '/references', '/docs'), { body: body.replace('references/', 'docs/') });
  });

  it('follows the skill’s own folder in paths that name it', () => {
    const body =
      'Run `.claude/skills/tide-tables/scripts/run.sh`, [or](../tide-tables/scripts/run.sh) `scripts/run.sh`.';
    assert.deepEqual(moved({ body, files: { 'scripts/run.sh': '' } }, '', '-2'), {
      body: 'Run `.claude/skills/tide-tables-2/scripts/run.sh`, [or](scripts/run.sh) `scripts/run.sh`.',
    });
  });
});

describe('a mention that may mean another file', () => {
  for (const [file, before, after] of [
    ['README.md', '[README.md](README.md)', '[other.md](other.md)'],
    ['README.md', '```\napp/\n└── README.md\n```', '```\napp/\n└── ‹other.md›\n```'],
    ['README.md', 'Read `README.md` to learn the project.', 'Read `‹other.md›` to learn the project.'],
    ['README.md', '[README.md](https://example.com/README.md), docs/README.md', undefined],
    ['README.md', 'See [README.md].\n\n[README.md]: README.md', 'See [README.md].\n\n[README.md]: other.md'],
    ['harbours.md', 'Read `harbours.md` first.', 'Read `other.md` first.'],
    [
      'harbours.md',
      "Edit the `harbours.md` in the root of the user's project.",
      "Edit the `‹other.md›` in the root of the user's project.",
    ],
    ['harbours.md', 'Save the list as `harbours.md`.', 'Save the list as `‹other.md›`.'],
  ])
    it(`is told apart in ${JSON.stringify(before)}`, () =>
      assert.equal(moved({ body: before, files: { [file]: '' } }, `/${file}`, '/other.md').body, after));
});

describe('moving a script', () => {
  const RUN = 'scripts/run.py';
  for (const [holder, to, before, after] of [
    ['body', 'scripts/go.py', '`python -m scripts.run x`', '`python -m scripts.go x`'],
    ['body', 'bin/go.py', '```python\nfrom scripts.run import a\n```', '```python\nfrom bin.go import a\n```'],
    ['body', 'scripts/go.py', '```python\nimport run\n```', '```python\nimport ‹go as run›\n```'],
    ['scripts/a.py', 'scripts/go.py', 'import os, run\nimport run as r', 'import os, go as run\nimport go as r'],
    ['scripts/a.py', 'scripts/go.py', 'from . import (b,\n run)', 'from . import (b,\n go as run)'],
    ['scripts/a.py', 'lib/go.py', 'from .run import b', 'from ..lib.go import b'],
    ['scripts/a.py', 'scripts/go-on.py', 'from run import b', 'from ✗run✗ import b'],
    ['scripts/a.py', 'scripts/go.py', 'import scripts.run', 'import ✗scripts.run✗'],
    [
      'scripts/a.py',
      'scripts/go.py',
      'import_module("run"); subprocess.run(x)',
      'import_module("‹go›"); subprocess.run(x)',
    ],
    [
      'scripts/a.py',
      'bin/go.py',
      'HERE = Path(__file__).parent\nHERE / "run.py"',
      'HERE = Path(__file__).parent\nHERE / "../bin/go.py"',
    ],
    ['scripts/a.sh', 'bin/go.py', 'python "$(dirname "$0")/run.py"', 'python "$(dirname "$0")/../bin/go.py"'],
    ['scripts/a.sh', 'scripts/go.py', 'python "$PROJECT/run.py"', 'python "$PROJECT/‹go.py›"'],
    [
      'scripts/a.sh',
      'scripts/go on.py',
      'D=$(dirname "$0")\npython $D/run.py "$D/run.py"',
      'D=$(dirname "$0")\npython "$D/go on.py" "$D/go on.py"',
    ],
    [
      'body',
      'scripts/go on.py',
      '`scripts/run.py` or `python scripts/run.py x`',
      '`scripts/go on.py` or `python "scripts/go on.py" x`',
    ],
    [
      'body',
      'scripts/go on.py',
      '```sh\n${CLAUDE_SKILL_DIR}/scripts/run.py\n```',
      '```sh\n"${CLAUDE_SKILL_DIR}/scripts/go on.py"\n```',
    ],
    [
      'body',
      'scripts/go on.py',
      '```sh\nsh -c "python scripts/run.py"\n```',
      '```sh\nsh -c "python ✗scripts/run.py✗"\n```',
    ],
    ['body', 'bin/run.py', 'Lint `scripts/*.py`.', 'Lint `scripts/✗*.py✗`.'],
  ])
    it(`to ${to} makes ${JSON.stringify(after)}`, () => {
      const example =
        holder === 'body' ? { body: before, files: { [RUN]: '' } } : { files: { [RUN]: '', [holder]: before } };
      assert.equal(moved(example, `/${RUN}`, `/${to}`)[holder], after);
    });

  it('follows what Node imports, whatever the ending', () => {
    const imports = (name) => `import a from './${name}.js';\nrequire('./${name}');`;
    const files = { 'scripts/util.ts': '', 'scripts/a.ts': imports('util') };
    assert.deepEqual(moved({ files }, '/scripts/util.ts', '/scripts/lib/b.ts'), { 'scripts/a.ts': imports('lib/b') });
  });

  it('names a script that finds files from a folder which it leaves', () => {
    const files = { [RUN]: 'ROOT = Path(__file__).parents[1]' };
    assert.deepEqual(moved({ files }, `/${RUN}`, '/run.py'), { [RUN]: 'ROOT = Path(?__file__?).parents[1]' });
    assert.deepEqual(moved({ files }, '/scripts', '/bin'), {});
  });
});

describe('moving a skill', () => {
  for (const [file, before, after] of [
    [
      'README.md',
      '[a](skills/tide-tables) [b](/skills/tide-tables/SKILL.md#x)',
      '[a](skills/tide-tables-2) [b](/skills/tide-tables-2/SKILL.md#x)',
    ],
    [
      'README.md',
      '`skills/tide-tables/**`, tide-tables, other/skills/tide-tables',
      '`skills/tide-tables-2/**`, tide-tables, other/skills/tide-tables',
    ],
    ['.claude-plugin/plugin.json', '{"skills": ["./skills/tide-tables"]}', '{"skills": ["./skills/tide-tables-2"]}'],
    ['hooks/hooks.json', '"sh ${ROOT}/skills/tide-tables/SKILL.md"', '"sh ${ROOT}/skills/tide-tables-2/SKILL.md"'],
    ['ci/known.json', '{"../skills/tide-tables/SKILL.md": []}', '{"../skills/tide-tables-2/SKILL.md": []}'],
    [
      'skills/.skillgauge.yaml',
      'suppressions: [{ skill: "tide-tables/" }]',
      'suppressions: [{ skill: "tide-tables-2" }]',
    ],
    [
      '.skillgauge.yaml',
      'ignore: [tide-tables, "!skills/tide-tables/**", tide-*]',
      'ignore: [tide-tables-2, "!skills/tide-tables-2/**", tide-*]',
    ],
    [
      '.skillgauge.yaml',
      'overrides:\n  - paths: ["*-tables", "*-2"]',
      'overrides:\n  - paths: [✗"*-tables"✗, ✗"*-2"✗]',
    ],
  ])
    it(`makes ${JSON.stringify(after)} in ${file}`, () => {
      const holder = {
        path: `/repo/${file}`,
        top: '/repo',
        document: documentOf({ path: file, text: before, memo: [] }),
      };
      assert.equal(shown(before, followersElsewhere(holder, movingIn({}, '', '-2'), [`${ROOT}/SKILL.md`])), after);
    });
});
