import { lengthThatCloses, roomIn, USUAL_CONTEXT_TOKENS } from '../../hosts/listing.js';
import type { Share } from '../../measures/library/listing.js';
import { sum } from '../../text/numbers.js';
import { standingOf } from '../../measures/library/standing.js';
import { placeOfField } from '../../skill/skill.js';
import { advised, counted, grouped } from '../../text/wording.js';
import { optionOf, type Rule } from '../rule.js';

/** Shorter than this, a description cannot say both what a skill does and when to use it. */
const USEFUL_LENGTH = 150;
const LONG_DESCRIPTION = `description: ${'Finds launch windows for one more harbour on the coast. '.repeat(16)}Use when planning a trip.`;
const harbours = (count: number): Record<string, string> =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [`tides-${i}`, `name: tides-${i}\n${LONG_DESCRIPTION}`]));

export const listingOverBudget: Rule = {
  id: 'listing-over-budget',
  severity: 'info',
  options: { contextTokens: USUAL_CONTEXT_TOKENS },
  needs: 'library',
  docs: {
    summary: "The skills of one folder take more room than a host's listing has.",
    why: "A host shows the model every skill's name and description within a budget, and past it some skills lose their descriptions. It is said once for a folder, at its longest description. `skillgauge installed` adds the skills of your home folder and plugins.",
    bad: {
      header: `${LONG_DESCRIPTION} Also for ferries.`,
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
    const shares = standingOf(skill, context.library).listing;
    const exceeded = context.catalogue.hosts.flatMap(({ id, name, listing }) => {
      if (!listing || !context.targets.includes(id)) return [];
      const { entry, mostChars = Infinity, budget } = listing;
      const cut = shares.map((share) => ({ name: share.name, length: Math.min(share.length, mostChars) }));
      const sizeOf = (share: Share): number => entry(share.name, '.', '').length - 1 + share.length;
      const [size, room] = [sum(cut, sizeOf), roomIn(budget, optionOf(listingOverBudget, 'contextTokens', context))];
      return size > room ? { id, name, size, room, cut, overflow: budget.overflow } : [];
    });
    const [first] = exceeded;
    if (!first) return;
    const { name, size, room, cut, overflow } = first;
    yield {
      at: placeOfField(skill, 'description'),
      hosts: exceeded.map(({ id }) => id),
      ...advised(
        `Installed together, the ${counted(cut.length, 'skill')} here take ${counted(size, 'character')} to list, ${grouped(size - room)} more than the ${grouped(room)} that ${name} has room for: ${overflow}.`,
        remedyFor(
          cut.map(({ length }) => length),
          size,
          room,
        ),
      ),
    };
  },
};

/** Each remedy closes the whole gap. */
function remedyFor(lengths: readonly number[], size: number, room: number): string {
  const most = lengthThatCloses(size - room, lengths);
  const longer = lengths.filter((length) => length > most).length;
  const fitting = Math.floor((room * lengths.length) / size);
  const fewer = `about ${grouped(lengths.length - fitting)} of them manual, or ship them apart`;
  if (most < USEFUL_LENGTH) return `No trimming leaves useful descriptions: make ${fewer}.`;
  const which =
    longer === 1 ? 'this description' : `the ${grouped(longer)} longest descriptions, starting with this one,`;
  return `To fit, cut ${which} to ${counted(most, 'character')}; or make ${fewer}.`;
}
