import { BUILT_IN, withHouseRules, type Catalogue } from './catalogue.js';
import { estimatesOf, type Estimator } from './estimates/estimates.js';
import { shippedEstimator } from './estimates/shipped.js';
import { hostResultsOf } from './hosts/index.js';
import { targetsOf } from './hosts/targets.js';
import type { HostResult } from './hosts/types.js';
import type { RubricId } from './ids.js';
import type { MachineFacts } from './measures/code/machine.js';
import { libraryOf, type Library } from './measures/library/library.js';
import { tokensOf, type Tokens } from './measures/size.js';
import { adviceOf, type Advice } from './rubrics/advice.js';
import type { Evidence, RubricScore } from './rubrics/rubric.js';
import { scoreRubric } from './rubrics/score.js';
import type { Context, Finding, Rule } from './rules/rule.js';
import { runRule, type RuleFinding } from './rules/run.js';
import { DEFAULT_SETTINGS, type Settings } from './settings.js';
import { shownFindings } from './shown.js';
import type { Skill } from './skill/skill.js';
import { memoize, remembered } from './text/memo.js';

/** What is handed in besides the skill and the settings. A report's context will do. */
export interface Inputs {
  /** The built-in one unless given. */
  readonly catalogue?: Catalogue;
  readonly library?: Library;
  readonly machine?: MachineFacts;
  readonly remarks?: readonly Finding[];
  /** The shipped one unless given. */
  readonly estimator?: Estimator;
}

interface Catalogued extends Evidence {
  readonly context: Context & { readonly catalogue: Catalogue };
}

export interface Report extends Catalogued {
  /** What the user sees. */
  readonly findings: readonly RuleFinding[];
  readonly hosts: readonly HostResult[];
  readonly tokens: Tokens;
  /** The leading rubric's unless another is named. Each is worked out once, when first asked for. */
  readonly score: (rubric?: RubricId) => RubricScore;
  readonly advice: (rubric?: RubricId) => Advice[];
}

const NO_LIBRARY = libraryOf([]);

/** Pure and synchronous: the editor, the command line and the tests all get their report here. */
export function analyze(skill: Skill, inputs: Inputs = {}, settings: Settings = DEFAULT_SETTINGS): Report {
  const { library = NO_LIBRARY, machine, remarks, estimator } = inputs;
  const catalogue = withHouseRules(inputs.catalogue ?? BUILT_IN, settings.houseRules);
  const targets = targetsOf(skill.source, settings.hosts, catalogue);
  const context = { catalogue, settings, library, machine, remarks, targets };
  return reportFrom({
    skill,
    context,
    judged: () => undefined,
    estimates: () => estimatesOf(skill, estimator ?? shippedEstimator()),
    findingsOf: onceForEachRule(skill, context),
  });
}

/** Evidence that is another report's with a part replaced runs no rule again. */
export function reportFrom(evidence: Catalogued): Report {
  const { skill, context } = evidence;
  const scoreOf = once((rubric: RubricId) => scoreRubric(context.catalogue.rubrics[rubric], evidence));
  const findings = shownFindings(evidence);
  return {
    ...evidence,
    findings,
    hosts: hostResultsOf(skill, context.catalogue),
    tokens: tokensOf(skill),
    score: (rubric = context.settings.rubric) => scoreOf(rubric),
    advice: (rubric = context.settings.rubric) => adviceOf(scoreOf(rubric), evidence, findings),
  };
}

const placesOf = memoize(({ rules }: Catalogue) => new Map(rules.map((rule, i) => [rule, i])));

/** A list, since a map of some hundred rules would be built anew at each keystroke. A rubric may cite others too. */
function onceForEachRule(skill: Skill, context: Catalogued['context']): Evidence['findingsOf'] {
  const places = placesOf(context.catalogue);
  const results = Array<readonly RuleFinding[] | undefined>(places.size);
  const ofOther = once((rule: Rule) => runRule(rule, skill, context));
  return (rule) => {
    const place = places.get(rule);
    return place === undefined ? ofOther(rule) : (results[place] ??= runRule(rule, skill, context));
  };
}

function once<Key, Result extends object>(compute: (key: Key) => Result): (key: Key) => Result {
  const results = new Map<Key, Result>();
  return (key) => remembered(results, key, compute);
}
