import type { FindingCard, LossCard, Scorecard } from '../../../shared/src/protocol.js';
import { markOf, placeOf, problemsOf } from '../wording.js';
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

/** Without what the problems above it show already. */
export function fixFirstSection({ fixFirst, findings }: Scorecard): Child {
  const advice = fixFirst.filter(({ rule }) => !findings.some((finding) => finding.rule === rule));
  const items = advice.map((loss) => lossItem(loss, loss.gain, loss.dimension));
  return items.length > 0 && section('fix-first', 'Fix first', '', shortList(items, SHOWN));
}

export function lossItem(loss: LossCard, points: number, dimension?: string): HTMLElement {
  return adviceItem(element('span.points', {}, markOf(loss, points)), loss, dimension);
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
