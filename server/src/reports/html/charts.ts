import { hostLabel } from '../../../../shared/src/hosts/index.js';
import { HOST_IDS, type RubricId } from '../../../../shared/src/ids.js';
import { sum } from '../../../../shared/src/text/numbers.js';
import { counted, grouped } from '../../../../shared/src/text/wording.js';
import type { SkillResult } from '../json.js';
import { bySeverity, ruleCounts } from './filters.js';
import { html, type Content, type Markup } from './markup.js';
import { bar, measured, SEVERITY_TONES, targetsWhere, toneOf } from './parts.js';
import { shareOf } from './table.js';

const BINS = 20;
const MOST_RULES = 9;

export function charts(skills: readonly SkillResult[], rubric: RubricId): Markup {
  const legend = html`<span class="good">■</span> pass <span class="poor">■</span> fail`;
  return html`<div class="charts">
    ${chart(`Scores by ${rubric}`, legend, histogram(skills, rubric))}
    ${chart('Dimensions', 'mean share of the points', dimensionMeans(skills, rubric))}
    ${chart('Findings', 'skills affected, gravest first', commonFindings(skills))}
    ${chart('Hosts', 'skills dropped, altered or hidden by mistake', hostTrouble(skills))}
  </div>`;
}

function chart(title: string, note: Content, content: Content): Markup {
  return html`<section>
    <h2>${title} <small>${note}</small></h2>
    ${content}
  </section>`;
}

function histogram(skills: readonly SkillResult[], rubric: RubricId): Markup {
  const scores = skills.map((skill) => skill.scores[rubric]);
  const bins = Array.from({ length: BINS }, (_, bin) =>
    scores.filter((score) => Math.min(BINS - 1, Math.floor(shareOf(score) * BINS)) === bin),
  );
  const tallest = Math.max(...bins.map((bin) => bin.length));
  // The checklist's maximum differs from skill to skill.
  const [max = 0, ...otherMaxima] = new Set(scores.map((score) => score.max));
  const mark = (share: number): string =>
    otherMaxima.length ? `${Math.round(share * 100)}%` : `${+(share * max).toFixed(2)}`;
  const columns = bins.map((bin, index) => {
    const failing = bin.filter(({ passed }) => !passed).length;
    const block = (tone: string, height: number): Markup =>
      html`<rect class="${tone}" x="${index + 0.06}" width="0.88" y="${tallest - height}" height="${height}" />`;
    const title = `${mark(index / BINS)} to ${mark((index + 1) / BINS)}: ${counted(bin.length, 'skill')}`;
    return (
      bin.length > 0 &&
      html`<g
        ><title>${title}</title>${block('good', failing < bin.length ? bin.length : 0)}${block('poor', failing)}</g
      >`
    );
  });
  return html`<svg
      viewBox="0 0 ${BINS} ${tallest}"
      preserveAspectRatio="none"
      role="img"
      aria-label="Histogram of the scores"
    >
      ${columns}
    </svg>
    <p class="axis">${[0, 0.25, 0.5, 0.75, 1].map((share) => html`<small>${mark(share)}</small>`)}</p>`;
}

function dimensionMeans(skills: readonly SkillResult[], rubric: RubricId): Content {
  return skills[0]?.scores[rubric].dimensions.map(({ name }, index) => {
    const shares = skills.flatMap(({ scores }) => {
      const { score = null, max = 0 } = scores[rubric].dimensions[index] ?? {};
      return score === null || max === 0 ? [] : score / max;
    });
    const mean = sum(shares, (share) => share) / (shares.length || 1);
    const figure = shares.length > 0 ? `${Math.round(mean * 100)}%` : 'n/a';
    return html`<p class="row">${measured(name, bar(mean, 1, toneOf(mean)), figure)}</p>`;
  });
}

function commonFindings(skills: readonly SkillResult[]): Content {
  const all = ruleCounts(skills).sort((a, b) => bySeverity(a, b) || b.skills - a.skills);
  const rules = all.slice(0, MOST_RULES);
  const most = Math.max(0, ...rules.map((count) => count.skills));
  if (rules.length === 0) return html`<p class="plain">None.</p>`;
  return rules.map(({ tag, rule, severity, skills }) => {
    const cells = measured(rule, bar(skills, most, SEVERITY_TONES[severity]), grouped(skills));
    return html`<button class="row" data-filter="${tag}" title="Show the skills with this ${severity}">
      ${cells}
    </button>`;
  });
}

function hostTrouble(skills: readonly SkillResult[]): Content {
  const troubled = skills.flatMap((skill) => targetsWhere(skill, 'dropped', 'hidden', 'altered'));
  const dropping = new Set(skills.flatMap((skill) => targetsWhere(skill, 'dropped')));
  const counts = HOST_IDS.filter((id) => skills.some(({ targets }) => targets.includes(id))).map((id) => ({
    id,
    count: troubled.filter((host) => host === id).length,
  }));
  const most = Math.max(0, ...counts.map(({ count }) => count));
  return counts.map(({ id, count }) => {
    const drawn = bar(count, most, dropping.has(id) ? 'poor' : 'fair');
    return html`<p class="row">${measured(hostLabel(id), drawn, grouped(count))}</p>`;
  });
}
