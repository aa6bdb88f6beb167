// Holds a rule to many wordings of its fault, and to the look-alikes that it must leave alone.
import assert from 'node:assert/strict';
import { findingsOf } from './examples.js';

export const block = (language, ...lines) => ['```' + language, ...lines, '```'].join('\n');
export const shell = (...lines) => block('bash', ...lines);
export const script = (name, ...lines) => ({ files: { [`scripts/${name}`]: `${lines.join('\n')}\n` } });
export const reference = (text) => ({ files: { 'references/notes.md': `# Notes\n\n${text}\n` } });

/** `variants` maps a severity, or `silent`, to examples. Each gets exactly one finding, or none. A string is a body. */
export function describeVariants(ruleId, variants) {
  describe(`variants of ${ruleId}`, () => {
    for (const [severity, examples] of Object.entries(variants)) {
      for (const example of examples) {
        it(`${severity}: ${JSON.stringify(example).slice(0, 140)}`, () => {
          const findings = findingsOf(
            ruleId,
            typeof example === 'string' ? { body: `# Tides\n\n${example}` } : example,
          );
          assert.deepEqual(
            findings.map((finding) => (finding.crashed ? finding.message : finding.severity)),
            severity === 'silent' ? [] : [severity],
          );
        });
      }
    }
  });
}
