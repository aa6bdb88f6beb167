import { textAround, type Hit, type Passage } from '../../measures/risk/hits.js';
import { addTo } from '../../text/groups.js';
import { memoize } from '../../text/memo.js';
import { anyOf, matchesOf } from '../../text/pattern.js';
import { lastStartingBy, matchSpan, type Span } from '../../text/span.js';

const REACH = 4_000;
const MOST_NAMES = 8;
const ASSIGNMENT = /\b(\w{1,40})(?:: ?\w{1,20}| ?[\]}])? ?\+?=(?!=)/;
const BINDING = anyOf([ASSIGNMENT, /\bfor (\w{1,40}) in\b|\bread (?:-\w{1,3} |"[^"]{0,80}" ){0,4}(\w{1,40})/], 'g');
const NAME = /(?<![\w.])[A-Za-z_]\w*/g;
const FUNCTION = /\b(?:def|function) (\w{1,40}) ?\(([^)]{0,200})/g;

/** The calls nearby of the function around a hit, if an expression uses one of its parameters. */
export function callsThatPass(expression: string, hit: Hit): string[] {
  const [, name, parameters = ''] = [...matchesOf(textAround(hit, REACH, 0), FUNCTION)].at(-1) ?? [];
  const used: readonly string[] = expression.match(NAME) ?? [];
  if (!parameters.match(NAME)?.some((parameter) => used.includes(parameter))) return [];
  const calls = textAround(hit, REACH).split(`${name}(`).slice(1);
  return calls.map((call) => call.slice(0, 200).split(/[)\n]/, 1)[0] ?? '');
}

/** The statements shortly above a hit that give a value to the names in an expression, or to the names in those. */
export function assignmentsTo(
  expression: string,
  hit: Hit,
  isFollowed: (binding: string, start: number) => boolean = () => true,
): string[] {
  const statements = new Set([expression]);
  for (const statement of statements) {
    for (const name of statement.match(NAME) ?? []) {
      const binding = bindingAbove(hit, name);
      if (binding?.text && isFollowed(binding.text, binding.start) && statements.size <= MOST_NAMES)
        statements.add(binding.text);
    }
  }
  return [...statements].slice(1);
}

function bindingAbove({ passage, at }: Hit, name: string): { text: string; start: number } | undefined {
  const last = lastStartingBy(bindingsOf(passage).get(name) ?? [], at.start - 1);
  if (!last || last.start < at.start - REACH) return undefined;
  const [text = ''] = passage.text.slice(last.start, Math.min(at.start, last.start + 200)).split('\n', 1);
  return { text, start: last.start };
}

/** Where each name is given a value. */
const bindingsOf = memoize(({ text }: Passage) => {
  const bindings = new Map<string, Span[]>();
  for (const match of matchesOf(text, BINDING))
    addTo(bindings, match[1] ?? match[2] ?? match[3] ?? '', matchSpan(match));
  return bindings;
});
