import { excerpt } from '../../text/wording.js';
import { headerRule } from '../header.js';
import { complaintsAbout, quoteFault } from './complaints.js';

export const unquotedColon = headerRule({
  id: 'unquoted-colon',
  severity: 'error',
  docs: {
    summary: 'An unquoted value holds a colon followed by a space or a line end.',
    why: 'YAML takes the colon for the start of another key and fails. Some hosts repair that and others skip the skill, often without a word, so it works for its author and for nobody else.',
    bad: { header: 'description: Reads tide tables. Use when: the user plans a launch.' },
    good: { header: 'description: "Reads tide tables. Use when: the user plans a launch."' },
  },
  check: (header) =>
    complaintsAbout(header, ['colon'], (fault) => ({
      problem: `A colon in the unquoted ${excerpt(fault.key)} breaks the YAML.`,
      advice: 'Put the value in quotes.',
      fixes: quoteFault(header, fault),
    })),
});
