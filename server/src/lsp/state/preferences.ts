import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { CONFIG_FILE_NAME } from '../../../../shared/src/config/resolve.js';
import type { EditorSettings } from '../../../../shared/src/protocol.js';
import type { Files } from '../../files/files.js';
import { configured, type Configured } from '../../project/configs.js';
import type { Roots } from './roots.js';
import { Baselines } from './baselines.js';
import type { ConfigSources } from './config-sources.js';

export interface SkillPreferences extends Configured {
  readonly editor: EditorSettings;
}

export function isConfigFile(file: string | undefined): file is string {
  return file !== undefined && path.basename(file) === CONFIG_FILE_NAME;
}

/** Each skill's config under the editor's settings for its folder. */
export class Preferences {
  /** By workspace folder; `undefined` stands for what lies in none. */
  private editor = new Map<string | undefined, EditorSettings>();
  readonly baselines = new Baselines();
  private readonly bySkill = new Map<string | undefined, SkillPreferences>();

  constructor(
    private readonly roots: Roots,
    private readonly files: Files,
    private readonly sources: ConfigSources,
  ) {}

  /** A config by its name, or one that a config extends. */
  isConfig(file: string | undefined): file is string {
    return file !== undefined && (isConfigFile(file) || this.sources.isExtended(file));
  }

  /** The entries of the baseline that a skill's config names; of a package's, with its folder as `subject`. */
  knownIn(skillFile: string | undefined, subject = skillFile): readonly string[] {
    return this.baselines.entriesOf(this.of(skillFile).config?.config.baseline, subject);
  }

  /** The same object until it is forgotten. */
  of(skillFile: string | undefined): SkillPreferences {
    const preferences = this.bySkill.get(skillFile) ?? this.resolve(skillFile);
    this.bySkill.set(skillFile, preferences);
    this.sources.follow(preferences.config);
    return preferences;
  }

  /** False when they are as they were. */
  setEditorSettings(byRoot: Map<string | undefined, EditorSettings>): boolean {
    if (isDeepStrictEqual(byRoot, this.editor)) return false;
    this.editor = byRoot;
    this.forget();
    return true;
  }

  forget(): void {
    this.bySkill.clear();
    this.baselines.forget();
  }

  forgetIfOutdated(skillFile: string): void {
    if (!isDeepStrictEqual(this.of(skillFile), this.resolve(skillFile))) this.forget();
  }

  private resolve(skillFile: string | undefined): SkillPreferences {
    const editor = this.editor.get(skillFile && this.roots.around(skillFile)) ?? this.editor.get(undefined) ?? {};
    return { ...configured(this.files, skillFile, { rubric: editor.rubric, hosts: editor.hosts }), editor };
  }
}
