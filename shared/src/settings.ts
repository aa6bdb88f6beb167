import { HOST_IDS, RUBRIC_IDS, type HostChoice, type HostId, type RubricId, type Severity } from './ids.js';

export const HOUSE_PREFIX = 'house/';
export const HOUSE_CHECKS = [
  'requireField',
  'forbidField',
  'requireSection',
  'forbidSection',
  'requireFile',
  'forbidFile',
  'requireTool',
  'forbidTool',
  'requireText',
  'forbidText',
] as const;
export type HouseCheck = (typeof HOUSE_CHECKS)[number];

/** A team's own rule. It has one of the checks, with a list of which any will do, or none may be there. */
export interface HouseRule extends Partial<Readonly<Record<HouseCheck, readonly string[]>>> {
  readonly id: string;
  /** These two narrow a field's check to some values. */
  readonly matches?: string;
  readonly oneOf?: readonly string[];
  readonly severity?: Severity;
  readonly message?: string;
  readonly paths?: readonly string[];
}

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
  /** All that the config has. Those whose `paths` leave this skill out are off in `severities`. */
  readonly houseRules: readonly HouseRule[];
}

export const DEFAULT_SETTINGS: Settings = {
  rubric: RUBRIC_IDS[0],
  hosts: [],
  severities: {},
  options: {},
  suppressed: [],
  inlineSuppressions: true,
  houseRules: [],
};

export function chosenHosts(choices: readonly HostChoice[]): HostId[] {
  return HOST_IDS.filter((id) => choices.includes(id) || choices.includes('all'));
}
