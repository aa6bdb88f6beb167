// What the editor shows of a model's judgment, beyond its scores and diagnostics.
import { placeOf, remarksOf } from '../../../../shared/src/judge/apply.js';
import type { Citation } from '../../../../shared/src/judge/judgment.js';
import { editFor } from '../../../../shared/src/judge/rewrites.js';
import { COMMANDS, type CitedCard, type JudgmentCard } from '../../../../shared/src/protocol.js';
import { touches } from '../../../../shared/src/text/span.js';
import { toLocation } from '../convert/positions.js';
import type { CheckedSkill } from '../state/checked-skill.js';
import { judgmentTitle, plain } from '../summaries.js';
import type { Offer, Selection } from './offer.js';

const LONGEST_QUOTE = 160;

export function judgmentCard(checked: CheckedSkill): JudgmentCard | undefined {
  const { judgment, judgments, report } = checked;
  if (!judgment) return undefined;
  const { model, stale, total, answers } = judgment;
  const scored = report.score();
  const cited = (text: string, citation: Citation): CitedCard => {
    const place = placeOf(citation, report.skill);
    const quote = plain(citation.quote || (citation.file ?? ''), LONGEST_QUOTE);
    return { text, quote, location: place && toLocation(checked.view(place.file), place.at) };
  };
  return {
    model,
    stale,
    summary: judgmentTitle(judgment),
    label: `${(stale ? total : scored).score}/${total.max}`,
    answers: answers.map((answer) => {
      const { dimension, score, max = 1 } = scored.dimensions.find((each) => each.dimension.id === answer.id) ?? {};
      const cap = !stale && (score ?? answer.score) < answer.score ? `, capped at ${score}` : '';
      const name = (dimension?.name ?? answer.id) + cap;
      return { ...cited(answer.reason, answer), name, label: `${answer.score}/${max}` };
    }),
    findings: remarksOf(judgments).map((remark) => ({
      ...cited(remark.message, remark),
      rewrite: editFor(remark, report) && { uri: checked.uriOf(undefined), quote: remark.quote },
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
