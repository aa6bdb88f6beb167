// Judgments on disk: CONTENT/RUBRIC-MODEL.json, and in latest/ the content that each SKILL.md was last judged with.
// A judgment's modification time is when it was last asked for.
import fs from 'node:fs';
import path from 'node:path';
import * as v from 'valibot';
import type { RubricId } from '../../../shared/src/ids.js';
import { JUDGMENT, type Judgment } from '../../../shared/src/judge/judgment.js';
import { PROMPT_VERSION } from '../../../shared/src/judge/prompt.js';
import { realPathOf, statOf } from '../workspace/paths.js';
import { UserError } from '../workspace/user-error.js';
import { cacheFolder } from '../workspace/user-folders.js';
import { DISK } from '../files/store.js';
import { digest } from './content.js';
import { identityOf, type Model } from './model.js';
import { readStored, writeStored } from './private-files.js';

const FORMAT_VERSION = 1;
const STORED = v.object({ formatVersion: v.literal(FORMAT_VERSION), judgment: JUDGMENT });
const LATEST = v.object({ content: v.pipe(v.string(), v.hexadecimal()) });

/** A file that is damaged or of a later format counts as absent. One that cannot be written is told to `onFailure`. */
export class JudgmentStore {
  /** Something was asked for that it could not record. */
  isBehind = false;

  constructor(
    private readonly onFailure: (message: string) => void,
    private readonly folder: string = path.join(cacheFolder(), 'judgments'),
  ) {}

  isEmpty(): boolean {
    return !statOf(this.folder);
  }

  find(content: string, rubric: RubricId, model: Model): Judgment | undefined {
    return readStored(this.fileFor(content, rubric, model), STORED)?.judgment;
  }

  /** By any model, the one last asked for first. */
  allOf(content: string): Judgment[] {
    const folder = path.join(this.folder, content);
    const files = Array.from(DISK.listAt(folder)?.entries.keys() ?? [], (name) => path.join(folder, name));
    const timeOf = (file: string): number => statOf(file)?.mtimeMs ?? 0;
    return files.sort((a, b) => timeOf(b) - timeOf(a)).flatMap((file) => readStored(file, STORED)?.judgment ?? []);
  }

  /** Those of the text that this file had when it was last judged. */
  latestOf(skillFile: string): Judgment[] {
    const latest = readStored(this.latestFile(skillFile), LATEST);
    return latest ? this.allOf(latest.content) : [];
  }

  save(judgment: Judgment, model: Model): void {
    try {
      writeStored(this.folder, this.fileFor(judgment.content, judgment.rubric, model), {
        formatVersion: FORMAT_VERSION,
        judgment,
      });
    } catch (error) {
      const cause = error instanceof UserError ? error.message : `Cannot make ${this.folder}.`;
      this.onFailure(`The judgment is not stored, so it will be asked for again. ${cause}`);
    }
  }

  /** Makes a stored judgment, new or not, the one that is shown from now on. */
  markAsked({ content, rubric }: Judgment, model: Model, skillFile: string | undefined): void {
    try {
      const now = new Date();
      fs.utimesSync(this.fileFor(content, rubric, model), now, now);
      if (skillFile !== undefined) writeStored(this.folder, this.latestFile(skillFile), { content });
    } catch {
      this.isBehind = true;
    }
  }

  private fileFor(content: string, rubric: RubricId, model: Model): string {
    return path.join(this.folder, content, `${rubric}-${digest([PROMPT_VERSION, ...identityOf(model)])}.json`);
  }

  private latestFile(skillFile: string): string {
    return path.join(this.folder, 'latest', `${digest([realPathOf(skillFile) ?? skillFile])}.json`);
  }
}
