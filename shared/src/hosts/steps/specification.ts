// What both validators hold a skill to.
import type { Fields } from '../../skill/simple-yaml.js';
import { COMPATIBILITY_LIMIT, DESCRIPTION_LIMIT, fieldInfo, NAME_LIMIT } from '../fields.js';
import type { Verdict } from './model.js';
import { drops } from './troubles.js';
import { codePointsIn, dropsOver, dropsWithoutText } from './values.js';

/** Lowercase letters of any script and digits, with single hyphens between them. */
export function isWellFormedName(name: string): boolean {
  return name === name.toLowerCase() && !/^-|-$|--|[^\p{L}\p{N}-]/u.test(name);
}

export function decideBySpecification(
  fields: Fields,
  folder: string | undefined,
  textIn: (fields: Fields, key: string) => string | undefined,
): Verdict {
  const name = textIn(fields, 'name')?.trim().normalize('NFKC');
  const description = textIn(fields, 'description');
  const compatibility = textIn(fields, 'compatibility');
  const extraKeys = [...fields.values.keys()].filter((key) => !fieldInfo(key)?.inSpecification);
  return {
    name,
    description: description?.trim(),
    troubles: [
      ...extraKeys.map((key) => drops('extra-key', "It allows only the specification's six fields.", key)),
      !name && dropsWithoutText(fields, 'name'),
      dropsOver(codePointsIn(name), NAME_LIMIT, 'name'),
      !!name &&
        !isWellFormedName(name) &&
        drops('name-form', 'It allows only lowercase letters, digits and single inner hyphens in the name.', 'name'),
      !!name &&
        folder !== undefined &&
        name !== folder.normalize('NFKC') &&
        drops('name-folder', "It requires the name to be the folder's.", 'name'),
      !description?.trim() && dropsWithoutText(fields, 'description'),
      dropsOver(codePointsIn(description), DESCRIPTION_LIMIT, 'description'),
      compatibility === undefined &&
        (fields.values.get('compatibility') ?? null) !== null &&
        dropsWithoutText(fields, 'compatibility'),
      dropsOver(codePointsIn(compatibility), COMPATIBILITY_LIMIT, 'compatibility'),
    ],
  };
}
