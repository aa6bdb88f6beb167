import type { Section } from '../../markdown/types.js';
import type { Document } from '../../skill/document.js';
import { memoize } from '../../text/memo.js';
import { pattern } from '../../text/pattern.js';
import { slice, type Span } from '../../text/span.js';
import { isMentioned } from '../intent/mentions.js';
import { sentencesOf, type Sentence } from '../language/sentences.js';

/** A sentence that demands or forbids something. The span is relative to its section. */
export interface Directive extends Span {
  /** What is to be done or avoided, without "always" or "never", articles, marks or a reason. */
  readonly action: string;
  readonly forbids: boolean;
  /** It says "always", "must" or "never", rather than giving a plain order. */
  readonly emphatic: boolean;
}

export interface PlacedDirective {
  readonly directive: Directive;
  readonly section: Section;
  readonly sectionStart: number;
}

const LONGEST = 160;
const LABEL = /(?:\[[ x]\] )?(?:(?:important|note|critical|warning|rule|remember): )?/;
const NEVER =
  /(?:(?:must|should|shall) )?never|(?:do|must|should|shall|may) not(?: ever)?|(?:don|mustn|shouldn)'t(?: ever)?/;
const ALWAYS = /(?:(?:must|should|shall) )?always|must|should|shall|(?:make|be) sure to|remember to/;
const OPENING = pattern()`^${LABEL}(?:you |please )?(?:(?<never>${NEVER}) |(?<always>${ALWAYS}) )?`;
// "Totals must never be rounded": the subject is part of the action.
const WITH_SUBJECT = pattern()`^(?<subject>(?:[\w-]{1,20} ){1,4}?)(?=must|should|shall)(?:(?<never>${NEVER})|(?<always>${ALWAYS})) `;
const REASON = /,? (?:because|since|so that|[—–]|--?) .*/;
const CONTRAST = /,? (?:instead of|rather than) |, (?:not|never) /;

/** The directives of a document that share their action with another, in groups and in the order of the text. */
export const kindredDirectivesOf = memoize(({ sections }: Document): readonly (readonly PlacedDirective[])[] => {
  const byAction = new Map<string, PlacedDirective[]>();
  for (const { section, start } of sections) {
    for (const directive of directivesOf(section)) {
      const placed = { directive, section, sectionStart: start };
      if (!byAction.get(directive.action)?.push(placed)) byAction.set(directive.action, [placed]);
    }
  }
  return [...byAction.values()]
    .filter((group) => group.length > 1)
    .map((group) =>
      group.filter(({ section, directive }) => directive.forbids || !isMentioned(section, directive.start)),
    );
});

const directivesOf = memoize((section: Section): readonly Directive[] =>
  sentencesOf(section).flatMap((sentence) => directivesIn(sentence, section.text)),
);

function directivesIn({ start, end, prose, block }: Sentence, text: string): Directive[] {
  if (prose.length > LONGEST || block.quoted || block.kind !== 'paragraph' || /^[|"“]|[:?][*_]{0,3}$/.test(prose))
    return [];
  const plain = slice(text, { start, end })
    .toLowerCase()
    .replace(/[*`]|\b_|_\b|[.!][*_]{0,3}$|\b(?:the|an?|any)\s/g, '')
    .replace(/\s{2,}|[\n\t\u00A0]/g, ' ')
    .replaceAll('’', "'")
    .replace(/^avoid using /, 'never use ');
  const { 0: opening = '', groups: { never, always, subject = '' } = {} } = modalOpeningOf(plain) ?? {};
  const [action = '', rejected] = (subject + plain.slice(opening.length)).replace(REASON, '').split(CONTRAST);
  if (!action.includes(' ') && !never && !always) return [];
  const directive = { start, end, action, forbids: never !== undefined, emphatic: (never ?? always) !== undefined };
  if (never || !rejected) return [never && rejected ? { ...directive, action: `${action} ${rejected}` } : directive];
  // "Use tabs, not spaces" also says "do not use spaces".
  const [verb] = action.split(' ', 1);
  const object = rejected.startsWith(`${verb} `) ? rejected : `${verb} ${rejected}`;
  return [directive, { ...directive, action: object, forbids: true }];
}

function modalOpeningOf(plain: string): RegExpExecArray | null {
  const opening = OPENING.exec(plain);
  return opening?.[0] ? opening : WITH_SUBJECT.exec(plain);
}
