import { RUBRIC_IDS } from '../../../../shared/src/ids.js';
import { fileTokensOf } from '../../../../shared/src/measures/size.js';
import { NOTIFICATIONS, type Scorecard } from '../../../../shared/src/protocol.js';
import type { RubricScore } from '../../../../shared/src/rubrics/rubric.js';
import { round } from '../../../../shared/src/text/numbers.js';
import { scorecard as scorecardMarkup } from '../../reports/html/scorecard.js';
import { skillResult, type ScoreResult, type TokenResult } from '../../reports/json.js';
import { FILE_START, toLocation } from '../convert/positions.js';
import type { Session } from '../session.js';
import type { CheckedSkill } from '../state/checked-skill.js';
import { reportIn, type LastCommit } from '../state/last-commit.js';
import { entryOf, plain } from '../summaries.js';
import { capabilitiesIn } from './capabilities.js';
import { judgmentIn } from './judgment.js';
import { handlesIn } from './losses.js';
import { testedBy, testResultsOf } from './triggers.js';
import { testsSection } from '../../reports/html/tests.js';
import { ownOffer } from '../state/triggers.js';

export async function scorecard(
  { workspace, connection, client }: Session,
  lastCommit: LastCommit,
  uri: string,
): Promise<Scorecard | null> {
  const skillInView = (): CheckedSkill | undefined => testedBy(workspace, uri)?.checked ?? workspace.skillAround(uri);
  const path = skillInView()?.path;
  const askAgain = (): void => {
    if (client.rich) void connection.sendNotification(NOTIFICATIONS.skillsChanged);
  };
  const committed = path === undefined ? undefined : await lastCommit.skill(path, askAgain);
  // Asked for again, since the text may have changed while git ran.
  const checked = skillInView();
  if (!checked) return null;
  const { report } = checked;
  const before = committed && reportIn(report.context, committed);
  const entry = entryOf(checked);
  const found = skillResult(report, 'SKILL.md', handlesIn(client, checked));
  const scores = { ...found.scores };
  if (before) for (const id of RUBRIC_IDS) Object.assign(scores, { [id]: withChanges(scores[id], before.score(id)) });
  const result = {
    ...found,
    ...capabilitiesIn(checked),
    uri: entry.uri,
    name: entry.name,
    scores,
    tokens: tokensIn(checked),
    judgment: judgmentIn(checked),
  };
  const suites = workspace.triggers.suitesOf(checked);
  const entrant = suites.length > 0 ? workspace.triggers.entrantIfRead(checked) : undefined;
  const tests = entrant ? testResultsOf(workspace, checked, entrant) : suites.length > 0 ? undefined : [];
  const isTestable = checked.path !== undefined && (suites.length > 0 || ownOffer(checked).status === 'listed');
  const html = scorecardMarkup(result, isTestable && testsSection(entry.uri, tests, suites)).source;
  return { ...entry, version: checked.view().version, result, tests, html };
}

function withChanges(now: ScoreResult, before: RubricScore): ScoreResult {
  // The committed text is only estimated, and the gap between an estimate and a judgment is no change.
  if (now.adjusted || now.dimensions.some(({ basis }) => basis === 'judged')) return now;
  const dimensions = now.dimensions.map((each, i) => ({
    ...each,
    change: changeOf(each.score, before.dimensions[i]?.score),
  }));
  return { ...now, change: changeOf(now.score, before.score), dimensions };
}

function changeOf(now: number | null, before: number | null | undefined): number | undefined {
  return now === null || typeof before !== 'number' ? undefined : round(now - before, 2);
}

function tokensIn(checked: CheckedSkill): TokenResult {
  const { skill, tokens } = checked.report;
  const view = checked.view();
  const sections = checked.report.estimates().chapters.map(({ chapter: { section, start }, tokens, mark }) => ({
    label: section.heading ? plain(section.heading.title) : 'Before the first heading',
    tokens,
    mark,
    location: toLocation(view, { start, end: start }),
  }));
  const files = [...(skill.bundle?.files.values() ?? [])]
    .filter((file) => fileTokensOf(file) > 0)
    .map((file) => ({
      label: file.path,
      tokens: fileTokensOf(file),
      location: { uri: checked.uriOf(file.path), range: FILE_START },
    }));
  return { ...tokens, sections, files };
}
