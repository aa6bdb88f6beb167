import type { Section } from '../../markdown/types.js';
import { isMentioned } from '../../measures/intent/mentions.js';
import { proseOf } from '../../prose/plain.js';
import { sentencesOf } from '../../prose/sentences.js';
import type { Skill } from '../../skill/skill.js';
import { memoize } from '../../text/memo.js';
import { matchesOf, pattern } from '../../text/pattern.js';
import { lastStartingBy, matchSpan, shift, type Span } from '../../text/span.js';
import { advised } from '../../text/wording.js';
import type { Rule } from '../rule.js';

interface Pointer extends Span {
  readonly name: string;
}

const POINTS =
  /\b(?:[Ss]ee|[Rr]efer to|[Cc]onsult|[Ff]ollow|(?:[Gg]o|[Ss]kip|[Jj]ump|[Pp]roceed|[Rr]eturn|[Cc]ontinue)(?: back)? to|(?:described|listed|explained) (?:in|under))/;
const MARKED = /(?:["“]|\*{1,2})(?<marked>\w[^"”*\n]{2,60})(?:["”]|\*{1,2})/;
const CAPITALISED = /(?<capitalised>[A-Z][\w-]{2,20}(?: [\w&-]{1,20}){0,3}?)/;
const POINTER = pattern('g')`
  ${POINTS} (?:
    (?:the )?(?:section )?(?:${MARKED}|${CAPITALISED})(?: section(?: below| above)?| below| above)\b|
    (?<step>[Ss]tep \d{1,2})\b(?!\.\d)
  )`;
const OF_ANOTHER_FILE =
  /\.md\b|\]\(|\b(?:README|skill|docs?|documentation|guide|references?|template|file|page)\b|(?:section|\d) (?:of|in|from) /i;
const LABEL =
  /^[ \t>*-]{0,8}(?:\d{1,2}\. )?(?:\*\*([^*\n]{1,80})\*\*|([^\n:]{1,60}):$)|<(?:summary>|h\d>)?([\w -]{1,60})|^ {0,3}#{1,6} (.{1,200})/gm;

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
        if (hasPlaceNamed(skill, pointer.name)) continue;
        yield {
          at: shift(pointer, start),
          ...advised(`This file has no "${pointer.name}".`, 'Add it, or point to the section by its present name.'),
        };
      }
    }
  },
};

const pointersOf = memoize((section: Section): readonly Pointer[] => {
  if (!/ (?:section|below|above)|[Ss]tep \d/.test(section.text)) return [];
  return [...matchesOf(proseOf(section), POINTER)].flatMap((match) => {
    const { marked, capitalised, step } = match.groups ?? {};
    const sentence = lastStartingBy(sentencesOf(section), match.index);
    const { start, end } = matchSpan(match);
    const around =
      section.text.slice(Math.max(sentence?.start ?? 0, start - 200), start) +
      section.text.slice(end - 7, Math.min(sentence?.end ?? 0, end + 200));
    const isElsewhere = !/(?:below|above)$/.test(match[0]) && OF_ANOTHER_FILE.test(around);
    const name = marked ?? capitalised ?? step ?? '';
    return isElsewhere || /[^ -~]/.test(name) || isMentioned(section, start) ? [] : [{ start, end, name }];
  });
});

/** Authors shorten and reword a title when they point to it, so half of its words will do. */
function hasPlaceNamed(skill: Skill, name: string): boolean {
  const number = /^(?:step|phase) (\d+)/i.exec(name)?.[1];
  const stems = number ? [String(Number(number))] : stemsOf(name);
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
