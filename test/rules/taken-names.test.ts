import assert from 'node:assert/strict';
import { ruleById } from '../../shared/src/rules/index.js';
import { read, skill, skillgauge, tempRepository } from '../support/cli.js';
import { findingsOf } from '../support/examples.js';

const almanac = (name) => `name: ${name}\ndescription: Typesets a yearly almanac for print.`;

describe('a name that is taken', () => {
  for (const id of ['name-mismatch', 'invalid-name', 'missing-name', 'missing-frontmatter']) {
    const offers = (neighbours, hosts = []) =>
      findingsOf(id, { ...ruleById(id).docs.bad, neighbours, hosts })[0].fixes.length > 0;

    it(`is not offered by ${id}, nor one that another skill may be given`, () => {
      assert.equal(offers({ almanac: almanac('almanac') }), true);
      assert.equal(offers({ almanac: almanac('tide-tables') }), false);
      assert.equal(offers({ almanac: almanac('Tide Tables') }), false);
      assert.equal(offers({ 'print/tide-tables': almanac('almanac') }), false);
    });

    it(`counts for ${id} in another plugin only where that would be a duplicate`, () => {
      const neighbours = { '../print/skills/tide-tables': almanac('tide-tables') };
      assert.deepEqual([offers(neighbours), offers(neighbours, ['skills-cli'])], [true, false]);
    });
  }

  it('goes to neither of two skills that want it in one run', async () => {
    const files = {
      'skills/meeting/web/SKILL.md': skill('meeting-web'),
      'skills/contact/web/SKILL.md': skill('contact-web'),
      'skills/phone/SKILL.md': skill('phone-calls'),
    };
    const root = tempRepository(files);
    await skillgauge(root, 'check --fix --unsafe');
    const names = Object.keys(files).map((file) => /name: (.*)/.exec(read(root, file))[1]);
    assert.deepEqual(names, ['meeting-web', 'contact-web', 'phone']);
  });
});
