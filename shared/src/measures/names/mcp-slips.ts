// A tool of a server that the user brings cannot be looked up. But the plugin's other texts show how it is spelt.
import type { Plugin } from '../../plugins/plugin.js';
import { textsOf } from '../../plugins/texts.js';
import type { Tree } from '../../skill/source.js';
import { groupBy } from '../../text/groups.js';
import { memoizeWith } from '../../text/memo.js';
import { matchesOf } from '../../text/pattern.js';
import { matchSpan, type Span } from '../../text/span.js';

export interface Slip {
  readonly at: Span;
  readonly meant: string;
  /** How many other files spell it so. */
  readonly files: number;
}

const TOOL = /(?<![\w-])mcp__[\w-]{1,128}?__[\w-]{1,128}(?![\w*-])/g;
const FEWEST_AGREEING = 2;

/** The names that only this text has, and that differ by a slip from one that several others have. */
export function* slipsIn(text: string, tree: Tree, plugin: Plugin): Generator<Slip> {
  for (const match of text.includes('mcp__') ? matchesOf(text, TOOL) : []) {
    const [name] = match;
    const alike = spellingsOf(tree, plugin).get(lettersOf(name)) ?? [];
    const others = alike.filter((each) => each !== name);
    const [meant = ''] = others;
    if (alike.length - others.length > 1 || others.length < FEWEST_AGREEING) continue;
    // Both may be listed, for the sake of two ways to install the server.
    if (others.every((each) => each === meant) && !text.includes(meant) && isSlip(plain(name), plain(meant)))
      yield { at: matchSpan(match), meant, files: others.length };
  }
}

/** Each name once for each file that has it. */
const spellingsOf = memoizeWith((tree: Tree, plugin: Plugin) =>
  groupBy(
    textsOf(tree, plugin).flatMap(({ text }) => [...new Set(text.match(TOOL))]),
    lettersOf,
  ),
);

function plain(name: string): string {
  return name.toLowerCase().replaceAll('-', '_');
}

function lettersOf(name: string): string {
  return plain(name).split('').sort().join('');
}

/** At most two neighbouring letters are swapped. A letter more or less may make another tool, and so may digits. */
function isSlip(name: string, meant: string): boolean {
  const places = name.split('').flatMap((letter, i) => (letter === meant[i] ? [] : i));
  const [first = 0] = places;
  return (
    places.length === 0 || (places.length === 2 && places[1] === first + 1 && !/\d/.test(name.slice(first, first + 2)))
  );
}
