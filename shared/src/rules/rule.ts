import type { Hosts } from '../hosts/types.js';
import type { HostId, RubricId, Severity } from '../ids.js';
import type { MachineFacts } from '../measures/code/machine.js';
import type { Library } from '../measures/library/library.js';
import type { Settings } from '../settings.js';
import type { Skill } from '../skill/skill.js';
import type { Edit } from '../text/edits.js';
import type { Span } from '../text/span.js';
import type { Example } from './example.js';
import type { Package } from '../plugins/package.js';

export interface Rule {
  /** Names the defect, in kebab-case. Kept for ever. */
  readonly id: string;
  /** The usual severity; a finding may give another. */
  readonly severity: Severity;
  /** House style: shown only while that rubric leads. */
  readonly convention?: RubricId;
  /** How a finding is lowered in a skill that is kept for other hosts than those it hurts. In a Claude Code plugin it is then info. */
  readonly forOtherHosts?: Lowering;
  /** Numbers that a config may change, with their defaults. */
  readonly options?: Readonly<Record<string, number>>;
  /** Runs also when the skill's body could not be read. */
  readonly runsUnread?: boolean;
  /** Reports also in a file that git ignores, which is read only so that no risk can hide there. `onHits` sets it. */
  readonly readsIgnored?: boolean;
  /** Its findings keep their severity in a page that nothing leads to. */
  readonly holdsInAnyPage?: boolean;
  /** What it reads beyond the skill. That is gathered for it, and it runs again when that changes. */
  readonly needs?: 'library' | 'machine' | 'remarks';
  /** What it reports holds a cue from one of these lists. `onHits` sets them. */
  readonly cues?: readonly (readonly string[])[];
  /** A rule that finds something wherever this one does. Where it is silent, all that share it are passed over. */
  readonly wider?: Rule;
  /** The ids of rules that may find the same defect with less to go by. Such a place gets their finding alone. */
  readonly confirms?: readonly string[];
  /** The severity that the user sees, where rubrics go by the finding's own. */
  readonly shownSeverity?: (finding: Finding, skill: Skill) => Severity | undefined;
  readonly docs: RuleDocs;
  readonly check: (skill: Skill, context: Context) => Iterable<Finding>;
  /** For what belongs to no one skill. `wants` tells whether a host is among the targets. */
  readonly checkPackage?: (pack: Package, wants: (host: HostId) => boolean) => Iterable<PackageFinding>;
}

export type Lowering = Readonly<Partial<Record<Severity, Severity>>>;

/** Its `file` is an absolute path. */
export type PackageFinding = Finding & { readonly file: string };

export interface RuleDocs {
  /** What is wrong, in one sentence. */
  readonly summary: string;
  readonly why: string;
  readonly bad: Example;
  readonly good: Example;
  /** Where the fact behind the rule comes from. */
  readonly source?: string;
}

/** The part of the catalogue that a rule can see. */
export interface Checks extends Hosts {
  readonly rules: readonly Rule[];
}

export interface Context {
  readonly catalogue: Checks;
  readonly settings: Settings;
  readonly targets: readonly HostId[];
  readonly library: Library;
  /** Absent unless it was gathered for this very text. */
  readonly machine: MachineFacts | undefined;
  /** What a model found. Absent unless one has judged the skill. */
  readonly remarks?: readonly Finding[];
}

export interface Place {
  readonly at: Span;
  /** A path in the bundle; absent for SKILL.md. */
  readonly file?: string | undefined;
}

export interface Finding extends Place {
  /** Plain text that says what is wrong and what to do. */
  readonly message: string;
  /** The part of the message that says what to do. */
  readonly advice?: string;
  readonly severity?: Severity;
  /** The target hosts that it hurts, where it is host-specific. */
  readonly hosts?: readonly HostId[];
  readonly related?: readonly (Place & { readonly message: string })[];
  /** Findings of a rule in one file that give the same cause are shown as one, after each had its chance to be silenced. */
  readonly cause?: string;
  /** Stands for the message in the fingerprint, where the message has come to name other things than baselines know. */
  readonly knownAs?: string;
  /** The first is the one that `--fix` applies. */
  readonly fixes?: readonly Fix[];
}

export interface Fix {
  readonly title: string;
  /** It cannot change what the author meant. */
  readonly safe: boolean;
  /** Edits to the finding's file. Computed on demand: most fixes are never asked for. */
  readonly edits: () => readonly Edit[];
}

export function optionOf(rule: Rule, name: string, { settings }: Context): number {
  return settings.options[rule.id]?.[name] ?? rule.options?.[name] ?? Number.NaN;
}

/** Giving a house convention a severity switches it on under any rubric. */
export function isOn({ id, convention }: Rule, { severities, rubric }: Settings): boolean {
  const chosen = severities[id];
  return chosen ? chosen !== 'off' : !convention || convention === rubric;
}
