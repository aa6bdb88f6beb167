import path from 'node:path';
import {
  CONFIG_FILE_NAME,
  resolveConfig,
  skillFolderOf,
  type SkillConfig,
} from '../../../../shared/src/config/resolve.js';
import { chosenHosts } from '../../../../shared/src/settings.js';
import type { ConfigFile } from '../../workspace/config.js';
import { findConfig } from '../../workspace/find-config.js';
import { newLook } from '../../workspace/look.js';
import { relativePath, statOf } from '../../workspace/paths.js';
import { UserError } from '../../workspace/user-error.js';
import type { ConfigOptions } from '../options.js';
import { note } from '../terminal.js';

const MISNAMED_CONFIGS = ['.skillgauge.yml', 'skillgauge.yaml', 'skillgauge.yml', '.skillgauge.json'];

export interface Configured extends SkillConfig {
  readonly configFile: string | undefined;
}

export interface Configs {
  /** The skill's config with the flags laid over it. Throws when that config has problems. */
  readonly forSkill: (file: string) => Promise<Configured>;
  /** For a skill that is only a rival, whose config's problems are not this run's. */
  readonly isIgnored: (file: string) => Promise<boolean>;
}

/** Reads each config once. */
export function configsFor(options: ConfigOptions & { readonly quiet?: boolean }): Configs {
  const named = options.config ? path.resolve(options.config) : undefined;
  if (named && !statOf(named)) throw new UserError(`No such config file: ${options.config}`);
  if (options.config === undefined && !options.quiet) noteMisnamedConfig();
  const loaded = new Map<string, ConfigFile>();
  const look = newLook();
  const vetted = new Set<ConfigFile>();

  async function configOf(skillFile: string): Promise<ConfigFile | undefined> {
    // A config inside someone else's skill could silence as much as its comments can.
    const from = path.resolve(skillFile, options.inlineSuppressions === false ? '../..' : '..');
    const file = options.config === false ? undefined : (named ?? findConfig(from, look));
    if (file && !loaded.has(file)) loaded.set(file, (await import('../../workspace/config.js')).loadConfig(file));
    return file ? loaded.get(file) : undefined;
  }

  return {
    async forSkill(file) {
      const config = await configOf(file);
      if (config && !vetted.has(config)) vetted.add(vet(config, options.quiet));
      return { ...withFlags(config?.forSkill(file) ?? resolveConfig({}, file), options), configFile: config?.file };
    },
    isIgnored: async (file) => (await configOf(file))?.forSkill(file).ignored ?? false,
  };
}

/** Its gates would pass in silence. */
function noteMisnamedConfig(): void {
  const misnamed = statOf(CONFIG_FILE_NAME) ? undefined : MISNAMED_CONFIGS.find((name) => statOf(name));
  if (misnamed) note(`${misnamed} is not read. To make it the config, name it ${CONFIG_FILE_NAME}.`);
}

function vet(loaded: ConfigFile, quiet = false): ConfigFile {
  const { file, config, problems } = loaded;
  const shown = relativePath('.', file);
  const lines = problems.map(({ start, message }) => `${shown}:${start.line + 1}:${start.column + 1}: ${message}`);
  if (lines.length > 0) throw new UserError(['The config is not valid.', ...lines].join('\n'));
  for (const { skill, rule } of quiet ? [] : (config.suppressions ?? []))
    if (!statOf(path.resolve(file, '..', skillFolderOf(skill))))
      note(`${shown}: the suppression of ${rule} is unused, because there is no skill at ${skill}.`);
  return loaded;
}

function withFlags({ settings, gate, ...rest }: SkillConfig, options: ConfigOptions): SkillConfig {
  return {
    ...rest,
    settings: {
      ...settings,
      rubric: options.rubric === undefined || options.rubric === 'all' ? settings.rubric : options.rubric,
      hosts: options.host?.length ? chosenHosts(options.host) : settings.hosts,
      inlineSuppressions: options.inlineSuppressions ?? true,
    },
    gate: {
      verdict: options.gate ?? gate.verdict,
      minScore: options.minScore ?? gate.minScore,
      maxWarnings: options.maxWarnings ?? gate.maxWarnings,
      failOnDrop: options.failOnDrop ?? gate.failOnDrop,
    },
  };
}
