// The faults of grammar that no version of Python 3 accepts, and that show without a syntax tree.
import { setOf } from '../../../text/sets.js';
import type { SyntaxFault } from '../types.js';
import type { Line, Token } from './lines.js';

const BLOCK_WORDS = setOf('if elif else for while try except finally with def class async');
const KEYWORDS = new Set([
  ...BLOCK_WORDS,
  ...setOf('and as assert await break continue del from global import in is lambda nonlocal not or pass raise'),
  ...setOf('return yield'),
]);
/** Keywords only at the start of a statement. */
const SOFT_KEYWORDS = setOf('match case type lazy');
const MAY_FOLLOW: ReadonlyMap<string, ReadonlySet<string>> = new Map([
  ['elif', setOf('if elif')],
  ['else', setOf('if elif for while except async')],
  ['except', setOf('try except')],
  ['finally', setOf('try except else')],
]);
const NEEDS_OPERAND = setOf('= == != < > <= >= + - % ** // | & ^ . += -= := -> and or not in is as import');
const NEEDS_LEFT_OPERAND = setOf('= == != < > <= >= % // | & ^ += -= := , ) ] } and or');

export function grammarFaultIn(lines: readonly Line[]): SyntaxFault | undefined {
  // For each open block: its indentation, and the first word of its latest statement.
  const blocks: { indent: number; word: string }[] = [{ indent: 0, word: '' }];
  let header: Token | undefined;
  for (const { indent, tokens } of lines) {
    const [first] = tokens;
    const isDeeper = indent > (blocks.at(-1)?.indent ?? 0);
    if (header && !isDeeper) break;
    if (isDeeper && !header) return { at: first, cause: 'this line is indented, but no block starts before it' };
    if (isDeeper) blocks.push({ indent, word: '' });
    while (indent < (blocks.at(-1)?.indent ?? 0)) blocks.pop();
    const block = blocks.at(-1);
    if (block?.indent !== indent) return { at: first, cause: 'the indentation of this line matches no block above' };
    if (MAY_FOLLOW.get(first.text)?.has(block.word) === false)
      return { at: first, cause: `this "${first.text}" belongs to no block above` };
    if (block.word === 'try' && first.text !== 'except' && first.text !== 'finally')
      return { at: first, cause: 'the "try" above has no "except" or "finally"' };
    const fault = neighbourFaultIn(tokens) ?? headerFaultIn(tokens);
    if (fault) return fault;
    block.word = first.text;
    header = tokens.at(-1)?.text === ':' ? first : undefined;
  }
  return header && { at: header, cause: 'no indented block follows this line' };
}

function headerFaultIn(tokens: Line['tokens']): SyntaxFault | undefined {
  const [first] = tokens;
  if (!BLOCK_WORDS.has(first.text)) return undefined;
  const end = tokens.find(({ text, depth }) => depth === 0 && (text === ':' || text === '=' || text === 'lambda'));
  if (!end) return { at: first, cause: `this "${first.text}" line lacks its colon` };
  return end.text === '=' ? { at: end, cause: '"=" cannot stand here; a comparison takes "=="' } : undefined;
}

function neighbourFaultIn(tokens: Line['tokens']): SyntaxFault | undefined {
  for (let i = 0, token = tokens.at(0); token; token = tokens[++i]) {
    const next = tokens[i + 1];
    if (NEEDS_OPERAND.has(token.text) && (!next || NEEDS_LEFT_OPERAND.has(next.text)))
      return { at: token, cause: `something is missing after this "${token.text}"` };
    if (!next || !startsOperand(next) || SOFT_KEYWORDS.has(token.text)) continue;
    const endsOperand = token.kind === 'mark' ? ')]}'.includes(token.text) : startsOperand(token);
    if (!endsOperand || (token.kind === 'string' && next.kind === 'string')) continue;
    if (token.text === 'print') return { at: token, cause: 'in Python 3, print needs brackets' };
    return { at: token, cause: 'a comma or an operator is missing after this' };
  }
  return undefined;
}

function startsOperand({ kind, text }: Token): boolean {
  return kind !== 'mark' && !(kind === 'name' && KEYWORDS.has(text));
}
