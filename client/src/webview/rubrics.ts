import type { DimensionCard, RubricCard } from '../../../shared/src/protocol.js';
import { verdictOf } from '../wording.js';
import { element, type Child } from './dom.js';
import { lossItem } from './losses.js';
import { bar, change, section, type Tone } from './parts.js';

export function leadingSection(card: RubricCard): HTMLElement {
  return section('leading', 'Dimensions', `${card.rubric} rubric`, dimensionGroups(card));
}

export function otherRubricsSection(cards: readonly RubricCard[]): HTMLElement {
  return section('rubrics', 'Other rubrics', 'each on its own scale', cards.map(rubricGroup));
}

function rubricGroup(card: RubricCard): HTMLElement {
  const name = [card.rubric, ' ', element('span.note', {}, verdictOf(card))];
  return element(
    'details.rubric',
    { 'data-key': card.rubric },
    scoreRow(name, card, card.passed ? 'good' : 'poor'),
    dimensionGroups(card),
  );
}

function dimensionGroups({ rubric, dimensions }: RubricCard): HTMLElement[] {
  return dimensions.map((dimension) =>
    element(
      'details.dimension',
      { 'data-key': `${rubric} ${dimension.id}` },
      scoreRow(dimension.name, dimension, toneOf(dimension)),
      lossesOf(dimension),
    ),
  );
}

function lossesOf({ score, losses }: DimensionCard): HTMLElement {
  const items = losses.map((loss) => lossItem(loss, loss.points));
  if (items.length > 0) return element('ul', {}, items);
  return element('p.note', {}, score === null ? 'Nothing here applies to this skill.' : 'No points lost.');
}

function scoreRow(name: Child, scored: RubricCard | DimensionCard, tone: Tone): HTMLElement {
  return element(
    'summary.row',
    {},
    element('span.name', {}, name),
    change(scored.change),
    bar(scored.score ?? 0, scored.max, tone),
    element('span.value', {}, scored.label),
  );
}

function toneOf({ score, max }: DimensionCard): Tone {
  const share = (score ?? 0) / max;
  return share >= 0.75 ? 'good' : share >= 0.5 ? 'fair' : 'poor';
}
