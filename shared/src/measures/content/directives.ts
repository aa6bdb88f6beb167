import type { Section } from '../../markdown/types.js';
import type { Document } from '../../skill/document.js';
import { memoize } from '../../text/memo.js';
import { pattern } from '../../text/pattern.js';
import { slice, type Span } from '../../text/span.js';
import { isMentioned } from '../intent/mentions.js';
import { sentencesOf, type Sentence } from '../../prose/sentences.js';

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
// "Totals must never be rounded": the subject is part of the action, as is the condition of "If it is dry, never water".
const SUBJECT = /(?:[\w-]{1,20} ){1,4}?(?=must|should|shall)|(?:if|when) [^,]{1,80}, /;
const WITH_SUBJECT = pattern()`^(?<subject>${SUBJECT})(?:(?<never>${NEVER})|(?<always>${ALWAYS})) `;
const REASON = /,? (?:because|since|so that|[—–]|--?) .*/;
const CONTRAST = /,? (?:instead of|rather than) |, (?:not|never) /;
const WITH_PRONOUN = /^(?<verb>\w{1,20} )(?:it|them)(?<rest> .*|)$/;
// With a second noun, as in "summary of log", the pronoun may stand for either.
const SINGLE_OBJECT = /^(?!.*\b(?:of|to|in|into|on|for|from|with|by|at|as|and|or)\b)[\w-]+(?: [\w-]+)?$/;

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
  sentencesOf(section)
    .map((sentence) => directivesIn(sentence, section.text))
    .flatMap((directives, index, all) => directives.map((each) => withObject(each, all[index - 1]?.[0]))),
);

/** After "Always round the total", "Never round it" speaks of the total. */
function withObject(directive: Directive, previous: Directive | undefined): Directive {
  if (!previous?.emphatic || previous.forbids === directive.forbids) return directive;
  const { verb, rest = '' } = WITH_PRONOUN.exec(directive.action)?.groups ?? {};
  const { action } = previous;
  if (!verb || !action.startsWith(verb) || !action.endsWith(rest)) return directive;
  return SINGLE_OBJECT.test(action.slice(verb.length, action.length - rest.length))
    ? { ...directive, action }
    : directive;
}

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
