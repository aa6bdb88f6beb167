import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { CONFIG_FILE_NAME, resolveConfig, type SkillConfig } from '../../../../shared/src/config/resolve.js';
import { RUBRIC_IDS } from '../../../../shared/src/ids.js';
import type { EditorSettings } from '../../../../shared/src/protocol.js';
import { chosenHosts, type Settings } from '../../../../shared/src/settings.js';
import { loadConfig, type ConfigFile } from '../../workspace/config.js';
import { findConfig } from '../../workspace/find-config.js';
import { keyOfPath } from '../convert/uris.js';
import type { OpenFiles } from './open-files.js';
import type { Roots } from './roots.js';

export interface SkillPreferences extends SkillConfig {
  /** The nearest one above the skill. */
  readonly config: ConfigFile | undefined;
  readonly editor: EditorSettings;
}

export function isConfigFile(file: string | undefined): file is string {
  return file !== undefined && path.basename(file) === CONFIG_FILE_NAME;
}

/** The editor's settings laid over the config files. */
export class Preferences {
  /** By workspace folder; `undefined` stands for what lies in none. */
  private editor = new Map<string | undefined, EditorSettings>();
  private readonly configs = new Map<string, ConfigFile>();
  private readonly bySkill = new Map<string | undefined, SkillPreferences>();

  constructor(
    private readonly roots: Roots,
    private readonly openFiles: OpenFiles,
  ) {}

  /** The same object for as long as nothing changes. A buffer that is no file has no config. */
  of(skillFile: string | undefined): SkillPreferences {
    const preferences = this.bySkill.get(skillFile) ?? this.resolve(skillFile);
    this.bySkill.set(skillFile, preferences);
    return preferences;
  }

  /** As typed, if it is open. */
  config(file: string): ConfigFile {
    const config = this.configs.get(keyOfPath(file)) ?? this.load(file);
    this.configs.set(keyOfPath(file), config);
    return config;
  }

  /** False when they are as they were. */
  setEditorSettings(byRoot: Map<string | undefined, EditorSettings>): boolean {
    if (isDeepStrictEqual(byRoot, this.editor)) return false;
    this.editor = byRoot;
    this.bySkill.clear();
    return true;
  }

  forgetConfigs(): void {
    this.configs.clear();
    this.bySkill.clear();
  }

  /** Whether the config that was last found for a skill is no longer the nearest, or says something else now. */
  isOutdated(skillFile: string): boolean {
    const known = this.of(skillFile).config;
    const file = findConfig(path.dirname(skillFile));
    const now = file === undefined ? undefined : this.load(file);
    return !isDeepStrictEqual([known?.file, known?.config, known?.problems], [now?.file, now?.config, now?.problems]);
  }

  private load(file: string): ConfigFile {
    return loadConfig(file, this.openFiles.withPath(file)?.buffer.getText());
  }

  private resolve(skillFile: string | undefined): SkillPreferences {
    const editor = this.editor.get(skillFile && this.roots.around(skillFile)) ?? this.editor.get(undefined) ?? {};
    const configFile = skillFile && findConfig(path.dirname(skillFile));
    const config = configFile ? this.config(configFile) : undefined;
    const chosen = skillFile && config ? config.forSkill(skillFile) : resolveConfig({}, '');
    return { ...chosen, settings: withEditorSettings(chosen.settings, editor), config, editor };
  }
}

/** Settings are typed by hand in most editors, so a value that means nothing counts as unset. */
function withEditorSettings(config: Settings, editor: EditorSettings): Settings {
  const hosts = chosenHosts([editor.hosts ?? []].flat());
  const rubric = RUBRIC_IDS.find((id) => id === editor.rubric);
  return { ...config, rubric: rubric ?? config.rubric, hosts: hosts.length > 0 ? hosts : config.hosts };
}
