import type { CancellationToken } from 'vscode-languageserver';
import type { SkillEntry } from '../../../../shared/src/protocol.js';
import type { Context } from '../../../../shared/src/rules/rule.js';
import { runRule } from '../../../../shared/src/rules/run.js';
import { parseSkill } from '../../../../shared/src/skill/skill.js';
import type { SkillSource } from '../../../../shared/src/skill/source.js';
import type { Dependencies, FileChange } from '../../files/dependencies.js';
import type { Client } from '../client.js';
import { diagnosticsByFile } from '../convert/diagnostics.js';
import { entryOf } from '../summaries.js';
import type { Indexed } from './library-index.js';
import type { Pace } from './pace.js';
import type { Problems } from './problems.js';

import type { Workspace } from './workspace.js';
import { standingOf } from '../../../../shared/src/measures/library/standing.js';

/** What is kept of a skill that is not open. */
interface Row {
  readonly dependencies: Dependencies | undefined;
  readonly entry: SkillEntry;
  /** The frontmatter alone, which is enough to tell whether a change in the library concerns this skill. */
  readonly head: SkillSource;
  readonly rivalry: string;
  context: Context;
  outdated: boolean;
}

/** One step is a whole skill, which can take long enough to be felt in the middle of a word. */
const COURTESY_MS = 250;
const SETTLE_MS = 400;

/** The scores of all the workspace's skills and, on request, their problems. Nothing is checked until it is asked for. */
export class Survey {
  showsProblems = false;
  private readonly rows = new Map<string, Row>();

  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly workspace: Workspace,
    private readonly problems: Problems,
    private readonly client: Client,
    private readonly pace: Pace,
    private readonly onChange: () => void,
  ) {
    workspace.on('library', () => this.soon());
    workspace.on('touch', (change) => this.touch(change));
    workspace.on('release', (key) => {
      this.rows.delete(key);
      this.soon();
    });
  }

  /** Worst first. Cut short, it gives those that it has reached. */
  async entries(token?: CancellationToken): Promise<SkillEntry[]> {
    await this.workspace.index.ready();
    const skills = this.workspace.index.skills();

    this.forgetAllBut(new Set(skills.map(({ key }) => key)));
    const entries: SkillEntry[] = [];
    for (const skill of skills) {
      if (!(await this.pace.next(COURTESY_MS)) || token?.isCancellationRequested) break;
      entries.push(this.entryFor(skill));
    }
    return entries.sort(worstFirst);
  }

  showProblems(shown: boolean): void {
    this.showsProblems = shown;
    this.forgetAllBut(new Set());
    this.workspace.emit('change');
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private entryFor({ key, path }: Indexed): SkillEntry {
    const live = this.workspace.liveWithKey(key);
    if (live) return entryOf(live.check());
    const known = this.rows.get(key);
    if (known && this.stillHolds(key, known)) return known.entry;

    const { checked, dependencies } = this.workspace.checkClosed(path);
    const { skill, context } = checked.report;
    // Cloned, because a substring keeps the whole file's text in memory.
    const [entry, head] = structuredClone([
      entryOf(checked),
      { ...skill.source, text: skill.frontmatter.text, size: undefined, bundle: undefined },
    ] as const);
    this.rows.set(key, { dependencies, entry, head, context, rivalry: rivalryOf(head, context), outdated: false });
    if (this.showsProblems) {
      this.problems.set(key, structuredClone(diagnosticsByFile(this.client, checked)));
      this.problems.push();
    }
    return entry;
  }

  private stillHolds(key: string, row: Row): boolean {
    const library = this.workspace.index.libraryFor(key);
    if (row.outdated || library === row.context.library) return !row.outdated;
    row.context = { ...row.context, library };
    return rivalryOf(row.head, row.context) === row.rivalry;
  }

  private forgetAllBut(kept: ReadonlySet<string>): void {
    for (const key of this.rows.keys()) {
      if (kept.has(key)) continue;
      this.rows.delete(key);
      if (!this.workspace.liveWithKey(key)) this.problems.set(key, []);
    }
    this.problems.push();
  }

  private touch(change: FileChange | undefined): void {
    const isTouched = (dependencies: Dependencies | undefined): boolean =>
      !change || !!dependencies?.isAffectedBy(change);
    const rows = [...this.rows.values()].filter(({ dependencies }) => isTouched(dependencies));
    for (const row of rows) row.outdated = true;
    if (
      !change ||
      rows.length > 0 ||
      [...this.workspace.liveSkills()].some(({ reading }) => isTouched(reading?.dependencies))
    )
      this.soon();
  }

  private soon(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.onChange();
      if (this.showsProblems) void this.entries();
    }, SETTLE_MS);
  }
}

function rivalryOf(head: SkillSource, context: Context): string {
  const skill = parseSkill(head);
  const rules = context.catalogue.rules.filter(({ needs }) => needs === 'library');
  const messages = rules.flatMap((rule) => runRule(rule, skill, context).map(({ message }) => message));
  // These bear on the body, which is not kept.
  return [...messages, ...standingOf(skill, context.library).manualSiblings].join('\n');
}

/** A skill with an error may not load at all, so it comes before one that merely scores low. */
function worstFirst(a: SkillEntry, b: SkillEntry): number {
  const shareOf = ({ total }: SkillEntry): number => total.score / (total.max || 1);
  return Math.sign(b.problems.error) - Math.sign(a.problems.error) || shareOf(a) - shareOf(b);
}
