// The addresses that a script keeps in constants, for requests that cannot be followed back to them.
import { matchesOf, pattern } from '../../text/pattern.js';
import { matchSpan } from '../../text/span.js';
import { contacting, hostOf, isStandIn, THIS_MACHINE, UNDECIDED_HOST } from './subjects.js';
import type { Act } from './types.js';

const NAME = /^[ \t]{0,16}(?:export |readonly |local |const |let )?(?:self\.)?(?<name>\w{1,60})(?:: str)? ?= ?/;
const DEFAULTED = /(?:[^\n#]{0,80}?(?:, | or | \|\| |:-))?f?["'`]?/;
const CONSTANT = pattern('gm')`${NAME}${DEFAULTED}(?<address>https?://[^\s"'\x60}]{1,200})`;
const OF_A_SERVICE = /api|endpoint|_base$/i;
const OF_A_REQUEST = /api|endpoint|base|ur[li]/i;
const FOR_PEOPLE = /auth_ur|authori[sz]|scope|schema|namespace|redirect|doc|help|repo|home|site|link|page/i;

/** That of an API counts wherever it is used. Any other counts beside a request whose address is not known. */
export function servicesNamedIn(text: string, acts: readonly Act[]): Act[] {
  if (!text.includes('://')) return [];
  const undecided = acts.find(({ what }) => what === UNDECIDED_HOST);
  return [...matchesOf(text, CONSTANT)].slice(0, 50).flatMap((match) => {
    const { name = '', address = '' } = match.groups ?? {};
    const host = hostOf(address);
    if (!host || host === THIS_MACHINE || isStandIn(host) || FOR_PEOPLE.test(name)) return [];
    const isUsed = text.includes(name, match.index + match[0].length);
    const isContacted = isUsed && (undecided ? OF_A_REQUEST : OF_A_SERVICE).test(name);
    const isKnown = acts.some(({ what }) => what === host);
    return isContacted && !isKnown ? contacting([address], matchSpan(match), undecided?.sends ?? false) : [];
  });
}
