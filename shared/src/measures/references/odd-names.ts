import type { Bundle } from '../../skill/source.js';
import { memoize } from '../../text/memo.js';
import { literally, spansOf } from '../../text/pattern.js';
import { lastStartingBy } from '../../text/span.js';
import { nameOf } from './paths.js';
import type { Form, Mention } from './types.js';

const ODD_CHARACTER = /[^\w./@+\u00C0-\u024F-]/;
const MOST_NAMES = 500;

/** No pattern can tell where a name with spaces or in another script starts, so the bundle's own are searched for. */
export function withOddNames(
  mentions: readonly Mention[],
  text: string,
  bundle: Bundle,
  formOf: (offset: number) => Form,
): readonly Mention[] {
  const pattern = oddNamesOf(bundle);
  if (!pattern) return mentions;
  const spans = spansOf(text, pattern);
  return [
    ...mentions.filter(({ at }) => (lastStartingBy(spans, at.end - 1)?.end ?? 0) <= at.start),
    ...spans.map((at) => ({ form: formOf(at.start), at, path: text.slice(at.start, at.end) })),
  ];
}

const oddNamesOf = memoize((bundle: Bundle): RegExp | undefined => {
  const paths = [...bundle.files.keys()].filter((path) => ODD_CHARACTER.test(path)).slice(0, MOST_NAMES);
  const names = [...paths, ...paths.map(nameOf).filter((name) => ODD_CHARACTER.test(name))];
  const literals = names.sort((a, b) => b.length - a.length).map(literally);
  return literals.length > 0 ? new RegExp(literals.join('|'), 'g') : undefined;
});
