import type { Report } from '../../../shared/src/analyze.js';
import { RUBRIC_IDS, type Remedy, type RubricId } from '../../../shared/src/ids.js';
import { readReply, type Reading } from '../../../shared/src/judge/answer.js';
import { judgedReport } from '../../../shared/src/judge/apply.js';
import type { Judgment, Opinion } from '../../../shared/src/judge/judgment.js';
import { materialOf, tokensIn, whyUnfit } from '../../../shared/src/judge/material.js';
import { promptAgain, promptFor, type Prompt } from '../../../shared/src/judge/prompt.js';
import { questionsOf, sectionsToMark } from '../../../shared/src/judge/questions.js';
import { maskSecrets } from '../../../shared/src/measures/risk/secrets.js';
import { sum } from '../../../shared/src/text/numbers.js';
import { excerpt } from '../../../shared/src/text/wording.js';
import { contentOf } from './content.js';
import { ModelFailure, type Model } from './model.js';
import type { JudgmentStore } from './store.js';

export interface Judging {
  readonly model: Model;
  /** Absent when judgments are neither read nor kept. */
  readonly store: JudgmentStore | undefined;
  /** Every rubric, rather than the leading one. */
  readonly all: boolean;
  readonly signal?: AbortSignal;
}

export interface JudgingResult {
  /** The leading rubric's first. */
  readonly judgments: readonly Judgment[];
  /** Why some are missing. */
  readonly failure?: string;
  readonly remedy?: Remedy;
}

interface Request {
  readonly prompt: Prompt;
  readonly read: (reply: string) => Reading;
}

/** `report` is an analysis without judgments. Each is stored as it arrives, and the first failure ends the skill. */
export async function judgeSkill(report: Report, judging: Judging): Promise<JudgingResult> {
  const judgments: Judgment[] = [];
  try {
    for (const rubric of rubricsToJudge(report, judging)) {
      const judgment = storedFor(report, rubric, judging) ?? (await judgeRubric(report, rubric, judging));
      judging.store?.markAsked(judgment, judging.model, report.skill.source.path);
      judgments.push(judgment);
    }
    return { judgments };
  } catch (error) {
    if (error instanceof ModelFailure) return { judgments, failure: error.message, remedy: error.remedy };
    throw error;
  }
}

/** What judging the skill would send; 0 when all is stored already. */
export function tokensToSend(report: Report, judging: Judging): number {
  if (whyUnfit(report.skill)) return 0;
  const unjudged = rubricsToJudge(report, judging).filter((rubric) => !storedFor(report, rubric, judging));
  const prompts = unjudged.map((rubric) => requestFor(report, rubric).prompt);
  return sum(prompts, ({ system, user }) => tokensIn(system) + tokensIn(user));
}

export function rubricsToJudge(report: Report, { all }: Judging): RubricId[] {
  const rubrics = new Set([report.context.settings.rubric, ...(all ? RUBRIC_IDS : [])]);
  return [...rubrics].filter((rubric) => questionsOf(report, rubric).length > 0);
}

function storedFor({ skill }: Report, rubric: RubricId, { store, model }: Judging): Judgment | undefined {
  return store?.find(contentOf(skill), rubric, model);
}

async function judgeRubric(report: Report, rubric: RubricId, judging: Judging): Promise<Judgment> {
  const { skill } = report;
  const unfit = whyUnfit(skill);
  if (unfit) throw new ModelFailure(unfit);
  const { model, store } = judging;
  const opinion = await opinionOn(requestFor(report, rubric), judging);
  const { score, max, verdict } = judgedReport(report, [{ ...opinion, rubric, stale: false }]).score(rubric);
  const judgment = {
    rubric,
    model: model.name,
    content: contentOf(skill),
    total: { score, max, verdict },
    ...opinion,
    text: maskSecrets(skill.text),
  };
  store?.save(judgment, model);
  return judgment;
}

function requestFor(report: Report, rubric: RubricId): Request {
  const [questions, material] = [questionsOf(report, rubric), materialOf(report.skill)];
  const lines = sectionsToMark(report, rubric);
  return {
    // No text holds its own digest, so that is a boundary which the skill cannot forge.
    prompt: promptFor(report, questions, lines, material, contentOf(report.skill)),
    read: (reply) => readReply(reply, report, questions, material, lines),
  };
}

/** A faulty answer is asked for once more. After that, only a fault in its scores rejects it. */
async function opinionOn({ prompt, read }: Request, { model, signal }: Judging): Promise<Opinion> {
  const ask = async (asked: Prompt): Promise<Reading> => {
    const { text, ending } = await model.ask(asked, signal);
    if (ending === 'refused')
      throw new ModelFailure(`The model refused to answer. ${excerpt(maskSecrets(text), 200)}`.trim(), 'model');
    if (ending === 'truncated')
      throw new ModelFailure('The reply was cut off, at its length limit or at the end of the context.', 'model');
    return read(text);
  };
  const first = await ask(prompt);
  if (first.opinion && first.faults.length === 0) return first.opinion;
  const second = await ask(promptAgain(prompt, first.faults));
  const opinion = second.opinion ?? first.opinion;
  if (!opinion) throw new ModelFailure(`The model's answer was rejected twice. ${second.faults.join(' ')}`, 'model');
  return opinion;
}
