import assert from 'node:assert/strict';
import fc from 'fast-check';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { escapeMarkdown, escapeMarkup, fenced, printable } from '../../shared/src/text/escape.js';

const marks = fc
  .array(fc.constantFrom(...'a1 \n`*_[]()<>!#-+.|~&;\\=:', '```', '<b>', '&amp;', '](x)'), { maxLength: 24 })
  .map((parts) => parts.join(''));

describe('escaping', () => {
  it('removes terminal controls and direction marks, and keeps other scripts', () => {
    assert.equal(printable('a\u001B[2Jb\u202Ec\t潮🌊'), 'a\uFFFD[2Jb\uFFFDc\t潮🌊');
  });

  it('leaves no markup in HTML', () => {
    assert.equal(escapeMarkup(`<a b="c" d='e'>&`), '&lt;a b=&quot;c&quot; d=&#39;e&#39;&gt;&amp;');
  });

  it('gives Markdown that reads as the same plain words', () => {
    const property = fc.property(marks, (text) => {
      const words = text.replace(/\s+/g, ' ').trim();
      const nodes = fromMarkdown(escapeMarkdown(text)).children.flatMap((block) => block.children ?? [block]);
      assert.deepEqual(
        nodes.map(({ type, value }) => [type, value]),
        words ? [['text', words]] : [],
      );
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  it('gives a code block that the text cannot close', () => {
    const property = fc.property(marks, (text) => {
      assert.deepEqual(
        fromMarkdown(fenced(text)).children.map(({ type }) => type),
        ['code'],
      );
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });
});
