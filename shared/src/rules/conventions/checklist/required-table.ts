import type { PlacedSection } from '../../../markdown/types.js';
import { isEnglish } from '../../../prose/language.js';
import { placeOfHeading, placeOfTitle } from '../../../measures/structure/named-sections.js';
import { tablesOf } from '../../../measures/structure/tables.js';
import type { Skill } from '../../../skill/skill.js';
import { markdownTable } from '../../../text/escape.js';
import { listed } from '../../../text/wording.js';
import type { Finding } from '../../rule.js';
import { addSection } from '../additions.js';

/** Asks for a section with this title and a table in it. */
export function* requireTable(
  skill: Skill,
  sections: readonly PlacedSection[],
  title: string,
  columns: readonly string[],
): Iterable<Finding> {
  if (sections.some(({ section }) => tablesOf(section).some(({ rows }) => rows.length > 0))) return;
  const [first] = sections;
  const names = columns.map((column) => column.toLowerCase());
  const table = `a table of ${listed(names)}`;
  if (first) yield { at: placeOfHeading(first), message: `Lay this section out as ${table}.` };
  else if (isEnglish(skill)) {
    const blank = markdownTable(columns, [names.map((name) => `[TODO: the ${name}]`)]);
    const fixes = addSection(skill, `## ${title}`, blank);
    yield { at: placeOfTitle(skill), message: `Add a section "${title}" with ${table}.`, fixes };
  }
}
