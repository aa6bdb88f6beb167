import { referenceFilesOf } from '../../measures/content/design.js';
import { substanceOf } from '../../measures/content/substance.js';
import { isEnglish } from '../../prose/language.js';
import { phrase } from '../../prose/phrase.js';
import { proseOf } from '../../prose/plain.js';
import { wordsOf } from '../../prose/sentences.js';
import { excusedBy } from '../../prose/stance.js';
import { NEVER, WORD } from '../../prose/vocabulary/grammar.js';
import { documentOf } from '../../skill/document.js';
import type { BundleFile } from '../../skill/source.js';
import { memoize } from '../../text/memo.js';
import { matchesOf } from '../../text/pattern.js';
import { lineAround } from '../../text/span.js';
import type { Rule } from '../rule.js';

const FEWEST_RULES = 3;
// Capitals mark what the author holds critical; a reference is expected to have lesser advice of its own.
const HARD_RULE = /\b(?:NEVER|MUST\sNOT|DO\sNOT)\b/g;
const PLAIN_BAN = phrase`^ ${NEVER} ${WORD}{2}`;
const isExcused = excusedBy('quoted');

export const buriedKnowledge: Rule = {
  id: 'buried-knowledge',
  severity: 'hint',
  docs: {
    summary: 'A reference holds the hard rules, and SKILL.md has none ("The Wrong Location").',
    why: 'An agent opens a reference only when it sees a need, and it cannot see the need for a warning that it has not read.',
    bad: {
      body: 'Read [the notes](references/notes.md) when the port is unfamiliar.',
      files: {
        'references/notes.md':
          '- NEVER launch on an ebb with an offshore wind.\n- NEVER trust a table from another year.\n- DO NOT mix UTC and local time.',
      },
    },
    good: {
      body: 'Never launch on an ebb with an offshore wind, because both carry a boat out.\n\nRead [the notes](references/notes.md) when the port is unfamiliar.',
      files: { 'references/notes.md': 'Southampton has a double high water.' },
    },
    source: 'skill-judge, failure patterns',
  },
  *check(skill) {
    if (skill.sections.some(({ section }) => wordsOf(section).has(PLAIN_BAN)) || !isEnglish(skill)) return;
    const file = referenceFilesOf(skill).find((reference) => hardRulesIn(reference).length >= FEWEST_RULES);
    if (!file || substanceOf(skill).count.ban > 0) return;
    const offsets = hardRulesIn(file);
    yield {
      file: file.path,
      at: lineAround(documentOf(file).text, offsets[0] ?? 0),
      message: `This file has ${offsets.length} hard rules and SKILL.md has none. Move those that always apply into SKILL.md, where an agent is sure to read them.`,
    };
  },
};

const hardRulesIn = memoize((file: BundleFile): number[] => {
  if ((file.text?.match(HARD_RULE)?.length ?? 0) < FEWEST_RULES) return [];
  return documentOf(file).sections.flatMap(({ section, start }) =>
    Array.from(matchesOf(proseOf(section), HARD_RULE)).flatMap(({ index }) =>
      isExcused(section, index) ? [] : start + index,
    ),
  );
});
