// A rule's tests as data: each example with the texts that it must underline.
import assert from 'node:assert/strict';
import { fixSkill } from '../../shared/src/fix.js';
import type { Example } from '../../shared/src/rules/example.js';
import { findingsOf, reportOf } from './examples.js';

interface Row extends Example {
  /** Each finding as "severity: underlined text", with its file before the text if that is not SKILL.md. */
  readonly finds?: readonly string[];
  readonly says?: RegExp;
  /** Part of what the file reads after every fix of the rule. */
  readonly fixed?: string;
  readonly options?: Record<string, number>;
}

export function describeRule(id: string, rows: Record<string, Row>) {
  describe(id, () => {
    for (const [title, { finds = [], says, fixed, options = {}, ...example }] of Object.entries(rows)) {
      it(`${finds.length > 0 ? 'flags' : 'leaves alone'} ${title}`, () => {
        const settings = { options: { [id]: options } };
        const findings = findingsOf(id, example, settings);
        assert.deepEqual(
          findings.map(({ severity, file, text }) => `${severity}: ${file ? `${file}: ` : ''}${text}`),
          finds,
        );
        if (says) assert.match(findings.map(({ message }) => message).join('\n'), says);
        if (fixed === undefined) return;
        const { texts, report } = fixSkill(reportOf(example, settings), {
          unsafe: true,
          only: ({ rule }) => rule.id === id,
        });
        const text = [...texts.values()].join('');
        assert.ok(text.includes(fixed), text);
        assert.equal(report.findings.filter(({ rule }) => rule.id === id).length, 0);
      });
    }
  });
}
