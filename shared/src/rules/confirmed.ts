// One defect has one finding, also where one rule knows for a fact what another can only suspect.
import { groupBy } from '../text/groups.js';
import { overlaps } from '../text/span.js';
import type { RuleFinding } from './run.js';

/** The other rule's finding is the one that stays, since comments and baselines may know it. */
export function withConfirmed(findings: readonly RuleFinding[]): readonly RuleFinding[] {
  const proofs = findings.filter(({ rule }) => rule.confirms);
  if (proofs.length === 0) return findings;
  const [byFile, used] = [groupBy(proofs, ({ file }) => file), new Set<RuleFinding>()];
  const confirmed = findings.map((finding) => {
    const { rule, file, at, severity, message, knownAs = message } = finding;
    const own = byFile.get(file)?.filter((each) => overlaps(each.at, at) && each.rule.confirms?.includes(rule.id));
    for (const each of own ?? []) used.add(each);
    const proof = own?.find((each) => each.severity === 'warning');
    if (!proof || severity === 'error' || severity === 'warning') return finding;
    return {
      ...finding,
      severity: proof.severity,
      message: proof.message,
      advice: proof.advice,
      fixes: proof.fixes,
      knownAs,
    };
  });
  return confirmed.filter((finding) => !used.has(finding));
}
