import type { Bundle } from '../../skill/source.js';
import type { Yaml } from '../../skill/yaml.js';
import type { Trouble } from './troubles.js';

/** The steps by which a host loads a skill, in their order. */
export interface Model {
  /** One line on each step, for the docs. */
  readonly notes: { readonly fences: string; readonly yaml: string; readonly fields: string };
  /** Absent for a validator, which is handed the skill. */
  readonly discovery?: Discovery;
  /** The spellings of the file's name that it takes; `SKILL.md` alone unless given. */
  readonly fileNames?: readonly string[];
  readonly mostBytes?: number;
  /** It refuses bytes that are not UTF-8, where others replace them. */
  readonly needsUtf8?: true;
  readonly fences: FenceStyle;
  /** The fields in the text that was cut out, after any repair; an `error` if the host gives up. */
  readonly parse: (text: string, read: ReadYaml) => Yaml;
  /** Without usable frontmatter it goes on with no fields, where others drop the skill. */
  readonly tolerant?: true;
  /** What it makes of the fields that it read. */
  readonly decide: (fields: Yaml, skill: Surrounding) => Verdict;
}

/** Shared between hosts, so that a text is parsed once. */
export type ReadYaml = (text: string) => Yaml;

export interface Discovery {
  /** The folders that may lie between a skills root and SKILL.md. */
  readonly depth: readonly [least: number, most: number];
  /** Whether it looks deeper is not known. */
  readonly unknownBeyond?: true;
  readonly dotFolders: 'entered' | 'skipped' | 'unknown';
  /** It does not look for skills inside a skill. */
  readonly stopsAtSkill?: true;
}

export interface FenceStyle {
  /** Matches from the start of the file to the start of the YAML. */
  readonly opening: RegExp;
  /** Global. Matches the fence, with the line end before it if it must start a line. */
  readonly closing: RegExp;
  /** Without a closing fence it takes the whole file for YAML. */
  readonly readsUnclosed?: true;
  /** Anything after the closing fence on its line makes it lose the body. */
  readonly needsBareClosing?: true;
  /** It takes a carriage return alone for a line end. */
  readonly knowsLoneCr?: true;
}

/** What a host can see beside the fields. */
export interface Surrounding {
  readonly folder: string | undefined;
  readonly bundle: Bundle | undefined;
  /** A Claude Code plugin ships it. */
  readonly isInPlugin?: boolean | undefined;
  /** What the host takes for the body. */
  readonly body: string;
}

export interface Verdict {
  readonly name: string | undefined;
  readonly description: string | undefined;
  /** Every one that the fields cause, not only the first. `false` stands for a check that passed. */
  readonly troubles: readonly (Trouble | false | undefined)[];
}
