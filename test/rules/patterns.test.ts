import assert from 'node:assert/strict';
import { findingsOf } from '../support/examples.js';

const STEPS = '1. Open the table.\n2. Read the tides.\n3. Find the windows.\n4. Write the answer.\n';
const POINTER = 'Read [the notes](references/notes.md) when the port is unfamiliar.';
const POEM = 'description: Writes a poem for a wedding. Use when the user wants verses for a toast.';
const RIGID = ['rhyme each couplet', 'name the bride', 'mention the weather', 'end on a toast', 'count ten syllables'];

// Each rule's docs hold its plain bad and good case; these are the edges. The last column is the underlined text.
const CASES = [
  [
    'checkbox-procedure',
    'steps as headings',
    {
      body: ['first', 'second', 'third', 'fourth', 'last']
        .map((nth, i) => `## Step ${i + 1}\n\nRead the ${nth} row of the table.`)
        .join('\n\n'),
    },
    ['Read the first row of the table.'],
  ],
  [
    'teaches-basics',
    'a definition of a common thing',
    { body: 'JSON is a text format for data.' },
    ['JSON is a text format for data.'],
  ],
  [
    'teaches-basics',
    'general advice',
    { body: 'Write clean code at all times. Use meaningful names for variables.' },
    ['Write clean code at all times.'],
  ],
  [
    'teaches-basics',
    "a definition of the skill's own term",
    { body: '## What is a neap?\n\nA neap is a weak tide at half moon.' },
    [],
  ],
  [
    'teaches-basics',
    'a counter-example',
    { body: 'Avoid lines like these:\n\n- Write clean code at all times.\n- Use meaningful names for variables.' },
    [],
  ],
  [
    'teaches-basics',
    'an everyday word in a sense of its own',
    { body: 'A loop is a trip that ends where it began.' },
    [],
  ],
  ['checkbox-procedure', 'four bare steps', { body: `## Steps\n\n${STEPS}` }, []],
  ['checkbox-procedure', 'five bare steps', { body: `## Steps\n\n${STEPS}5. Send it on.` }, ['## Steps']],
  ['checkbox-procedure', 'steps with a command', { body: `## Steps\n\n${STEPS}5. Run \`tides send\`.` }, []],
  [
    'checkbox-procedure',
    'steps with a checkpoint',
    { body: `## Steps\n\n${STEPS}5. Verify that each window holds a high water.` },
    [],
  ],
  ['checkbox-procedure', 'a numbered list that is no procedure', { body: `## Contents\n\n${STEPS}5. Send it on.` }, []],
  [
    'buried-knowledge',
    'words that are only quoted',
    { body: POINTER, files: { 'references/notes.md': 'Write "NEVER", "DO NOT" or "MUST NOT".' } },
    [],
  ],
  [
    'freedom-mismatch',
    'rigid rules for a poem',
    { header: POEM, body: RIGID.map((rule) => `- You must ${rule}.`).join('\n') },
    ['You must rhyme each couplet.'],
  ],
  [
    'freedom-mismatch',
    'principles for a poem',
    { header: POEM, body: RIGID.map((rule) => `- It can help to ${rule}.`).join('\n') },
    [],
  ],
] as const;

describe('the failure patterns', () => {
  for (const [rule, title, example, expected] of CASES) {
    it(`${rule}: ${title}`, () =>
      assert.deepEqual(
        findingsOf(rule, example).map(({ text }) => text),
        expected,
      ));
  }
});
