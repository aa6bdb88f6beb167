import { skillText } from './examples.js';

/** A skill of a usual shape, with three main sections: long enough that a sentence is a small part of it. */
export const TIDES = skillText({
  header: 'metadata:\n  tags: tides, kayaking',
  body: `# Tide tables

A window is the time in which the water over the slipway is deep enough to launch and to land again.

## Steps

1. Ask for the depth that the slipway needs.
2. Read high and low water for the standard port, and add the secondary port's correction to both.
3. Use the rule of twelfths for the hours between: the tide moves 1, 2, 3, 3, 2 and 1 twelfths of its range.
4. If the table is in UTC, add an hour from the last Sunday in March to the last Sunday in October.
5. Report each window with half an hour of margin.

## What goes wrong

- Never use the rule of twelfths at Poole or Southampton, because their double high water flattens the curve. Read the port's own curve instead.
- Do not take a charted depth for the depth of water: it is measured from chart datum, so add the height of the tide.
- High pressure lowers the sea by 1 cm for each hPa over 1013. Above 1030 hPa, take 0.2 m off every height.

## Neaps and springs

At neaps a drying slipway may never cover, so check the height of high water before you work out any times. At springs the ebb runs hardest in its third and fourth hours. If the stream is over 2 knots then, end the window before them. Tell the user which day you looked at.`,
});
