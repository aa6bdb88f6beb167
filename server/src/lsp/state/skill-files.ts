import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { parseAfter } from '../../../../shared/src/skill/document.js';
import type { Bundle, BundleFile, SkillSource } from '../../../../shared/src/skill/source.js';
import { relativePath } from '../../workspace/paths.js';
import { readSkill } from '../../workspace/read-skill.js';
import { isKeyWithin, keyOfPath } from '../convert/uris.js';
import { textToSave, type OpenFile, type OpenFiles } from './open-files.js';

/** One skill's files as they stand: the disk, with the open buffers laid over it. What is unchanged keeps its identity. */
export class SkillFiles {
  private disk: SkillSource | undefined;
  private bundle: Bundle | undefined;
  private bundleReadFrom: Bundle | undefined;
  private typed: readonly BundleFile[] = [];
  /** What the rules found where they looked for files, which may be outside the skill. */
  private readonly listings = new Map<string, readonly string[] | undefined>();
  private readonly folder: string;

  constructor(
    private readonly file: string,
    private readonly root: string | undefined,
    private readonly openFiles: OpenFiles,
  ) {
    this.folder = path.dirname(file);
  }

  source(): SkillSource {
    const disk = (this.disk ??= readSkill(this.file, this.root));
    const bundle = disk.bundle && this.currentBundle(disk.bundle);
    const open = this.openFiles.withPath(this.file);
    if (!open) return { ...disk, bundle };
    const encoding = disk.encoding === 'binary' ? undefined : disk.encoding;
    return { ...disk, text: textToSave(open, disk.text), size: undefined, unreadable: undefined, encoding, bundle };
  }

  /** Whether a change on disk to this file or folder may change what is found in the skill. */
  dependsOn(changed: string): boolean {
    const parent = keyOfPath(path.dirname(changed));
    const isListed = (folder: string): boolean => keyOfPath(path.resolve(this.folder, `./${folder}`)) === parent;
    return isAround(this.file, changed) || [...this.listings.keys()].some(isListed);
  }

  forgetDisk(): void {
    this.disk = undefined;
  }

  private currentBundle(disk: Bundle): Bundle {
    const typed = [...this.openFiles.all()].flatMap((open) => this.typedFile(open, disk) ?? []);
    const isSameTyped = typed.length === this.typed.length && typed.every((file, i) => file === this.typed[i]);
    if (this.bundle && this.bundleReadFrom === disk && isSameTyped) return this.bundle;

    const current = (saved: BundleFile): BundleFile =>
      typed.find((file) => file.path === saved.path) ?? this.reused(saved);
    const files = new Map([...disk.files].map(([name, saved]) => [name, current(saved)]));
    this.typed = typed;
    this.bundleReadFrom = disk;
    if (this.bundle && this.stillStands(this.bundle, files, disk)) return this.bundle;
    this.listings.clear();
    return (this.bundle = { ...disk, files, listFolder: (folder) => this.list(folder), memo: [] });
  }

  /** Saving SKILL.md reads its bundle again, which should not cost the measures that are kept on it. */
  private stillStands(bundle: Bundle, files: Bundle['files'], disk: Bundle): boolean {
    return (
      bundle.truncated === disk.truncated &&
      bundle.files.size === files.size &&
      [...files].every(([name, file]) => bundle.files.get(name) === file) &&
      [...this.listings].every(([folder, names]) => isDeepStrictEqual(names, disk.listFolder(folder)))
    );
  }

  private list(folder: string): readonly string[] | undefined {
    const names = this.bundleReadFrom?.listFolder(folder);
    this.listings.set(folder, names);
    return names;
  }

  private typedFile(open: OpenFile, disk: Bundle): BundleFile | undefined {
    if (!isKeyWithin(keyOfPath(this.folder), open.key)) return undefined;
    const saved = open.path === undefined ? undefined : disk.files.get(relativePath(this.folder, open.path));
    if (saved?.text === undefined) return undefined;
    const text = textToSave(open, saved.text);
    return text === saved.text ? undefined : this.reused({ ...saved, text, size: Buffer.byteLength(text), memo: [] });
  }

  /** The earlier object for a file that has not changed, since its measures are kept on it. */
  private reused(file: BundleFile): BundleFile {
    const earlier = this.bundle?.files.get(file.path);
    const parts = ['size', 'executable', 'encoding', 'unread', 'text'] as const;
    if (!earlier) return file;
    if (parts.every((part) => earlier[part] === file[part])) return earlier;
    parseAfter(earlier, file);
    return file;
  }
}

/** Whether a path lies in a skill's folder, or is a folder that holds the skill. */
export function isAround(skillFile: string, other: string): boolean {
  const [folder, key] = [keyOfPath(path.dirname(skillFile)), keyOfPath(other)];
  return isKeyWithin(folder, key) || isKeyWithin(key, folder);
}
