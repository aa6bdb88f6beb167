// What the editor shows of a model's judgment, beyond its scores and diagnostics.
import { placeOf, remarksOf } from '../../../../shared/src/judge/apply.js';
import type { Citation } from '../../../../shared/src/judge/judgment.js';
import { editFor } from '../../../../shared/src/judge/rewrites.js';
import { COMMANDS, type Location } from '../../../../shared/src/protocol.js';
import { touches } from '../../../../shared/src/text/span.js';
import type { JudgmentResult } from '../../reports/json.js';
import { judgmentResult } from '../../reports/judgment.js';
import { safeData } from '../../reports/safe-text.js';
import { toLocation } from '../convert/positions.js';
import type { CheckedSkill } from '../state/checked-skill.js';
import { judgmentTitle, plain } from '../summaries.js';
import type { Offer, Selection } from './offer.js';

export function judgmentIn(checked: CheckedSkill): JudgmentResult | undefined {
  const { judgment, judgments, report } = checked;
  if (!judgment) return undefined;
  const locationOf = (citation: Citation): Location | undefined => {
    const place = placeOf(citation, report.skill);
    return place && toLocation(checked.view(place.file), place.at);
  };
  const result = judgmentResult([judgment], report.skill, 'SKILL.md');
  return {
    ...result,
    title: judgmentTitle(judgment),
    answers: result.answers.map((answer) => ({ ...answer, location: locationOf(answer) })),
    remarks: remarksOf(judgments).map((remark) => ({
      ...safeData({ reason: remark.message, quote: remark.quote, file: remark.file }),
      location: locationOf(remark),
      applyRewrite: editFor(remark, report) && { uri: checked.uriOf(undefined), quote: remark.quote },
    })),
  };
}

/** Always a command and never an edit, so that the editor previews it and "fix all" leaves it alone. */
export function rewriteOffers({ checked, file, view, start, end }: Selection): Offer[] {
  if (file !== undefined) return [];
  return remarksOf(checked.judgments).flatMap((remark) => {
    const edit = editFor(remark, checked.report);
    if (!edit || !touches(edit, start, end)) return [];
    const title = `Use the model's rewrite: ${plain(edit.text)}`;
    return { title, command: COMMANDS.applyRewrite, argument: { uri: view.uri, quote: remark.quote } };
  });
}
