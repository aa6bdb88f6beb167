import path from 'node:path';
import { RUBRIC_IDS, type RubricId } from '../../../../shared/src/ids.js';
import { markOf } from '../../../../shared/src/scorecard/labels.js';
import { round, sum } from '../../../../shared/src/text/numbers.js';
import { grouped } from '../../../../shared/src/text/wording.js';
import { countOf, isProblem, type RunResult, type SkillResult } from '../json.js';
import { RUBRIC_REPORTS } from '../rubrics/index.js';
import { listedFindings, type View } from '../view.js';
import { loadsIn, outcomeOf, scoreText, tallyOf, withPlace, worstFirst } from '../phrases.js';
import { hostLines } from './hosts.js';
import { bar, fits, paint, paragraph, SEVERITY_TONES, table, type Cell } from './style.js';
import { changeCell, removedLines, shownRubrics, totalLines } from './totals.js';
import { listLines, repeatsAmong } from './findings.js';

const MOST_SCORECARDS = 5;
const MOST_PROBLEMS = 5;
const [LONG_BAR, SHORT_BAR] = [20, 10];

/** A scorecard for each of a few skills; for more, a ranking. */
export function* scoreLines(run: RunResult, view: View): Iterable<string> {
  const { skills } = run;
  const isRanked = skills.length > 0 && (view.quiet || (skills.length > MOST_SCORECARDS && !view.verbose));
  if (isRanked) yield* [...rankingLines(skills, view), ''];
  else for (const skill of skills) yield* scorecardLines(skill, view);
  const others = view.quiet ? [] : run.findings.filter(isProblem);
  if (others.length > 0)
    yield* [
      paint(view, ['Outside the skills', 'bold']),
      ...listLines(others, repeatsAmong(others, view), false, view),
      '',
    ];
  yield* removedLines(run, view);
  if (skills.length === 0) {
    yield paint(view, outcomeOf(run));
    return;
  }
  const tips = `~ marks an estimate, which cannot tell true from false. ${isRanked ? 'Name a skill for its scorecard.' : '--format markdown gives the full report.'}`;
  if (!view.quiet) yield* paragraph(view, [], tips, 'dim');
  yield* paragraph(view, [], `${passingOf(skills)}; ${tallyOf(run)}.`, 'bold');
}

function* scorecardLines(skill: SkillResult, view: View): Iterable<string> {
  yield paint(view, [skill.name ?? skill.path, 'bold'], [skill.name === null ? '' : `  ${skill.path}`, 'dim']);
  yield* [...totalLines(skill, view, LONG_BAR), ''];
  const rubrics = shownRubrics(skill, view);
  for (const rubric of rubrics) {
    if (rubrics.length > 1) yield paint(view, [`  ${rubric}`, 'bold']);
    const rows = skill.scores[rubric].dimensions.map((each): Cell[] => [
      `  ${each.name}`,
      bar(each, LONG_BAR),
      scoreText(each),
    ]);
    const note = RUBRIC_REPORTS[rubric].note?.(skill);
    yield* [...table(view, 'llr', rows), ...(note ? paragraph(view, ['    '], note, 'dim') : []), ''];
  }
  yield* problemLines(skill, view);
  yield* fixFirstLines(skill, view);
  yield* [...hostLines(skill, view), ''];
  const { listing, body, bundle } = skill.tokens;
  const tokens = `${grouped(listing)} in every session, ${grouped(body)} when invoked, ${grouped(bundle)} in bundled files`;
  yield* [...paragraph(view, [['  Tokens  ', 'bold']], tokens), ''];
}

function* problemLines(skill: SkillResult, view: View): Iterable<string> {
  const problems = listedFindings(skill, view).filter(isProblem);
  if (problems.length === 0) return;
  yield paint(view, ['  Problems', 'bold']);
  for (const problem of problems.slice(0, MOST_PROBLEMS))
    yield* paragraph(
      view,
      ['    ', [problem.severity.padEnd(9), SEVERITY_TONES[problem.severity]]],
      withPlace({ ...problem, text: problem.message }, skill),
    );
  if (problems.length > MOST_PROBLEMS)
    yield paint(view, [`    and ${problems.length - MOST_PROBLEMS} more: skillgauge check lists them`, 'dim']);
  yield '';
}

function* fixFirstLines(skill: SkillResult, view: View): Iterable<string> {
  if (skill.fixFirst.length === 0) return;
  yield paint(view, ['  What to fix first', 'bold']);
  for (const loss of skill.fixFirst)
    yield* paragraph(view, ['    ', [markOf(loss, loss.gain).padEnd(13), 'green']], withPlace(loss, skill));
  yield '';
}

/** A terminal too narrow for the whole table gets it without bars, file names and counts that are all zero. */
function rankingLines(skills: readonly SkillResult[], view: View): string[] {
  const whole = rankingTable(skills, view, false);
  return whole.every((line) => fits(view, line)) ? whole : rankingTable(skills, view, true);
}

function rankingTable(skills: readonly SkillResult[], view: View, isNarrow: boolean): string[] {
  const isAll = view.rubric === 'all';
  const total = (skill: SkillResult, rubric: RubricId): Cell => [
    scoreText(skill.scores[rubric]),
    skill.scores[rubric].passed ? 'green' : 'red',
  ];
  const count = (skill: SkillResult, severity: 'error' | 'warning'): Cell => [
    String(countOf([skill], severity) || ''),
    SEVERITY_TONES[severity],
  ];
  const rows = worstFirst(skills).map((skill): Cell[] => [
    ...(isAll
      ? RUBRIC_IDS.map((id) => total(skill, id))
      : [
          isNarrow ? '' : bar(skill.scores[skill.rubric], SHORT_BAR),
          total(skill, skill.rubric),
          skill.scores[skill.rubric].verdict,
        ]),
    changeCell(skill, skill.rubric),
    count(skill, 'error'),
    count(skill, 'warning'),
    loadsIn(skill),
    isNarrow ? path.posix.dirname(skill.path) : skill.path,
  ]);
  const title = (severity: 'error' | 'warning'): string =>
    isNarrow && countOf(skills, severity) === 0 ? '' : `${severity}s`;
  const header = [...(isAll ? RUBRIC_IDS : ['', 'score', '']), '', title('error'), title('warning'), 'hosts', 'skill'];
  return table(view, `${isAll ? 'r'.repeat(RUBRIC_IDS.length) : 'lrl'}lrrll`, [
    header.map((text): Cell => [text, 'dim']),
    ...rows,
  ]);
}

/** "2 of 3 pass judge, with a mean of 81.5". Skills led by different rubrics have no common scale. */
function passingOf(skills: readonly SkillResult[]): string {
  const scores = skills.map((skill) => skill.scores[skill.rubric]);
  const [rubric, another] = new Set(skills.map((skill) => skill.rubric));
  if (skills.length === 1) return `${scores[0]?.passed ? 'Passes' : 'Does not pass'} ${rubric}`;
  const passing = `${grouped(scores.filter(({ passed }) => passed).length)} of ${grouped(skills.length)} pass`;
  if (another) return `${passing} their leading rubrics`;
  return `${passing} ${rubric}, with a mean of ${round(sum(scores, ({ score }) => score) / scores.length, 1)}`;
}
