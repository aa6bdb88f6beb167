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
  /** How it shows skills to its model, where that is known. */
  readonly listing?: ListingStyle;
  /** Where it finds the skills that it lists. Absent for a validator or an installer. */
  readonly installs?: Installs;
  /** How it loads a skill. Absent when that is not known. */
  readonly model?: Model;
}

export interface ListingStyle {
  /** One skill's entry. Without a text it has the name alone. */
  readonly entry: (name: string, text: string, path: string) => string;
  /** A longer description is cut, if loading has not cut it. */
  readonly mostChars?: number;
  readonly budget: ListingBudget;
}

/** What the entries of all skills may take up together. */
export interface ListingBudget {
  readonly characters: number;
  /** Past it, some skills keep only their names, or every long description is shortened. */
  readonly cuts: 'whole' | 'evenly';
  /** What happens past it, as the end of a sentence. */
  readonly overflow: string;
  /** The budget grows with the model's context window; `characters` is for 200,000 tokens or the host's default. */
  readonly scales: boolean;
}

export type Scope = 'project' | 'user' | 'plugin';

export interface Installs {
  /** The folders that hold a `skills` folder: in a project, and in the home folder. Of two skills of one name, the earlier folder's wins. */
  readonly project: readonly string[];
  readonly user: readonly string[];
  /** It also looks in the folders above the working folder, up to the repository's root. */
  readonly climbs?: true;
  /** Of two skills of one name: the scopes from the winner down, or that both are listed. */
  readonly clash: readonly Scope[] | 'both' | 'unknown';
  /** What is not known of its listing, each as a sentence. */
  readonly unknown: readonly string[];
}
