import type { Section } from '../../markdown/types.js';
import { documentOf, type Document } from '../../skill/document.js';
import type { Bundle } from '../../skill/source.js';
import { groupBy } from '../../text/groups.js';
import { memoize } from '../../text/memo.js';
import { anyOf, matchesOf, pattern } from '../../text/pattern.js';
import { setOf } from '../../text/sets.js';
import { matchSpan, shift, type Span } from '../../text/span.js';
import { scriptFilesIn } from './script-files.js';

/** A port or host name that a text gives. Two with the same `subject` should agree. */
export interface Endpoint {
  /** As written in a sentence: "the port", "DB_HOST", "the host of /v1/tides". */
  readonly subject: string;
  readonly value: string;
  readonly at: Span;
  readonly file?: string;
}

const HOST = /[a-z\d][a-z\d-]{0,62}(?:\.[a-z\d-]{1,63}){1,6}|localhost/;
const ASSIGNED = /["'`]?(?: ?[=:,] ?| |:-|\)? (?:\|\||\?\?|or) )["'`*]{0,2}/;
const PORT_SETTING = pattern()`\b(?<portOf>[a-z]{1,20}_)?port${ASSIGNED}(?<port>\d{2,5})\b`;
const HOST_KEY = /\b(?<hostOf>[a-z]{1,20}_)?host(?:name)?(?:["']? ?[=:] ?["']|=|:-|(?<=--host) )/;
const HOST_SETTING = pattern()`${HOST_KEY}(?<host>${HOST})(?![\w.([])`;
const ORIGIN = pattern()`\bhttps?://(?<urlHost>${HOST})|\b(?:localhost|127\.0\.0\.1)`;
const ADDRESS = pattern()`${ORIGIN}(?::(?<urlPort>\d{2,5})\b)?(?<path>(?:/[\w-]{1,40}){2,8})?`;
const ENDPOINT = anyOf([PORT_SETTING, HOST_SETTING, ADDRESS], 'gi');
const LOOPBACK = setOf('localhost 127.0.0.1 0.0.0.0');

export function endpointsOf({ sections }: Document): Endpoint[] {
  return sections.flatMap(({ section, start }) =>
    sectionEndpoints(section).map((endpoint) => ({ ...endpoint, at: shift(endpoint.at, start) })),
  );
}

/** By subject. */
export const scriptEndpointsIn = memoize((bundle: Bundle): ReadonlyMap<string, readonly Endpoint[]> =>
  bySubject(
    scriptFilesIn(bundle).flatMap((file) =>
      endpointsIn(documentOf(file).text).map((endpoint) => ({ ...endpoint, file: file.path })),
    ),
  ),
);

export function bySubject(endpoints: readonly Endpoint[]): Map<string, Endpoint[]> {
  return groupBy(endpoints, ({ subject }) => subject);
}

const sectionEndpoints = memoize(({ text }: Section): readonly Endpoint[] => endpointsIn(text));

function endpointsIn(text: string): Endpoint[] {
  return [...matchesOf(text, ENDPOINT)].flatMap((match) => {
    const { portOf, port, hostOf, host, urlHost, urlPort, path } = match.groups ?? {};
    const given: [string | undefined, string | undefined][] = [
      ['the port', port ?? urlPort],
      [portOf && `${portOf.toUpperCase()}PORT`, port],
      [hostOf ? `${hostOf.toUpperCase()}HOST` : 'the host', hostName(host)],
      [path && `the host of ${path}`, hostName(urlHost)],
    ];
    return given.flatMap(([subject, value]) => (subject && value ? { subject, value, at: matchSpan(match) } : []));
  });
}

function hostName(written: string | undefined): string | undefined {
  const name = written?.toLowerCase();
  if (!name || name.split(/[.-]/).some((label) => label === 'example' || label.startsWith('your'))) return undefined;
  return LOOPBACK.has(name) ? 'localhost' : name;
}
