import ignore, { type Ignore } from 'ignore';
import { chosenHosts, DEFAULT_SETTINGS, type Settings } from '../settings.js';
import { isSkillFileName } from '../skill/source.js';
import type { Choices, Config, Gate } from './schema.js';

export const CONFIG_FILE_NAME = '.skillgauge.yaml';

/** What a config says about one skill. */
export interface SkillConfig {
  readonly settings: Settings;
  readonly ignored: boolean;
  readonly gate: Gate;
  /** The config asks for shellcheck and PATH look-ups, whichever rubric leads. */
  readonly machineChecks: boolean;
}

const matchers = new WeakMap<readonly string[], Ignore>();

/** `skillPath` leads from the config's folder to the SKILL.md. */
export function resolveConfig(config: Config, skillPath: string): SkillConfig {
  const layers = [config, ...(config.overrides ?? []).filter(({ paths }) => matches(paths, skillPath))];
  const suppressed = (config.suppressions ?? [])
    .filter(({ skill }) => skillFolderOf(skill) === skillFolderOf(skillPath))
    .map(({ rule }) => rule);
  return {
    settings: layers.reduce(withChoices, { ...DEFAULT_SETTINGS, suppressed }),
    ignored: config.ignore !== undefined && matches(config.ignore, skillPath),
    gate: layers.reduce<Gate>((gate, layer) => ({ ...gate, ...layer.gate }), {}),
    machineChecks: layers.findLast((layer) => layer.machineChecks !== undefined)?.machineChecks ?? false,
  };
}

/** One spelling for `./skills/tides/`, `skills/tides` and `skills/tides/SKILL.md`. */
export function skillFolderOf(skillPath: string): string {
  const parts = skillPath
    .normalize()
    .split('/')
    .filter((part) => part !== '' && part !== '.');
  return (isSkillFileName(parts.at(-1) ?? '') ? parts.slice(0, -1) : parts).join('/') || '.';
}

function withChoices(settings: Settings, { rubric, hosts, rules, options = {} }: Choices): Settings {
  const merged = Object.entries(options).map(
    ([rule, values]) => [rule, { ...settings.options[rule], ...values }] as const,
  );
  return {
    ...settings,
    rubric: rubric ?? settings.rubric,
    hosts: hosts ? chosenHosts(hosts) : settings.hosts,
    severities: { ...settings.severities, ...rules },
    options: { ...settings.options, ...Object.fromEntries(merged) },
  };
}

function matches(patterns: readonly string[], skillPath: string): boolean {
  const matcher =
    matchers.get(patterns) ??
    ignore({ ignorecase: false, allowRelativePaths: true }).add(
      patterns.map((pattern) => pattern.replace(/^(!?)\.\//, '$1/')),
    );
  matchers.set(patterns, matcher);
  return matcher.ignores(skillPath);
}
