import path from 'node:path';
import { CONFIG_FILE_NAME, resolveConfig, type SkillConfig } from '../../../shared/src/config/resolve.js';
import type { Gate } from '../../../shared/src/config/schema.js';
import { RUBRIC_IDS, type HostChoice } from '../../../shared/src/ids.js';
import { chosenHosts } from '../../../shared/src/settings.js';
import type { Files } from '../files/files.js';
import { relativePath } from '../workspace/paths.js';
import { configAt, type ConfigFile } from './config-files.js';

/** What a flag, an editor's setting or a caller lays over the config. */
export interface Choices {
  /** A config file to use instead of the nearest, or false for none. */
  readonly config?: string | false;
  /** One that names no rubric counts as unset. */
  readonly rubric?: string | null;
  readonly hosts?: readonly HostChoice[] | null;
  readonly inlineSuppressions?: boolean;
  readonly gate?: Gate;
}

export interface Configured extends SkillConfig {
  readonly config: ConfigFile | undefined;
}

/** Never throws: a config with problems says so, and chooses nothing. A buffer that is no file has no config. */
export function configured(files: Files, skillFile: string | undefined, choices: Choices): Configured {
  const file = skillFile && configFileFor(files, skillFile, choices);
  const config = file ? configAt(files, file) : undefined;
  const own = resolveConfig(config?.config ?? {}, file && skillFile ? relativePath(path.dirname(file), skillFile) : '');
  const hosts = chosenHosts([choices.hosts ?? []].flat());
  const chosenGates = Object.entries(choices.gate ?? {}).filter(([, value]) => value !== undefined);
  return {
    ...own,
    config,
    settings: {
      ...own.settings,
      rubric: RUBRIC_IDS.find((id) => id === choices.rubric) ?? own.settings.rubric,
      hosts: hosts.length > 0 ? hosts : own.settings.hosts,
      inlineSuppressions: choices.inlineSuppressions ?? true,
    },
    gate: { ...own.gate, ...Object.fromEntries(chosenGates) },
  };
}

function configFileFor(files: Files, skillFile: string, { config, inlineSuppressions }: Choices): string | undefined {
  if (config !== undefined) return config ? path.resolve(config) : undefined;
  // A config inside someone else's skill or archive could silence as much as its comments can.
  const archive = files.archiveOf(skillFile);
  if (archive) return files.shared(nearestConfig, path.dirname(archive));
  return files.shared(nearestConfig, path.resolve(skillFile, inlineSuppressions === false ? '../..' : '..'));
}

function nearestConfig(files: Files, folder: string): string | undefined {
  const [file, parent] = [path.join(folder, CONFIG_FILE_NAME), path.dirname(folder)];
  if (files.stat(file) && !files.list(folder)?.unreadable) return file;
  return parent === folder ? undefined : files.shared(nearestConfig, parent);
}
