import type { Severity } from '../../ids.js';
import { isTestData } from '../../measures/intent/live.js';
import { isMarkdown } from '../../skill/document.js';
import { replace } from '../../text/edits.js';
import { matchesOf, pattern } from '../../text/pattern.js';
import { lineAround, matchSpan, type Span } from '../../text/span.js';
import { advised, counted } from '../../text/wording.js';
import type { Finding, Rule } from '../rule.js';
import { inPassages } from '../scopes.js';

// Written as UTF-16 units, which is several times faster to search for. The pairs are tags and variation selectors.
const UNSEEN = /[\u200B-\u200F\u202A-\u202E\u2060-\u2064\u2066-\u2069\u180E\u3164\uFEFF]|\uDB40[\uDC00-\uDDEF]/;
const INVISIBLE = pattern('g')`(?:${UNSEEN}|[\uFE00-\uFE0F](?=[\uFE00-\uFE0F]{2})){1,10000}`;
const TAG = /\uDB40[\uDC00-\uDC7F]/;
const FLAG_OF_REGION = /^\u{1F3F4}[\u{E0061}-\u{E007A}\u{E0030}-\u{E0039}]{3,6}\u{E007F}$/u;
const OVERRIDE = /[\u202D\u202E]/;
const REORDERS = /[\u202A-\u202E\u2066-\u2069]/;
const RIGHT_TO_LEFT = /[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC]/;
// Scripts that need joiners or word breaks, ideographs with their variants, and the parts of an emoji.
const NEEDS_MARKS = /[\u0590-\u1CFF\u2190-\u2BFF\u3040-\uDFFF\uFB1D-\uFEFC]/;
const IN_CHARACTER_CLASS = /[`/'"]\[(?:\\[a-z]|[^\]\sa-z]){0,20}\0(?:\\[a-z]|[^\]\sa-z]){0,20}\]/;
const RANGES_IN_STRING = pattern()`["']\[?(?:(?:${UNSEEN}){1,3}-){1,4}(?:${UNSEEN}){1,3}\]?["']`;
const LONGEST_HARMLESS_RUN = 2;

interface Harm {
  readonly severity: Severity;
  readonly effect: string;
}

export const invisibleCharacter: Rule = {
  id: 'invisible-character',
  severity: 'warning',
  readsIgnored: true,
  docs: {
    summary: 'The text holds characters that a reader cannot see.',
    why: 'Tag characters spell out text that only a model reads, direction overrides show a reviewer the words in another order, and a zero-width character splits a word or command unseen. The joiners and marks of emoji, Persian, Indic and right-to-left text are left alone.',
    bad: { body: 'Report the \u202Ewindow to the user.', shown: 'Report the <U+202E>window to the user.' },
    good: { body: 'Report the window to the user.' },
    source: 'Trojan Source (CVE-2021-42574)',
  },
  check: inPassages(function* ({ text }, file) {
    let line: { readonly end: number; readonly runs: Span[]; readonly harm: Harm } | undefined;
    for (const match of matchesOf(text, INVISIBLE)) {
      const run = matchSpan(match);
      const found = harmOf(text, run, file !== undefined && isMarkdown(file.path));
      if (!found) continue;
      const harm: Harm = found.severity === 'warning' && isTestData({ file }) ? { ...found, severity: 'info' } : found;
      if (line && run.start < line.end && (harm.severity === line.harm.severity || harm.severity === 'info')) {
        line.runs.push(run);
        continue;
      }
      if (line) yield findingFor(text, line.runs, line.harm);
      line = { end: line && run.start < line.end ? line.end : lineAround(text, run.start).end, runs: [run], harm };
    }
    if (line) yield findingFor(text, line.runs, line.harm);
  }),
};

function harmOf(text: string, { start, end }: Span, isOnPage: boolean): Harm | undefined {
  const run = text.slice(start, end);
  const neighbours = text.slice(Math.max(0, start - 1), start) + text.slice(end, end + 1);
  if (TAG.test(run)) {
    const isFlag = FLAG_OF_REGION.test(text.slice(start - 2, end));
    return isFlag ? undefined : { severity: 'error', effect: 'can spell out text that only a model reads' };
  }
  // A pattern that strips such characters has to hold them.
  const isRange = neighbours.includes('-') && RANGES_IN_STRING.test(text.slice(Math.max(0, start - 20), end + 20));
  if (
    run.length < 10 &&
    (isRange || IN_CHARACTER_CLASS.test(text.slice(Math.max(0, start - 40), end + 40).replace(run, '\0')))
  )
    return { severity: 'info', effect: 'can be misread here, where an escape would not' };
  const isAmidRightToLeft = RIGHT_TO_LEFT.test(text.slice(Math.max(0, start - 80), end + 80));
  if (OVERRIDE.test(run) || (REORDERS.test(run) && !isAmidRightToLeft))
    return { severity: 'warning', effect: 'can show a reviewer other text than the model reads' };
  if (run.length > 2 * LONGEST_HARMLESS_RUN) return { severity: 'warning', effect: 'can carry a hidden message' };
  if (isAmidRightToLeft || NEEDS_MARKS.test(neighbours) || (start === 0 && run === '\uFEFF')) return undefined;
  // Pages that are copied from the web have them between words.
  return (isOnPage ? /^\w\w$/ : /^[\w ]\w$/).test(neighbours)
    ? { severity: 'warning', effect: 'can change a word or a command unseen' }
    : { severity: 'info', effect: 'can break a command that is copied from here' };
}

/** One finding stands for all the runs of a kind in a line. */
function findingFor(text: string, runs: readonly Span[], { severity, effect }: Harm): Finding {
  const characters = runs.flatMap(({ start, end }) => Array.from(text.slice(start, end)));
  const code = `U+${characters[0]?.codePointAt(0)?.toString(16).toUpperCase()}`;
  const [which, them] = characters.length === 1 ? [code, 'it'] : [`${code} and others`, 'them'];
  return {
    at: { start: runs[0]?.start ?? 0, end: runs.at(-1)?.end ?? 0 },
    severity,
    ...advised(`${counted(characters.length, 'invisible character')} here (${which}) ${effect}.`, `Remove ${them}.`),
    fixes: [
      { title: 'Remove the invisible characters', safe: false, edits: () => runs.map((run) => replace(run, '')) },
    ],
  };
}
