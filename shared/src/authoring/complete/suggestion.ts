import type { HostId } from '../../ids.js';
import type { Document } from '../../skill/document.js';
import type { Skill } from '../../skill/skill.js';
import type { HouseRule } from '../../settings.js';

/** Where completion was asked for. */
export interface Cursor {
  readonly skill: Skill;
  readonly document: Document;
  readonly targets: readonly HostId[];
  readonly houseRules: readonly HouseRule[];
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
  /** What is typed is plainly the start of one of them, and no ordinary text. Only then may a list open by itself. */
  readonly isBegun?: boolean;
}

/** More than `least` characters of some item are typed, and none is typed in full. */
export function begins(typed: string, items: readonly Suggestion[], least = 0): boolean {
  const labels = items.map(({ label }) => label);
  return typed.length > least && !labels.includes(typed) && labels.some((label) => label.startsWith(typed));
}
