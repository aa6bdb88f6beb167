// Which skills a request goes to by its words.
import { indexOf, type WordIndex } from '../measures/library/word-index.js';
import { requestOf, scoresFor } from './match.js';
import type { Offer } from './offer.js';

/** The skills that a model can choose from. */
export interface Field extends WordIndex<Offer> {
  /** With those that only a user can start. */
  readonly commands: ReadonlyMap<string, Offer>;
}

export interface Candidate {
  readonly offer: Offer;
  readonly score: number;
}

export interface Ranking {
  /** The best first. Of copies and namesakes only one. */
  readonly candidates: readonly Candidate[];
  /** The first leads by far. */
  readonly clear: boolean;
}

/** A skill leads by far when it scores this many times the next. */
export const CLEAR_LEAD = 1.6;
const COMMAND = /^\s*[/$](?:[\w-]+:)?([\w-]+)(?:\s|$)/;

export function fieldOf(offers: readonly Offer[]): Field {
  const loaded = offers.filter(({ status }) => status !== 'dropped');
  const commands = new Map(loaded.flatMap((offer) => [offer.name, offer.skill].map((name) => [name, offer] as const)));
  return { ...indexOf(loaded.filter(({ status }) => status === 'listed')), commands };
}

/** `own` stands in for the field's skill at its path, and for its namesakes. */
export function rank(text: string, field: Field, most: number, own?: Offer): Ranking {
  const { rivals, ownScore } = contestFor(text, field, most, own);
  const candidates = [...(own && ownScore > 0 ? [{ offer: own, score: ownScore }] : []), ...rivals]
    .sort((a, b) => b.score - a.score || (a.offer.path < b.offer.path ? -1 : 1))
    .slice(0, most);
  const [first, second] = candidates;
  return { candidates, clear: !!first && first.score >= CLEAR_LEAD * (second?.score ?? 0) };
}

export function contestFor(
  text: string,
  field: Field,
  most: number,
  own?: Offer,
): { rivals: Candidate[]; ownScore: number } {
  const scores = scoresFor(requestOf(text), field, own?.status === 'listed' ? own : undefined);
  const rivals: Candidate[] = [];
  const names = new Set([own?.skill]);
  while (rivals.length < most) {
    let best = 0;
    for (let place = 1; place < field.cards.length; place++)
      if ((scores[place] as number) > (scores[best] as number)) best = place;
    const [offer, score = 0] = [field.cards[best], scores[best]];
    if (!offer || score === 0) break;
    scores[best] = 0;
    if (!names.has(offer.skill) && offer.path !== own?.path) rivals.push({ offer, score });
    names.add(offer.skill);
  }
  return { rivals, ownScore: scores.at(-1) ?? 0 };
}

/** The skill that a request such as "/tides today" starts by name, so that no model chooses. */
export function commandedBy(text: string, field: Field, own?: Offer): Offer | undefined {
  const name = COMMAND.exec(text)?.[1];
  if (name === undefined) return undefined;
  if (own && [own.name, own.skill].includes(name)) return own.status === 'dropped' ? undefined : own;
  const other = field.commands.get(name);
  return other?.path === own?.path ? undefined : other;
}
