import { locationOf } from '../../hosts/location.js';
import { standingOf } from '../../measures/library/standing.js';
import { placeOfField } from '../../skill/skill.js';
import { counted, excerpt, grouped, listed } from '../../text/wording.js';
import { optionOf, type Rule } from '../rule.js';

const DEFAULT_CONTEXT_TOKENS = 200_000;
const LONG_DESCRIPTION = `description: ${'Finds launch windows for one more harbour on the coast. '.repeat(16)}Use when planning a trip.`;
const harbours = (count: number): Record<string, string> =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [`tides-${i}`, `name: tides-${i}\n${LONG_DESCRIPTION}`]));

export const listingOverBudget: Rule = {
  id: 'listing-over-budget',
  severity: 'info',
  options: { contextTokens: DEFAULT_CONTEXT_TOKENS },
  needs: 'library',
  docs: {
    summary: "The skills of one folder take more room than a host's listing has, and this is one of the longest.",
    why: "A host shows the model every skill's name and description within a budget, and past it some skills lose their descriptions. This is checked in a host's own skills folder, or when hosts are named: a catalogue is seldom installed whole.",
    bad: {
      header: LONG_DESCRIPTION,
      neighbours: harbours(9),
      hosts: ['claude-code'],
      shown: 'Ten skills in .claude/skills, each with a description of 900 characters.',
    },
    good: {
      hosts: ['claude-code'],
      shown: 'The same ten skills, each with a description of 300 characters.',
    },
  },
  *check(skill, context) {
    if (context.settings.hosts.length === 0 && !locationOf(skill.source.path, context.catalogue)) return;
    const { skills, size, ownSize, longest } = standingOf(skill, context.library).listing;
    if (ownSize === 0 || !longest.some(({ isOwn }) => isOwn)) return;
    const scale = optionOf(listingOverBudget, 'contextTokens', context) / DEFAULT_CONTEXT_TOKENS;
    const targets = context.catalogue.hosts.filter(({ id }) => context.targets.includes(id));
    const exceeded = targets.flatMap(({ id, name, listingBudget }) => {
      const room = Math.round((listingBudget?.characters ?? Infinity) * (listingBudget?.scales ? scale : 1));
      return listingBudget && size > room ? { id, name, room, overflow: listingBudget.overflow } : [];
    });
    const [first] = exceeded;
    if (!first) return;
    const others = longest
      .filter(({ isOwn }) => !isOwn)
      .map((entry) => `${excerpt(entry.name)} (${grouped(entry.size)})`);
    yield {
      at: placeOfField(skill, 'description'),
      hosts: exceeded.map(({ id }) => id),
      message:
        `Listing the ${counted(skills, 'skill')} here takes ${counted(size, 'character')}, and ${first.name} has room for about ${grouped(first.room)}: ${first.overflow}. ` +
        `Trim the longest: ${listed([`this one (${grouped(ownSize)})`, ...others])}.`,
    };
  },
};
