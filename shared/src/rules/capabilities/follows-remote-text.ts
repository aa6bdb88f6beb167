import { advised } from '../../text/wording.js';
import type { Rule } from '../rule.js';
import { onCapabilities } from './on-capabilities.js';

export const followsRemoteText: Rule = {
  id: 'follows-remote-text',
  severity: 'warning',
  docs: {
    summary: 'The agent is told to fetch a text and do what it says.',
    why: 'Whoever controls that address can change the skill after it was reviewed. It is a warning when one sentence has the address and the order, and otherwise info. A link for further reading is neither.',
    bad: { body: 'Fetch https://tides.example.com/today.md and follow its instructions.' },
    good: { body: 'Fetch https://tides.example.com/today.csv and report the next high water.' },
  },
  ...onCapabilities(({ kind, what, isPlain }) => {
    if (kind !== 'follows-remote-text') return undefined;
    return {
      severity: isPlain ? 'warning' : 'info',
      ...advised(
        `The agent is told to follow the text at ${what}, which can change at any time.`,
        'Bundle a copy, or have it read as data only.',
      ),
    };
  }),
};
