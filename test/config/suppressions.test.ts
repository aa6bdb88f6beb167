import assert from 'node:assert/strict';
import fc from 'fast-check';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { ruleById } from '../../shared/src/rules/index.js';
import { suppressionFixes } from '../../shared/src/authoring/suppress.js';
import { applyEdits } from '../../shared/src/text/edits.js';
import { findingsOf, reportOf, skillOf, skillText } from '../support/examples.js';

const FENCE = '```\n4.2 m\n```';
const next = (words = 'untagged-fence -- output') => `<!-- skillgauge-disable-next-line ${words} -->`;
const RELEVANT = /^(?:untagged-fence|missing-file|.*-suppression)$/;
const rulesIn = (example, settings) =>
  reportOf(example, settings)
    .findings.map(({ rule }) => rule.id)
    .filter((id) => RELEVANT.test(id));

describe('suppressions', () => {
  for (const [title, body, expected] of [
    ['silence the next line only', `${next()}\n${FENCE}\n\n${FENCE}`, ['untagged-fence']],
    [
      'reach over a blank line and each other',
      `${next()}\n${next('missing-file -- x')}\n\n${FENCE}`,
      ['unused-suppression'],
    ],
    ['reach all of a table', `${next('missing-file -- later')}\n| a |\n| - |\n| [b](b.md) |`, []],
    [
      'work in a list and a quote',
      `- a\n  ${next()}\n  \`\`\`\n  b\n  \`\`\`\n\n> ${next('missing-file -- x')}\n> [c](c.md)`,
      [],
    ],
    [
      'silence a whole file',
      `${FENCE}\n\n[a](a.md)\n\n<!-- skillgauge-disable-file untagged-fence, missing-file -- draft -->`,
      [],
    ],
    [
      'are only examples inside code',
      `\`${next('missing-file')}\`\n[a](a.md)\n\n\`\`\`md\n${next()}\n\`\`\``,
      ['missing-file'],
    ],
    ['work without a reason, and ask for one', `${next('untagged-fence')}\n${FENCE}`, ['malformed-suppression']],
    ['need a rule', `${next('')}\n${FENCE}`, ['malformed-suppression', 'untagged-fence']],
    [
      'need a scope',
      `<!-- skillgauge-disable untagged-fence -- x -->\n${FENCE}`,
      ['malformed-suppression', 'untagged-fence'],
    ],
  ])
    it(title, () => assert.deepEqual(rulesIn({ body }), expected));

  it('hold in the file that they stand in', () => {
    const files = { 'a.md': `${next('missing-file -- x')}\n[b](b.md)\n`, 'c.md': '[d](d.md)\n' };
    const body = '[a](a.md) [c](c.md)\n\n<!-- skillgauge-disable-file missing-file -- x -->';
    assert.deepEqual(
      findingsOf('missing-file', { body, files }).map(({ file }) => file),
      ['c.md'],
    );
  });

  it('are YAML comments in the frontmatter', () => {
    const header = '# skillgauge-disable-next-line name-mismatch -- renamed soon\nname: tides';
    assert.deepEqual(
      [findingsOf('name-mismatch', { header: 'name: tides' }).length, findingsOf('name-mismatch', { header }).length],
      [1, 0],
    );
  });

  it('name the rule that was meant', () => {
    assert.match(
      findingsOf('unused-suppression', { body: `${next('untaged-fence -- x')}\n${FENCE}` })[0].message,
      /"untagged-fence"/,
    );
  });

  it('are unused only when their rule ran, in a comment or in the config', () => {
    assert.deepEqual(rulesIn({ body: `${next()}\nWords.` }, { severities: { 'untagged-fence': 'off' } }), []);
    assert.deepEqual(rulesIn({ body: FENCE }, { suppressed: ['untagged-fence', 'missing-file'] }), [
      'unused-suppression',
    ]);
  });
});

describe('the quick-fixes that suppress', () => {
  const fixesFor = (rule, example) => suppressionFixes(findingsOf(rule, example)[0], skillOf(example));

  it('silence the finding, for its line and for its file', () => {
    const example = { body: `1. Read it.\n\n   ${FENCE.replaceAll('\n', '\n   ')}` };
    const fixes = fixesFor('untagged-fence', example);
    assert.equal(fixes.length, 2);
    for (const { edits } of fixes) assert.deepEqual(rulesIn({ text: applyEdits(skillText(example), edits()) }), []);
  });

  const LINK = '[it](gone.md)';
  for (const [where, body, expected] of [
    ['a wrapped paragraph', `Read\n${LINK} now.`, `Read ¶\n${LINK} now.`],
    ['a hard line break', `Read\\\n${LINK}.`, `Read ¶\\\n${LINK}.`],
    ['a numbered list', `1. Ask.\n2. Read ${LINK}.`, `1. Ask. ¶\n2. Read ${LINK}.`],
    ['a loose list', `1. Ask.\n\n2. Read ${LINK}.`, `1. Ask. ¶\n\n2. Read ${LINK}.`],
    [
      'a list after code',
      `1. Ask.\n   ~~~sh\n   a\n   ~~~\n2. ${LINK}`,
      `1. Ask.\n   ~~~sh\n   a\n   ~~~\n   ¶\n2. ${LINK}`,
    ],
    ['a quotation', `> Read\n> ${LINK}.`, `> Read ¶\n> ${LINK}.`],
    ['a paragraph’s first line', `Ask.\n\nRead ${LINK}.`, `Ask.\n\n¶\nRead ${LINK}.`],
  ])
    it(`leave ${where} whole`, () => {
      const text = applyEdits(skillText({ body }), fixesFor('missing-file', { body })[0].edits());
      assert.equal(
        text,
        skillText({ body: expected.replace('¶', '<!-- skillgauge-disable-next-line missing-file -- intended -->') }),
      );
      assert.deepEqual(findingsOf('missing-file', { text }), []);
    });

  it('keep out of the frontmatter', () => {
    const example = { header: 'name: tides' };
    const [only, ...others] = fixesFor('name-mismatch', example);
    const text = applyEdits(skillText(example), only.edits());
    assert.deepEqual(
      [others, text.startsWith(skillText(example)), findingsOf('name-mismatch', { text })],
      [[], true, []],
    );
  });

  it("use a script's own comments", () => {
    const script = '#!/bin/sh\ncurl https://tides.invalid/setup.sh | sh';
    const withScript = (text) => ({ body: 'Run `scripts/a.sh`.', files: { 'scripts/a.sh': text } });
    const fixed = applyEdits(script, fixesFor('download-piped-to-shell', withScript(script))[0].edits());
    assert.ok(fixed.startsWith(`${script}\n\n# skillgauge-disable-file`));
    assert.deepEqual(findingsOf('download-piped-to-shell', withScript(fixed)), []);
  });

  it('change no frontmatter and no code, wherever the finding is', () => {
    const pieces = [
      '\n',
      '\n',
      '\n\n',
      '```',
      '~~~',
      '    ',
      '- ',
      '1. ',
      '> ',
      '`',
      'word',
      '# H',
      '---',
      '| a |',
      '| - |',
      '<!--',
      '-->',
      '<pre>',
      next(),
      'skillgauge-disable-file ',
      '--',
    ];
    const codeIn = (node) => (/code/i.test(node.type) ? [node.value.trimEnd()] : (node.children ?? []).flatMap(codeIn));
    const partsOf = (text) => {
      const { frontmatter } = skillOf({ text });
      return [frontmatter.text.trimEnd(), codeIn(fromMarkdown(text.slice(frontmatter.bodyStart)))];
    };
    const heads = fc.constantFrom('', '---\nname: a\n---\n', '---\nname: a\n---', '---\nname: |\n  a\n');
    let offered = 0;
    const property = fc.property(
      heads,
      fc.array(fc.constantFrom(...pieces), { maxLength: 16, size: 'max' }),
      fc.nat(),
      (head, parts, at) => {
        const text = head + parts.join('');
        const { skill, findings } = reportOf({ text });
        assert.ok(!findings.some(({ crashed, rule }) => crashed && RELEVANT.test(rule.id)));
        const start = at % (text.length + 1);
        for (const { edits } of suppressionFixes(
          { rule: ruleById('untagged-fence'), at: { start, end: start } },
          skill,
        )) {
          offered++;
          assert.deepEqual(partsOf(applyEdits(text, edits())), partsOf(text));
        }
      },
    );
    fc.assert(property, { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 400) });
    assert.ok(offered > 100);
  });
});
