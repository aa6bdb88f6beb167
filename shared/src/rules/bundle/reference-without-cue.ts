import type { Section } from '../../markdown/types.js';
import { isEnglish } from '../../measures/language.js';
import { isInstructions } from '../../measures/references/roles.js';
import { SKILL_FILE } from '../../measures/references/types.js';
import { groupBy } from '../../text/groups.js';
import { anyOf } from '../../text/pattern.js';
import { countWhile, lineAround, shift, type Span } from '../../text/span.js';
import type { Rule } from '../rule.js';
import { fromReferences } from './scopes.js';

const CONDITION = /\b(?:when(?:ever)?|if|before|after|unless|once|while|during|first|only|need(?:s|ed)?|in case)\b/;
const PURPOSE =
  /\bfor\b(?! (?:(?:more|further|full|additional|the) )?(?:details?|info(?:rmation)?|more|reference)\b\W*$)|\bto [a-z]{3}/;
const ORDER = /\b(?:follow|apply|use|using|against|according|per|with|from|load|run|fill|copy|check|look up)\b/;
const CUE = anyOf([CONDITION, PURPOSE, ORDER], 'im');
const STEP_HEADING = /^\W{0,4}(?:\d|step|phase|stage)|\b(?:when|if|before|after)\b/i;
const CONTEXT_CHARS = 300;

export const referenceWithoutCue: Rule = {
  id: 'reference-without-cue',
  severity: 'hint',
  docs: {
    summary: 'A reference file is listed with no word on when to read it.',
    why: 'The agent then reads every file at once, or none. A condition, a purpose or a place in a procedure tells it which one the task needs.',
    bad: { body: '## Resources\n\n- [Harbours](harbours.md)', files: { 'harbours.md': 'Dover: add 12 minutes.' } },
    good: {
      body: '## Resources\n\n- Read [the corrections](harbours.md) when the port is not in the main table.',
      files: { 'harbours.md': 'Dover: add 12 minutes.' },
    },
  },
  *check(skill) {
    const pointers = pointersOf(skill);
    if (pointers.length === 0 || !isEnglish(skill)) return;
    for (const [path, mentions] of groupBy(pointers, ({ value }) => value.path)) {
      const first = mentions.find(({ value }) => value.isPointer);
      if (!first || mentions.some(({ value }) => value.hasCue)) continue;
      yield {
        at: shift(first.value.at, first.start),
        message: `Say when to read ${path}, as in "Read it when…" or "before…".`,
      };
    }
  },
};

const pointersOf = fromReferences(({ target, form, at }, { file, section }) => {
  if (file !== undefined || target.kind !== 'file' || target.path === SKILL_FILE || !isInstructions(target.path))
    return undefined;
  return { path: target.path, at, isPointer: form !== 'label' && form !== 'fence', hasCue: hasCue(section, at) };
});

function hasCue({ text, blocks, heading }: Section, at: Span): boolean {
  const index = countWhile(blocks, ({ start }) => start <= at.start) - 1;
  const block = blocks[index];
  if (!block || STEP_HEADING.test(heading?.title ?? '')) return true;
  const line = lineAround(text, at.start);
  const isRow = text[line.start] === '|';
  const isNumbered = block.kind === 'paragraph' && /^\d/.test(block.marker ?? '');
  // A table that has the topic first and the file after it is a routing table.
  if (isNumbered || (isRow && text.lastIndexOf('|', at.start) > line.start)) return true;
  const own = isRow ? line : block;
  const near = { start: Math.max(own.start, at.start - CONTEXT_CHARS), end: Math.min(own.end, at.end + CONTEXT_CHARS) };
  if (CUE.test(`${text.slice(near.start, at.start)} ${text.slice(at.end, near.end)}`)) return true;
  const leadIn = isRow
    ? lineAround(text, block.start)
    : blocks.slice(Math.max(0, index - 30), index).findLast(({ listDepth }) => listDepth < block.listDepth);
  return leadIn !== undefined && CUE.test(text.slice(Math.max(leadIn.start, leadIn.end - CONTEXT_CHARS), leadIn.end));
}
