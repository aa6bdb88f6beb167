import assert from 'node:assert/strict';
import { parseFrontmatter } from '../../shared/src/skill/frontmatter.js';
import { readYaml } from '../../shared/src/skill/yaml.js';

describe('the fences', () => {
  const CUTS = [
    ['sound', '---\na: 1\n---\nBody\n', 'a: 1\n', 'Body\n', true],
    ['without a final line end', '---\na: 1\n---', 'a: 1\n', '', true],
    [
      'with a comment between blank lines',
      '---\na: 1\n\n# More\n\nb: 2\n---\nBody',
      'a: 1\n\n# More\n\nb: 2\n',
      'Body',
      true,
    ],
    ['with an end marker before the fence', '---\na: 1\n...\n---\nBody', 'a: 1\n...\n', 'Body', true],
    [
      'with a paragraph that runs into the fence',
      '---\na: one\n\nAnd two\n---\nBody',
      'a: one\n\nAnd two\n',
      'Body',
      true,
    ],
    ['closed by an indented fence', '---\na: 1\n ---\n\n# T\n\nBody', 'a: 1\n', '\n# T\n\nBody', true],
    [
      'unclosed above a horizontal rule',
      '---\na: 1\n\n# T\n\nBody\n\n---\n',
      'a: 1\n',
      '\n# T\n\nBody\n\n---\n',
      false,
    ],
    ['unclosed above a heading and a list', '---\na: 1\n# T\n- one\n', 'a: 1\n', '# T\n- one\n', false],
    ['absent, with a rule in the body', '# T\n\n---\n\nBody\n', '', '# T\n\n---\n\nBody\n', false],
  ];
  for (const [title, text, yaml, body, isClosed] of CUTS) {
    it(title, () => {
      const { yaml: at, bodyStart, close } = parseFrontmatter(text);
      assert.deepEqual([text.slice(at.start, at.end), text.slice(bodyStart), !!close], [yaml, body, isClosed]);
    });
  }
});

describe('the fields', () => {
  const FIELDS: [string, unknown[]][] = [
    ['name: tides # short', [['name', 'tides', 'tides']]],
    ['"name": "a # b" # c', [['name', 'a # b', '"a # b"']]],
    [
      '  name: tides\n  b: 2',
      [
        ['name', 'tides', 'tides'],
        ['b', 2, '2'],
      ],
    ],
    ['{ "name": "tides" }', [['name', 'tides', '"tides"']]],
    [
      'a: 1\na: 2',
      [
        ['a', 1, '1'],
        ['a', 2, '2'],
      ],
    ],
    [
      'description: Use: this\n  and that\nb: true',
      [
        ['description', 'Use: this and that', 'Use: this\n  and that'],
        ['b', true, 'true'],
      ],
    ],
    ['description: "Reads "big" tides"', [['description', 'Reads "big" tides', '"Reads "big" tides"']]],
    ['description: "Big" or "small"', [['description', '"Big" or "small"', '"Big" or "small"']]],
    [
      'name:tides\nb: 2',
      [
        ['name', 'tides', 'tides'],
        ['b', 2, '2'],
      ],
    ],
    ['a: true\nstray words', [['a', true, 'true\nstray words']]],
  ];
  for (const [yaml, expected] of FIELDS) {
    it(`of ${JSON.stringify(yaml)}`, () => {
      const { fields, text } = parseFrontmatter(`---\n${yaml}\n---\n`);
      assert.deepEqual(
        fields.map(({ key, value, valueAt }) => [key, value, text.slice(valueAt.start, valueAt.end)]),
        expected,
      );
    });
  }
});

describe('the limits on YAML', () => {
  const LIMITS: [string, string, string | undefined][] = [
    ['32 levels', `a: ${'['.repeat(31)}x${']'.repeat(31)}`, undefined],
    ['a wall of brackets', `a: ${'['.repeat(60_000)}`, 'TOO_DEEP'],
    ['a wall of list markers', `a:\n${'- '.repeat(30_000)}`, 'TOO_DEEP'],
    ['brackets in quotes', `a: "${'['.repeat(100)}"`, undefined],
    ['an alias within its own anchor', 'a: &a [*a]', 'TOO_MANY_ALIASES'],
    ['101 aliases', `a: &a x\nb: [${'*a, '.repeat(101)}]`, 'TOO_MANY_ALIASES'],
    ['a list of 20,000', `a: [${'x, '.repeat(20_000)}]`, 'TOO_MANY_TOKENS'],
    ['65,000 characters', `a: ${'x'.repeat(65_000)}`, 'TOO_LONG'],
  ];
  for (const [title, yaml, code] of LIMITS) it(title, () => assert.equal(readYaml(`${yaml}\n`).error?.code, code));
});
