// The library. Everything exported here is kept in later releases, so it exports little.
import { analyze } from '../../shared/src/analyze.js';
import { HOST_CHOICES, RUBRIC_IDS, type HostChoice, type RubricId } from '../../shared/src/ids.js';
import { chosenHosts, DEFAULT_SETTINGS } from '../../shared/src/settings.js';
import { parseSkill } from '../../shared/src/skill/skill.js';
import { oneOf } from './cli/options.js';
import { configsFor } from './cli/run/configure.js';
import { explainEmptyRun, jobsFor, libraryFor } from './cli/run/plan.js';
import { resultsOf } from './cli/run/results.js';
import { resolveTarget } from './cli/run/targets.js';
import type { RunResult, SkillResult } from './reports/json-types.js';
import { skillResult } from './reports/json.js';

export type { FindingResult, RunResult, ScoreResult, SkillResult } from './reports/json-types.js';

export interface TextOptions {
  /** The leading rubric. */
  readonly rubric?: RubricId;
  /** The target hosts. */
  readonly hosts?: readonly HostChoice[];
}

export interface CheckOptions extends TextOptions {
  /** A config file to use instead of the nearest, or false for none. */
  readonly config?: string | false;
}

/** What `skillgauge check --format json` prints. Rejects where the command would exit with status 2. */
export async function check(targets: string | readonly string[] = '.', options: CheckOptions = {}): Promise<RunResult> {
  const { rubric, hosts } = validated(options);
  const flags = { rubric, host: hosts, config: options.config, format: 'json', quiet: true, cache: false } as const;
  const resolved = await Promise.all([targets].flat().map(resolveTarget));
  const configs = configsFor(flags);
  const found = await jobsFor(resolved, configs);
  const jobs = found.filter(({ ignored }) => !ignored);
  if (jobs.length === 0) explainEmptyRun(resolved, found);
  return resultsOf(jobs, await libraryFor(resolved, found, configs), undefined, flags);
}

/** Checks the text of one SKILL.md. It reads no file, so rules about folders, bundled files and rivals are silent. */
export function checkText(text: string, options: TextOptions = {}): SkillResult {
  if (typeof text !== 'string') throw new TypeError('checkText takes the text of a SKILL.md, as a string.');
  const { rubric = DEFAULT_SETTINGS.rubric, hosts = [] } = validated(options);
  const settings = { ...DEFAULT_SETTINGS, rubric, hosts: chosenHosts(hosts) };
  return skillResult(analyze(parseSkill({ text }), {}, settings), 'SKILL.md');
}

function validated({ rubric, hosts }: TextOptions): TextOptions {
  return { rubric: rubric && oneOf('rubric', RUBRIC_IDS)(rubric), hosts: hosts?.map(oneOf('host', HOST_CHOICES)) };
}
