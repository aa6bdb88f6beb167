import { maskSecrets } from '../../../../shared/src/measures/risk/secrets.js';
import type { FindingCard, FixParams, LossCard } from '../../../../shared/src/protocol.js';
import { isEstimated, type Advice } from '../../../../shared/src/rubrics/advice.js';
import type { Loss } from '../../../../shared/src/rubrics/losses.js';
import type { RuleFinding } from '../../../../shared/src/rules/run.js';
import { toLocation } from '../convert/positions.js';
import type { CheckedSkill } from '../state/checked-skill.js';
import { fixesOf, fixParams } from './fixes.js';

const MOST_FINDINGS = 50;

/** With their places and fixes. */
export function lossCards(checked: CheckedSkill, losses: readonly (Loss | Advice)[]): LossCard[] {
  return losses.map((loss) => ({
    text: maskSecrets(loss.text),
    kind: loss.kind,
    estimated: isEstimated(loss),
    dimension: loss.dimension?.name,
    points: loss.points,
    gain: loss.gain,
    rule: loss.rule?.id,
    location: loss.at && toLocation(checked.view(loss.file), loss.at),
    fix: fixFor(loss, checked),
  }));
}

/** The errors, then the warnings: a fault that makes a host drop the skill may cost few points. */
export function findingCards(checked: CheckedSkill): FindingCard[] {
  return (['error', 'warning'] as const)
    .flatMap((severity) => checked.report.findings.filter((finding) => finding.severity === severity))
    .slice(0, MOST_FINDINGS)
    .map((finding) => ({
      severity: finding.severity,
      text: finding.message,
      rule: finding.rule.id,
      location: toLocation(checked.view(finding.file), finding.at),
      fix: firstFixOf(finding, checked),
    }));
}

function fixFor({ rule, file, at }: Loss | Advice, checked: CheckedSkill): FixParams | undefined {
  const finding = checked.report.findings.find(
    (each) => each.rule === rule && each.file === file && (!at || each.at.start === at.start),
  );
  return finding && firstFixOf(finding, checked);
}

function firstFixOf(finding: RuleFinding, checked: CheckedSkill): FixParams | undefined {
  const view = checked.view(finding.file);
  const [fix] = fixesOf({ checked, file: finding.file, view }, finding);
  return fix && fixParams(view, finding, fix.title);
}
