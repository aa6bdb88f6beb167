// Hands judgments to the analysis, at the places where their quotes stand now.
import { analyze, type Report, type Surroundings } from '../analyze.js';
import { maskSecrets } from '../measures/risk/secrets.js';
import { RUBRICS } from '../rubrics/index.js';
import type { Judged } from '../rubrics/rubric.js';
import type { Finding, Place } from '../rules/rule.js';
import { documentIn, firstLineOf, type Skill } from '../skill/skill.js';
import { lineAround } from '../text/span.js';
import type { Answer, Citation, HeldJudgment, Remark } from './judgment.js';
import { findExactly } from './quotes.js';

/** Of the start or end of a quote, enough to know it by once the rest has been edited. */
const RECOGNISABLE = 16;

export type AppliedJudgment = Pick<HeldJudgment, 'rubric' | 'answers' | 'remarks' | 'stale'>;

/** A stale judgment keeps its findings. Its scores were given to other text, so the estimates stand in for them. */
export function surroundingsFrom(
  judgments: readonly AppliedJudgment[],
  skill: Skill,
): Pick<Surroundings, 'judged' | 'remarks'> {
  if (judgments.length === 0) return {};
  const judged: Surroundings['judged'] = (rubric, id) => {
    const judgment = judgments.find((each) => each.rubric === rubric && !each.stale);
    const answer = judgment?.answers.find((each) => each.id === id);
    const isDimension = RUBRICS[rubric].dimensions.some((dimension) => dimension.id === id);
    return answer && judgedFrom(answer, isDimension ? '' : `${id}: `, skill);
  };
  const remarks = remarksOf(judgments).flatMap((remark): Finding[] => {
    const place = isMended(remark, skill) ? undefined : placeOf(remark, skill);
    const message = `${remark.message}${remark.stale ? ' (Stale: judged before the skill was edited.)' : ''}`;
    return place ? [{ ...place, message }] : [];
  });
  return { judged, remarks };
}

/** The same analysis with judgments in it. */
export function judgedReport({ skill, context }: Report, judgments: readonly AppliedJudgment[]): Report {
  const { library, machine, settings } = context;
  return analyze(skill, { library, machine, ...surroundingsFrom(judgments, skill) }, settings);
}

/** Several rubrics often remark on one passage. The first to do so stands for them all. */
export function remarksOf(judgments: readonly AppliedJudgment[]): (Remark & { readonly stale: boolean })[] {
  const all = judgments.flatMap(({ remarks, stale }) => remarks.map((remark) => ({ ...remark, stale })));
  return all.filter(({ file, quote }, i) => all.findIndex((each) => each.file === file && each.quote === quote) === i);
}

/** Where a quote stands, or else the line that still has one end of it. Nothing once it is gone. */
export function placeOf({ file, quote }: Citation, skill: Skill): Place | undefined {
  if (file !== undefined && !skill.bundle?.files.has(file)) return undefined;
  const document = documentIn(skill, file);
  if (quote === '') return { file, at: firstLineOf(document) };
  const text = quote.includes('***') ? maskSecrets(document.text) : document.text;
  const whole = findExactly(text, quote);
  if (whole) return { file, at: whole };
  const part = findExactly(text, quote.slice(0, RECOGNISABLE)) ?? findExactly(text, quote.slice(-RECOGNISABLE));
  return part && { file, at: lineAround(text, part.start) };
}

function isMended({ rewrite, quote }: Remark, { text }: Skill): boolean {
  return rewrite !== undefined && text.includes(rewrite) && (!text.includes(quote) || rewrite.includes(quote));
}

function judgedFrom(answer: Answer, label: string, skill: Skill): Judged {
  return { score: answer.score, text: label + answer.reason, ...placeOf(answer, skill) };
}
