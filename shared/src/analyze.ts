import { hostResultsOf } from './hosts/index.js';
import { targetHosts } from './hosts/targets.js';
import type { HostResult } from './hosts/types.js';
import type { RubricId } from './ids.js';
import type { MachineFacts } from './measures/code/machine.js';
import { libraryOf, type Library } from './measures/library/library.js';
import { tokensOf, type Tokens } from './measures/size.js';
import { RUBRICS } from './rubrics/index.js';
import type { Evidence, RubricScore } from './rubrics/rubric.js';
import { scoreRubric } from './rubrics/score.js';
import type { Finding, Rule } from './rules/rule.js';
import { runRule, type RuleFinding } from './rules/run.js';
import { DEFAULT_SETTINGS, type Settings } from './settings.js';
import { shownFindings } from './shown.js';
import type { Skill } from './skill/skill.js';

/** What is known beyond the skill itself. */
export interface Surroundings {
  readonly library?: Library;
  readonly machine?: MachineFacts;
  readonly judged?: Evidence['judged'];
  readonly remarks?: readonly Finding[];
}

export interface Report extends Evidence {
  /** What the user sees. */
  readonly findings: readonly RuleFinding[];
  readonly hosts: readonly HostResult[];
  readonly tokens: Tokens;
  /** The leading rubric's unless another is named. Each is worked out once, when first asked for. */
  readonly score: (rubric?: RubricId) => RubricScore;
}

const NO_LIBRARY = libraryOf([]);

/** Pure and synchronous: the editor, the command line and the tests all get their report here. */
export function analyze(skill: Skill, surroundings: Surroundings = {}, settings: Settings = DEFAULT_SETTINGS): Report {
  const { library = NO_LIBRARY, machine, remarks, judged = () => undefined } = surroundings;
  const context = { settings, library, machine, remarks, targets: targetHosts(skill.source.path, settings.hosts) };
  const evidence: Evidence = {
    skill,
    context,
    judged,
    findingsOf: once((rule: Rule) => runRule(rule, skill, context)),
  };
  const scoreOf = once((rubric: RubricId) => scoreRubric(RUBRICS[rubric], evidence));
  return {
    ...evidence,
    findings: shownFindings(evidence),
    hosts: hostResultsOf(skill),
    tokens: tokensOf(skill),
    score: (rubric = settings.rubric) => scoreOf(rubric),
  };
}

function once<Key, Result extends object>(compute: (key: Key) => Result): (key: Key) => Result {
  const results = new Map<Key, Result>();
  return (key) => {
    let result = results.get(key);
    if (!result) results.set(key, (result = compute(key)));
    return result;
  };
}
