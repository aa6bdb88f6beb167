import type { Section } from '../../markdown/types.js';
import { isEnglish } from '../../prose/language.js';
import { plainTitleOf } from '../../prose/plain.js';
import { isInstructions } from '../../measures/references/roles.js';
import { leadInOf, passageAround } from '../../measures/references/surroundings.js';
import { SKILL_FILE } from '../../measures/references/types.js';
import { groupBy } from '../../text/groups.js';
import { anyOf } from '../../text/pattern.js';
import { lastStartingBy, shift, type Span } from '../../text/span.js';
import type { Rule } from '../rule.js';
import { fromReferences } from './scopes.js';

const CONDITION = /\b(?:when(?:ever)?|if|before|after|unless|once|while|during|first|now|only|need(?:s|ed)?|in case)\b/;
const PURPOSE =
  /\bfor\b(?! (?:(?:more|further|full|additional|the) )?(?:details?|info(?:rmation)?|more|reference)\b\W*$)|\bto [a-z]{3}/;
const ORDER =
  /\b(?:follow|apply|use|using|against|according|per|with|from|read|load|run|fill(?:ing)?|copy|check|look up)\b/;
const CUE = anyOf([CONDITION, PURPOSE, ORDER], 'im');
const STEP_HEADING = /^\W{0,4}(?:\d|step|phase|stage)|\b(?:when|if|before|after)\b/i;
// A table row that has the topic first and the file after it.
const ROUTING_ROW = /^\|[^|]+\|/;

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

function hasCue(section: Section, at: Span): boolean {
  const block = lastStartingBy(section.blocks, at.start);
  const isStep = block?.kind === 'paragraph' && /^\d/.test(block.marker ?? '');
  if (isStep || block?.kind === 'html' || STEP_HEADING.test(plainTitleOf(section))) return true;
  const { before, after } = passageAround(section, at);
  return ROUTING_ROW.test(before) || CUE.test(`${before} ${after}`) || CUE.test(leadInOf(section, at));
}
