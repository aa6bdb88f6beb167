// What a host's settings say about its skills. Nothing else of them is kept or shown.
import path from 'node:path';
import * as v from 'valibot';
import type { Format } from '../../../shared/src/plugins/formats.js';
import { parseJson, plainValueOf } from '../../../shared/src/text/json.js';
import type { Offer } from '../../../shared/src/triggers/offer.js';
import type { Files } from '../files/files.js';

export interface Place {
  readonly files: Files;
  readonly home: string;
  /** The working folder, and those above it up to its repository's root. */
  readonly projects: readonly string[];
  /** Told what could not be read or decided, in a sentence. */
  readonly doubt: (sentence: string) => void;
}

export interface InstalledPlugin {
  /** Of its active version. */
  readonly root: string;
  readonly name: string;
  readonly format: Format;
  /** Why it is off. */
  readonly off?: string | undefined;
}

export interface Override {
  readonly to: 'off' | 'manual' | 'name-only';
  readonly reason: string;
}

export interface Setup {
  /** Where it keeps what would otherwise lie in this folder of the home folder. */
  readonly moved?: Readonly<Record<string, string>>;
  /** Further skills folders of the user. */
  readonly roots?: readonly string[];
  readonly plugins?: readonly InstalledPlugin[];
  readonly overrideOf?: (offer: Offer, isOfPlugin: boolean) => Override | undefined;
  readonly budget?: number | undefined;
}

/** A value of another type counts as absent, so that one odd setting hides no other. */
export function lenient<Value>(schema: v.GenericSchema<unknown, Value>): v.GenericSchema<unknown, Value | undefined> {
  return v.fallback(v.optional(schema), undefined);
}

/** The parser's own message is left out, since it would quote settings that may hold keys. */
export function settingsAt<Data>(
  { files, doubt }: Place,
  file: string,
  schema: v.GenericSchema<unknown, Data>,
  parse: (text: string) => unknown = jsonValueOf,
): Data | undefined {
  if (!files.stat(file)) return undefined;
  try {
    return v.parse(schema, parse(files.read(file).text.replace(/^\uFEFF/, '')));
  } catch {
    doubt(`${file} cannot be read, so what it switches on or off is not known.`);
    return undefined;
  }
}

/** The folders in a folder, links to folders included. */
export function foldersIn(files: Files, folder: string): string[] {
  const names = [...(files.list(folder)?.entries.keys() ?? [])].sort();
  return names.map((name) => path.join(folder, name)).filter((each) => files.stat(each)?.kind === 'folder');
}

function jsonValueOf(text: string): unknown {
  const { root, error } = parseJson(text);
  return root && !error ? plainValueOf(root) : undefined;
}
