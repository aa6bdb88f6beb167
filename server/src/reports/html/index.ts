import { createHash } from 'node:crypto';
import type { RubricId } from '../../../../shared/src/ids.js';
import { counted, grouped } from '../../../../shared/src/text/wording.js';
import type { RunResult, SkillResult } from '../json.js';
import { nameOf, outcomeOf } from '../phrases.js';
import { BEHAVIOUR } from './behaviour.js';
import { charts } from './charts.js';
import { html, type Content, type Markup } from './markup.js';
import { FOOTER, scorecard } from './scorecard.js';
import { STYLE } from './style.js';
import { skillTable } from './table.js';
import { outsideSection } from './lists.js';

const MOST_FAILURES = 5;

/** One page that loads nothing and runs nothing but its own script. A single skill gets its scorecard alone. */
export function htmlReport(run: RunResult): string {
  const only = run.skills.length === 1 ? run.skills[0] : undefined;
  const policy = `default-src 'none'; style-src ${hashOf(STYLE)}; script-src ${hashOf(BEHAVIOUR)}; base-uri 'none'; form-action 'none'`;
  const page = html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content="${policy}" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>Skillgauge: ${only ? nameOf(only) : counted(run.skills.length, 'skill')}</title>
        ${{ source: `<style>${STYLE}</style>` }}
      </head>
      <body>
        ${only ? html`<main class="single">${notes(run)}${outsideSection(run)}${scorecard(only)}</main>` : library(run)}
        ${!only && FOOTER}
      </body>
    </html>`;
  return `${page.source}\n`;
}

function library(run: RunResult): Markup {
  const { skills, summary } = run;
  if (skills.length === 0)
    return html`<main>
      <h1>Skillgauge report</h1>
      <p>${outcomeOf(run)}</p>
      ${notes(run)} ${outsideSection(run)}
    </main>`;
  const rubric = commonestRubric(skills);
  const passing = skills.filter(({ scores }) => scores[rubric].passed).length;
  const passes = `${passing === 1 ? 'passes' : 'pass'} the ${rubric} rubric`;
  const figure = (count: number, what: string, tone = ''): Markup =>
    html`<p><strong class="${count > 0 && tone}">${grouped(count)}</strong> ${what}</p>`;
  return html`<main>
      <header class="overview">
        <h1>Skillgauge report</h1>
        ${figure(skills.length, 'skills')} ${figure(passing, passes)}
        ${figure(summary.errors, summary.errors === 1 ? 'error' : 'errors', 'poor')}
        ${figure(summary.warnings, summary.warnings === 1 ? 'warning' : 'warnings', 'fair')}
      </header>
      ${notes(run)} ${outsideSection(run)} ${charts(skills, rubric)} ${skillTable(skills, rubric)}
    </main>
    <dialog aria-label="Scorecard">
      <button class="close" aria-label="Close">×</button>
      <div></div>
    </dialog>
    ${skills.map(storedScorecard)} ${{ source: `<script>${BEHAVIOUR}</script>` }}`;
}

/** What the figures leave out, and the gates that were not met. */
function notes({ changed, baseline, gate }: RunResult): Content {
  const lines = [
    changed && `Only the skills changed since ${changed.base} are shown.`,
    ...(changed?.removed ?? []).map((path) => `Removed: ${path}`),
    baseline?.known && `The baseline leaves out ${counted(baseline.known, 'finding')}.`,
    ...gate.failures.slice(0, MOST_FAILURES).map(({ path, message }) => (path ? `${path}: ${message}` : message)),
    gate.failures.length > MOST_FAILURES && `In all, ${counted(gate.failures.length, 'gate')} were not met.`,
  ].filter(Boolean);
  return (
    lines.length > 0 &&
    html`<ul class="notes">
      ${lines.map((line) => html`<li>${line}</li>`)}
    </ul>`
  );
}

/** The browser keeps it as one string until it is opened; as elements, a thousand scorecards take seconds to load. */
function storedScorecard(skill: SkillResult, index: number): Markup {
  return { source: `<script type="text/plain" id="card-${index}">${scorecard(skill).source}</script>\n` };
}

/** A config may give some paths another leading rubric, but one chart has one scale. */
function commonestRubric(skills: readonly SkillResult[]): RubricId {
  const count = (id: RubricId): number => skills.filter(({ rubric }) => rubric === id).length;
  return [...new Set(skills.map(({ rubric }) => rubric))].reduce((best, id) => (count(id) > count(best) ? id : best));
}

function hashOf(source: string): string {
  return `'sha256-${createHash('sha256').update(source).digest('base64')}'`;
}
