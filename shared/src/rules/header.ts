// How a rule about the frontmatter is written: it runs again only when the host models do, and names the hosts hurt.
import { harmOf, type Harm } from '../hosts/harm.js';
import { loadsOf, loadsOfText, type Loads } from '../hosts/loads.js';
import type { SkillFile } from '../hosts/skill-file.js';
import type { Cause, Trouble } from '../hosts/steps/troubles.js';
import type { Hosts } from '../hosts/types.js';
import type { HostId, Severity } from '../ids.js';
import { LIMITS } from '../limits.js';
import { clashes } from '../measures/library/namesakes.js';
import { standingOf } from '../measures/library/standing.js';
import type { Field, Frontmatter } from '../skill/frontmatter.js';
import { memoizeWith } from '../text/memo.js';
import { lineAround, type Span } from '../text/span.js';
import { advised } from '../text/wording.js';
import type { Finding, Rule } from './rule.js';

export interface Header extends SkillFile {
  readonly catalogue: Hosts;
  readonly targets: readonly HostId[];
  /** What the troubles of some causes, in one field or in any, do to the target hosts. */
  readonly harm: (causes: readonly Cause[], key?: string) => Harm;
}

/** A finding in three parts: what is wrong, which hosts that hurts, and what to do. */
export interface Complaint extends Omit<Finding, 'message' | 'hosts'> {
  readonly problem: string;
  readonly harm?: Partial<Harm>;
  readonly advice: string;
}

type HeaderRule = Omit<Rule, 'check' | 'runsUnread'> & {
  /** `taken`: names not to offer. Only a rule that needs the library is told them. */
  readonly check: (header: Header, taken: readonly string[]) => Iterable<Complaint>;
};

const NONE: readonly Finding[] = [];
const NO_NAMES: readonly string[] = [];

export function headerRule({ check, ...rule }: HeaderRule): Rule {
  return {
    ...rule,
    runsUnread: true,
    check: (skill, { catalogue, library, settings, targets }) => {
      if (skill.unread === 'binary' || skill.unread === 'unreadable') return NONE;
      const { header, found } = checkedHeaderOf(loadsOf(skill, catalogue), targets, catalogue);
      const claimed = rule.needs === 'library' ? standingOf(skill, library).takenNames : undefined;
      const taken = claimed?.filter((name) => clashes(name, settings)).map(({ name }) => name) ?? NO_NAMES;
      if (taken.length > 0) return firstFindings(check(header, taken));
      const findings = found.get(check) ?? firstFindings(check(header, taken));
      found.set(check, findings);
      return findings;
    },
  };
}

/** One more than is shown, so that the last can say that the rule stopped. */
function firstFindings(complaints: Iterable<Complaint>): readonly Finding[] {
  const findings: Finding[] = [];
  for (const complaint of complaints) if (findings.push(findingOf(complaint)) > LIMITS.findingsPerRule) break;
  return findings;
}

/** One cache for all these rules: a slot for each would cost more than most of them do. */
const checkedHeaderOf = memoizeWith(({ file, loads }: Loads, targets: readonly HostId[], catalogue: Hosts) => {
  const troubled = loads.filter(({ troubles, result }) => troubles.length > 0 && targets.includes(result.host));
  const harm: Header['harm'] = (causes, key) =>
    harmOf(
      troubled,
      targets,
      (trouble) => causes.includes(trouble.cause) && (key === undefined || trouble.key === key),
    );
  return { header: { ...file, catalogue, targets, harm }, found: new Map<HeaderRule['check'], readonly Finding[]>() };
});

export function findingOf({ problem, harm, advice, ...finding }: Complaint): Finding {
  const words = advised([problem, harm?.sentences].filter(Boolean).join(' '), advice);
  return { ...finding, ...words, hosts: harm?.hosts?.length ? harm.hosts : undefined };
}

/** The harm of one fault among several: what the hosts do with a file that has only that fault. */
export function harmAlone(
  { catalogue, targets }: Header,
  { before = '', open = '---', yaml = SOUND_YAML, close = '---' },
): Harm {
  const loads = loadsOfText(`${before}${open}\n${yaml}\n${close}\n\nFollow these steps.\n`, catalogue);
  return harmOf(loads, targets, ({ cause }: Trouble) => cause === 'frontmatter');
}

export const SOUND_YAML = 'name: sample\ndescription: A sample.';

export function severityOf({ worst }: Harm, unhurt: Severity): Severity {
  if (worst === undefined) return unhurt;
  return worst === 'dropped' || worst === 'hidden' ? 'error' : 'warning';
}

/** Claude Code goes by the folder's name, so a skill meant for it alone loses nothing by its `name`. */
export function isForClaudeCodeAlone({ targets }: Header): boolean {
  return targets.length === 1 && targets[0] === 'claude-code';
}

export function valueOrKey({ valueAt, keyAt }: Field): Span {
  return valueAt.start < valueAt.end ? valueAt : keyAt;
}

export function openingOf({ open, text }: Frontmatter): Span {
  return open ?? lineAround(text, 0);
}
