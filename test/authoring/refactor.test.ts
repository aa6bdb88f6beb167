import assert from 'node:assert/strict';
import { chapterAt, extractChapter } from '../../shared/src/authoring/extract.js';
import { editsForMoves } from '../../shared/src/authoring/move.js';
import { nameEdit } from '../../shared/src/authoring/skill-name.js';
import { documentIn } from '../../shared/src/skill/skill.js';
import { applyEdits } from '../../shared/src/text/edits.js';
import { skillOf } from '../support/examples.js';

const ROOT = '/repo/skills/tide-tables';

/** The new text of each edited file; of SKILL.md, only the body. */
function edited(skill, edits) {
  const texts = [...edits].map(([file, inFile]) => [file ?? 'body', applyEdits(documentIn(skill, file).text, inFile)]);
  return Object.fromEntries(texts.map(([file, text]) => [file, text.replace(/^---\n[^]*?---\n\n/, '').trimEnd()]));
}

describe('moving a file', () => {
  const moved = (example, from, to) => {
    const skill = skillOf(example);
    return edited(skill, editsForMoves(skill, [{ from: ROOT + from, to: ROOT + to }]));
  };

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

describe('renaming a skill', () => {
  it('keeps quotes and comments, and quotes what YAML would misread', () => {
    const renamed = (header, name) => {
      const skill = skillOf({ header });
      return /^name.*/m.exec(applyEdits(skill.text, [nameEdit(skill, name)]))[0];
    };
    assert.equal(renamed("name: 'old' # short", 'no'), "name: 'no' # short");
    assert.equal(renamed('name: old # short', 'no'), 'name: "no" # short');
    assert.equal(renamed('name: 404', 'tides'), 'name: tides');
  });
});

describe('extracting a section', () => {
  const POINTER = 'Read [references/ports.md](references/ports.md) when [TODO: the situation that calls for it].';
  const extracted = (body, files = {}) => {
    const skill = skillOf({ body, files });
    const { path, text, edits } = extractChapter(skill, chapterAt(skill, skill.text.indexOf('Ports')), () => false);
    return { ...edited(skill, edits), [path]: text };
  };

  it('takes the subsections along, and keeps every link alive', () => {
    const ports =
      '## Ports\n\n[Run](scripts/run.sh), [up](#tides), [down](#dover), [web](https://example.com).\n\n### Dover\n\nAdd 12.';
    const files = { 'scripts/run.sh': '', 'references/a.md': '[Dover](../SKILL.md#dover)' };
    assert.deepEqual(extracted(`# Tides\n\n[All](#ports), [one](#dover).\n\n${ports}\n\n## End\n\nStop.`, files), {
      body: `# Tides\n\n[All](#ports), [one](references/ports.md#dover).\n\n## Ports\n\n${POINTER}\n\n## End\n\nStop.`,
      'references/a.md': '[Dover](ports.md#dover)',
      'references/ports.md':
        '# Ports\n\n[Run](../scripts/run.sh), [up](../SKILL.md#tides), [down](#dover), [web](https://example.com).\n\n## Dover\n\nAdd 12.\n',
    });
  });

  it('puts a link definition on each side that uses it', () => {
    const body =
      '# Tides\n\nSee [chart].\n\n[run]: scripts/run.sh\n\n## Ports\n\nUse [run].\n\n[chart]: https://example.com';
    const { body: left, 'references/ports.md': text } = extracted(body, { 'scripts/run.sh': '' });
    assert.ok(left.endsWith(`${POINTER}\n\n[chart]: https://example.com`));
    assert.ok(text.endsWith('\n\n[run]: ../scripts/run.sh\n'));
  });

  it('has nothing to take from the title, an empty section or the frontmatter', () => {
    const skill = skillOf({ body: '# Tides\n\nText.\n\n## Empty\n' });
    for (const piece of ['name', 'Text', 'Empty']) assert.equal(chapterAt(skill, skill.text.indexOf(piece)), undefined);
  });
});
