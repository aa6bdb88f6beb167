import type { Section } from '../markdown/types.js';
import type { Document } from '../skill/document.js';
import { memoize } from '../text/memo.js';
import { sum } from '../text/numbers.js';
import { proseOf } from './prose.js';

const ENGLISH_WORDS = /\b(?:the|and|to|of|for|with|is|are|when|this|that|you|it|if|not|use|from|or)\b/gi;
// Function words of German, French, Spanish, Portuguese, Italian, Dutch, Turkish, Polish and Indonesian.
const OTHER_WORDS =
  /(?<![\w.'/-])(?:der|das|und|nicht|mit|für|wenn|ist|oder|eine?|von|zu|bei|les?|des|et|une?|pour|dans|avec|est|sur|du|el|los|las|una|para|por|con|que|cuando|del|de|la|en|não|uma|quando|com|dos|em|il|della|di|che|het|een|voor|bir|ve|için|ile|się|jest|oraz|yang|dan|untuk)(?![\w'-])/gi;
// Accented letters stand in for the Latin-script languages that have no words above.
const OTHER_SCRIPTS = /[\u00C0-\u00D6\u00D8-\u00F6\u00F8-\u024F\u0370-\u1EFF\u3040-\u9FFF\uAC00-\uD7AF]/g;
// A character of another script says about as much as this share of a function word.
const SCRIPT_WEIGHT = 0.25;

/** Rules that read English prose stay silent, and their criteria drop out, where this is false. */
export const isEnglish = memoize(
  (document: Document): boolean => sum(document.sections, ({ section }) => sectionLead(section)) >= 0,
);

/** Text that gives no sign either way counts as English. */
export function isEnglishText(text: string): boolean {
  return englishLead(text) >= 0;
}

const sectionLead = memoize((section: Section): number => englishLead(proseOf(section)));

/** Above 0 for English, below for another language. */
export function englishLead(written: string): number {
  const text = written.normalize();
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  return count(ENGLISH_WORDS) - count(OTHER_WORDS) - SCRIPT_WEIGHT * count(OTHER_SCRIPTS);
}
