import type { Report } from '../../../../shared/src/analyze.js';
import { hostLabel } from '../../../../shared/src/hosts/index.js';
import { RUBRIC_IDS, type RubricId } from '../../../../shared/src/ids.js';
import { maskSecrets } from '../../../../shared/src/measures/risk/secrets.js';
import { fileTokensOf } from '../../../../shared/src/measures/size.js';
import type { HostCard, RubricCard, Scorecard, TokenCard } from '../../../../shared/src/protocol.js';
import { lossesOf } from '../../../../shared/src/rubrics/losses.js';
import { round } from '../../../../shared/src/text/numbers.js';
import { scoreText } from '../../reports/wording.js';
import { FILE_START, toLocation } from '../convert/positions.js';
import type { Session } from '../session.js';
import type { CheckedSkill } from '../state/checked-skill.js';
import { reportIn, type LastCommit } from '../state/last-commit.js';
import { entryOf, hostSummaryOf, plain, totalOf } from '../summaries.js';
import { judgmentCard } from './judgment.js';
import { findingCards, lossCards } from './losses.js';

export async function scorecard(
  { workspace }: Session,
  lastCommit: LastCommit,
  uri: string,
): Promise<Scorecard | null> {
  const path = workspace.skillAround(uri)?.path;
  const committed = path === undefined ? undefined : await lastCommit.skill(path);
  // Asked for again, since the text may have changed while git ran.
  const checked = workspace.skillAround(uri);
  if (!checked) return null;
  const { report } = checked;
  const before = committed && reportIn(report.context, committed);
  const leading = report.context.settings.rubric;
  return {
    ...entryOf(checked),
    version: checked.view().version,
    rubrics: [...new Set([leading, ...RUBRIC_IDS])].map((id) => rubricCard(checked, id, before)),
    findings: findingCards(checked),
    fixFirst: lossCards(checked, report.advice()),
    hosts: hostCards(report),
    hostSummary: hostSummaryOf(report),
    tokens: tokenCard(checked),
    judgment: judgmentCard(checked),
  };
}

export function hostCards({ hosts, context }: Report): HostCard[] {
  const masked = (text: string | undefined): string | undefined => text && maskSecrets(text);
  return hosts.map(({ host, outcome, reason, name, description }) => ({
    id: host,
    label: hostLabel(host),
    target: context.targets.includes(host),
    outcome,
    reason: masked(reason),
    name: masked(name),
    description: masked(description),
  }));
}

function rubricCard(checked: CheckedSkill, id: RubricId, before: Report | undefined): RubricCard {
  const scored = checked.report.score(id);
  // The committed text is only estimated, and the gap between an estimate and a judgment is no change.
  const earlier =
    scored.adjusted || scored.dimensions.some(({ basis }) => basis === 'judged') ? undefined : before?.score(id);
  const dimensions = scored.dimensions.map((each, i) => {
    const { dimension, score, max, basis } = each;
    const change = changeOf(score, earlier?.dimensions[i]?.score);
    const losses = lossCards(checked, lossesOf({ ...scored, dimensions: [each] }));
    return { id: dimension.id, name: dimension.name, score, max, basis, label: scoreText(each), change, losses };
  });
  return {
    ...totalOf(scored),
    origin: scored.rubric.origin,
    change: changeOf(scored.score, earlier?.score),
    dimensions,
  };
}

function changeOf(now: number | null, before: number | null | undefined): number | undefined {
  return now === null || typeof before !== 'number' ? undefined : round(now - before, 2);
}

function tokenCard(checked: CheckedSkill): TokenCard {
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
  return { ...tokens, sections, files: files.sort((a, b) => b.tokens - a.tokens) };
}
