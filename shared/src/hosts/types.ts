import type { HostId, Outcome } from '../ids.js';
import type { Memoized } from '../text/memo.js';
import type { Model } from './steps/model.js';

/** What one host does with a skill. */
export interface HostResult {
  readonly host: HostId;
  readonly outcome: Outcome;
  readonly reason?: string;
  /** The author asked for this outcome, and nothing else is amiss. */
  readonly deliberate?: true;
  readonly name?: string;
  readonly description?: string;
}

/** The hosts of a catalogue. */
export interface Hosts extends Memoized {
  readonly hosts: readonly Host[];
}

export interface Host {
  readonly id: HostId;
  /** As written in a sentence: "Copilot CLI". */
  readonly name: string;
  /** The release whose behaviour the model follows. */
  readonly version: string;
  /** The dot folders that are this host's own. A skill below one of them is meant for it. */
  readonly folders?: readonly string[];
  /** What the names and descriptions of all skills may take up together, where that is known. */
  readonly listingBudget?: ListingBudget;
  /** How it loads a skill. Absent when that is not known. */
  readonly model?: Model;
}

export interface ListingBudget {
  readonly characters: number;
  /** What happens past it, as the end of a sentence. */
  readonly overflow: string;
  /** The budget grows with the model's context window; `characters` is for 200,000 tokens or the host's default. */
  readonly scales: boolean;
}
