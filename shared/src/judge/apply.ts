// Hands judgments to the analysis, at the places where their quotes stand now.
import { reportFrom, type Report } from '../analyze.js';
import type { Estimates } from '../estimates/estimates.js';
import { maskSecrets } from '../measures/risk/secrets.js';
import { RUBRICS } from '../rubrics/index.js';
import type { Judged } from '../rubrics/rubric.js';
import { modelFinding } from '../rules/judgment/model-finding.js';
import type { Finding, Place } from '../rules/rule.js';
import { runRule } from '../rules/run.js';
import { documentIn, firstLineOf, type Skill } from '../skill/skill.js';
import { lineAround } from '../text/span.js';
import type { Citation, HeldJudgment, Remark } from './judgment.js';
import { reportThen, withMarks } from './lasting.js';
import { findExactly } from './quotes.js';

/** Of the start or end of a quote, enough to know it by once the rest has been edited. */
const RECOGNISABLE = 16;
const VERSIONS = new WeakMap<Report, { readonly marks: AppliedJudgment['marks']; readonly versions: Report[] }>();

export type AppliedJudgment = Pick<
  HeldJudgment,
  'rubric' | 'answers' | 'remarks' | 'marks' | 'text' | 'stale' | 'adjusted'
>;

/** The judgment whose marks count, in every rubric, with the text that it was given. */
interface Marking {
  readonly judgment: AppliedJudgment;
  readonly skill: Skill;
}

/** `report` has no judgments in it. A stale one keeps its findings, and its scores only while they are adjusted. */
export function judgedReport(report: Report, judgments: readonly AppliedJudgment[]): Report {
  if (judgments.length === 0) return report;
  const { skill } = report;
  const remarks = remarksOf(judgments).flatMap((remark): Finding[] => {
    const place = isMended(remark, skill) ? undefined : placeOf(remark, skill);
    const message = `${remark.message}${remark.stale ? ' (Stale: judged before the skill was edited.)' : ''}`;
    return place ? [{ ...place, message }] : [];
  });
  const context = { ...report.context, remarks };
  const found = runRule(modelFinding, skill, context);
  const standing = judgments.filter(({ stale, adjusted }) => !stale || adjusted);
  const marking = markingAmong(standing, report);
  return reportFrom({
    skill,
    context,
    findingsOf: (rule) => (rule === modelFinding ? found : report.findingsOf(rule)),
    estimates: markedEstimates(report, marking),
    judged(rubric, id) {
      const judgment = standing.find((each) => each.rubric === rubric);
      return judgment && (judgment.stale ? adjusted(judgment, id, report, marking) : answered(judgment, id, skill));
    },
  });
}

function markingAmong(judgments: readonly AppliedJudgment[], now: Report): Marking | undefined {
  const judgment = judgments.find(({ marks }) => marks?.length);
  const skill = judgment?.stale ? reportThen(judgment, now)?.skill : now.skill;
  return judgment && skill && { judgment, skill };
}

function markedEstimates(report: Report, marking: Marking | undefined): () => Estimates {
  if (!marking) return report.estimates;
  let estimates: Estimates | undefined;
  return () => (estimates ??= withMarks(report.estimates(), marking.judgment, marking.skill));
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

function answered({ rubric, answers }: AppliedJudgment, id: string, skill: Skill): Judged | undefined {
  const answer = answers.find((each) => each.id === id);
  const label = RUBRICS[rubric].dimensions.some((dimension) => dimension.id === id) ? '' : `${id}: `;
  return answer && { score: answer.score, text: label + answer.reason, ...placeOf(answer, skill) };
}

/** A whole dimension as it was judged, also where the model answered for its criteria, with its estimate at that time. */
function adjusted(
  judgment: AppliedJudgment,
  id: string,
  now: Report,
  marking: Marking | undefined,
): Judged | undefined {
  const then = reportThen(judgment, now);
  const versions = then && versionsOf(then, judgment, marking);
  const [judged, estimated] = (versions ?? []).map((report) =>
    report.score(judgment.rubric).dimensions.find(({ dimension }) => dimension.id === id),
  );
  if (judged?.basis !== 'judged' || !estimated) return undefined;
  const ids = [id, ...judged.dimension.criteria.map(({ label }) => label)];
  const [lowest] = judgment.answers.filter((answer) => ids.includes(answer.id)).sort((a, b) => a.score - b.score);
  const reason = lowest && answered(judgment, lowest.id, now.skill);
  return reason && { ...reason, score: judged.uncapped, estimateThen: estimated.uncapped };
}

/** The judged text with the model's scores and without them. The latter has the marks that the present text has. */
function versionsOf(then: Report, judgment: AppliedJudgment, marking: Marking | undefined): readonly Report[] {
  const [known, marks] = [VERSIONS.get(then), marking?.judgment.marks];
  if (known && known.marks === marks) return known.versions;
  const judged = judgedReport(then, [{ ...judgment, stale: false }]);
  const versions = [judged, reportFrom({ ...then, estimates: markedEstimates(then, marking) })];
  VERSIONS.set(then, { marks, versions });
  return versions;
}
