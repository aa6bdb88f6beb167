import { EventEmitter } from 'node:events';
import path from 'node:path';
import type { DidChangeTextDocumentParams, TextDocumentItem } from 'vscode-languageserver';
import { summarize } from '../../../../shared/src/measures/library/library.js';
import { isSkillFileName } from '../../../../shared/src/skill/source.js';
import { skillFileFor } from '../../workspace/find-skills.js';
import { isWithin, relativePath, statOf } from '../../workspace/paths.js';
import { keyOfPath, pathOf } from '../convert/uris.js';
import type { CheckedSkill, SkillFile } from './checked-skill.js';
import { Judgments } from './judgments.js';
import { LibraryIndex } from './library-index.js';
import { LiveSkill, type Environment } from './live-skill.js';
import { OpenFiles, type OpenFile } from './open-files.js';
import type { Pace } from './pace.js';
import { isConfigFile, Preferences } from './preferences.js';
import { Roots } from './roots.js';

interface Events {
  /** Some open file's results may be out of date, though that file was not edited. */
  change: [];
  /** The skills at, below or around this path have changed. Without one, any may have. */
  touch: [changed?: string];
  /** A skill has come or gone, or has another name or description. */
  library: [];
}

const NEVER_SEARCHED = /[\\/](?:\.git|node_modules)[\\/]/;
/** Past this, as after a switch of branch, one search of the workspace is quicker than one for each change. */
const MOST_CHANGES = 200;

/** Everything that the server knows. Results are worked out from it when asked for, so none can be stale. */
export class Workspace extends EventEmitter<Events> {
  readonly openFiles = new OpenFiles();
  readonly roots = new Roots();
  readonly preferences = new Preferences(this.roots, this.openFiles);
  readonly judgments = new Judgments();
  readonly index: LibraryIndex;
  /** By the key of each open file that is a skill or lies in one. */
  private readonly owners = new Map<string, LiveSkill>();
  private readonly environment: Environment;

  constructor(private readonly pace: Pace) {
    super();
    const onChange = (): void => void this.emit('change');
    this.index = new LibraryIndex(pace, this.roots, this.preferences, () => this.emit('library'));
    this.on('library', onChange);
    this.environment = {
      openFiles: this.openFiles,
      rootOf: (file) => this.roots.around(file),
      onChange,
      preferences: this.preferences,
      judgments: this.judgments,
      libraryFor: (key, skill) => {
        const file = this.openFiles.withKey(key)?.path;
        if (file !== undefined) this.index.setTyped(file, summarize(skill));
        return this.index.libraryFor(key);
      },
    };
  }

  open(item: TextDocumentItem): OpenFile {
    const file = this.openFiles.open(item);
    this.adopt(file);
    if (isConfigFile(file.path)) this.configChanged(file.path);
    return file;
  }

  change(params: DidChangeTextDocumentParams): OpenFile | undefined {
    const file = this.openFiles.change(params);
    if (isConfigFile(file?.path)) this.configChanged(file.path);
    return file;
  }

  close(uri: string): OpenFile | undefined {
    const file = this.openFiles.close(uri);
    if (!file) return undefined;
    this.setOwner(file, undefined);
    if (file.path === undefined) return file;
    this.index.setTyped(file.path, undefined);
    this.noteChange(file.path);
    return file;
  }

  /** Files or folders that were made, changed or removed. */
  changedOnDisk(paths: readonly string[]): void {
    const own = paths.filter((changed) => !NEVER_SEARCHED.test(changed.slice(this.roots.around(changed)?.length)));
    const isFlood = own.length > MOST_CHANGES;
    if (isFlood) this.preferences.forgetConfigs();
    for (const changed of isFlood ? this.roots.all().map((root) => root.path) : own) this.noteChange(changed);
    this.emit('change');
  }

  /** Reads again the open skills whose changes nobody reports: a client watches only the workspace's folders. */
  rereadUnwatched(clientWatches: boolean): void {
    this.judgments.forgetDisk();
    for (const { files, path: skillFile } of this.liveSkills()) {
      if (skillFile === undefined || (clientWatches && this.roots.around(skillFile))) continue;
      files?.forgetDisk();
      if (this.preferences.isOutdated(skillFile)) this.preferences.forgetConfigs();
    }
    this.emit('change');
  }

  /** After the editor's settings or its folders have changed. */
  reconsider(): void {
    this.emit('touch');
    this.emit('change');
  }

  stop(): void {
    this.removeAllListeners();
    this.pace.stop();
    for (const live of this.liveSkills()) live.dispose();
  }

  liveSkills(): Set<LiveSkill> {
    return new Set(this.owners.values());
  }

  ownerOf(file: OpenFile): LiveSkill | undefined {
    return this.owners.get(file.key);
  }

  /** The report on a skill, open or not. */
  check(skillFile: string): CheckedSkill {
    const live = this.liveWithKey(keyOfPath(skillFile));
    if (live) return live.check();
    const passing = new LiveSkill(keyOfPath(skillFile), skillFile, this.environment);
    const checked = passing.check();
    passing.dispose();
    return checked;
  }

  /** The report on the skill that a file is or lies in, whether or not the file is open or exists. */
  skillAround(uri: string): CheckedSkill | undefined {
    const open = this.openFiles.withUri(uri);
    if (open) return this.ownerOf(open)?.check();
    const file = pathOf(uri);
    const skillFile = file && skillFileFor(file);
    return skillFile && statOf(skillFile) ? this.check(skillFile) : undefined;
  }

  /** Nothing unless the file is a skill, or a bundled file whose text was read. */
  fileAt(uri: string): SkillFile | undefined {
    const checked = this.skillAround(uri);
    if (!checked) return undefined;
    const given = pathOf(uri);
    const isSkill = given === undefined || keyOfPath(given) === checked.key;
    const file = isSkill ? undefined : relativePath(checked.pathOf(''), given);
    const isRead = file === undefined || checked.report.skill.bundle?.files.get(file)?.text !== undefined;
    return isRead ? { checked, file, view: checked.view(file) } : undefined;
  }

  private noteChange(changed: string): void {
    const name = path.basename(changed);
    const isIgnoreFile = name === '.gitignore';
    const reach = isIgnoreFile ? path.dirname(changed) : changed;
    for (const { files } of this.liveSkills()) if (files?.dependsOn(reach)) files.forgetDisk();
    this.emit('touch', reach);
    if (isConfigFile(changed)) this.configChanged(changed);

    const isFolder = statOf(changed)?.isDirectory() ?? this.index.hasSkillsWithin(changed);
    if (!isFolder && !isIgnoreFile && !isSkillFileName(name)) return;
    const folder = isFolder ? changed : path.dirname(changed);
    this.index.scan(folder);
    for (const file of this.openFiles.all()) if (file.path && isWithin(folder, file.path)) this.adopt(file);
  }

  private configChanged(file: string): void {
    this.preferences.forgetConfigs();
    // It may ignore other skills now.
    this.index.scan(path.dirname(file));
    this.reconsider();
  }

  private adopt(file: OpenFile): void {
    const skillFile = file.path === undefined ? undefined : skillFileFor(file.path);
    const key = skillFile === undefined ? (isLooseSkill(file) ? file.key : undefined) : keyOfPath(skillFile);
    if (key === undefined) return this.setOwner(file, undefined);
    this.setOwner(file, this.liveWithKey(key) ?? new LiveSkill(key, skillFile, this.environment));
  }

  private setOwner({ key }: OpenFile, owner: LiveSkill | undefined): void {
    const before = this.owners.get(key);
    if (owner) this.owners.set(key, owner);
    else this.owners.delete(key);
    if (before && !this.liveSkills().has(before)) before.dispose();
  }

  liveWithKey(key: string): LiveSkill | undefined {
    return [...this.owners.values()].find((live) => live.key === key);
  }
}

/** A skill with no folder. A view of an earlier commit is left alone: its problems would show beside today's. */
function isLooseSkill({ path: file, buffer: { uri, languageId } }: OpenFile): boolean {
  if (file !== undefined || /^git(?:lens)?:/.test(uri)) return false;
  const isUntitledMarkdown = uri.startsWith('untitled:') && languageId === 'markdown';
  return languageId === 'skill' || isUntitledMarkdown || /[:/]skill\.md(?:$|[?#])/i.test(uri);
}
