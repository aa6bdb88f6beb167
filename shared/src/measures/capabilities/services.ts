// The addresses that a script spells out, for requests that cannot be followed back to them.
import { matchesOf, pattern } from '../../text/pattern.js';
import { matchSpan } from '../../text/span.js';
import { contacting, hostOf, isRealHost, UNDECIDED_HOST } from './subjects.js';
import type { Act } from './types.js';

const NAME =
  /^[ \t]{0,16}(?:(?:export|readonly|local|const|let|private|static) ){0,3}(?:self\.|this\.|\$)?(?<name>\w{1,60})(?:: str(?:ing)?)? ?= ?/;
const DEFAULTED = /(?:[^\n#]{0,80}?(?:, | or | \|\| | \?\? | \/\/ |:-))?f?["'`]?/;
const CONSTANT = pattern('gm')`${NAME}${DEFAULTED}(?<address>https?://[^\s"'\x60}]{1,200})`;
const OF_A_SERVICE = /api|endpoint|_base$/i;
const OF_A_REQUEST = /api|endpoint|base|ur[li]|registry|server|mirror/i;
const FOR_PEOPLE = /auth_ur|authori[sz]|scope|schema|namespace|redirect|doc|help|repo|home|site|link|page|badge/i;
const PASSED_ON = /(?:fetch|get|post|request|download|open|goto|http|curl|api)\w{0,20}[( ][^\n]{0,80}$/i;

const LITERAL = /["'`]((?:https?|wss):\/\/[^\s"'`]{1,200})/g;
const FOR_PROGRAMS =
  /\/\/(?:[\w.-]*[.-])?(?:\w*api\w*|rpc)[.-]|\/(?:api|v\d\w*|graphql|rpc|token|rss|feeds?|releases\/download)(?:$|[/?.])/i;
const NO_ENDPOINT =
  /schema|purl\.org|\/(?:auth|authorize|docs?|settings|keys|apps)\b|\/\/(?:docs|developers?|fonts|console)\./i;
/** A value of its own: assigned, returned, listed, a default, or the first that a function is given. */
const STANDS_ALONE = /(?:^\s*|[^=!]= ?|: |return |[[(,] ?|\|\| |\?\? | or )[fr]?$/;
const ONLY_SPOKEN_OF =
  /^\s*(?:#|\/\/|\*)|print|echo|log|error|refer|origin|scope|schema|xmlns|help|href|src=|with\(|includes|replace|["']\s*\w+ \w+ /i;
const TABLE_OF_SOURCES = /^(?:export )?(?:const )?\$?\w*(?:FEEDS|URLS|ENDPOINTS|MIRRORS)\b/;
const MOST = 100;

/** That of an API counts wherever it is used. Any other counts beside a request whose address is not known. */
export function servicesNamedIn(text: string, acts: readonly Act[]): Act[] {
  if (!text.includes('://')) return [];
  const undecided = acts.find(({ what }) => what === UNDECIDED_HOST);
  return [...matchesOf(text, CONSTANT)].slice(0, MOST).flatMap((match) => {
    const { name = '', address = '' } = match.groups ?? {};
    if (!isRealHost(hostOf(address)) || FOR_PEOPLE.test(name)) return [];
    const uses = text
      .slice(match.index + match[0].length)
      .split(name, 3)
      .slice(0, -1);
    // A local `url` is as often a link for the output.
    const isLink =
      /^\w*ur[li]$/.test(name) && !/api|base/.test(name) && !uses.some((before) => PASSED_ON.test(before.slice(-100)));
    const isUsed = uses.length > 0 && !isLink;
    const isContacted = isUsed && (undecided ? OF_A_REQUEST : OF_A_SERVICE).test(name);
    const isKnown = acts.some(({ what }) => what === hostOf(address));
    return isContacted && !isKnown ? contacting([address], matchSpan(match), undecided?.sends ?? false) : [];
  });
}

/** Those that only a program would ask. They count when some script of the skill makes a request that was not followed. */
export function endpointsIn(text: string, isString: (quote: number) => boolean): Act[] {
  return [...matchesOf(text, LITERAL)].slice(0, MOST).flatMap((match) => {
    const { index, 1: address = '' } = match;
    const above = text.slice(Math.max(0, index - 3_000), index).split('\n');
    const before = above.at(-1) ?? '';
    if (
      !isRealHost(hostOf(address)) ||
      !STANDS_ALONE.test(before.slice(-200)) ||
      ONLY_SPOKEN_OF.test(before.slice(-200))
    )
      return [];
    const isListed = TABLE_OF_SOURCES.test(above.findLast((line) => /^\S/.test(line)) ?? '');
    const isEndpoint = isListed || (FOR_PROGRAMS.test(address) && !NO_ENDPOINT.test(address));
    return isEndpoint && isString(index) ? contacting([address], matchSpan(match), false) : [];
  });
}
