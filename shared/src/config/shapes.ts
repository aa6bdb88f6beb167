// The shapes that a config's values take, each with the words for a value that does not fit.
import * as v from 'valibot';
import { unknownWord } from '../text/choices.js';

export type Schema<Output> = v.GenericSchema<unknown, Output>;
export type Fields<Shape> = { [Key in keyof Shape]-?: Schema<Shape[Key]> };

export const NOT_A_MAP = 'Write "key: value" lines here.';

export const flag = v.boolean('Write true or false.');
export const amount = v.pipe(v.number('Write a number.'), v.minValue(0, 'Write a number that is 0 or more.'));
export const text = v.pipe(v.string('Write text here, in quotes if need be.'), v.nonEmpty('This cannot be empty.'));

export function optional<Output>(schema: Schema<Output>, description: string): Schema<Output | undefined> {
  return v.optional(v.pipe(schema, v.description(description)));
}

export function word<const Word extends string>(kind: string, words: readonly Word[]): Schema<Word> {
  return v.picklist(words, ({ input }) =>
    unknownWord(kind, typeof input === 'string' ? input : JSON.stringify(input), words),
  );
}

export function list<Item>(item: Schema<Item>): Schema<Item[]> {
  return v.array(item, 'Write a list here, with "- " before each entry.');
}

export function oneOrMore<Item extends string>(item: Schema<Item>): Schema<Item[]> {
  return v.pipe(
    v.union([item, list(item)]),
    v.transform((value) => (Array.isArray(value) ? value : [value])),
  );
}

export function byName<Value>(
  kind: string,
  entries: readonly (readonly [string, Schema<Value | undefined>])[],
): Schema<Record<string, Value>> {
  return map(kind, Object.fromEntries(entries)) as Schema<Record<string, Value>>;
}

export function map<Shape>(kind: string, fields: Fields<Shape>): Schema<Shape> {
  const entries = v.strictObject(fields as v.ObjectEntries, ({ expected, input }) => {
    if (expected === 'never') return unknownWord(kind, String(input), Object.keys(fields));
    return expected === 'Object' ? NOT_A_MAP : `Add the key ${expected}.`;
  });
  return entries as Schema<unknown> as Schema<Shape>;
}
