import { nameAsYaml, nameProblem } from '../../hosts/names.js';

/** The nearest name that every host takes, written as YAML; nothing if letters would be lost or it is too long. */
export function nameFrom(text: string): string | undefined {
  const name = slugOf(text);
  return nameProblem(name) ? undefined : nameAsYaml(name);
}

/** Lowercase and without accents, with one hyphen for anything between the words. */
export function slugOf(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/(?<=[A-Za-z])\p{M}+/gu, '')
    .toLowerCase()
    .split(/[^\p{L}\p{M}\p{N}]+/u)
    .filter(Boolean)
    .join('-');
}
