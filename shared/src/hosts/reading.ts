import { LIMITS } from '../limits.js';
import type { Frontmatter } from '../skill/frontmatter.js';
import { isPastLimit, readYaml, withoutFields, type Yaml } from '../skill/yaml.js';
import { memoize } from '../text/memo.js';
import { slice } from '../text/span.js';
import { cut, type Cut } from './steps/cut.js';
import type { Model, ReadYaml } from './steps/model.js';
import { doubts, drops, type Trouble } from './steps/troubles.js';

/** What a host makes of the file before it looks at any field. */
export interface Reading {
  readonly fields: Yaml;
  readonly cut: Cut | undefined;
  /** Why it has no fields. */
  readonly failure?: Trouble;
}

const BODY_READ_AS_YAML = 2_000;
const MOST_PARSES_KEPT = 64;
const PAST_LIMIT = doubts('frontmatter', 'The frontmatter is too large or too deeply nested to predict.');
const REASONS: Readonly<Record<string, string>> = {
  unopened: 'It finds no frontmatter at the very start of the file.',
  unclosed: 'It finds no end to the frontmatter.',
  DUPLICATE_KEY: 'It refuses a key that is given twice.',
  REFUSED_SYNTAX: 'It refuses brackets, braces, anchors and tags in YAML.',
};

export function readingOf(
  { fences, parse }: Model,
  text: string,
  frontmatter: Frontmatter,
  hasLoneCr: boolean,
): Reading {
  const found = hasLoneCr && !fences.knowsLoneCr ? undefined : cut(text, fences);
  if (!found) return failed('It does not take a carriage return alone for a line end.');
  if (typeof found === 'string') return failed(REASONS[found]);

  // A host that misses the closing fence parses the body too. The start of the body is enough to show what follows.
  const end = frontmatter.oversized
    ? found.start + LIMITS.frontmatterChars + 1
    : frontmatter.bodyStart + BODY_READ_AS_YAML;
  const yaml = slice(text, { start: found.start, end: Math.min(found.end, end) });
  const read = sharedReader(frontmatter);
  const standard = read(yaml);
  if (standard.isSimple) return { fields: standard, cut: found };
  if (isPastLimit(standard.error)) return { fields: withoutFields(''), cut: found, failure: PAST_LIMIT };
  const fields = parse(yaml, read);
  return fields.error ? { ...failed(REASONS[fields.error.code]), cut: found } : { fields, cut: found };
}

function failed(reason = 'It cannot parse the frontmatter as YAML.'): Reading {
  return { fields: withoutFields(''), cut: undefined, failure: drops('frontmatter', reason) };
}

/** Most hosts cut out the very text that is parsed already, and several repair it alike. */
const sharedReader = memoize(({ parsed }: Frontmatter): ReadYaml => {
  const parses = new Map<string, Yaml>();
  return (text) => {
    if (text === parsed.text) return parsed;
    const yaml = parses.get(text) ?? readYaml(text);
    if (parses.size >= MOST_PARSES_KEPT) parses.clear();
    parses.set(text, yaml);
    return yaml;
  };
});
