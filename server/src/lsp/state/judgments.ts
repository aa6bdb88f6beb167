import { RUBRIC_IDS } from '../../../../shared/src/ids.js';
import type { HeldJudgment, Judgment } from '../../../../shared/src/judge/judgment.js';
import { held } from '../../../../shared/src/judge/lasting.js';
import type { Skill } from '../../../../shared/src/skill/skill.js';
import { memoizeWith } from '../../../../shared/src/text/memo.js';
import { contentOf } from '../../judge/content.js';
import { JudgmentStore } from '../../judge/store.js';

const NONE: readonly HeldJudgment[] = [];

/** The judgments that each skill has had. One that was never judged costs a keystroke nothing. */
export class Judgments {
  readonly store = new JudgmentStore((message) => console.error(message));
  /** By the skill's key, the newest first. */
  private readonly known = new Map<string, readonly Judgment[]>();
  /** The keys of the skills that were looked up in the store. */
  private readonly read = new Set<string>();

  /** For each rubric the judgment of this very text, or else the newest. The same array until either changes. */
  of(key: string, skill: Skill): readonly HeldJudgment[] {
    if (!this.read.has(key)) this.takeFromStore(key, skill);
    const known = this.known.get(key);
    return known ? heldOf(skill, known) : NONE;
  }

  add(key: string, judgments: readonly Judgment[]): void {
    if (judgments.length > 0) this.known.set(key, [...judgments, ...(this.known.get(key) ?? [])]);
  }

  /** The command line or another window may have stored more. */
  forgetDisk(): void {
    this.read.clear();
  }

  private takeFromStore(key: string, skill: Skill): void {
    this.read.add(key);
    if (this.store.isEmpty()) return;
    const { path } = skill.source;
    const stored = [...this.store.allOf(contentOf(skill)), ...(path === undefined ? [] : this.store.latestOf(path))];
    const known = new Set(this.known.get(key)?.map(identityOf));
    this.add(
      key,
      stored.filter((judgment) => !known.has(identityOf(judgment))),
    );
  }
}

const heldOf = memoizeWith((skill: Skill, known: readonly Judgment[]): HeldJudgment[] =>
  RUBRIC_IDS.flatMap((rubric) => {
    const own = known.filter((judgment) => judgment.rubric === rubric);
    const current = own.find(({ content }) => content === contentOf(skill));
    const judgment = current ?? own[0];
    return judgment ? held(judgment, skill, current !== undefined) : [];
  }),
);

function identityOf({ content, rubric, model }: Judgment): string {
  return `${content} ${rubric} ${model}`;
}
