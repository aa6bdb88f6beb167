import type { FindingResult } from '../json.js';
import { paint, SEVERITY_TONES, widthOf, type Screen } from './style.js';

const USUAL_WIDTH = 120;
const LEAST_ROOM = 30;

/** The finding's line with carets under it, cut to the terminal's width. */
export function frameLines(finding: FindingResult, screen: Screen): string[] {
  const { snippet, line, column, endLine, endColumn, severity } = finding;
  // A finding about the whole skill sits on its opening fence, which shows nothing.
  if (!snippet || (line === 1 && snippet.text === '---')) return [];
  const gutter = String(line).padStart(6);
  const room = Math.max(LEAST_ROOM, (screen.width ?? USUAL_WIDTH) - gutter.length - 6);
  const start = column - snippet.column;
  const end = endLine === line ? endColumn - snippet.column : Infinity;

  const fits = widthOf(snippet.text.slice(0, end)) <= room;
  const lead = Array.from(snippet.text.slice(0, start));
  const keptLead = fits ? lead : fitting(lead.toReversed(), room / 3).reverse();
  const before = `${snippet.column > 1 || keptLead.length < lead.length ? '…' : ''}${keptLead.join('')}`;
  const rest = fitting(Array.from(snippet.text.slice(start)), room - widthOf(before)).join('');
  const carets = '^'.repeat(Math.max(1, widthOf(rest.slice(0, end - start))));
  return [
    paint(screen, [`${gutter} │ `, 'dim'], before, rest, start + rest.length < snippet.text.length ? '…' : ''),
    paint(screen, [`${' '.repeat(gutter.length)} │ `, 'dim'], ' '.repeat(widthOf(before)), [
      carets,
      SEVERITY_TONES[severity],
    ]),
  ];
}

function fitting(characters: readonly string[], room: number): string[] {
  let used = 0;
  return characters.filter((character) => (used += widthOf(character)) <= room);
}
