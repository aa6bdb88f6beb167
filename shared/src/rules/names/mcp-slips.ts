// A tool of a server that the user brings cannot be looked up. But the plugin's other texts show how it is spelt.
import type { Plugin } from '../../plugins/plugin.js';
import { textsOf } from '../../plugins/texts.js';
import type { Tree } from '../../skill/source.js';
import { groupBy } from '../../text/groups.js';
import { memoizeWith } from '../../text/memo.js';
import { matchesOf } from '../../text/pattern.js';
import { matchSpan } from '../../text/span.js';
import { advised, excerpt } from '../../text/wording.js';
import type { Finding } from '../rule.js';
import { writing } from '../writing.js';

const TOOL = /(?<![\w-])mcp__[\w-]{1,128}?__[\w-]{1,128}(?![\w*-])/g;
const FEWEST_AGREEING = 2;

/** The names that only this text has, and that differ by a slip from one that several others have. */
export function* slipsIn(text: string, tree: Tree, plugin: Plugin): Generator<Finding> {
  for (const match of text.includes('mcp__') ? matchesOf(text, TOOL) : []) {
    const [at, name] = [matchSpan(match), match[0]];
    const alike = spellingsOf(tree, plugin).get(lettersOf(name)) ?? [];
    const others = alike.filter((each) => each !== name);
    const [meant = ''] = others;
    if (alike.length - others.length > 1 || others.length < FEWEST_AGREEING) continue;
    // Both may be listed, for the sake of two ways to install the server.
    if (others.some((each) => each !== meant) || text.includes(meant) || !isSlip(name, meant)) continue;
    const problem = `${others.length} other files of the plugin spell this tool ${excerpt(meant, 120)}.`;
    yield { at, cause: name, ...advised(problem, 'Only the exact name matches.'), fixes: writing(at, meant) };
  }
}

/** Each name once for each file that has it. */
const spellingsOf = memoizeWith((tree: Tree, plugin: Plugin) =>
  groupBy(
    textsOf(tree, plugin).flatMap(({ text }) => [...new Set(text.match(TOOL))]),
    lettersOf,
  ),
);

function lettersOf(name: string): string {
  return name.toLowerCase().replaceAll('-', '_').split('').sort().join('');
}

/** Two neighbours are swapped, or a mark or a letter's case is another. A letter more or less may be another tool. */
function isSlip(name: string, meant: string): boolean {
  const [these, those] = [name, meant].map((each) => each.toLowerCase().replaceAll('-', '_')) as [string, string];
  const places = these.split('').flatMap((letter, i) => (letter === those[i] ? [] : i));
  return places.length === 0 || (places.length === 2 && places[1] === (places[0] ?? 0) + 1);
}
