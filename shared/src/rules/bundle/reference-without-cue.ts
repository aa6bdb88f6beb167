import { leadInAt, tableHeaderAt } from '../../prose/frame.js';
import { phrase } from '../../prose/phrase.js';
import { titleWordsOf, wordsOf } from '../../prose/sentences.js';
import { ANY, BAR, IF, MARK, NUMBER, WORD } from '../../prose/vocabulary/grammar.js';
import type { Section } from '../../markdown/types.js';
import { isEnglish } from '../../prose/language.js';
import { isInstructions } from '../../measures/references/roles.js';
import { SKILL_FILE } from '../../measures/references/types.js';
import { groupBy } from '../../text/groups.js';
import { lastStartingBy, shift, type Span } from '../../text/span.js';
import type { Rule } from '../rule.js';
import { fromReferences } from './scopes.js';

const OCCASION = phrase`${IF} | before | after | while | during | first | now | only | need~`;
const MORE = phrase`(more | further | full | additional | the)? (detail~ | info | information | more | reference)`;
const PURPOSE = phrase`for (?! ${MORE} ${MARK}? $) | to ${WORD}`;
const USE = phrase`follow | apply | use | using | against | according | per | with | from | read | load | run | fill~ | copy | check | look up`;
const CUE = phrase`${OCCASION} | ${PURPOSE} | ${USE}`;
const STEP_HEADING = phrase`^ ${MARK}? (${NUMBER} | step~ | phase~ | stage~) | when | if | before | after`;
// A table row that has the topic first and the file after it.
const ROUTING_ROW = phrase`^ ${BAR} (?! ${BAR}) ${ANY}{1,60} ${BAR}`;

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
    for (const [path, mentions] of groupBy(pointersOf(skill), ({ value }) => value.path)) {
      const first = mentions.find(({ value }) => value.isPointer);
      if (!first || mentions.some(({ value }) => value.hasCue)) continue;
      // Asked last, since it reads the whole document.
      if (!isEnglish(skill)) return;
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
  if (isStep || block?.kind === 'html' || titleWordsOf(section).has(STEP_HEADING)) return true;
  const words = wordsOf(section);
  const header = tableHeaderAt(section, at.start);
  const passage = header || !block ? words.around(at.start) : words.within(block);
  return (
    words.before(at.start).has(ROUTING_ROW) ||
    [passage, header ?? leadInAt(section, at.start)].some((part) => part?.has(CUE))
  );
}
