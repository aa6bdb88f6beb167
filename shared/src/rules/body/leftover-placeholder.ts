import type { Section } from '../../markdown/types.js';
import { isMentioned, isQuoted } from '../../measures/intent/mentions.js';
import { plainTitleOf, proseOf } from '../../prose/plain.js';
import { isInstructions } from '../../measures/references/roles.js';
import { sentenceAround } from '../../measures/references/surroundings.js';
import { commentsOf } from '../../markdown/comments.js';
import type { Document } from '../../skill/document.js';
import type { Frontmatter } from '../../skill/frontmatter.js';
import { memoize } from '../../text/memo.js';
import { anyOf, matchesOf, pattern } from '../../text/pattern.js';
import { lastStartingBy, matchSpan, slice, type Span } from '../../text/span.js';
import { advised, excerpt } from '../../text/wording.js';
import type { Finding, Rule } from '../rule.js';
import { inBundledFiles, inSections } from '../scopes.js';

const HINT =
  /TODO|\[todo|FIXME|TBD|PLACEHOLDER|INSERT|ipsum|Replace\s(?:with|this)|Insert\sinstr|here[\]>]|HERE\]|\[FILL|\[DESCRIBE|\[To be |\[placeholder|go(?:es)?\shere|\[Describe|\{\{[DS]/;
const MARKER = /TODO|FIXME|TBD/;
const BRACKETED = pattern()`\[(?:${MARKER}|PLACEHOLDER|todo(?=:))(?:[: ][^\]\n]{1,400})?\](?![([])`;
const INVITES_HERE =
  /\[(?:(?:[Ii]nsert|Add|Describe|Fill in|Your) [^\]\n]{1,80} here|(?:INSERT|ADD|DESCRIBE|YOUR) [A-Z ]{1,80} HERE)\](?![([])/;
// Blanks for the agent to fill in look alike, so these must stand alone on a line or speak of the skill itself.
const LONE_BLANK =
  /^(?:\[(?:(?:INSERT|DESCRIBE) [A-Z ]{1,60}|FILL IN|placeholder|To be (?:written|added|completed)|Replace this [^\]\n]{1,80})\]|\{\{(?:DESCRIPTION|TODO|SKILL_\w{1,30})\}\})$/;
const ABOUT_THE_SKILL = /\[Describe [^\]\n]{0,60}\b(?:this|the|your) skill\b[^\]\n]{0,80}\](?![([])/;
const INVITATION = anyOf([INVITES_HERE, LONE_BLANK, ABOUT_THE_SKILL]);
const SENTENCE_START = /^[ >]{0,16}(?:[-*+] |\d{1,3}\. |#{1,6} )?[*_(]{0,2}|[.!?] \(?/;
const NOTE = pattern()`(?=${MARKER})(?<=${SENTENCE_START})${MARKER}(?:(?:\([\w@-]{1,40}\))?(?::| [-–—] | (?=add |write |fill |finish )).{0,400}|\.?$)`;
const NOTE_AS_VALUE = pattern()`(?=${MARKER})(?<=^[\w-]{1,40}: ["']?)${MARKER}(?:(?::| - ).{0,400}|["']?$)`;
// Markdown takes it for a tag, so it is no part of the prose.
const TAG_LIKE_BLANK = /^<(?:(?:your|insert|add|describe) [\w ]{1,60} here|TODO:? [\w ]{1,80})>$/i;
// A bare marker, or one that asks for text. Other comments are notes between maintainers.
const COMMENTED_BLANK = pattern()`^<!--\s{0,8}${MARKER}(?:\s{0,8}-->|:? (?:- )?(?:[Aa]dd|[Ww]rite|[Dd]escribe|[Ee]xplain|[Ff]ill|[Ff]inish|[Cc]omplete|[Dd]ocument|[Ll]ist)\b)`;
const STARTER_TEXT =
  /\b[Ll]orem ipsum dolor\b|Replace with (?:a )?description of the skill|Replace this (?:text |section )?with your (?:own )?(?:instructions|description|content)|Insert instructions below|\b(?:[Dd]escription|[Ii]nstructions) (?:goes|go) here\b/;
const IN_BODY = anyOf([BRACKETED, INVITATION, NOTE, STARTER_TEXT], 'gm');
const IN_FIELD = anyOf([BRACKETED, INVITATION, NOTE_AS_VALUE, STARTER_TEXT], 'gm');
// The agent is told to write the marker, or a list explains what each marker means.
const ORDER_TO_WRITE = /\b(?:write|mark|marked|leave|put|insert|use|with|as)\b[^.[\]]{0,12}$/i;
const LEGEND_ENTRY = /^\W{0,8}(TODO|FIXME|HACK|XXX|TBD|DONE|DOING)(?:\W{0,2}:|(?<=DONE|DOING)\W{0,2}(?: - |$))/gm;
const LATER_COLUMN = /^\W{0,4}(?:done|doing|in.progress)\W{0,4}$/i;

export const leftoverPlaceholder: Rule = {
  id: 'leftover-placeholder',
  severity: 'warning',
  docs: {
    summary: 'Text from a template was never filled in.',
    why: 'The agent takes it for part of the instructions, and guesses at what is missing.',
    bad: { body: '# Tide tables\n\n[TODO: describe the margin for spring tides]' },
    good: { body: '# Tide tables\n\nAt spring tides, leave an hour of margin.' },
  },
  check: (skill) => [...inFrontmatter(skill.frontmatter), ...inDocument(skill), ...inReferences(skill)],
};

const inFrontmatter = memoize(({ text }: Frontmatter): Finding[] =>
  HINT.test(text) ? Array.from(matchesOf(text, IN_FIELD), (match) => findingAt(matchSpan(match), text)) : [],
);

const inBody = inSections(function* (section: Section) {
  if (!HINT.test(section.text)) return;
  for (const block of section.blocks) {
    if (block.kind !== 'code' && TAG_LIKE_BLANK.test(slice(section.text, block)))
      yield findingAt({ start: block.start, end: block.end }, section.text);
  }
  for (const comment of commentsOf(section)) {
    if (COMMENTED_BLANK.test(slice(section.text, comment))) yield findingAt(comment, section.text);
  }
  const prose = proseOf(section);
  const isLegend = new Set(Array.from(matchesOf(prose, LEGEND_ENTRY), ({ 1: marker }) => marker)).size > 1;
  for (const match of matchesOf(prose, IN_BODY)) {
    const at = matchSpan(match);
    // A blank that says what belongs there may stand in any sentence, a prohibition included.
    const isExcused = match[0].startsWith('[TODO: ')
      ? isQuoted(section, at.start)
      : isLegend || ORDER_TO_WRITE.test(sentenceAround(section, at).before) || isMentioned(section, at.start);
    if (!isExcused) yield findingAt(at, section.text);
  }
});

const inReferences = inBundledFiles(inDocument, isInstructions);

/** Beside a heading such as "Done", one that says "TODO" names a column of a board. */
function inDocument(document: Document): Finding[] {
  const findings = inBody(document);
  const { sections } = document;
  if (findings.length === 0 || !sections.some(({ section }) => LATER_COLUMN.test(plainTitleOf(section))))
    return findings;
  return findings.filter(({ at }) => {
    const home = lastStartingBy(sections, at.start);
    return home?.section.heading?.title !== 'TODO' || at.start >= home.start + home.section.heading.end;
  });
}

function findingAt(at: Span, text: string): Finding {
  return { at, ...advised(`"${excerpt(slice(text, at))}" is a placeholder.`, 'Write the real text, or remove it.') };
}
