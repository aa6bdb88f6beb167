// A model chooses before it reads a body. So a word that a request and the body share is advice for the description.
import { termsIn, type Terms } from '../measures/library/terms.js';
import { indexOf, uses, type WordIndex } from '../measures/library/word-index.js';
import type { Section } from '../markdown/types.js';
import type { Skill } from '../skill/skill.js';
import { memoize, remembered } from '../text/memo.js';
import { byRarity, requestOf, scoresFor, type Placed } from './match.js';
import type { Offer } from './offer.js';
import type { Field } from './ranking.js';

const MOST_WORDS = 5;
const BODY_WEIGHT = 0.7;
const MOST_BODY_CHARS = 40_000;

const linesOf = memoize(({ text }: Section) => {
  const own = text.slice(0, MOST_BODY_CHARS);
  return { lower: own.toLowerCase(), lines: own.split('\n'), terms: new Map<string, Terms>() };
});

/** All but a stem's last letter start its word, so few lines need to be cut into words. */
function hasStem(section: Section, stem: string): boolean {
  const [{ lower, lines, terms }, start] = [linesOf(section), stem.slice(0, -1)];
  return (
    lower.includes(start) &&
    lines.some((line) => line.toLowerCase().includes(start) && remembered(terms, line, termsIn).has(stem))
  );
}

/** The request's words that the skill's body has and its description lacks, those that few descriptions use first. */
export function lackingWords(request: string, { sections }: Skill, own: Offer, field: Field): string[] {
  const isLacking = (stem: string): boolean =>
    !/^\d+$/.test(stem) && !uses(own, stem) && sections.some(({ section }) => hasStem(section, stem));
  return byRarity(requestOf(request), field, isLacking).slice(0, MOST_WORDS);
}

/** In the field's order. */
export function bodiesOf({ cards }: Field, skillAt: (path: string) => Skill): WordIndex<Placed> {
  return indexOf(
    cards.map(({ path }) => {
      const { text, frontmatter } = skillAt(path);
      return { path, name: '', text: text.slice(frontmatter.bodyStart).slice(0, MOST_BODY_CHARS), memo: [] };
    }),
  );
}

/** The skill that would be first if bodies counted too. */
export function bestWithBody(text: string, field: Field, bodies: WordIndex<Placed>): Offer | undefined {
  const request = requestOf(text);
  const ofBodies = scoresFor(request, bodies);
  const scores = scoresFor(request, field).map((score, place) => score + BODY_WEIGHT * (ofBodies[place] ?? 0));
  const best = scores.reduce((most, score) => Math.max(most, score));
  return best > 0 ? field.cards[scores.indexOf(best)] : undefined;
}
