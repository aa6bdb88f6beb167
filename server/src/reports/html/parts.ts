// Small pieces that the charts, the table and the scorecards share.
import type { HostId, Outcome, RubricId, Severity } from '../../../../shared/src/ids.js';
import type { Action } from '../../../../shared/src/protocol.js';
import { locationText } from '../../../../shared/src/scorecard/labels.js';
import type { Location, ScoreResult, SkillResult } from '../json.js';
import { deltaOf, signed } from '../phrases.js';
import { element, html, type Content, type Markup } from './markup.js';

export type Tone = 'good' | 'fair' | 'poor' | 'plain';

export const SEVERITY_TONES: Readonly<Record<Severity, Tone>> = {
  error: 'poor',
  warning: 'fair',
  info: 'plain',
  hint: 'plain',
};

/** Decoration: the figure is always written beside it. */
export function bar(value: number, max: number, tone: Tone): Markup {
  return html`<progress class="${tone}" value="${value}" max="${max || 1}" aria-hidden="true"></progress>`;
}

/** The three cells of a line in a bar chart. */
export function measured(name: Content, drawn: Content, figure: Content): Markup {
  return html`<span class="name">${name}</span>${drawn}<span class="value">${figure}</span>`;
}

export function toneOf(share: number): Tone {
  return share >= 0.75 ? 'good' : share >= 0.5 ? 'fair' : 'poor';
}

export function verdictChip({ verdict, passed }: ScoreResult): Markup {
  return html`<span class="chip ${passed ? 'good' : 'poor'}">${verdict}</span>`;
}

/** The target hosts on which the skill has one of these outcomes, unless its author asked for that. */
export function targetsWhere({ targets, hosts }: SkillResult, ...outcomes: Outcome[]): HostId[] {
  return targets.filter((id) => outcomes.includes(hosts[id]?.outcome ?? 'unknown') && !hosts[id]?.deliberate);
}

export function section(key: string, title: string, note: string, ...content: Content[]): Markup {
  const heading = element('summary', {}, element('h2', {}, title), element('span.note', {}, note));
  return element('details.section', { 'data-key': key, open: true }, heading, content);
}

/** The first few items, and the rest folded away. */
export function shortList(items: readonly Markup[], shown = 3): Content {
  // Folding one item would take as much room as showing it.
  const rest = items.length > shown + 1 ? items.slice(shown) : [];
  const more = element('summary', {}, `${rest.length} more`);
  return [
    element('ul', {}, items.slice(0, items.length - rest.length)),
    rest.length > 0 && element('details.more', {}, more, element('ul', {}, rest)),
  ];
}

/** The action is encoded because escaping alone would replace the unprintable characters in it. */
export function button(classes: string, title: string, action: Action, ...content: Content[]): Markup {
  return element(`button.${classes}`, { title, 'data-action': encodeURIComponent(JSON.stringify(action)) }, content);
}

/** A button in an editor, and plain text elsewhere. */
export function jump(classes: string, location: Location | undefined, ...content: Content[]): Markup {
  if (!location) return element(`div.${classes}`, {}, content);
  return button(`jump.${classes}`, `Go to ${locationText(location)}`, { type: 'reveal', location }, content);
}

/** A message, with what it quotes in backticks set as code. */
export function prose(text: string): Content {
  return text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? html`<code>${part}</code>` : part));
}

/** In changed mode, how far the score moved. */
export function changeOf(skill: SkillResult, rubric: RubricId = skill.rubric): Content {
  const delta = deltaOf(skill, rubric);
  if (delta === undefined) return skill.change && html`<span class="plain">new</span>`;
  return html`<b class="${delta > 0 ? 'good' : delta < 0 ? 'poor' : 'plain'}">${signed(delta)}</b>`;
}
