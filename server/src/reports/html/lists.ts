// The lists in a scorecard: findings, lost points and what a model said.
import { locationText, lossesIn, markOf, problemsIn, problemsOf } from '../../../../shared/src/scorecard/labels.js';
import { excerpt } from '../../../../shared/src/text/wording.js';
import {
  isProblem,
  type AnswerResult,
  type DimensionResult,
  type EvidenceResult,
  type Handles,
  type RunResult,
  type SkillResult,
} from '../json.js';
import { placeInSkill, placeOf } from '../phrases.js';
import { bySeverity } from './filters.js';
import { element, type Content, type Markup } from './markup.js';
import { button, jump, prose, section, SEVERITY_TONES, shortList } from './parts.js';

type Placed = Handles & Pick<EvidenceResult, 'file' | 'line'>;

/** The panel is drawn again for every key, and the editor has a list of its own. */
const MOST_IN_PANEL = 50;
const LONGEST_QUOTE = 160;

/** Apart from the lost points, since a fault that stops a skill from loading may cost few of them. */
export function problemsSection(skill: SkillResult): Content {
  const problems = skill.findings.filter(isProblem).sort(bySeverity);
  const items = problems.slice(0, skill.uri ? MOST_IN_PANEL : undefined).map((finding) => {
    const { severity, message, rule } = finding;
    const mark = element(
      `span.points.${SEVERITY_TONES[severity]}`,
      { role: 'img', 'aria-label': severity },
      severity === 'error' ? '✕' : '△',
    );
    return item(mark, message, noteOn(skill, finding, rule), finding);
  });
  return items.length > 0 && section('problems', 'Problems', problemsOf(problemsIn(problems)), shortList(items));
}

/** An editor shows these in the text instead. */
export function otherFindingsSection(skill: SkillResult): Content {
  const others = skill.uri ? [] : skill.findings.filter((finding) => !isProblem(finding)).sort(bySeverity);
  const items = others.map((each) => item(each.severity, each.message, noteOn(skill, each, each.rule)));
  return items.length > 0 && section('findings', 'Other findings', '', shortList(items));
}

/** The findings that belong to no one skill. */
export function outsideSection({ findings }: RunResult): Content {
  const items = findings
    .toSorted(bySeverity)
    .map((each) => item(each.severity, each.message, `${each.rule} · ${placeOf(each)}`));
  return (
    items.length > 0 && section('outside', 'Outside the skills', problemsOf(problemsIn(findings)), shortList(items))
  );
}

/** Without what the problems above it show already. */
export function fixFirstSection(skill: SkillResult): Content {
  const shown = new Set<string | undefined>(skill.findings.filter(isProblem).map(({ rule }) => rule));
  const items = skill.fixFirst
    .filter(({ rule }) => !shown.has(rule))
    .map((loss) => {
      const dimension = skill.scores[skill.rubric].dimensions.find(({ id }) => id === loss.dimension);
      return item(markOf(loss, loss.gain), loss.text, noteOn(skill, loss, dimension?.name), loss);
    });
  return items.length > 0 && section('fix-first', 'Fix first', '', shortList(items));
}

export function lossList(skill: SkillResult, dimension: DimensionResult): Markup {
  const items = lossesIn(dimension).map((loss) =>
    item(markOf(loss, loss.points), loss.text, noteOn(skill, loss), loss),
  );
  if (items.length > 0) return element('ul', {}, items);
  return element('p.note', {}, dimension.score === null ? 'Nothing here applies to this skill.' : 'No points lost.');
}

export function judgmentSection(skill: SkillResult): Content {
  if (!skill.judgment) return undefined;
  const { model, status, remarks, rewrites, answers } = skill.judgment;
  const cited = (mark: string, said: Placed & Pick<AnswerResult, 'reason' | 'quote'>, source?: string): Markup => {
    const quote = element('q', {}, excerpt(said.quote || (said.file ?? ''), LONGEST_QUOTE));
    const gone = !said.location && !said.line && 'no longer in the skill';
    return item(mark, said.reason, [quote, ' · ', noteOn(skill, said, source, gone)], said);
  };
  const answerItem = (answer: AnswerResult): Markup => {
    const {
      name = answer.id,
      score,
      max = 1,
    } = skill.scores[answer.rubric].dimensions.find(({ id }) => id === answer.id) ?? {};
    const cap = status !== 'stale' && (score ?? answer.score) < answer.score ? `, capped at ${score}` : '';
    return cited(
      `${answer.score}/${max}`,
      answer,
      `${answer.rubric === skill.rubric ? '' : `${answer.rubric}: `}${name}${cap}`,
    );
  };
  // An editor previews a rewrite itself.
  const faults =
    remarks?.map((remark) => cited('Fault', remark)) ??
    rewrites.map(({ reason, before, after, line }) =>
      item('Rewrite', reason, [
        element('del', {}, before),
        ' ',
        element('q', {}, after),
        ' · ',
        noteOn(skill, { line }),
      ]),
    );
  const items = [...faults, ...answers.map(answerItem)];
  const note = `by ${model}${status === 'stale' ? ', before your edits' : ''}`;
  return items.length > 0 && section('judgment', 'Judgment', note, shortList(items, Math.max(3, faults.length)));
}

function noteOn(skill: SkillResult, placed: Placed, ...before: (string | false | undefined)[]): string {
  const place = placed.location ? locationText(placed.location) : placeInSkill(skill, placed);
  return [...before, place].filter(Boolean).join(' · ');
}

function item(mark: string | Markup, text: string, note: Content, handles: Handles = {}): Markup {
  const { location, applyFix: fix, applyRewrite: rewrite } = handles;
  const advice = element('span.advice', {}, prose(text), element('span.note', {}, note));
  return element(
    'li.loss',
    {},
    jump('reason', location, typeof mark === 'string' ? element('span.points', {}, mark) : mark, advice),
    fix && button('fix', fix.title, { type: 'fix', fix }, 'Fix'),
    rewrite && button('fix', "Preview the model's rewrite", { type: 'rewrite', rewrite }, 'Rewrite…'),
  );
}
