import assert from 'node:assert/strict';
import { blockCommandsOf, inlineCommandsOf } from '../../shared/src/measures/code/commands.js';
import { parseShell } from '../../shared/src/measures/code/shell.js';
import { slice } from '../../shared/src/text/span.js';
import { skillOf } from '../support/examples.js';
import { block } from '../support/variants.js';

const PROGRAMS = {
  'a | b && c; d &': 'a b c d',
  'X=1 sudo -E a 2>&1 >out': 'a',
  'a "b; c" \'d | e\' # f; g': 'a',
  'x="$(a "b" | c)" d': 'a c d',
  'a \\\n  b': 'a',
  'a <<END\nb\nEND\nc': 'a c',
  'if [[ -n $x && -z $y ]]; then a; else b; fi': 'a b',
  'for x in y z; do a; done': 'a',
  'case $x in\n  y|z) a ;;\n  *) b ;;\nesac': 'a b',
  'f() {\n  a\n}': 'a',
  'x=(y z); n=$((n + 1)); a <port|town>': 'a',
  'i=$(( (i + 1) % n )); a "$((i * 2))" b': 'a',
  'a "never closed': 'a',
};

describe('shell commands', () => {
  for (const [text, programs] of Object.entries(PROGRAMS)) {
    it(`finds the programs in ${JSON.stringify(text)}`, () => {
      assert.equal(
        parseShell(text)
          .map((command) => slice(text, command.programAt))
          .join(' '),
        programs,
      );
    });
  }

  it('reads shell blocks, the prompted lines of a transcript, and code spans that are commands', () => {
    const blocks = [block('sh', 'a'), block('console', '$ b', 'output'), block('python', 'c'), block('', 'git log')];
    const [{ section }] = skillOf({ body: ['Set `port`, then run `jq .high`.', ...blocks].join('\n\n') }).sections;
    const textsOf = (commands) => commands.map((command) => slice(section.text, command));
    assert.deepEqual(textsOf(blockCommandsOf(section)), ['a', 'b', 'git log']);
    assert.deepEqual(textsOf(inlineCommandsOf(section)), ['jq .high']);
  });
});
