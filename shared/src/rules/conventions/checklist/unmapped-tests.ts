import { isEnglish } from '../../../prose/language.js';
import { placeOfHeading, placeOfTitle } from '../../../measures/structure/named-sections.js';
import { entriesOf, requirementsOf, testSectionsOf, type Entry } from '../../../measures/structure/specification.js';
import type { Finding, Rule } from '../../rule.js';
import { addSection } from '../additions.js';
import { SPECIFICATION } from './missing-specification.js';

/** `S1a` and `S1.2` are parts of `S1`. */
const SUBDIVISION = /\.\d+[a-z]?$|[a-z]$/;
const TESTS = '## Tests\n\n- T1 (S1): High water at 14:00 gives 12:30 to 15:30.';
const BLANK = '| Test | Covers | Expected |\n| --- | --- | --- |\n| [TODO: T1] | [TODO: an id] | [TODO: the outcome] |';

export const unmappedTests: Rule = {
  id: 'unmapped-tests',
  severity: 'info',
  convention: 'checklist',
  docs: {
    summary: 'The "Tests" section is missing, or its cases and the ids of the specification do not match up.',
    why: 'A requirement without a test is unproved, and a test without a requirement proves nothing that was asked for.',
    bad: { body: SPECIFICATION },
    good: { body: `${SPECIFICATION}\n\n${TESTS}\n- T2 (S2): A table in UTC gives summer time.` },
  },
  *check(skill) {
    const sections = testSectionsOf(skill);
    const [first] = sections;
    if (!first) {
      const message = 'Add a "Tests" section in which each case names the requirement that it covers.';
      if (isEnglish(skill)) yield { at: placeOfTitle(skill), message, fixes: addSection(skill, '## Tests', BLANK) };
      return;
    }
    const requirements = requirementsOf(skill);
    const cases = entriesOf(sections);
    const covered = new Set(cases.flatMap(({ mentions }) => mentions));
    const untested = requirements.filter(({ id }) => !covered.has(id));
    if (untested.length === requirements.length) {
      yield { at: placeOfHeading(first), message: 'Name in each test the id of the requirement that it covers.' };
      return;
    }
    for (const { id, at } of untested) yield { at, message: `No test covers ${id}. Add one.` };
    yield* strays(cases, new Set(requirements.map(({ id }) => id)));
  },
};

/** Cases that cite an id of the specification's form that it does not have, or are one row and cite none. */
function* strays(cases: readonly Entry[], known: ReadonlySet<string>): Iterable<Finding> {
  const prefixOf = (id: string): string => id.replace(/\d.*/, '');
  const prefixes = new Set(Array.from(known, prefixOf));
  for (const [i, { id, mentions, at }] of cases.entries()) {
    const cited = mentions.filter((mention) => prefixes.has(prefixOf(mention)));
    const unknown = cited.find((mention) => !known.has(mention) && !known.has(mention.replace(SUBDIVISION, '')));
    const goesOn = cases[i + 1] !== undefined && cases[i + 1]?.id === undefined;
    if (unknown) yield { at, message: `The specification has no ${unknown}. Correct the id.` };
    else if (id && cited.length === 0 && !goesOn) yield { at, message: `Say which requirement ${id} covers.` };
  }
}
