import assert from 'node:assert/strict';
import fc from 'fast-check';
import { fixSkill } from '../../shared/src/fix.js';
import { LOADER_IDS } from '../../shared/src/ids.js';
import { headerReport, runs } from './support.js';

const WORDS = [
  'Reads',
  'tides',
  'für',
  '潮',
  '🌊',
  "it's",
  '42',
  'true',
  'null',
  'C:\\data',
  'http://a.example/#b',
  'a,',
];
const MARKS = [
  ...':#"\'\\[]{}*&!|>%@`-?,<',
  'when:',
  '#4',
  '"high',
  'water"',
  "'low'",
  '[beta]',
  '*bold*',
  '---',
  '<b>',
  '&c',
  '!x',
];
const token = fc.oneof(fc.constantFrom(...WORDS), fc.constantFrom(...MARKS));
const line = fc.array(token, { minLength: 1, maxLength: 5 }).map((tokens) => tokens.join(' '));
const typed = fc.array(line, { minLength: 1, maxLength: 3 });

/** Quotes around the whole, or a lone `>` or `|` above it, are how YAML holds text, and are not among the words. */
function readingsOf(lines) {
  const text = lines.join(' ');
  if (/^[|>](?: #.*)?$/.test(lines[0])) return [text, lines.slice(1).join(' ')];
  if (!/^["']/.test(text)) return [text];
  return [text, text.slice(1), text.slice(1, -1)].map((reading) => reading.trim());
}

describe('a typed description', () => {
  it('is read word for word by every loader after the fixes, or a finding says why not', () => {
    let exact = 0;
    const options = runs(400);
    const property = fc.property(typed, (lines) => {
      // Between double quotes this is YAML's own escape.
      fc.pre(!/^".*\\(?: |$)/.test(lines.join(' ')));
      const { report } = fixSkill(headerReport({ header: `description: ${lines.join('\n  ')}` }), { unsafe: true });
      const remaining = report.findings;
      assert.ok(!remaining.some(({ crashed }) => crashed));
      const misread = report.hosts.filter(
        ({ host, description }) =>
          LOADER_IDS.includes(host) && !readingsOf(lines).includes(description?.replace(/\s+/g, ' ').trim()),
      );
      if (misread.length === 0) exact++;
      else
        assert.ok(remaining.length > 0, `${report.skill.frontmatter.text}is misread by ${JSON.stringify(misread[0])}`);
    });
    fc.assert(property, options);
    // A finding that remains is the exception: angle brackets, or nothing but a comment.
    assert.ok(exact > 0.75 * options.numRuns, `only ${exact} were read exactly`);
  }).timeout(0);
});
