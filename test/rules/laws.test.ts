// The laws that hold for every rule, run on the examples in its own docs.
import assert from 'node:assert/strict';
import { fixSkill } from '../../shared/src/fix.js';
import { RULES } from '../../shared/src/rules/index.js';
import { documentIn } from '../../shared/src/skill/skill.js';
import { reportOf, skillText } from '../support/examples.js';

const wordsIn = (text) => text.toLowerCase().match(/\p{L}+/gu) ?? [];
const errorsIn = (report) => report.findings.filter(({ severity }) => severity === 'error').map(({ rule }) => rule.id);

describe('the rule catalogue', () => {
  it('has unique kebab-case ids', () => {
    const ids = RULES.map(({ id }) => id);
    assert.deepEqual(ids, [...new Set(ids)]);
    for (const id of ids) assert.match(id, /^[a-z0-9]+(-[a-z0-9]+)*$/);
  });

  it('has nothing above a hint to say of a sound skill', () => {
    const shown = reportOf({}).findings.filter(({ severity }) => severity !== 'hint');
    assert.deepEqual(
      shown.map(({ message }) => message),
      [],
    );
  });
});

for (const rule of RULES) {
  const run = (example) => reportOf(example, { rubric: rule.convention ?? 'judge' });
  const own = (report) => report.findings.filter((finding) => finding.rule === rule);

  describe(`rule ${rule.id}`, () => {
    it('fires on its bad example, inside the file, and nothing crashes', () => {
      const report = run(rule.docs.bad);
      assert.ok(own(report).length > 0);
      assert.deepEqual(
        report.findings.filter(({ crashed }) => crashed).map(({ message }) => message),
        [],
      );
      for (const { at, file, message } of own(report)) {
        assert.ok(0 <= at.start && at.start <= at.end && at.end <= documentIn(report.skill, file).text.length);
        assert.doesNotMatch(message, /undefined|NaN|\[object|\n/);
      }
    });

    it('is silent on its good example, which has no error', () => {
      const report = run(rule.docs.good);
      assert.deepEqual(
        own(report).map(({ message }) => message),
        [],
      );
      assert.deepEqual(errorsIn(report), []);
    });

    if (!own(run(rule.docs.bad)).some(({ fixes }) => fixes?.length)) return;
    const fixOptions = { unsafe: true, only: (finding) => finding.rule === rule };

    it('has a fix that converges, adds no error and loses no word outside its range', () => {
      const before = run(rule.docs.bad);
      const { report, texts } = fixSkill(before, fixOptions);
      assert.ok(texts.size > 0);
      assert.deepEqual(
        own(report).filter(({ fixes }) => fixes?.length),
        [],
      );
      assert.deepEqual(
        errorsIn(report).filter((id) => !errorsIn(before).includes(id)),
        [],
      );
      for (const [file, text] of texts) {
        // A misspelt key, name or path is the one thing that a fix may replace.
        const old = documentIn(before.skill, file).text;
        const replaceable = own(before).flatMap(({ at }) =>
          at.end - at.start <= 64 ? wordsIn(old.slice(at.start, at.end)) : [],
        );
        const kept = new Set([...wordsIn(text), ...replaceable]);
        assert.deepEqual(
          wordsIn(old).filter((word) => !kept.has(word)),
          [],
        );
      }
    });

    it('keeps CRLF line ends when it fixes SKILL.md', () => {
      const crlf = (text) => text?.replaceAll('\n', '\r\n');
      const fixed = (example) => fixSkill(run(example), fixOptions).texts.get(undefined);
      const text = skillText(rule.docs.bad);
      const expected = fixed(rule.docs.bad);
      assert.equal(fixed({ ...rule.docs.bad, text: crlf(text) }), text.includes('\n') ? crlf(expected) : expected);
    });
  });
}
