import type { FindingCard, LossCard, Scorecard } from '../../../shared/src/protocol.js';
import { placeOf, problemsOf, signed } from '../wording.js';
import { element, type Child } from './dom.js';
import { button, jumpButton, prose, section, shortList } from './parts.js';

const SHOWN = 3;

/** Apart from the lost points, since a fault that stops a skill from loading may cost few of them. */
export function problemsSection({ findings, problems }: Scorecard): Child {
  const items = findings.map((finding) => {
    const isError = finding.severity === 'error';
    const mark = element(
      `span.points.${isError ? 'poor' : 'fair'}`,
      { role: 'img', 'aria-label': finding.severity },
      isError ? '✕' : '△',
    );
    return adviceItem(mark, finding, finding.rule);
  });
  return items.length > 0 && section('problems', 'Problems', problemsOf(problems), shortList(items, SHOWN));
}

export function fixFirstSection({ fixFirst }: Scorecard): HTMLElement {
  const items = fixFirst.map((loss) => lossItem(loss, loss.gain, loss.dimension));
  const content = items.length > 0 ? shortList(items, SHOWN) : element('p.note', {}, 'No points are left to win.');
  return section('fix-first', 'Fix first', 'by the points to win back', content);
}

export function lossItem(loss: LossCard, points: number, dimension?: string): HTMLElement {
  return adviceItem(element('span.points', {}, signed(points)), loss, dimension);
}

function adviceItem(mark: HTMLElement, { text, location, fix }: LossCard | FindingCard, source?: string): HTMLElement {
  const where = [source, location && placeOf(location)].filter(Boolean).join(' · ');
  const content = [mark, element('span.advice', {}, prose(text), element('span.note', {}, where))];
  return element(
    'li.loss',
    {},
    location ? jumpButton('reason', location, content) : element('div.reason', {}, content),
    fix && button('fix', fix.title, { type: 'fix', fix }, 'Fix'),
  );
}
