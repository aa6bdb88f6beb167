import type { Span } from '../../text/span.js';

/**
 * What only this machine can tell, gathered outside the engine and handed in. Facts are keyed by what they are about,
 * not by place, so those gathered for an earlier version of a skill still hold for whatever an edit left unchanged.
 */
export interface MachineFacts {
  /** Whether each command that the skill relies on is on PATH. */
  readonly commands: ReadonlyMap<string, boolean>;
  /** By the `text` of a `ShellSource`. */
  readonly shellcheck: ReadonlyMap<string, readonly ShellComment[]>;
  /** Why some shell source has no entry, as a clause: "shellcheck is not installed". */
  readonly shellcheckSkipped?: string;
}

/** One complaint of shellcheck. The span is relative to the text that it read. */
export interface ShellComment extends Span {
  readonly code: number;
  readonly message: string;
}
