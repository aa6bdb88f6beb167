// What requests and trigger tests came to, for every format and for the editor.
import type { HostId, Match } from './ids.js';
import type { Location } from './result.js';

export interface TriedRequest {
  readonly request: string;
  /** By the word match, the first leads by far. */
  readonly clear: boolean;
  readonly candidates: readonly CandidateResult[];
  /** A skill that is not first, but whose body fits the request, with the words that its description lacks. */
  readonly lacking?: { readonly name: string; readonly words: readonly string[] } | undefined;
  /** The skill that the request starts as a command, so that nothing is chosen. */
  readonly byName?: string | undefined;
  readonly choice?: ChoiceResult | undefined;
}

export interface CandidateResult {
  readonly name: string;
  readonly path: string;
  readonly score: number;
  readonly words: readonly string[];
}

/** What a model chose. */
export interface ChoiceResult {
  readonly model: string;
  /** For each run that gave an answer: a skill's name, or null for none. */
  readonly picks: readonly (string | null)[];
  readonly runs: number;
  /** The most frequent pick. Absent when the runs that answered decide nothing. */
  readonly skill?: string | null | undefined;
  /** Why they decide nothing. */
  readonly notRun?: string | undefined;
}

export interface TestResult {
  readonly skill: string;
  /** Of its SKILL.md. */
  readonly path: string;
  readonly file: string;
  readonly line: number;
  readonly request: string;
  readonly shouldTrigger: boolean;
  readonly match: Match;
  /** The other skill that fits best, where that one is first or close. */
  readonly rival?: string | undefined;
  readonly byName?: true | undefined;
  /** Why no model can start the skill. */
  readonly unlisted?: string | undefined;
  /** Of a request that is not won: its words that the body has and the description lacks. */
  readonly lacking?: readonly string[] | undefined;
  /** In changed mode, where it was another. */
  readonly before?: Match | undefined;
  /** Only when a model chose. */
  readonly passed?: boolean | undefined;
  /** The model saw less of the skill's description, because of the host's budget. */
  readonly cut?: true | undefined;
  readonly choice?: ChoiceResult | undefined;
  /** Only in an editor. */
  readonly location?: Location;
}

export interface TestRun {
  readonly formatVersion: 1;
  /** Whose listings the requests were tried against. */
  readonly hosts: readonly HostId[];
  readonly tests: readonly TestResult[];
  /** Faults in test files. */
  readonly errors: readonly { readonly file: string; readonly line: number; readonly message: string }[];
  /** The paths of the skills that a model can start and that have no test. */
  readonly untested: readonly string[];
  readonly changed?: { readonly base: string } | undefined;
}
