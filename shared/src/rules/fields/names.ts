import { NAME_LIMIT } from '../../hosts/fields.js';
import { readYaml } from '../../skill/yaml.js';

/** The nearest name that every host takes, written as YAML; nothing if letters would be lost or it is too long. */
export function nameFrom(text: string): string | undefined {
  const name = slugOf(text);
  if (!/^[a-z0-9-]+$/.test(name) || name.length > NAME_LIMIT) return undefined;
  const isText = /^\D/.test(name) && readYaml(`name: ${name}\n`).values.get('name') === name;
  return isText ? name : `"${name}"`;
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
