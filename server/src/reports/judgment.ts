import { placeOf, remarksOf } from '../../../shared/src/judge/apply.js';
import type { Citation, HeldJudgment } from '../../../shared/src/judge/judgment.js';
import { positionAt } from '../../../shared/src/skill/document.js';
import { documentIn, type Skill } from '../../../shared/src/skill/skill.js';
import { besideSkill, type JudgmentResult } from './json.js';
import { safeData } from './safe-text.js';

/** The report's account of some judgments by one model. Their scores and findings are in the analysis. */
export function judgmentResult(judgments: readonly HeldJudgment[], skill: Skill, shownPath: string): JudgmentResult {
  const lineOf = (citation: Citation): number | undefined => {
    const place = placeOf(citation, skill);
    return place && positionAt(documentIn(skill, place.file), place.at.start).line + 1;
  };
  const stale = judgments.find((judgment) => judgment.stale);
  return safeData({
    status: stale ? 'stale' : 'complete',
    reason:
      stale &&
      `The skill has changed since ${stale.model} gave it ${stale.total.score}/${stale.total.max}.${stale.adjusted ? ' Scores marked ≈ are its own, adjusted for the edits.' : ''}`,
    model: judgments[0]?.model ?? '',
    answers: judgments.flatMap(({ rubric, answers }) =>
      answers.map(({ id, score, reason, quote, file }) => {
        return {
          rubric,
          id,
          score,
          reason,
          quote,
          file: file && besideSkill(shownPath, file),
          line: lineOf({ file, quote }),
        };
      }),
    ),
    rewrites: remarksOf(judgments).flatMap(({ message, quote, rewrite }) =>
      rewrite ? { reason: message, line: lineOf({ quote }), before: quote, after: rewrite } : [],
    ),
    description: judgments.find(({ description }) => description)?.description,
  });
}
