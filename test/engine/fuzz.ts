// Breaks a skill at random, and says what must hold for it all the same.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { skillResult } from '../../server/src/reports/json.js';
import { analyze } from '../../shared/src/analyze.js';
import { fixSkill, savedText } from '../../shared/src/fix.js';
import { RUBRIC_IDS } from '../../shared/src/ids.js';
import { RULES } from '../../shared/src/rules/index.js';
import { DEFAULT_SETTINGS } from '../../shared/src/settings.js';
import { documentIn, parseSkill } from '../../shared/src/skill/skill.js';
import { markdownLine } from '../markdown/pieces.js';

const PASTED = RULES.flatMap(({ docs: { bad } }) => bad.body ?? bad.header ?? []).filter(({ length }) => length < 500);
const MARKS = [
  '',
  '\n',
  '\r',
  '\r\n',
  '\t',
  '\u00A0',
  '\uFEFF',
  '\u202E',
  '\uD83C',
  '---',
  '\n---\n',
  ': ',
  ' #',
  '"',
  "'",
  '`',
  '\\',
  '[',
  '&a ',
  '*a',
  '|',
  '>',
];
const SUPPRESSIONS = ['<!-- skillgauge-disable-next-line missing-file -->', '\n# skillgauge-disable-file a -- b\n'];
const HEADER_CHARS = 250;

const mutation = fc.record({
  // Without the bias nearly every change would fall at the very start or end.
  place: fc.noBias(fc.oneof(fc.nat(HEADER_CHARS), fc.nat())),
  removed: fc.oneof(fc.constant(0), fc.nat(30)),
  text: fc.oneof(
    markdownLine,
    fc.constantFrom(...MARKS, ...SUPPRESSIONS),
    fc.constantFrom(...PASTED).map((piece) => `\n${piece}\n`),
  ),
});

/** A property that holds for these sources, whatever is typed into them. */
export function survivesMutation(sources) {
  const mutated = fc
    .tuple(fc.constantFrom(...sources), fc.array(mutation, { maxLength: 4 }))
    .map(([source, mutations]) => ({
      ...source,
      text: mutations.reduce((text, { place, removed, text: added }) => {
        const at = place % (text.length + 1);
        return text.slice(0, at) + added + text.slice(at + removed);
      }, source.text),
    }));
  return fc.property(mutated, fc.constantFrom(...RUBRIC_IDS), assertSurvives);
}

function assertSurvives(source, rubric) {
  const report = analyze(parseSkill(source), {}, { ...DEFAULT_SETTINGS, rubric });
  assertSound(report);
  assertSound(fixSkill(report, { unsafe: true }).report);
  const fixed = fixSkill(report).report;
  assert.equal(fixSkill(fixed).applied, 0, 'safe fixes do not converge');
  // Mending the frontmatter may bring its other faults to light.
  if (report.skill.frontmatter.valid)
    assert.deepEqual(
      errorsIn(fixed).filter((id) => !errorsIn(report).includes(id)),
      [],
      'a safe fix adds an error',
    );
}

function assertSound(report) {
  const { skill } = report;
  const isWithin = ({ start, end }, text) => 0 <= start && start <= end && end <= text.length;
  for (const rule of RULES) {
    for (const { crashed, message, file, at, related = [], fixes = [] } of report.findingsOf(rule)) {
      assert.ok(!crashed, `${rule.id}: ${message}`);
      for (const place of [{ file, at }, ...related])
        assert.ok(isWithin(place.at, documentIn(skill, place.file).text), `${rule.id} points outside the file`);
      for (const edit of fixes.flatMap((fix) => fix.edits()))
        assert.ok(isWithin(edit, savedText(skill, file)), `${rule.id} edits outside the file`);
    }
  }
  JSON.stringify(skillResult(report, 'SKILL.md'), (key, value) => {
    assert.ok(typeof value !== 'number' || Number.isFinite(value), `${key} is ${value}`);
    return value;
  });
}

const errorsIn = ({ findings }) => findings.filter(({ severity }) => severity === 'error').map(({ rule }) => rule.id);
