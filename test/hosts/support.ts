// Helpers for the tests of the host models and of the rules about the frontmatter.
import assert from 'node:assert/strict';
import { fixSkill } from '../../shared/src/fix.js';
import { RULES, RULES_BY_TOPIC } from '../../shared/src/rules/index.js';
import { documentIn } from '../../shared/src/skill/skill.js';
import { reportOf, SOUND_FIELDS } from '../support/examples.js';

export const FIELDS = `${SOUND_FIELDS.name}\n${SOUND_FIELDS.description}`;
export const BODY = '\n# Tide tables\n\nRead the table.\n';

/** Set FUZZ_RUNS for a longer search. */
export const runs = (quick: number) => ({ seed: 2026, numRuns: Number(process.env.FUZZ_RUNS ?? quick) });

const OWN_RULES = new Set([...RULES_BY_TOPIC.framing, ...RULES_BY_TOPIC.yaml, ...RULES_BY_TOPIC.fields]);
const severities = Object.fromEntries(
  RULES.filter((rule) => !OWN_RULES.has(rule)).map(({ id }) => [id, 'off' as const]),
);

/** With only the rules for framing, YAML and fields. */
export const headerReport = (example) => reportOf(example, { severities });

/**
 * Each row is an example, all its findings as "rule severity", and optionally what else must hold: the first
 * finding's `hosts`, the text it stands `at`, what it `says`, and text that the file has once `fixed`.
 */
export function table(rows) {
  for (const [title, example, expected, { hosts, at, says, fixed, safe } = {} as never] of rows) {
    it(title, () => {
      const report = headerReport(typeof example === 'string' ? { header: example } : example);
      const findings = report.findings;
      assert.deepEqual(
        findings.map(({ rule, severity }) => `${rule.id} ${severity}`),
        expected ? [expected].flat() : [],
      );
      const [first] = findings;
      if (hosts) assert.deepEqual(first.hosts ?? [], hosts);
      if (at) assert.equal(documentIn(report.skill, first.file).text.slice(first.at.start, first.at.end), at);
      if (says) assert.ok(first.message.includes(says), first.message);
      if (safe !== undefined) assert.equal(first.fixes[0].safe, safe);
      if (!fixed) return;
      const after = fixSkill(report, { unsafe: true }).report;
      assert.ok(after.skill.text.includes(fixed), after.skill.text);
      assert.deepEqual(
        after.findings.filter(({ severity }) => severity !== 'hint').map(({ message }) => message),
        [],
      );
    });
  }
}
