import assert from 'node:assert/strict';
import fc from 'fast-check';
import { parse } from 'yaml';
import { readSimpleYaml } from '../../shared/src/skill/simple-yaml.js';
import { runs } from '../hosts/support.js';

const TAME = [
  'tide',
  'Sea level',
  'é',
  '潮',
  '1',
  '10',
  '1.10',
  '1.2.3',
  'true',
  'false',
  "it's",
  'a:b',
  'a#b',
  '(x)',
  'e3',
];
const WILD = [
  ...' :#"\'\\[]{}*&!|>%@`-?,~.+=<\t\u00A0\u0085',
  'True',
  'null',
  'NULL',
  '0x1F',
  '0o7',
  '.5',
  '.inf',
  '---',
  '""',
  "''",
];
const piece = fc.oneof({ arbitrary: fc.constantFrom(...TAME), weight: 6 }, fc.constantFrom(...WILD));
const text = fc.array(piece, { minLength: 1, maxLength: 3 }).map((pieces) => pieces.join(''));
const scalar = fc.tuple(text, fc.constantFrom('', '', '"', "'")).map(([inside, quote]) => quote + inside + quote);
const key = fc.constantFrom(...'abcdefghijklmnop', 'a-b', 'true', 'Null', 'constructor', 'y');
const gap = fc.constantFrom(...Array(12).fill('\n  '), '\n ', '\n    ', '\n\n  ', '\n', '\n# c\n  ', '\n  \n  ');
const below = (line) =>
  fc.array(fc.tuple(gap, line), { minLength: 1, maxLength: 3 }).map((lines) => lines.flat().join(''));
const entry = fc.tuple(key, scalar).map((parts) => parts.join(': '));
const value = fc.oneof(
  scalar.map((written) => ` ${written}`),
  fc.tuple(fc.constantFrom(' >', ' |', ' >-', ' |-', ' >+', '', ' a'), below(text)).map((parts) => parts.join('')),
  below(entry),
  below(scalar.map((item) => `- ${item}`)),
);
const document = fc
  .array(fc.tuple(key, value, fc.constantFrom('\n', '\n', '\n\n', '\n# c\n')), { minLength: 1, maxLength: 2 })
  .map((fields) => fields.map(([name, written, end]) => `${name}:${written}${end}`).join(''));

describe('the short path for simple YAML', () => {
  it('reads what the yaml package reads, or declines', () => {
    let taken = 0;
    const options = runs(3000);
    const property = fc.property(document, (source) => {
      const simple = readSimpleYaml(source);
      if (!simple) return;
      taken++;
      assert.deepEqual(Object.fromEntries(simple.values), parse(source, { logLevel: 'error' }));
    });
    fc.assert(property, options);
    assert.ok(taken > options.numRuns / 8, `it took only ${taken}`);
  }).timeout(0);
});
