import assert from 'node:assert/strict';
import { runResult, skillResult } from '../../server/src/reports/json.js';
import { ILLUSTRATIONS } from '../../server/src/reports/rubrics/evaluator-advice.js';
import { RUBRIC_REPORTS } from '../../server/src/reports/rubrics/index.js';
import { ADVICE_KINDS } from '../../shared/src/ids.js';
import { evaluator } from '../../shared/src/rubrics/evaluator/index.js';

import { estimatedAs, STRONG } from '../support/scores.js';

// Through JSON, as a cached result comes.
const resultOf = (example, estimates = {}) =>
  JSON.parse(JSON.stringify(skillResult(estimatedAs(example, estimates), 'tide-tables/SKILL.md')));
const sectionsOf = (markdown) => markdown.replace(/^```[^]*?^```/gm, '').match(/^##? [A-Za-z ]+/gm);
const NO_TRIGGER = { ...STRONG, header: 'description: Finds safe launch windows in a tide table.' };
const [judgeReport, evaluatorReport] = [RUBRIC_REPORTS.judge, RUBRIC_REPORTS.evaluator].map(
  ({ markdown }) =>
    (skill) =>
      markdown(runResult([skill]), {}),
);

describe("the judge's report", () => {
  it('has the sections of its source, and puts the finding that costs points first', () => {
    const report = judgeReport(resultOf(NO_TRIGGER));
    assert.deepEqual(sectionsOf(report), [
      '# Skill Evaluation',
      '## Score',
      '## Top Strengths',
      '## Priority Improvements',
      '## Knowledge Delta Analysis',
      '## Design',
      '## Failure Patterns',
    ]);
    assert.match(report, /^\| D4: Specification Compliance \| ~12 \| 15 \| Say when to use this skill/m);
    assert.match(report, /Priority Improvements\n\n1\. .* Say when to use this skill.*\(SKILL\.md:3\)/);
    assert.match(report, /\*\*The Invisible Skill\*\*/);
  });
});

it("says in the judge's report where each mark applies, and what freedom the task calls for", () => {
  const body =
    '# Tides\n\n## When to Use\n\nUse it before a launch.\n\n## Margins\n\nNever launch within 30 minutes of low water.';
  assert.match(
    judgeReport(resultOf({ body }, { marks: { 'When to Use': 'Activation' } })),
    /Expert \(E\): \d+% of content \(the section at line 12\)\n.*\(the section at line 8\)\n- Redundant \(R\): 0% of content\n[^]*standard, which calls for medium freedom/,
  );
});

describe("the evaluator's report", () => {
  it('says whether the description has what and when, and N/A of what is not there', () => {
    assert.match(evaluatorReport(resultOf(NO_TRIGGER)), /says what \| yes \|\n.*says when \| no \|/);
    assert.match(evaluatorReport(resultOf({ text: '# Tides' })), /says when \| N\/A \|[^]*kebab-case \| N\/A \|/);
  });

  it('has the sections of its source, and a weighted row for each dimension', () => {
    const report = evaluatorReport(resultOf(NO_TRIGGER));
    assert.deepEqual(sectionsOf(report), [
      '# Skill Evaluation',
      '## Overall Score',
      '## Strengths',
      '## Issues',
      '## Improvement Suggestions',
      '## Improved Description',
      '## Metrics',
    ]);
    assert.match(report, /^> Target platform: Both \(inferred/m);
    assert.match(report, /^\| Frontmatter Quality \| ~3\/5 \| 25% \| 0\.75 \|$/m);
  });

  it("shows the skill's own lines before and after a fix", () => {
    const report = evaluatorReport(resultOf({ ...STRONG, body: STRONG.body.replace('camera-clocks', 'camera-clock') }));
    assert.match(
      report,
      /\*\*Before:\*\*\n\n```markdown\n.*camera-clock\.md.*\n```\n\n\*\*After:\*\*\n\n```markdown\n.*camera-clocks\.md/,
    );
  });

  it('gives up to three suggestions, each with a before and after', () => {
    assert.equal(
      evaluatorReport(resultOf({ ...NO_TRIGGER, body: 'Do the thing.' })).match(/\*\*After:\*\*/g)?.length,
      3,
    );
  });

  it('has a before and after for every measured criterion and every sort of advice', () => {
    const labels = evaluator.dimensions.flatMap(({ criteria }) =>
      criteria.filter(({ rules, basis }) => !rules && basis === 'measured').map(({ label }) => label),
    );
    assert.deepEqual(
      [...labels, ...ADVICE_KINDS].filter((label) => !(label in ILLUSTRATIONS)),
      ['broken'],
    );
  });
});

it("keeps a skill's markup as text in the judge's and the evaluator's report", () => {
  const result = resultOf({ header: 'name: <img src=x>\n"<b>key": 1' });
  for (const report of [judgeReport(result), evaluatorReport(result)])
    assert.doesNotMatch(report.replace(/^```[^]*?^```/gm, ''), /(?<!\\)<(?:img|b>)/);
});
