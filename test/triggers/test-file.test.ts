import assert from 'node:assert/strict';
import { looseDocument, positionAt } from '../../shared/src/skill/document.js';
import { applyEdits } from '../../shared/src/text/edits.js';
import { addingTest } from '../../shared/src/triggers/add-test.js';
import { testFileOf } from '../../shared/src/triggers/test-file.js';

function read(name, text) {
  const document = looseDocument(name, text);
  const { tests, faults } = testFileOf(document);
  const lineOf = ({ at }) => positionAt(document, at.start).line + 1;
  return [
    ...tests.map((test) => `${lineOf(test)} ${test.shouldTrigger ? '+' : '-'}${test.request}`),
    ...faults.map((fault) => `${lineOf(fault)} ${fault.message}`),
  ].join('; ');
}

describe('a file of trigger tests', () => {
  const rows = {
    'an array': [
      'x.json',
      '[{"query":"a","should_trigger":true},\n{"query":"b","should_trigger":false}]',
      /^1 \+a; 2 -b$/,
    ],
    'a mark and CRLF': ['x.json', '\uFEFF[\r\n{"prompt":"a","should_trigger":true}]', /^2 \+a$/],
    'an object': ['x.json', '{"cases":[{"prompt":"a","should_trigger":false}]}', /^1 -a$/],
    'two lists': ['x.json', '{"should_trigger":["a"],"should_not_trigger":["b"]}', /^1 \+a; 1 -b$/],
    "skill-creator's": [
      'evals.json',
      '{"evals":[{"prompt":"a"},{"prompt":"b","should_trigger":false}]}',
      /^1 \+a; 1 -b$/,
    ],
    CSV: [
      'x.csv',
      '\uFEFFid,should_trigger,prompt\r\n1,TRUE,"a,\r\nb"\r\n\r\n2,false,say "c"\r\n',
      /^2 \+a,\nb; 5 -say "c"$/,
    ],
    'other data': ['ports.json', '[{"query":"a"}', /^$/],
    "a runner's results": ['out.json', '{"results":[{"query":"a","should_trigger":true,"trigger_rate":1}]}', /^$/],
    'broken JSON': ['x.json', '[{"query":"a","should_trigger":true}\n{}]', /^2 .*comma is missing/],
    'a missing label': [
      'x.json',
      '[{"query":"a","should_trigger":true},\n{"query":"b"}]',
      /^1 \+a; 2 .*should_trigger/,
    ],
    'no label at all': ['triggers.json', '[{"query":"a"}]', /^1 .*should_trigger/],
    'a label of another kind': ['x.json', '[{"query":"a",\n"should_trigger":"maybe"}]', /^2 .*true or false/],
    'a missing request': ['x.json', '[{"should_trigger":true}]', /^1 .*needs a request/],
    'a short row': ['x.csv', 'should_trigger,prompt\ntrue,a\nfalse', /^3 .*not valid CSV/],
    'a missing column': ['x.csv', 'should_trigger,text\ntrue,a', /^1 .*columns/],
    'too much': ['triggers.json', `[${' '.repeat(500_000)}]`, /^1 .*500,000 bytes/],
  };
  for (const [title, [name, text, expected]] of Object.entries(rows))
    it(title, () => assert.match(read(name, text), expected));

  for (const text of [
    '[]',
    '{ "cases": [\n    { "prompt": "a", "should_trigger": true }\n] }',
    '[{"query":"a","should_trigger":true}]',
  ])
    it(`takes another test into ${JSON.stringify(text)}`, () => {
      const { list } = testFileOf(looseDocument('triggers.json', text));
      const edited = applyEdits(text, [addingTest(text, list, { request: 'say "b"', shouldTrigger: false })]);
      assert.match(read('triggers.json', edited), /^(?:\d \+a; )?\d -say "b"$/);
      assert.equal(edited.includes('"query"'), !text.includes('"prompt"'));
    });
});
