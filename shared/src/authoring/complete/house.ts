import { asYaml } from '../../rules/house/fields.js';
import { lastStartingBy } from '../../text/span.js';
import { begins, type Cursor, type Suggestion, type Suggestions } from './suggestion.js';

const KEY_AND_VALUE = /^( *)([\w-]+):([ \t]*["']?)([^\s"']*)$/;

/** The values that a house rule allows in a field. */
export function completeHouseValue({ skill, offset, before, houseRules }: Cursor): Suggestions | undefined {
  const [, indent, key, lead = '', typed = ''] = KEY_AND_VALUE.exec(before) ?? [];
  const top = lastStartingBy(skill.frontmatter.fields, offset)?.key;
  const isThisField = (path: string): boolean =>
    indent ? path.startsWith(`${top}.`) && path.endsWith(`.${key}`) : path === key;
  const rule = houseRules.find(({ requireField, oneOf }) => oneOf && requireField?.some(isThisField));
  const items = rule?.oneOf?.map((label): Suggestion => ({
    kind: 'value',
    label,
    detail: 'house rule',
    text: `${lead ? '' : ' '}${lead.trim() ? label : asYaml(label)}`,
  }));
  return items && { typed, items, isBegun: begins(typed, items) };
}
