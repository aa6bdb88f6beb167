import type { Section } from '../../markdown/types.js';
import { phrase } from '../../prose/phrase.js';
import { proseOf } from '../../prose/plain.js';
import { wordsIn, wordsOf } from '../../prose/sentences.js';
import { excusedBy } from '../../prose/stance.js';
import { ANY, NUMBER } from '../../prose/vocabulary/grammar.js';
import { STAGE } from '../../prose/vocabulary/instructions.js';
import type { Match } from '../../prose/words.js';
import type { Skill } from '../../skill/skill.js';
import { memoize } from '../../text/memo.js';
import { anyOf, matchesOf } from '../../text/pattern.js';
import { shift, type Span } from '../../text/span.js';
import { advised } from '../../text/wording.js';
import type { Rule } from '../rule.js';

interface Pointer extends Span {
  readonly name: string;
}

const POINTS = phrase`
  see | refer to | consult | follow | (go | skip | jump | proceed | return | continue) back? to |
  (described | listed | explained) (in | under)`;
const PLACE = phrase`section (below | above)? | below | above`;
const POINTER = phrase`
  (?<lead> ${POINTS} the? section?) ((?<step> step ${NUMBER}) | ((?! ${POINTS}) ${ANY}){1,12} (?<place> ${PLACE}))`;
const MARKED = /^(?:["“]|\*{1,2})(\w[^"”*\n]{2,60})(?:["”]|\*{1,2})$/;
const CAPITALISED = /^[A-Z][\w-]{2,20}(?: [\w&-]{1,20}){0,3}$/;
const IN_THIS_FILE = phrase`(below | above) $`;
const ANOTHER_FILE = phrase`
  readme | skill | doc~ | documentation | guide | reference~ | template | file | page | (section | ${NUMBER}) (of |
  in | from)`;
const FILE_OR_LINK = /\.md\b|\]\(/;
const NUMBERED = phrase`^ ${STAGE} ${NUMBER}`;
const LEAD_IN = /^[ \t>*-]{0,8}(?:\d{1,2}\. )?(?:\*\*[^*\n]{1,80}\*\*|[^\n:]{1,60}:$)/;
const TAG_OR_HEADING = /<(?:summary>|h\d>)?[\w -]{1,60}|^ {0,3}#{1,6} .{1,200}/;
const LABEL = anyOf([LEAD_IN, TAG_OR_HEADING], 'gm');
const isExcused = excusedBy('forbidden', 'discussed', 'quoted');

export const missingPromisedSection: Rule = {
  id: 'missing-promised-section',
  severity: 'info',
  docs: {
    summary: 'The text sends the agent to a section or step that is not there.',
    why: 'The agent goes on without what it was told to rely on, or makes it up. This is what a renamed or deleted section leaves behind.',
    bad: { body: '# Tide tables\n\nIf the port is unknown, see the "Troubleshooting" section below.' },
    good: {
      body: '# Tide tables\n\nIf the port is unknown, see the "Troubleshooting" section below.\n\n## Troubleshooting\n\nAsk for the nearest town.',
    },
  },
  *check(skill) {
    for (const { section, start } of skill.sections) {
      for (const pointer of pointersOf(section)) {
        if (hasPlaceNamed(skill, pointer.name) || isExcused(section, pointer.start)) continue;
        yield {
          at: shift(pointer, start),
          ...advised(`This file has no "${pointer.name}".`, 'Add it, or point to the section by its present name.'),
        };
      }
    }
  },
};

const pointersOf = memoize((section: Section): readonly Pointer[] =>
  Array.from(wordsOf(section).findAll(POINTER)).flatMap((match) => {
    const name = nameIn(section, match);
    if (!name || /[^ -~]/.test(name) || isElsewhere(section, match)) return [];
    return { ...match.found.span, name };
  }),
);

/** Marks or a capital tell the name of a section from other words. */
function nameIn(section: Section, { groups: { lead, step, place } }: Match): string | undefined {
  if (step) return /^\w+ \d{1,2}$/.test(step.prose) ? step.prose : undefined;
  const written = proseOf(section).slice(lead?.end, place?.start).trim();
  return MARKED.exec(written)?.[1] ?? CAPITALISED.exec(written)?.[0];
}

function isElsewhere(section: Section, { found, before, after }: Match): boolean {
  if (found.has(IN_THIS_FILE)) return false;
  const onwards = wordsOf(section).startingAt(found.end - 1);
  const sentence = section.text.slice(before.start, Math.max(found.end, after.end) + 2);
  return before.has(ANOTHER_FILE) || onwards.has(ANOTHER_FILE) || FILE_OR_LINK.test(sentence);
}

/** Authors shorten and reword a title when they point to it, so half of its words will do. */
function hasPlaceNamed(skill: Skill, name: string): boolean {
  const number = wordsIn(name).find(NUMBERED)?.found.wordAt(1);
  const stems = number ? [String(Number.parseInt(number))] : stemsOf(name);
  const found = stems.filter((stem) => allLabelStemsOf(skill).has(stem));
  return found.length >= stems.length / 2;
}

const allLabelStemsOf = memoize(
  ({ sections }: Skill) => new Set(sections.flatMap(({ section }) => labelStemsOf(section))),
);

/** Of the headings, bold lead-ins, tags and list numbers by which a part of the section can be named. */
const labelStemsOf = memoize(({ text, heading, blocks }: Section): readonly string[] => {
  const labels = Array.from(matchesOf(text, LABEL), ([label]) => label);
  const markers = blocks.flatMap((block) => (block.kind === 'paragraph' && block.marker) || []);
  return stemsOf([heading?.title, labels.join(' '), markers.join(' ')].join(' '));
});

function stemsOf(text: string): string[] {
  return (text.toLowerCase().match(/[a-z]{3,}|\d+/g) ?? []).map((word) => word.replace(/(?<=\D)s$/, '').slice(0, 5));
}
