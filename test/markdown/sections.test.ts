import assert from 'node:assert/strict';
import fc from 'fast-check';
import { LIMITS } from '../../shared/src/limits.js';
import { parseSections } from '../../shared/src/markdown/sections.js';
import { bothOutlines } from './compare.js';
import { markdown, markdownLine } from './pieces.js';

const textsOf = (text) => parseSections(text, 0).map(({ section }) => section.text);

describe('sections', () => {
  it('start at each heading at the margin, but not inside a fence, a comment or an HTML block', () => {
    const first = 'Intro\n\n';
    const second = '# One\n```sh\n# a comment\n```\n<!--\n\n# hidden\n-->\n<div>\n# markup\n</div>\n\n';
    assert.deepEqual(textsOf(`${first}${second}## Two`), [first, second, '## Two']);
  });

  it('end a fence with the list item that holds it', () => {
    assert.deepEqual(textsOf('- ```\n  open\n# Next\n'), ['- ```\n  open\n', '# Next\n']);
  });

  it('are reused before and after an edit', () => {
    const before = parseSections('# A\na\n# B\nb\n# C\nc\n# D\nd', 0);
    const after = parseSections('# A\na\n# B\nb and more\n# C\nc\n# D\nd', 0, before);
    assert.deepEqual(
      after.map(({ section }, i) => section === before[i].section),
      [true, false, true, true],
    );
  });

  it('leave definitions and escaped link targets to the reference parser', () => {
    const [{ section }] = parseSections('[chart]: dover.md\n\n[a](b\\_c.md) [d](e&amp;f.md)\n', 0);
    assert.deepEqual(
      section.links.map(({ url }) => url),
      ['dover.md', 'b_c.md', 'e&f.md'],
    );
  });

  it('read what is nested past the limit as text, and say where', () => {
    const [{ section }] = parseSections(`${'- '.repeat(5_000)}tide\n`, 0);
    assert.equal(section.tooDeep.start, 2 * LIMITS.nesting);
    assert.deepEqual(
      section.blocks.map(({ kind, listDepth }) => [kind, listDepth]),
      [['paragraph', LIMITS.nesting]],
    );
  });

  it('read as one whole parse by the reference parser does', () => {
    const property = fc.property(markdown, (text) => {
      const { ours, reference } = bothOutlines(text);
      assert.deepEqual(ours, reference);
    });
    fc.assert(property, { seed: 1, numRuns: 1_500 });
  });

  it('are the same after an edit as when parsed afresh', () => {
    const property = fc.property(markdown, fc.nat(), fc.nat(12), markdownLine, (text, place, removed, added) => {
      const at = place % (text.length + 1);
      const edited = text.slice(0, at) + added + text.slice(at + removed);
      assert.deepEqual(parseSections(edited, 0, parseSections(text, 0)), parseSections(edited, 0));
    });
    fc.assert(property, { seed: 2, numRuns: 1_500 });
  });
});
