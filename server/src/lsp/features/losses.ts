import { maskSecrets } from '../../../../shared/src/measures/secrets.js';
import type { FixParams, LossCard } from '../../../../shared/src/protocol.js';
import { lossesOf, type Loss } from '../../../../shared/src/rubrics/losses.js';
import type { RubricScore } from '../../../../shared/src/rubrics/rubric.js';
import { toLocation } from '../convert/positions.js';
import type { CheckedSkill } from '../state/checked-skill.js';
import { fixesOf, fixParams } from './fixes.js';

/** The lost points with their places and fixes, ranked by what they would win back. */
export function lossCards(checked: CheckedSkill, scored: RubricScore): LossCard[] {
  return lossesOf(scored).map((loss) => ({
    text: maskSecrets(loss.text),
    dimension: loss.dimension.name,
    points: loss.points,
    gain: loss.gain,
    rule: loss.rule?.id,
    location: loss.at && toLocation(checked.view(loss.file), loss.at),
    fix: fixFor(loss, checked),
  }));
}

function fixFor({ rule, file, at }: Loss, checked: CheckedSkill): FixParams | undefined {
  const finding = checked.report.findings.find(
    (each) => each.rule === rule && each.file === file && (!at || each.at.start === at.start),
  );
  if (!finding) return undefined;
  const view = checked.view(file);
  const [fix] = fixesOf({ checked, file, view }, finding);
  return fix && fixParams(view, finding, fix.title);
}
