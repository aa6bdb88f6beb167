import { hostLabel } from '../../../../shared/src/hosts/index.js';
import { HOST_IDS, RUBRIC_IDS, type HostId, type Outcome, type RubricId } from '../../../../shared/src/ids.js';
import { grouped } from '../../../../shared/src/text/wording.js';
import type { DimensionResult, EvidenceResult, SkillResult } from '../json.js';
import { adviceMark, judgmentSummary, nameOf, placeInSkill, scoreText } from '../wording.js';
import { bySeverity } from './filters.js';
import { html, type Content, type Markup } from './markup.js';
import { bar, changeOf, measured, prose, SEVERITY_TONES, toneOf, verdictChip, type Tone } from './parts.js';

const OUTCOME_TONES: Readonly<Record<Outcome, Tone>> = {
  intact: 'good',
  altered: 'fair',
  hidden: 'fair',
  dropped: 'poor',
  unknown: 'plain',
};

export function scorecard(skill: SkillResult): Markup {
  const { path, rubric, scores, tokens } = skill;
  const leading = scores[rubric];
  const otherRubrics = RUBRIC_IDS.filter((id) => id !== rubric).map((id) => rubricGroup(skill, id));
  const fixFirst = skill.fixFirst.map((loss) => lossItem(skill, adviceMark(loss), loss));
  const costs = `${grouped(tokens.listing)} in every session, ${grouped(tokens.body)} when invoked, ${grouped(tokens.bundle)} on demand.`;
  return html`<article>
    <h1>${nameOf(skill)}</h1>
    <small>${path}</small>
    <p class="total">
      <strong>${scoreText(leading)}</strong>${verdictChip(leading)}${changeOf(skill)}<small
        >${rubric} rubric${leading.range && `; a model would likely give ${leading.range.join(' to ')}`}</small
      >
    </p>
    ${skill.judgment && html`<p><small>${judgmentSummary(skill.judgment)}</small></p>`}
    ${leading.dimensions.map((dimension) => dimensionGroup(skill, dimension))} ${section('Fix first', fixFirst)}
    ${section('Findings', findings(skill))} ${section('Model judgment', judgment(skill))}
    ${section('Other rubrics', otherRubrics)}
    ${section(
      'Hosts',
      HOST_IDS.map((id) => hostItem(skill, id)),
    )}
    ${section('Tokens', [costs])}
  </article>`;
}

function section(title: string, items: readonly Content[]): Content {
  return (
    items.length > 0 &&
    html`<h2>${title}</h2>
      ${items}`
  );
}

function rubricGroup(skill: SkillResult, id: RubricId): Markup {
  const score = skill.scores[id];
  const name = html`${id} <small>${score.verdict}</small>`;
  const row = measured(name, bar(score.score, score.max, score.passed ? 'good' : 'poor'), scoreText(score));
  const dimensions = score.dimensions.map((dimension) => dimensionGroup(skill, dimension));
  return html`<details>
    <summary class="row">${row}</summary>
    ${dimensions}
  </details>`;
}

function dimensionGroup(skill: SkillResult, dimension: DimensionResult): Markup {
  const { name, score, max, evidence } = dimension;
  const row = measured(name, bar(score ?? 0, max, toneOf((score ?? 0) / max)), scoreText(dimension));
  const losses = evidence.filter(({ points }) => points < 0).map((loss) => lossItem(skill, `−${-loss.points}`, loss));
  if (losses.length === 0) return html`<p class="row">${row}</p>`;
  return html`<details>
    <summary class="row">${row}</summary>
    ${losses}
  </details>`;
}

function lossItem(skill: SkillResult, points: string, loss: EvidenceResult): Markup {
  return item(html`<b>${points}</b>`, prose(loss.text), placeInSkill(skill, loss));
}

function findings(skill: SkillResult): Markup[] {
  return skill.findings.toSorted(bySeverity).map((finding) => {
    const { severity, message, rule } = finding;
    const label = html`<b class="${SEVERITY_TONES[severity]}">${severity}</b>`;
    return item(label, prose(message), `${placeInSkill(skill, finding)} · ${rule}`);
  });
}

function judgment(skill: SkillResult): Markup[] {
  const { answers = [], rewrites = [] } = skill.judgment ?? {};
  return [
    ...answers.map(({ rubric, id, score, reason, quote, ...place }) =>
      item(
        html`<b>${score}</b>`,
        [prose(reason), quote && html`<q>${quote}</q>`],
        `${placeInSkill(skill, place)} · ${rubric}: ${id}`,
      ),
    ),
    ...rewrites.map(({ reason, before, after, line }) =>
      item(
        html`<b>rewrite</b>`,
        [
          prose(reason),
          html`<q><del>${before}</del></q
            ><q>${after}</q>`,
        ],
        placeInSkill(skill, { line }),
      ),
    ),
  ];
}

function hostItem({ hosts, targets }: SkillResult, id: HostId): Markup {
  const { outcome = 'unknown', reason, description } = hosts[id] ?? {};
  const reads = outcome === 'altered' && description && html`<q>${description}</q>`;
  const facts = [hostLabel(id), reason && [': ', prose(reason)], reads];
  return item(
    html`<b class="${OUTCOME_TONES[outcome]}">${outcome}</b>`,
    facts,
    !targets.includes(id) && 'not a target',
  );
}

function item(label: Markup, text: Content, note: Content): Markup {
  return html`<p class="item">
    ${label}<span>${text} <small>${note}</small></span>
  </p>`;
}
