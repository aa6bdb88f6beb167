// Checks and conversions of fields that several hosts share.
import type { Fields } from '../../skill/simple-yaml.js';
import { grouped } from '../../text/wording.js';
import { alters, drops, hides, type Trouble } from './troubles.js';

const NON_TEXT_IN_JS_YAML = /^(?:\d{4}-\d\d-\d\d(?:[Tt ][\d:.+ Z-]+)?|[-+]?(?:0b[01_]+|\d[\d_]*\d))$/;

export function stringIn({ values }: Fields, key: string): string | undefined {
  const value = values.get(key);
  return typeof value === 'string' ? value : undefined;
}

/** For a parser that takes any scalar as its text: `1.10` stays "1.10". */
export function scalarIn(fields: Fields, key: string): string | undefined {
  return stringIn(fields, key) ?? fields.plain.get(key);
}

/** js-yaml also reads dates and `1_000` as something other than text. */
export function jsYamlStringIn(fields: Fields, key: string): string | undefined {
  return NON_TEXT_IN_JS_YAML.test(fields.plain.get(key) ?? '') ? undefined : stringIn(fields, key);
}

export function isCollection(value: unknown): boolean {
  return typeof value === 'object' && value !== null;
}

export function isMapValue(value: unknown): value is Readonly<Record<string, unknown>> {
  return isCollection(value) && !Array.isArray(value);
}

/** Absent, or nothing but space. */
export function isBlank({ values }: Fields, key: string): boolean {
  const value = values.get(key) ?? '';
  return typeof value === 'string' && value.trim() === '';
}

/** The words that lenient hosts take for a boolean, in any letter case. */
export function switchOf(value: unknown): boolean | undefined {
  const word = typeof value === 'object' ? '' : String(value as string).trim();
  if (/^(?:true|yes|on|1)$/i.test(word)) return true;
  return /^(?:false|no|off|0)$/i.test(word) ? false : undefined;
}

/** A host finds no text under a key: tells an empty field from one of another type. */
export function causeOfNoText(fields: Fields, key: string): 'missing' | 'type' {
  return isBlank(fields, key) ? 'missing' : 'type';
}

export function dropsWithoutText(fields: Fields, key: string): Trouble {
  const cause = causeOfNoText(fields, key);
  return drops(cause, cause === 'missing' ? `It requires a ${key}.` : `It requires the ${key} to be text.`, key);
}

export function dropsOver(length: number, limit: number, key: string): Trouble | false {
  return length > limit && drops('length', `It allows ${grouped(limit)} characters in the ${key}.`, key);
}

/** `isOn` tells which values of `disable-model-invocation` the host takes for true. */
export function hidesWhenManual({ values }: Fields, isOn: (value: unknown) => boolean | undefined): Trouble | false {
  const key = 'disable-model-invocation';
  const value = values.get(key);
  if (value === undefined) return false;
  if (isOn(value)) return hides('chosen', `Only the user can start it, as ${key} asks.`, key);
  return switchOf(value) === true && alters('type', `ignore ${key}`, key);
}

export function codePointsIn(text = ''): number {
  return text.length - (text.match(/[\u{10000}-\u{10FFFF}]/gu)?.length ?? 0);
}

/** The first UTF-16 units of a text; half of a pair shows as U+FFFD. */
export function firstUnits(text: string, count: number): string {
  return text.length > count ? text.slice(0, count).replace(/[\uD800-\uDBFF]$/, '\uFFFD') : text;
}

export function oneLine(text: string): string {
  return text.replace(/\s{2,}|[^\S ]/g, ' ').trim();
}

/** Lazy, because a host needs only the first few lines of what may be a long body. */
export function* filledLinesOf(text: string): Generator<string> {
  for (const [line] of text.matchAll(/\S[^\n]*/g)) yield line.trimEnd();
}
