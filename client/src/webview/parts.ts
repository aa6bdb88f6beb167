// Small pieces that the sections of the scorecard share.
import type { Location } from '../../../shared/src/protocol.js';
import { placeOf, signed } from '../wording.js';
import { element, type Child } from './dom.js';
import type { FromPanel } from './messages.js';

export type Tone = 'good' | 'fair' | 'poor' | 'plain';

export function section(key: string, title: string, note: string, ...content: Child[]): HTMLElement {
  const heading = element('summary', {}, element('h2', {}, title), element('span.note', {}, note));
  return element('details.section', { 'data-key': key, open: true }, heading, content);
}

/** The first few items, and the rest folded away. */
export function shortList(items: readonly HTMLElement[], shown: number): Child {
  // Folding one item would take as much room as showing it.
  const rest = items.length > shown + 1 ? items.slice(shown) : [];
  const more = element('summary', {}, `${rest.length} more`);
  return [
    element('ul', {}, items.slice(0, items.length - rest.length)),
    rest.length > 0 && element('details.more', {}, more, element('ul', {}, rest)),
  ];
}

/** Decoration: the figure is always written beside it. */
export function bar(value: number, max: number, tone: Tone): HTMLElement {
  return element(`progress.${tone}`, { value, max: max || 1, 'aria-hidden': 'true' });
}

export function change(points: number | undefined): HTMLElement {
  if (!points) return element('span.change', {});
  return element(`span.change.${points > 0 ? 'good' : 'poor'}`, { title: 'Since the last commit' }, signed(points));
}

export function button(classes: string, title: string, message: FromPanel, ...content: Child[]): HTMLElement {
  return element(`button.${classes}`, { title, 'data-message': JSON.stringify(message) }, content);
}

export function jumpButton(classes: string, location: Location, ...content: Child[]): HTMLElement {
  return button(`jump.${classes}`, `Go to ${placeOf(location)}`, { type: 'reveal', location }, content);
}

/** A message, with what it quotes in backticks set as code. */
export function prose(text: string): Child {
  return text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? element('code', {}, part) : part));
}
