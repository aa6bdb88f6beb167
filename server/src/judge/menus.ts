import type { Host } from '../../../shared/src/hosts/types.js';
import { menuOf, type Menu } from '../../../shared/src/judge/choice.js';
import { collectionOf } from '../../../shared/src/measures/library/collections.js';
import { memoize, remembered } from '../../../shared/src/text/memo.js';
import type { Offer } from '../../../shared/src/triggers/offer.js';
import type { Field } from '../../../shared/src/triggers/ranking.js';

const menusOf = memoize<Field, Map<string, Menu>>(() => new Map());

/**
 * The listing that a skill's tests are put to. Which skills a host cuts first goes by their use, which is not known, so
 * those that are installed with this one keep their descriptions longest.
 */
export function menuFor(own: Offer, field: Field, host: Host, repository: string | undefined): Menu {
  const homeOf = ({ path }: Offer): string => collectionOf({ path, repository });
  const build = (cards: readonly Offer[]): Menu =>
    menuOf(
      host,
      cards.toSorted((a, b) => Number(homeOf(b) === homeOf(own)) - Number(homeOf(a) === homeOf(own))),
    );
  const same = field.cards.filter(({ path, name }) => path === own.path || name === own.name);
  const isAsInField =
    own.status === 'listed'
      ? same.length > 0 && same.every(({ name, text }) => name === own.name && text === own.text)
      : same.length === 0;
  if (isAsInField) return remembered(menusOf(field), homeOf(own), () => build(field.cards));
  const cards = [...field.cards.filter((card) => !same.includes(card)), ...(own.status === 'listed' ? [own] : [])];
  return build(cards.sort((a, b) => (a.path < b.path ? -1 : 1)));
}

export function isCutIn({ listing }: Menu, { name }: Offer): boolean {
  return listing.entries.some(({ item, text }) => item.name === name && text !== item.text);
}
