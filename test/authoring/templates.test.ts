import assert from 'node:assert/strict';
import { parse } from 'yaml';
import { newSkillFiles, TEMPLATE_IDS } from '../../shared/src/authoring/templates.js';
import { documentIn } from '../../shared/src/skill/skill.js';
import { reportOf } from '../support/examples.js';

function reportOnNew(template) {
  const { 'SKILL.md': text, ...files } = Object.fromEntries(newSkillFiles('tide-tables', template));
  return { texts: [text, ...Object.values(files)], ...reportOf({ text, files }) };
}

describe('templates', () => {
  for (const template of TEMPLATE_IDS) {
    it(`${template}: every blank is flagged, and nothing else is wrong`, () => {
      const { texts, findings, skill } = reportOnNew(template);
      const flagged = findings
        .filter(({ severity }) => severity !== 'hint')
        .map(({ rule, file, at }) => `${rule.id} ${documentIn(skill, file).text.slice(at.start, at.end)}`);
      const blanks = texts.flatMap((text) => text.match(/\[TODO: [^\]]*\]/g));
      assert.deepEqual(
        flagged,
        blanks.map((blank) => `leftover-placeholder ${blank}`),
      );
    });

    it(`${template}: does not pass while it is blank`, () => {
      assert.equal(reportOnNew(template).score('judge').passed, false);
    });
  }

  it('keeps a name as text where YAML would read another type', () => {
    for (const name of ['404', '1e3', '2026-01-01', 'no', 'null']) {
      const [, header] = newSkillFiles(name, 'process').get('SKILL.md').split('---\n');
      assert.equal(parse(header, { version: '1.1' }).name, name);
    }
  });
});
