import { isEstimated } from '../../../../shared/src/rubrics/advice.js';
import type { RuleFinding } from '../../../../shared/src/rules/run.js';
import { isProblem, type Editor, type Handles } from '../../reports/json.js';
import type { Client } from '../client.js';
import { toLocation } from '../convert/positions.js';
import type { CheckedSkill } from '../state/checked-skill.js';
import { fileFixOf } from './file-fixes.js';
import { fixesOf, fixParams } from './fixes.js';

/** Places and fixes for what a scorecard lists: the errors, the warnings and the losses. */
export function handlesIn(client: Client, checked: CheckedSkill): Editor {
  const handlesOf = (finding: RuleFinding): Handles => {
    const view = checked.view(finding.file);
    const found = { checked, file: finding.file, view };
    const fix = fixesOf(found, finding)[0] ?? fileFixOf(client, found, finding);
    return { location: toLocation(view, finding.at), applyFix: fix && fixParams(view, finding, fix.title) };
  };
  return {
    finding: (finding) => (isProblem(finding) ? handlesOf(finding) : {}),
    reason(entry) {
      const { rule, file, at, kind, points } = entry;
      if (kind === 'none' && points === 0) return {};
      const finding =
        rule &&
        checked.report.findings.find(
          (each) =>
            each.rule === rule &&
            each.file === file &&
            (!at || (each.places ?? [each]).some((place) => place.at.start === at.start)),
        );
      const location = at && toLocation(checked.view(file), at);
      return { ...(finding && handlesOf(finding)), location, estimated: isEstimated(entry) };
    },
  };
}
