import assert from 'node:assert/strict';
import { RUBRIC_IDS } from '../../shared/src/ids.js';
import { ruleById, RULES } from '../../shared/src/rules/index.js';
import { reportOf } from '../support/examples.js';

const FLAWED = { header: 'name: Tide Tables', body: 'See [the notes](absent.md).\n\n```\nHigh water\n```' };

/** Rubrics cite the rule objects themselves, so the check is swapped in place. */
function withCheck(rule, check, run) {
  const original = rule.check;
  rule.check = check;
  try {
    return run();
  } finally {
    rule.check = original;
  }
}

function* throwing() {
  yield { at: { start: 0, end: 3 }, severity: 'error', message: 'Half done.' };
  throw new Error('broken');
}

const othersIn = ({ findings }, rule) =>
  findings.filter((finding) => finding.rule !== rule).map((finding) => `${finding.rule.id}: ${finding.message}`);

describe('a rule that throws', () => {
  it('costs one finding and no other rule', () => {
    for (const rule of RULES) {
      const run = () => reportOf(FLAWED, { rubric: rule.convention ?? 'judge' });
      const report = withCheck(rule, throwing, run);
      const own = report.findings.filter((finding) => finding.rule === rule);
      assert.deepEqual(
        own.map(({ crashed, severity }) => [crashed, severity]),
        [[true, 'warning']],
        rule.id,
      );
      assert.deepEqual(
        othersIn(report, rule),
        othersIn(
          withCheck(rule, () => [], run),
          rule,
        ),
        rule.id,
      );
    }
  });

  it('costs no points and no pass in any rubric', () => {
    const scores = () => {
      const report = reportOf(FLAWED);
      return RUBRIC_IDS.map((id) => report.score(id)).map(({ passed, dimensions }) => [
        passed,
        dimensions.map(({ score }) => score),
      ]);
    };
    for (const rule of RULES)
      assert.deepEqual(
        withCheck(rule, throwing, scores),
        withCheck(rule, () => [], scores),
        rule.id,
      );
  });

  it('does not take along the rule that asks it which hosts it names', () => {
    const rule = ruleById('unquoted-colon');
    const { findings } = withCheck(rule, throwing, () => reportOf(rule.docs.bad));
    assert.deepEqual(
      findings.filter(({ crashed }) => crashed).map((finding) => finding.rule.id),
      [rule.id],
    );
  });

  it('leaves its suppressions in use', () => {
    const { good } = ruleById('unused-suppression').docs;
    const rule = ruleById('untagged-fence');
    assert.deepEqual(
      othersIn(
        withCheck(rule, throwing, () => reportOf(good)),
        rule,
      ),
      othersIn(reportOf(good), rule),
    );
  });
});
