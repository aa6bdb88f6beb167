import path from 'node:path';
import type { Report } from '../../../../shared/src/analyze.js';
import type { HeldJudgment } from '../../../../shared/src/judge/judgment.js';
import type { Document } from '../../../../shared/src/skill/document.js';
import { documentIn } from '../../../../shared/src/skill/skill.js';
import { lineEndOf } from '../../../../shared/src/text/edits.js';
import type { View } from '../convert/positions.js';
import { uriOf } from '../convert/uris.js';
import type { OpenFile, OpenFiles } from './open-files.js';

/** One report, and the way from its places to the editor's. Good until the next message is handled. */
export class CheckedSkill {
  constructor(
    readonly key: string,
    /** Of the SKILL.md; absent for a buffer that is no file. */
    readonly path: string | undefined,
    readonly report: Report,
    /** The same without any judgment in it. */
    readonly unjudged: Report,
    private readonly openFiles: OpenFiles,
    /** At most one for each rubric. */
    readonly judgments: readonly HeldJudgment[],
  ) {}

  /** The leading rubric's. */
  get judgment(): HeldJudgment | undefined {
    return this.judgments.find(({ rubric }) => rubric === this.report.context.settings.rubric);
  }

  /** Of SKILL.md, or of the file that a finding names. */
  view(file?: string): View {
    const { skill } = this.report;
    const document = documentIn(skill, file);
    const saved = document.file === undefined ? skill.source.text : skill.bundle?.files.get(document.file)?.text;
    const open = document.file === undefined ? this.openFiles.withKey(this.key) : this.openAt(document.file);
    return viewOf(document, saved ?? '', open, () => this.uriOf(document.file));
  }

  /** Of a path relative to the skill's folder, whether or not a file is there; of SKILL.md without one. */
  uriOf(file: string | undefined): string {
    if (file !== undefined) return this.openAt(file)?.buffer.uri ?? uriOf(this.pathOf(file));
    return this.openFiles.withKey(this.key)?.buffer.uri ?? uriOf(this.path ?? '');
  }

  pathOf(file: string): string {
    return path.join(path.dirname(this.path ?? ''), file);
  }

  private openAt(file: string): OpenFile | undefined {
    return this.openFiles.withPath(this.pathOf(file));
  }
}

/** The file that a request is about, within its skill. */
export interface SkillFile {
  readonly checked: CheckedSkill;
  /** Its path in the bundle; absent for SKILL.md. */
  readonly file: string | undefined;
  readonly view: View;
}

export function viewOf(document: Document, saved: string, open: OpenFile | undefined, closedUri: () => string): View {
  return {
    uri: open?.buffer.uri ?? closedUri(),
    version: open?.buffer.version ?? null,
    document,
    hidesMark: saved.startsWith('\uFEFF') && !open?.buffer.getText().startsWith('\uFEFF'),
    lineEnd: lineEndOf(saved),
  };
}
