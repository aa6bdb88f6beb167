import assert from 'node:assert/strict';
import { analyze } from '../../shared/src/analyze.js';
import { parseSkill } from '../../shared/src/skill/skill.js';
import { reportOf, skillOf, skillText } from '../support/examples.js';

const UNFINISHED = '# Notes\n\nSee [the table](absent.md).\n\n[TODO: describe the margin]\n';
const BOTH = ['missing-file', 'leftover-placeholder'];
const link = (path) => `When in doubt, read [the notes](${path}).`;
const foundIn = ({ findings }, path) => findings.filter(({ file }) => file === path).map(({ rule }) => rule.id);

describe('being referred to outranks a name', () => {
  for (const path of ['references/evaluation.md', 'references/release-notes.md']) {
    const found = (body, more = {}) => foundIn(reportOf({ body, files: { [path]: UNFINISHED, ...more } }), path);

    it(`checks ${path} when SKILL.md or one of its pages points to it`, () => {
      assert.deepEqual(found(link(path)), BOTH);
      assert.deepEqual(found(`When in doubt, read \`${path}\`.`), BOTH);
      assert.deepEqual(found(link('guide.md'), { 'guide.md': link(path) }), BOTH);
    });

    it(`leaves ${path} alone when only its folder or a page for people does`, () => {
      assert.deepEqual(found(link('references/')), []);
      assert.deepEqual(found('Read the table.', { 'README.md': link(path) }), []);
    });
  }

  it('leaves a template its blanks, and does not take a bare name for the bundled file', () => {
    const files = { 'assets/report.md': UNFINISHED, 'README.md': UNFINISHED };
    const report = reportOf({ body: `${link('assets/report.md')} Update the project's \`README.md\`.`, files });
    assert.deepEqual([foundIn(report, 'assets/report.md'), foundIn(report, 'README.md')], [[], []]);
  });

  it('follows an edit that adds the link', () => {
    const path = 'references/evaluation.md';
    const before = skillOf({ files: { [path]: UNFINISHED } });
    assert.deepEqual(foundIn(analyze(before), path), []);
    const after = parseSkill({ ...before.source, text: skillText({ body: link(path) }) }, before);
    assert.deepEqual(foundIn(analyze(after), path), BOTH);
  });
});
