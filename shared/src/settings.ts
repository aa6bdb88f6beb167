import { HOST_IDS, RUBRIC_IDS, type HostChoice, type HostId, type RubricId, type Severity } from './ids.js';

/** The user's choices for one skill, once flags, editor settings and the config file are merged. */
export interface Settings {
  /** The leading rubric. */
  readonly rubric: RubricId;
  /** Empty: the skill's location decides. */
  readonly hosts: readonly HostId[];
  /** By rule id. */
  readonly severities: Readonly<Record<string, Severity | 'off'>>;
  /** By rule id, then by the name of one of that rule's options. */
  readonly options: Readonly<Record<string, Readonly<Record<string, number>>>>;
  /** The rules that the config silences for this one skill. */
  readonly suppressed: readonly string[];
  /** False when vetting someone else's skill, whose comments should hide nothing. */
  readonly inlineSuppressions: boolean;
}

export const DEFAULT_SETTINGS: Settings = {
  rubric: RUBRIC_IDS[0],
  hosts: [],
  severities: {},
  options: {},
  suppressed: [],
  inlineSuppressions: true,
};

export function chosenHosts(choices: readonly HostChoice[]): HostId[] {
  return HOST_IDS.filter((id) => choices.includes(id) || choices.includes('all'));
}
