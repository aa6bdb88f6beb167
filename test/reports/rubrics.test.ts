import assert from 'node:assert/strict';
import { runResult, skillResult } from '../../server/src/reports/json.js';
import { rubricReport } from '../../server/src/reports/rubrics/index.js';
import { RUBRIC_IDS } from '../../shared/src/ids.js';
import { EXEMPLARY } from '../support/checklist.js';
import { SOUND_FIELDS } from '../support/examples.js';
import { estimatedAs, STRONG } from '../support/scores.js';

// Through JSON, as a cached result would be.
const resultOf = (folder, example) =>
  JSON.parse(JSON.stringify(skillResult(estimatedAs(example), `${folder}/SKILL.md`)));
const strong = resultOf('strong', STRONG);
const stub = resultOf('stub', { body: 'Do the thing.' });
const misnamed = resultOf('misnamed', { header: 'name: other', body: 'Do the thing.' });
const report = (rubric, ...skills) => rubricReport(runResult(skills), rubric, { now: new Date(2026, 2, 1, 9, 30) });
const headingsOf = (markdown) => markdown.match(/^#+ .*/gm);

describe('the metrics report', () => {
  it('ranks the recommendations by the points that they would win', () => {
    assert.deepEqual(report('metrics', stub).match(/(?<=^\d\. \*\*CRITICAL\*\* )[^:]+/gm), [
      'Code Block Quality',
      'Content Depth',
      'Trigger Design',
      'Structural Completeness',
      'Stub Resistance',
      'Constraint Specificity',
    ]);
  });

  it('gives the grade, the threshold and the advice', () => {
    assert.match(
      report('metrics', stub),
      /Final score: 15\.5\/100 \| Grade: F[^]*\*\*FAIL\*\* \(threshold: 70\/100\)[^]*full rewrite/,
    );
  });

  it('places a YAML error before the score', () => {
    const broken = resultOf('broken', { header: 'description: Tides: high and low' });
    assert.match(report('metrics', broken), /Line 3, column \d+: [^]*Final score/);
  });
});

describe('the audit report', () => {
  it('sorts worst first, and breaks down only what is not a clean pass', () => {
    const markdown = report('audit', strong, stub, misnamed);
    assert.match(markdown, /\*\*Audited: 3 \| Average: \d\.\d \/ 5 \| Failing: 2\*\*/);
    assert.deepEqual(markdown.match(/(?<=^\| )\w+(?=\/SKILL)/gm), ['stub', 'misnamed', 'strong']);
    assert.deepEqual(
      headingsOf(markdown).map((heading) => heading.replace(/ — \d\.\d .*/, '')),
      [
        '## Skill Audit — 3 skills',
        '### Structural Errors',
        '### Cross-Cutting Issues',
        '### Top Recommendations',
        '#### stub/SKILL.md',
        '#### misnamed/SKILL.md',
      ],
    );
    assert.match(markdown, /\(affects 2 skills\)/);
  });

  it('breaks down a single skill even when it passes', () => {
    assert.match(
      report('audit', strong),
      /\(minimum [45]\) — PASS\n[^]*\(SKILL\.md:\d+\)[^]*Measurements:[^]*Strengths:/,
    );
  });

  it('recommends the advice of a finding or a cap, even with a figure in it', () => {
    const priced = resultOf('priced', { ...STRONG, body: `${STRONG.body}\n\nThe fee is $2/day.` });
    const { message, advice } = priced.findings.find(({ rule }) => rule === 'accidental-argument');
    assert.match(advice, /^To keep it, write /);
    assert.ok(message.endsWith(`. ${advice}`));
    assert.match(report('audit', priced), /Raise Portability .*\)\. To keep it, write .*2/);
    assert.match(report('audit', stub), /Raise Context .*\)\. Write down what an agent would get wrong/);
  });

  it('only points at an issue that has no advice', () => {
    const bare = JSON.parse(JSON.stringify(stub, (key, value) => (key === 'advice' ? undefined : value)));
    assert.match(report('audit', bare), /Raise Context .*\(issues? [^)]+\)\.$/m);
  });

  it('lists each overlapping pair once', () => {
    const fields = (name) => `name: ${name}\n${SOUND_FIELDS.description}`;
    const twin = (name, other) => resultOf(name, { header: fields(name), neighbours: { [other]: fields(other) } });
    assert.match(
      report('audit', twin('ebb', 'flood'), twin('flood', 'ebb')),
      /Overlap\n\n1\. ebb and flood: 100% of their words\n\n/,
    );
  });

  it('lists removed skills and earlier scores in changed mode', () => {
    const changed = { base: 'main', removed: ['old/SKILL.md'] };
    const change = { status: 'modified', before: { audit: { score: 4, verdict: 'PASS' } } };
    const markdown = rubricReport({ ...runResult([{ ...stub, change }]), changed }, 'audit');
    assert.match(markdown, /changed since main[^]*\(was 4\.0, PASS\)[^]*### Removed\n\n1\. old\/SKILL\.md/);
    assert.match(rubricReport({ ...runResult([]), changed }, 'audit'), /No skills to audit\.\n\n### Removed/);
  });

  it('says so when a judgment failed', () => {
    const failed = {
      ...strong,
      judgment: { status: 'incomplete', reason: 'The reply was cut short.', answers: [], rewrites: [] },
    };
    assert.match(report('audit', failed, stub), /\| Audit Incomplete \|[^]*— Audit Incomplete\n\n.*cut short/);
  });
});

describe('the checklist report', () => {
  const flawed = resultOf('flawed', {
    ...EXEMPLARY,
    body: EXEMPLARY.body.replace('8080', '3000'),
    files: { ...EXEMPLARY.files, 'scripts/serve.sh': '#!/bin/sh\ntides --port 8080\neval "$1"\n' },
  });

  it('gives the counts, then the gravest finding first, each with its place', () => {
    const markdown = report('checklist', flawed);
    assert.match(
      markdown,
      /Date: 2026-03-01 09:30\n- Version: 1\.1\.0\n- Checks: 21 pass \/ 1 warn \/ 1 fail \/ 3 skip/,
    );
    assert.match(
      markdown,
      /\| 1 \| S16 \| 5 \| 🔴 Critical \| .*\(scripts\/serve\.sh:3\) \|.*\n\| 2 \| S06 \| 1 \| 🟡 Warning \| Here the port is 3000/,
    );
    assert.match(markdown, /- S05, S07: machine checks did not run/);
  });

  it('gives one row to a path that fails two checks, and names those that pass', () => {
    const renamed = resultOf('renamed', { ...EXEMPLARY, body: `${EXEMPLARY.body}\n\nRead [it](references/port.md).` });
    assert.match(report('checklist', renamed), /\| 1 \| S08, S10 \| 2 \|.*\n\nPassed: S01, S02, S03, S04, S06, S09,/);
  });

  it('opens with counts for each skill when there are several', () => {
    assert.match(
      report('checklist', resultOf('sound', EXEMPLARY), flawed),
      /\| flawed\/SKILL\.md \| 21 \| 1 \| 1 \| 3 \| FAIL \|\n\| sound\/SKILL\.md \| 24 \| 0 \| 0 \| 2 \| PASS \|/,
    );
  });
});

describe('every report', () => {
  it('shows the five side by side', () => {
    assert.match(
      report('all', strong, stub),
      /\| Skill \| judge \| metrics \| audit \| evaluator \| checklist \|[^]*\| 15\.5\/100 F \|/,
    );
    assert.match(report('all', stub), /\| Content Depth 0\/100 \| Discovery ~\d\/5 \|/);
  });

  for (const rubric of [...RUBRIC_IDS, 'all']) {
    it(`of ${rubric} keeps a name as text, and copes with an empty file`, () => {
      const markup = resultOf('markup', { header: 'name: "<img src=x> | [a](b)"' });
      assert.doesNotMatch(report(rubric, markup).replace(/^```[^]*?^```/gm, ''), /(?<!\\)<img|(?<!\\)\[a\]/);
      assert.doesNotMatch(report(rubric, resultOf('empty', { text: '' }), stub), /undefined|NaN|\[object/);
    });
  }
});
