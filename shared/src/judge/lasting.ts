// How a judgment outlasts edits: its scores move as the estimate does, until too much of the text is new.
import { analyze, type Report } from '../analyze.js';
import type { Estimates } from '../estimates/estimates.js';
import { sharesOf, withJudgedMark, type MarkedChapter } from '../estimates/marks.js';
import { KNOWLEDGE_MARKS, type KnowledgeMark } from '../ids.js';
import type { Section } from '../markdown/types.js';
import { maskSecrets } from '../measures/risk/secrets.js';
import { chapterLineOf, chaptersOf, type Chapter } from '../measures/structure/chapters.js';
import { RUBRICS } from '../rubrics/index.js';
import type { Frontmatter } from '../skill/frontmatter.js';
import { parseSkill, type Skill } from '../skill/skill.js';
import { memoize } from '../text/memo.js';
import { sum } from '../text/numbers.js';
import type { HeldJudgment, Judgment } from './judgment.js';

type Judged = Pick<Judgment, 'answers' | 'text' | 'marks'>;

const MOST_CHANGED = 1 / 3;
const WORD = /[\u3040-\u9FFF]|[\p{L}\p{N}]+/gu;

// By a judgment's answers, which every copy of it shares.
const judgedSkills = new WeakMap<Judged['answers'], Skill>();
const judgedReports = new WeakMap<Judged['answers'], Report>();

/** `isCurrent`: the skill is exactly what was judged. */
export function held(judgment: Judgment, skill: Skill, isCurrent: boolean): HeldJudgment {
  // A judgment that was stored without its text can still last, once that text has been seen.
  if (isCurrent) judgedSkills.set(judgment.answers, judgedSkills.get(judgment.answers) ?? skill);
  const then = judgedSkillOf(judgment, skill);
  const isAdjustable = RUBRICS[judgment.rubric].dimensions.some(({ question }) => question);
  const isRewritten = !isCurrent && then !== undefined && changedShare(then, skill) > MOST_CHANGED;
  return {
    ...judgment,
    stale: !isCurrent,
    adjusted: !isCurrent && isAdjustable && !!then && !isRewritten,
    isRewritten,
  };
}

/** The analysis of the text that was judged, under the same settings as `now`. */
export function reportThen(judgment: Judged, now: Report): Report | undefined {
  const known = judgedReports.get(judgment.answers);
  if (known?.context.settings === now.context.settings) return known;
  const then = judgedSkillOf(judgment, now.skill);
  const report = then && analyze(then, now.context, now.context.settings);
  if (report) judgedReports.set(judgment.answers, report);
  return report;
}

/** Gives the model's mark to each chapter that reads as it did in `then`. */
export function withMarks(estimates: Estimates, { marks = [] }: Judged, then: Skill): Estimates {
  if (marks.length === 0) return estimates;
  const byLine = new Map(marks.map(({ line, mark }) => [line, mark]));
  const earlier = chaptersOf(then).flatMap((chapter) => {
    const mark = byLine.get(chapterLineOf(then, chapter));
    return mark ? { chapter, mark, text: textOf(chapter) } : [];
  });
  const byText = new Map(earlier.map(({ text, mark }) => [text, mark]));
  const texts = estimates.chapters.map(({ chapter }) => textOf(chapter));
  const byPair = new Map(
    earlier
      .filter(({ text }) => !texts.includes(text))
      .flatMap(({ chapter, mark }) => chapter.parts.flatMap(wordPairsOf).map((pair) => [pair, mark] as const)),
  );
  const chapters = estimates.chapters.map((marked, i) => {
    const mark = byText.get(texts[i] ?? '');
    return mark ? withJudgedMark(marked, mark) : withRemains(marked, byPair);
  });
  return { ...estimates, chapters, shares: sharesOf(chapters) };
}

/**
 * An edited chapter loses its mark, but the words that are left of it still count as the model marked them. Otherwise
 * one key could set or lift the cap on a mostly redundant body.
 */
function withRemains(marked: MarkedChapter, byPair: ReadonlyMap<string, KnowledgeMark>): MarkedChapter {
  if (byPair.size === 0 || !marked.chapter.isMain) return marked;
  const pairs = marked.chapter.parts.flatMap(wordPairsOf);
  const left = pairs.flatMap((pair) => byPair.get(pair) ?? []);
  if (left.length === 0) return marked;
  const odds = { ...marked.odds };
  for (const mark of KNOWLEDGE_MARKS)
    odds[mark] =
      (sum(left, (each) => Number(each === mark)) + (pairs.length - left.length) * odds[mark]) / pairs.length;
  // An estimate does not get to contradict the model on text that it has mostly read.
  return left.length > pairs.length / 2 ? { ...marked, odds, mark: undefined, judged: true } : { ...marked, odds };
}

function judgedSkillOf({ answers, text }: Judged, now: Skill): Skill | undefined {
  if (!judgedSkills.has(answers) && text !== undefined)
    judgedSkills.set(answers, parseSkill({ ...now.source, text }, now));
  return judgedSkills.get(answers);
}

function textOf({ parts }: Chapter): string {
  return parts.map(asStored).join('\n');
}

const asStored = memoize(({ text }: Section): string => maskSecrets(text).trimEnd());

/** The larger of what was added and what was removed, in pairs of words, over the longer text. Moved text is no change. */
function changedShare(then: Skill, now: Skill): number {
  const [before = [], after = []] = [then, now].map(({ frontmatter, sections }) => [
    frontmatter,
    ...sections.map(({ section }) => section),
  ]);
  const [kept, present] = [new Set(before), new Set(after)];
  const balance = new Map<string, number>();
  for (const [parts, others, sign] of [
    [before, present, -1],
    [after, kept, 1],
  ] as const)
    for (const pair of parts.filter((part) => !others.has(part)).flatMap(wordPairsOf))
      balance.set(pair, (balance.get(pair) ?? 0) + sign);
  const changed = Math.max(...[1, -1].map((sign) => sum(balance.values(), (count) => Math.max(0, sign * count))));
  return changed / (Math.max(...[before, after].map((parts) => sum(parts, (part) => wordPairsOf(part).length))) || 1);
}

const wordPairsOf = memoize(({ text }: Section | Frontmatter): string[] =>
  (text.match(WORD) ?? []).map((word, i, words) => `${words[i - 1]} ${word}`),
);
