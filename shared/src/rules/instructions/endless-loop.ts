import { isMentioned } from '../../measures/intent/mentions.js';
import { proseOf } from '../../prose/plain.js';
import { matchesOf, pattern } from '../../text/pattern.js';
import { withPlainSpaces } from '../../text/spaces.js';
import { matchSpan } from '../../text/span.js';
import { advised } from '../../text/wording.js';
import type { Rule } from '../rule.js';
import { inEnglishSections } from './in-english.js';

const AGAIN =
  /repeat(?! for)|retry|re-?run|loop|iterate|poll|try again|keep (?:on )?\w{2,16}ing|go back to step \d{1,2}/;
// An end that may never come, unlike the end of a list.
const SUCCESS =
  /(?:pass(?:es|ing)?|succe\w{2,6}|works?|green|clean|perfect|fixed|resolved|ready|completes|finishes|goes through|responds|up|no (?:more |further )?(?:errors|failures|issues|warnings))\b/;
const LOOP = pattern('gi')`
  \b${AGAIN}\b[^.\n|]{0,60}?\b(?:(?<forever>forever|indefinitely|endlessly|as (?:many times|long) as it takes)|until\b[^.\n|]{0,40}?\b${SUCCESS})|
  \b(?:never|do not|don't) (?:stop|give up) until\b[^.\n|]{0,40}?\b${SUCCESS}`;
const COUNT = /(?:\d{1,4}|two|three|four|five|ten)/;
const LIMIT = pattern('i')`
  \b(?:at most|up to ${COUNT}|no more than|max(?:imum)?|limit|cap(?:ped)?|time[sd]? ?out|timeout|deadline|budget|twice|escalate|stuck|
  (?<!(?:not|n't|never) )give up|(?:stop|abort) (?:and|if|after|when)|ask the user|user (?:stops|cancels|says)|or (?:no|you|until)|
  ${COUNT} (?:\w{1,12} )?(?:times|attempts?|tries|retries|iterations?|rounds?|cycles?|minutes))\b`;
const STARTS_ORDER = /(?:^|[\n.,:;*>)-]|\b(?:and|then|just|always|must|should))[ *]{0,4}$/i;

export const endlessLoop: Rule = {
  id: 'endless-loop',
  severity: 'info',
  docs: {
    summary: 'The agent is to repeat something until it succeeds, with no limit.',
    why: 'When success cannot come, the agent spends time and tokens, or bends the check until it passes. A limit anywhere in the section is enough.',
    bad: { body: 'Retry the download until it succeeds.' },
    good: { body: 'Retry the download until it succeeds, at most three times, then report the error.' },
  },
  check: inEnglishSections(function* (section) {
    const text = withPlainSpaces(section.text);
    if (!/until|forever|indefinitely|endlessly|as it takes/i.test(text) || LIMIT.test(text)) return;
    const prose = proseOf(section);
    for (const match of matchesOf(prose, LOOP)) {
      const isOrder = STARTS_ORDER.test(prose.slice(Math.max(0, match.index - 12), match.index));
      if (!isOrder || match.index < (section.heading?.end ?? 0) || isMentioned(section, match.index)) continue;
      yield {
        at: matchSpan(match),
        severity: match.groups?.['forever'] ? 'warning' : 'info',
        ...advised('This loop has no limit.', 'Say how many tries to make, and what to do after the last.'),
      };
    }
  }),
};
