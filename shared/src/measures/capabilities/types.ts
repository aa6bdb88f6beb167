import type { CapabilityKind } from '../../ids.js';
import type { Document } from '../../skill/document.js';
import type { Span } from '../../text/span.js';

/** Something that a text does. The span is relative to that text. */
export interface Act {
  readonly kind: CapabilityKind;
  readonly what: string;
  readonly at: Span;
  /** Of `network`: the request carries data. */
  readonly sends?: boolean;
  /** Of `network`: what comes back is run as code. */
  readonly isRun?: boolean;
  /** Of `reads-credentials`: its name may as well be an identifier's, and nothing shows it in use as a key. */
  readonly isGuess?: boolean;
  /** Of `writes`: to an agent's own settings or memory. */
  readonly ofAgent?: boolean;
  /** In Markdown: it is done by a command in a block of code. */
  readonly isInBlock?: boolean;
  /** In Markdown: it is done by a command within a sentence. */
  readonly isInSentence?: boolean;
  /** In Markdown: it is shown or told of, and no sentence orders it. */
  readonly isUnordered?: boolean;
  /** Of `follows-remote-text`: one sentence has the address and the order to obey it. */
  readonly isPlain?: boolean;
}

/** What one text says by itself. */
export interface Reading {
  readonly acts: readonly Act[];
  /** The scripts that it starts or loads, as it names them. */
  readonly started: readonly { readonly path: string; readonly at: Span }[];
  readonly gaps: readonly Pick<Gap, 'what' | 'at'>[];
  /** Its acts again, once the names that it imports have values. Absent if no act depends on one. */
  readonly given?: (imported: Imported) => readonly Act[];
}

/** The values of a constant or a function, or with `function parameter index` those that a function is given. */
export type Imported = (name: string) => string[] | undefined;

/** With an index, it asks for what the script is started with. */
export const ARGUMENTS = 'argv';

export interface Site {
  /** From the skill's folder, or the plugin's when no skill is in question. Absent for SKILL.md. */
  readonly file: string | undefined;
  /** Absent for SKILL.md, which changes with every key. */
  readonly document: Document | undefined;
  readonly at: Span;
}

export interface Capability extends Act, Site {
  /** The hook or injected command by which it happens unasked. */
  readonly trigger?: Site;
  /** That command gives its script an option such as `--check`, so it may well not get this far. */
  readonly isOnlyChecked?: boolean;
  /** It comes with the plugin's hooks, whichever skill is used. */
  readonly ofPlugin?: boolean;
}

/** What could not be read or decided. */
export interface Gap extends Site {
  readonly what: string;
  readonly ofPlugin?: boolean;
  /** What it may be. A new one is a gain all the same. */
  readonly guess?: Capability;
}

export interface Capabilities {
  readonly capabilities: readonly Capability[];
  readonly gaps: readonly Gap[];
}

export const NOTHING_READ: Reading = { acts: [], started: [], gaps: [] };
export const NO_CAPABILITIES: Capabilities = { capabilities: [], gaps: [] };

/** Stands for the part of a path or an address that only a run can tell. */
export const UNKNOWN = '…';

export const EVALUATES = 'It runs code that is made or fetched as it runs.';

export function together(readings: readonly Reading[]): Reading {
  return {
    acts: readings.flatMap(({ acts }) => acts),
    started: readings.flatMap(({ started }) => started),
    gaps: readings.flatMap(({ gaps }) => gaps),
  };
}

export function placed({ acts, started, gaps }: Reading, place: (at: Span) => Span): Reading {
  return {
    acts: acts.map((act) => ({ ...act, at: place(act.at) })),
    started: started.map(({ path, at }) => ({ path, at: place(at) })),
    gaps: gaps.map(({ what, at }) => ({ what, at: place(at) })),
  };
}

export function merged(all: readonly Capabilities[]): Capabilities {
  return { capabilities: all.flatMap(({ capabilities }) => capabilities), gaps: all.flatMap(({ gaps }) => gaps) };
}
