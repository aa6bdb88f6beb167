import { banWithoutReason } from '../../rules/instructions/ban-without-reason.js';
import { vagueWarning } from '../../rules/instructions/vague-warning.js';
import { byCues, cappedBy, enough } from '../criteria.js';
import { bodyDimension, standIn } from '../estimated.js';

const bans = byCues(
  enough({
    label: 'Bans',
    points: 8,
    of: ['ban'],
    least: 2,
    every: 150,
    praise: 'It says what not to do.',
    advice: 'Name the mistakes that are tempting here, as "Never…" or "Do not…".',
  }),
);

const explainedBans = byCues(
  enough({
    rules: [banWithoutReason],
    label: 'Bans with reasons',
    points: 3,
    of: ['explained-ban'],
    beside: ['ban'],
    least: 1,
    every: 300,
    praise: 'Its bans come with a reason or an alternative.',
    advice: 'Follow a "Never…" with its consequence ("because…") or with what to do instead.',
  }),
);

const pitfalls = byCues(
  enough({
    label: 'Pitfalls',
    points: 4,
    of: ['pitfall'],
    beside: ['pitfall', 'ban', 'failure'],
    least: 1,
    every: 200,
    praise: 'It warns of what does not work as expected.',
    advice: 'Say what does not work as one would expect, or fails silently.',
  }),
);

export const antiPatterns = bodyDimension({
  id: 'anti-patterns',
  name: 'Anti-Pattern Quality',
  shortName: 'Anti-patterns',
  max: 15,
  criteria: [bans, explainedBans, pitfalls, standIn(15, 0.46, 'bans and warnings')],
  caps: [cappedBy([vagueWarning], 12)],
  question: {
    ask: 'Does the skill name specific things not to do, with what goes wrong and what to do instead?',
    anchors: [
      ['13-15', 'Specific bans, each with a reason and an alternative.'],
      ['9-12', 'Some bans, whose consequences are left vague.'],
      ['0-8', 'General cautions, or none.'],
    ],
  },
});
