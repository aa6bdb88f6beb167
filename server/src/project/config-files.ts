// Reading a config, and those that it extends. All of them are data: none is imported or run.
import path from 'node:path';
import { combined, faultsWithin } from '../../../shared/src/config/extend.js';
import { parseConfig, problemAt, type ConfigProblem, type ParsedConfig } from '../../../shared/src/config/parse.js';
import { CONFIG_FILE_NAME } from '../../../shared/src/config/resolve.js';
import type { Config } from '../../../shared/src/config/schema.js';
import { LIMITS } from '../../../shared/src/limits.js';
import { excerpt, grouped } from '../../../shared/src/text/wording.js';
import type { Files } from '../files/files.js';
import { foldersUpFrom, relativePath } from '../workspace/paths.js';

/** `config` holds what it extends too, and its `baseline` is an absolute path. */
export interface ConfigFile extends ParsedConfig {
  readonly file: string;
  /** The other files that it was made from, and the places where one was sought in vain. */
  readonly sources: readonly string[];
}

interface Reading {
  readonly files: Files;
  /** By real path, the bases first. One that several extend counts where it first comes. */
  readonly read: Map<string, Config>;
  readonly sources: Set<string>;
}

const DATA_FILE = /\.(?:ya?ml|json)$/;
const NAMES_IN_A_PACKAGE = [CONFIG_FILE_NAME, 'skillgauge.yaml'];
const START = { line: 0, column: 0 };

export function configAt(files: Files, file: string): ConfigFile {
  return files.shared(readConfig, file);
}

function readConfig(files: Files, file: string): ConfigFile {
  const reading: Reading = { files, read: new Map(), sources: new Set() };
  const problems = problemsIn(reading, file, []);
  return {
    file,
    problems,
    config: problems.length > 0 ? {} : combined([...reading.read.values()]),
    sources: [...reading.sources],
  };
}

/** `way` holds the real paths of the configs that led here. */
function problemsIn(reading: Reading, file: string, way: readonly string[]): readonly ConfigProblem[] {
  const { files, read } = reading;
  const { text, unreadable, encoding, size } = files.read(file);
  const cause =
    unreadable ?? (encoding === 'binary' ? 'it is not text' : size && `it is over ${grouped(LIMITS.fileBytes)} bytes`);
  if (cause) return [{ message: `The config cannot be read: ${cause}.`, start: START, end: START }];
  const { config, problems } = parseConfig(text);
  if (problems.length > 0) return problems;

  const real = files.realPathOf(file) ?? file;
  for (const [i, name] of (config.extends ?? []).entries()) {
    const message = troubleWith(reading, name, way.length > 0 ? real : file, [...way, real]);
    if (message) return [problemAt(text, ['extends', i], message)];
  }
  read.set(real, { ...config, baseline: config.baseline && path.resolve(file, '..', config.baseline) });
  return faultsWithin(config, combined([...read.values()])).map(({ keys, message }) => problemAt(text, keys, message));
}

/** Reads a config that `from` extends, or says in a sentence why not. */
function troubleWith(reading: Reading, name: string, from: string, way: readonly string[]): string | undefined {
  const { files, read, sources } = reading;
  const shown = excerpt(name, 120);
  if (name.includes('://')) return 'Only a local file can be extended. Nothing is fetched.';
  const candidates = placesFor(name, path.dirname(from));
  const found = candidates.findIndex((each) => files.stat(each)?.kind === 'file');
  for (const tried of candidates.slice(0, found < 0 ? undefined : found + 1)) sources.add(tried);
  const file = candidates[found];
  if (!file)
    return `There is no config at ${shown}. Name a .yaml or .json file, or an installed package that has a skillgauge.yaml.`;
  const real = files.realPathOf(file) ?? file;
  sources.add(real);
  if (way.includes(real)) return `Extending ${shown} makes a cycle.`;
  if (read.has(real)) return undefined;
  if (read.size + way.length > LIMITS.extendedConfigs)
    return `A config extends at most ${LIMITS.extendedConfigs} others.`;
  const [problem] = problemsIn(reading, file, way);
  return (
    problem &&
    `${relativePath(path.dirname(from), file)}:${problem.start.line + 1}:${problem.start.column + 1}: ${problem.message}`
  );
}

function placesFor(name: string, folder: string): string[] {
  const isPath = name.startsWith('.') || path.isAbsolute(name);
  const packages = isPath ? [] : Array.from(foldersUpFrom(folder), (above) => path.join(above, 'node_modules', name));
  return [path.resolve(folder, name), ...packages].flatMap((place) =>
    DATA_FILE.test(name) ? place : NAMES_IN_A_PACKAGE.map((each) => path.join(place, each)),
  );
}
