import assert from 'node:assert/strict';
import { brokenLink, report, tempRepository } from '../support/cli.js';
import { skillText } from '../support/examples.js';
import { writeFiles } from '../support/folders.js';
import { TIDES } from '../support/tides.js';

const FILE = 'tide-tables/SKILL.md';

async function failuresAfter(text, before = TIDES) {
  const folder = writeFiles(tempRepository({ [FILE]: before }), { [FILE]: text });
  const { gate, skills, status } = await report(folder, 'check --fail-on-drop');
  assert.deepEqual([skills.length, status], [1, Number(gate.failures.length > 0)]);
  return gate.failures.map(({ message }) => message).join();
}

describe('--fail-on-drop', () => {
  it('ignores the rewording of a harmless sentence, in either direction', async () => {
    for (const reworded of [
      TIDES.replace('Tell the user which day you looked at.', 'Say for what date the answer holds.'),
      TIDES.replace('Ask for the depth that the slipway needs.', 'Find out how much water the slipway requires.'),
      TIDES.replace('- Do not take a charted depth for', '- A charted depth is not'),
    ])
      assert.deepEqual(await Promise.all([failuresAfter(reworded), failuresAfter(TIDES, reworded)]), ['', '']);
  });

  it('fails on points lost to a finding', async () => {
    assert.match(await failuresAfter(TIDES + brokenLink()), /score dropped|lost judge points/);
  });

  it('fails on points lost to a measured criterion', async () => {
    assert.match(await failuresAfter(TIDES.replace(/^metadata:\n.*\n/m, '')), /score dropped|lost judge points/);
  });

  it('fails on a gutted body', async () => {
    for (const body of ['# Tide tables\n\nRead the table.', ''])
      assert.match(
        await failuresAfter(skillText({ header: 'metadata:\n  tags: tides, kayaking', body })),
        /score dropped from \d+ to \d+/,
      );
  });
});
