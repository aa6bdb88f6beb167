import assert from 'node:assert/strict';
import fc from 'fast-check';
import { skillResult } from '../../server/src/reports/json.js';
import { analyze } from '../../shared/src/analyze.js';
import { RUBRIC_IDS } from '../../shared/src/ids.js';
import { RULES } from '../../shared/src/rules/index.js';
import { DEFAULT_SETTINGS } from '../../shared/src/settings.js';
import { parseSkill } from '../../shared/src/skill/skill.js';
import { markdownLine } from '../markdown/pieces.js';
import { bundleOf, skillText } from '../support/examples.js';

// The rules' own examples make texts on which every rule has something to say.
const examples = RULES.flatMap(({ docs }) => [docs.bad, docs.good]).filter(
  (example) => skillText(example).length < 3_000,
);
const example = fc.constantFrom(...examples);
const typed = fc.oneof(
  markdownLine,
  fc.constantFrom('', '\n', '\r\n', '\n---\n', '\n## Next\n', ': ', ' #'),
  example.map(({ header, body }) => `\n${body ?? header ?? ''}\n`),
);
const edit = fc.record({ place: fc.nat(), removed: fc.nat(20), text: typed });

describe('analysis after edits', () => {
  it('equals a fresh analysis, and no rule crashes', () => {
    const sessions = [
      fc.array(example, { minLength: 1, maxLength: 5 }),
      fc.array(edit, { minLength: 1, maxLength: 6 }),
      fc.constantFrom(...RUBRIC_IDS),
    ] as const;
    const property = fc.property(...sessions, ([first, ...more], edits, rubric) => {
      const files = Object.assign({}, first.files, ...more.map((other) => other.files));
      const sourceOf = (text) => ({ path: '/skills/tide-tables/SKILL.md', text, bundle: bundleOf({ files }) });
      const resultOf = (skill) => {
        const report = analyze(skill, {}, { ...DEFAULT_SETTINGS, rubric });
        assert.deepEqual(
          report.findings.filter(({ crashed }) => crashed).map(({ rule, message }) => `${rule.id}: ${message}`),
          [],
        );
        return skillResult(report, 'SKILL.md');
      };

      let text = [skillText(first), ...more.map(({ body }, i) => `## Part ${i}\n\n${body ?? ''}\n`)].join('\n');
      let skill = parseSkill(sourceOf(text));
      resultOf(skill);
      for (const { place, removed, text: added } of edits) {
        const at = place % (text.length + 1);
        text = text.slice(0, at) + added + text.slice(at + removed);
        skill = parseSkill({ ...skill.source, text }, skill);
        assert.deepEqual(resultOf(skill), resultOf(parseSkill(sourceOf(text))));
      }
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });
});
