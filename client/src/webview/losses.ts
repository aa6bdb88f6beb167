import type { LossCard, Scorecard } from '../../../shared/src/protocol.js';
import { placeOf, signed } from '../wording.js';
import { element } from './dom.js';
import { button, jumpButton, prose, section, shortList } from './parts.js';

const SHOWN = 4;

export function fixFirstSection({ fixFirst }: Scorecard): HTMLElement {
  const items = fixFirst.map((loss) => lossItem(loss, loss.gain, loss.dimension));
  const content = items.length > 0 ? shortList(items, SHOWN) : element('p.note', {}, 'No points are left to win.');
  return section('fix-first', 'Fix first', 'by the points to win back', content);
}

export function lossItem({ text, location, fix }: LossCard, points: number, dimension?: string): HTMLElement {
  const where = [dimension, location && placeOf(location)].filter(Boolean).join(' · ');
  const content = [
    element('span.points', {}, signed(points)),
    element('span.advice', {}, prose(text), element('span.note', {}, where)),
  ];
  return element(
    'li.loss',
    {},
    location ? jumpButton('reason', location, content) : element('div.reason', {}, content),
    fix && button('fix', fix.title, { type: 'fix', fix }, 'Fix'),
  );
}
