import type { HostId } from '../../ids.js';
import type { Document } from '../../skill/document.js';
import type { Skill } from '../../skill/skill.js';

/** Where completion was asked for. */
export interface Cursor {
  readonly skill: Skill;
  readonly document: Document;
  readonly targets: readonly HostId[];
  readonly offset: number;
  /** The line up to the cursor, and from it. */
  readonly before: string;
  readonly after: string;
}

export interface Suggestion {
  readonly kind: 'key' | 'value' | 'tool' | 'file' | 'anchor' | 'variable' | 'snippet';
  readonly label: string;
  /** A few words to show beside it. */
  readonly detail?: string;
  readonly documentation?: string;
  /** What to write, when that is not the label. In a snippet, each `[TODO: ...]` is a place to fill in. */
  readonly text?: string;
}

/** The best first. Each takes the place of `typed`, which ends at the cursor. */
export interface Suggestions {
  readonly typed: string;
  readonly items: readonly Suggestion[];
}
