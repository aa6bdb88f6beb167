// The names that every host takes.
import { stringify } from 'yaml';
import { NAME_LIMIT } from './fields.js';

/** Why some host would refuse this as the name of a skill and its folder. */
export function nameProblem(name: string): string | undefined {
  if (name.length > NAME_LIMIT) return `A skill's name has at most ${NAME_LIMIT} characters.`;
  if (name.split('-').every((word) => /^[a-z0-9]+$/.test(word))) return undefined;
  return "A skill's name is lower-case letters and digits, with single hyphens between words.";
}

/** Quoted where some host's YAML would read a number, a date or a boolean. */
export function nameAsYaml(name: string): string {
  return stringify(name, { compat: 'yaml-1.1' }).trimEnd();
}

/** The nearest name that every host takes, written as YAML; nothing if letters would be lost, or it is too long or taken. */
export function nameFrom(text: string, taken: readonly string[]): string | undefined {
  const name = slugOf(text);
  return nameProblem(name) || taken.includes(name) ? undefined : nameAsYaml(name);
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
