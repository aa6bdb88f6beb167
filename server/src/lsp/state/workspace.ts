import { EventEmitter } from 'node:events';
import path from 'node:path';
import type { DidChangeTextDocumentParams, TextDocumentItem } from 'vscode-languageserver';
import { currentSummaryOf } from '../../../../shared/src/measures/library/library.js';
import { isSkillFileName } from '../../../../shared/src/skill/source.js';
import type { FileChange } from '../../files/dependencies.js';
import { Files, repositoryOf } from '../../files/files.js';
import { reachOfIgnoreFile } from '../../files/ignored.js';
import { commitIn } from '../../files/removed.js';
import { DISK } from '../../files/store.js';
import { isPassedOver } from '../../files/walk.js';
import { skillFileFor } from '../../project/find-skills.js';
import { LiveReading } from '../../project/live-reading.js';
import { relativePath } from '../../workspace/paths.js';
import { isKeyWithin, keyOfPath, pathOf } from '../convert/uris.js';
import type { CheckedSkill, SkillFile } from './checked-skill.js';
import { closedSkill, type ClosedSkill } from './closed-skill.js';
import { Commits } from './commits.js';
import { Judgments } from './judgments.js';
import { LibraryIndex } from './library-index.js';
import { LiveSkill, type Environment } from './live-skill.js';
import { isUnsaved, OpenFiles, type OpenFile } from './open-files.js';
import { Owners } from './owners.js';
import type { Pace } from './pace.js';
import { isConfigFile, Preferences } from './preferences.js';
import { Roots } from './roots.js';
import { Packages } from './packages.js';
import { Triggers } from './triggers.js';
import { ConfigSources } from './config-sources.js';

interface Events {
  /** Some open file's results may be out of date, though that file was not edited. */
  change: [];
  /** What depends on this path has changed. Without one, anything may have. */
  touch: [change?: FileChange];
  /** The last open file of the skill with this key has been closed, or has gone. */
  release: [key: string];
  /** A skill has come or gone, or has another name or description. */
  library: [];
  /** A trigger test may have another outcome, though no skill has another report. */
  triggers: [];
}

const NEVER_SEARCHED = /[\\/](?:\.git[\\/](?!info[\\/]exclude$)|node_modules[\\/])/;
/** Past this, as after a switch of branch, one search of the workspace is quicker than one for each change. */
const MOST_CHANGES = 200;

/** Everything that the server knows. An open skill's report is worked out from it when asked for. */
export class Workspace extends EventEmitter<Events> {
  readonly openFiles = new OpenFiles();
  readonly roots = new Roots();
  /** The disk since its last change, under the buffers. */
  readonly files = new Files(DISK, this.openFiles.buffers);
  private readonly configSources = new ConfigSources(() => this.reconfigureAll());
  readonly preferences = new Preferences(this.roots, this.files, this.configSources);
  readonly judgments = new Judgments();
  readonly packages = new Packages(this.files, this.roots, this.openFiles, this.preferences);
  readonly index: LibraryIndex;
  readonly triggers: Triggers;
  private readonly owners = new Owners((key) => this.emit('release', key));
  private readonly commits = new Commits((repository) => this.committed(repository));
  private readonly environment: Environment;

  constructor(private readonly pace: Pace) {
    super();
    const onChange = (): void => void this.emit('change');
    this.index = new LibraryIndex(pace, this.roots, this.openFiles.buffers, () => this.emit('library'));
    this.on('library', onChange);
    this.triggers = new Triggers(this.files, this.roots, pace, () => this.emit('triggers'));
    this.on('touch', (change) => this.packages.changedOnDisk(change));
    this.on('touch', (change) => this.triggers.changedOnDisk(change));
    this.environment = {
      openFiles: this.openFiles,
      read: (file) => this.read(file),
      onChange,
      preferences: this.preferences,
      judgments: this.judgments,
      libraryFor: (key, skill) => {
        const file = this.liveWithKey(key) && this.openFiles.withKey(key)?.path;
        const isRival = file && !this.preferences.of(file).ignored && !this.files.shared(isPassedOver, file);
        if (file) this.index.setTyped(file, isRival ? currentSummaryOf(skill) : undefined);
        return this.index.libraryFor(key);
      },
    };
  }

  open(item: TextDocumentItem): OpenFile {
    const file = this.openFiles.open(item);
    this.files.forget();
    // A file may go between the editor's reading it and our hearing of that.
    if (this.index.isSaved(file.key)) file.saved = item.text;
    this.adopt(file);
    this.typedIn(file);
    return file;
  }

  change(params: DidChangeTextDocumentParams): OpenFile | undefined {
    const file = this.openFiles.change(params);
    // Whether the buffer of a file that has gone is a skill turns on its text.
    if (file?.path && file.saved !== undefined && !this.files.stat(file.path)) this.adopt(file);
    if (file) this.typedIn(file);
    return file;
  }

  close(uri: string): OpenFile | undefined {
    const file = this.openFiles.close(uri);
    if (!file) return undefined;
    this.owners.set(file.key, undefined);
    if (file.path && this.index.setTyped(file.path, undefined)) this.index.scan(path.dirname(file.path));
    if (file.path && isUnsaved(file)) this.emit('touch', this.changeAt(file.path));
    if (isUnsaved(file)) this.typedIn(file);
    return file;
  }

  /** Files or folders that were made, changed or removed. */
  changedOnDisk(paths: readonly string[]): void {
    if (paths.some((changed) => this.configSources.has(changed))) this.reconfigureAll();
    const own = paths.filter((changed) => !NEVER_SEARCHED.test(changed.slice(this.roots.around(changed)?.length)));
    if (own.length === 0) return;
    this.files.forget();
    if (own.length > MOST_CHANGES) for (const root of this.roots.all()) this.changedWithin(root.path);
    else for (const changed of own) this.noteChange(changed);
    this.emit('change');
  }

  /** Reads again what nobody reports changes to: a client watches only the workspace's folders. */
  rereadUnwatched(clientWatches: boolean): void {
    this.files.forget();
    this.judgments.forgetDisk();
    if (!clientWatches) this.packages.changedOnDisk();
    if (!clientWatches) this.triggers.forgetTests();
    const isWatched = (file: string): boolean => clientWatches && this.roots.around(file) !== undefined;
    for (const { reading, path: skillFile } of this.liveSkills()) {
      if (skillFile === undefined || (isWatched(skillFile) && isWatched(this.files.realPathOf(skillFile) ?? skillFile)))
        continue;
      reading?.changedOnDisk();
      this.preferences.forgetIfOutdated(skillFile);
    }
    for (const place of this.index.placesAround()) if (!this.roots.around(place)) this.index.scan(place);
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
    this.configSources.stop();
    this.commits.stop();
    for (const live of this.liveSkills()) live.dispose();
  }

  liveSkills(): Iterable<LiveSkill> {
    return this.owners.skills();
  }

  liveWithKey(key: string): LiveSkill | undefined {
    return this.owners.withKey(key);
  }

  ownerOf(file: OpenFile): LiveSkill | undefined {
    return this.owners.of(file.key);
  }

  /** The report on a skill, open or not. */
  check(skillFile: string): CheckedSkill {
    return this.liveWithKey(keyOfPath(skillFile))?.check() ?? this.closedSkill(skillFile).check();
  }

  closedSkill(skillFile: string): ClosedSkill {
    return closedSkill(skillFile, this.environment, this.index.libraryFor(keyOfPath(skillFile)));
  }

  read(skillFile: string): LiveReading {
    return new LiveReading(this.files.part(), skillFile, this.roots.around(skillFile) ?? path.dirname(skillFile));
  }

  /** The report on the skill that a file is or lies in, whether or not the file is open or exists. */
  skillAround(uri: string): CheckedSkill | undefined {
    const open = this.openFiles.withUri(uri);
    if (open) return this.ownerOf(open)?.check();
    const file = pathOf(uri);
    this.files.forget();
    const skillFile = file && skillFileFor(this.files, file);
    return skillFile && this.files.stat(skillFile) ? this.check(skillFile) : undefined;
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

  private typedIn({ path: file }: OpenFile): void {
    if (file && this.configSources.isExtended(file)) this.reconfigureAll();
    else if (isConfigFile(file)) this.reconfigure(path.dirname(file));
    const real = file && this.files.realPathOf(file);
    if (!real) return;
    this.packages.typedIn(real);
    this.triggers.typedIn(real);
    const readers = [...this.liveSkills()].filter(({ reading }) => reading?.typedIn(real));
    if (readers.length > 0) this.emit('change');
  }

  private noteChange(changed: string): void {
    const reach = isConfigFile(changed) ? path.dirname(changed) : reachOfIgnoreFile(changed);
    if (reach !== undefined) return this.changedWithin(reach);
    const change = this.changeAt(changed);
    this.outdate(change);
    this.index.scanLinksThrough(change);

    const open = this.openFiles.withPath(changed);
    if (open) this.adopt(open);
    const isSkill = isSkillFileName(path.basename(changed));
    if (!isSkill && this.files.statAt(change.file)?.kind === 'file') return;
    if (!isSkill && !change.exists && !this.index.hasSkillsWithin(changed) && !this.openWithin(changed).length) return;
    const folders = new Set([changed, change.file].map((file) => (isSkill ? path.dirname(file) : file)));
    for (const folder of folders) this.index.scan(folder);
    if (!isSkill) this.preferences.forget();
    for (const file of this.openFiles.all())
      if (
        file.path &&
        (!this.files.stat(file.path) || [...folders].some((folder) => isKeyWithin(keyOfPath(folder), file.key)))
      )
        this.adopt(file);
  }

  private committed(repository: string): void {
    this.files.forget();
    this.outdate(commitIn(repository));
    this.emit('change');
  }

  private outdate(change: FileChange): void {
    this.emit('touch', change);
    for (const { reading } of this.liveSkills()) reading?.changedOnDisk(change);
  }

  /** Anything at or below a folder may be different now, its config and what is ignored included. */
  private changedWithin(folder: string): void {
    this.reconfigure(folder);
    for (const { reading } of this.liveSkills()) reading?.changedOnDisk();
    for (const file of this.openWithin(folder)) this.adopt(file);
  }

  /** A config may now say something else of the skills below some folders, and ignore others. */
  private reconfigure(...folders: readonly string[]): void {
    this.files.forget();
    this.preferences.forget();
    for (const folder of folders) this.index.scan(folder);
    this.reconsider();
  }

  private reconfigureAll(): void {
    this.reconfigure(...this.index.placesAround());
  }

  /** By its real path, which a path that has gone has only as far as it still leads. */
  changeAt(changed: string): FileChange {
    const realOf = (folder: string): string => this.files.realPathOf(folder) ?? within(folder);
    const within = (entry: string): string =>
      entry === path.dirname(entry) ? entry : path.join(realOf(path.dirname(entry)), path.basename(entry));
    const file = within(changed);
    return { file, exists: this.files.statAt(file) !== undefined };
  }

  private openWithin(folder: string): OpenFile[] {
    return [...this.openFiles.all()].filter(({ key }) => isKeyWithin(keyOfPath(folder), key));
  }

  private adopt(file: OpenFile): void {
    const real = file.path && this.files.realPathOf(file.path);
    if (real) file.saved = this.files.readAt(real).text;
    const repository = real && repositoryOf(this.files, path.dirname(real));
    if (repository) this.commits.watch(repository);
    const isThere = file.path !== undefined && (real !== undefined || isUnsaved(file));
    const skillFile = file.path && isThere ? skillFileFor(this.files, file.path) : undefined;
    const key = skillFile === undefined ? (isLooseSkill(file) ? file.key : undefined) : keyOfPath(skillFile);
    this.owners.set(
      file.key,
      key === undefined ? undefined : (this.liveWithKey(key) ?? new LiveSkill(key, skillFile, this.environment)),
    );
    if (file.path && key !== file.key) this.index.setTyped(file.path, undefined);
  }
}

/** A skill with no folder. A view of an earlier commit is left alone: its problems would show beside today's. */
function isLooseSkill({ path: file, buffer: { uri, languageId } }: OpenFile): boolean {
  if (file !== undefined || /^git(?:lens)?:/.test(uri)) return false;
  const isUntitledMarkdown = uri.startsWith('untitled:') && languageId === 'markdown';
  return languageId === 'skill' || isUntitledMarkdown || /[:/]skill\.md(?:$|[?#])/i.test(uri);
}
