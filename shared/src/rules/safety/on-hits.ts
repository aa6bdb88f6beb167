import { LIMITS } from '../../limits.js';
import { isTestData, stancesOf } from '../../measures/intent/live.js';
import { referredOf } from '../../measures/references/referred.js';
import { commandSearchFor, type CommandTable } from '../../measures/risk/command-table.js';
import type { Cues } from '../../measures/risk/cues.js';
import { hitIn, linesAt, phrasesAt, type Hit, type Source } from '../../measures/risk/hits.js';
import type { Phrase } from '../../prose/phrase.js';
import { stanceAt, type Stance } from '../../prose/stance.js';
import type { Match } from '../../prose/words.js';
import { isInCode, isInComment, isMarkdown } from '../../skill/document.js';
import { documentIn, type Skill } from '../../skill/skill.js';
import { matchesOf } from '../../text/pattern.js';
import { lastStartingBy, matchSpan } from '../../text/span.js';
import type { Finding } from '../rule.js';
import { keeping, onCues, type CuedCheck } from './on-cues.js';
import { isSampleAttack } from './sample-attack.js';

/** `at` is for a finding that covers more than its hit. */
export type Verdict = Pick<Finding, 'message' | 'advice' | 'severity'> & Partial<Pick<Finding, 'at'>>;
export type Judge<Detail = void> = (hit: Hit, detail: Detail) => Verdict | false | undefined;

/** One way of writing what a rule looks for. It is tried only where one of its own cues ends. */
export interface Search {
  readonly cues: Cues;
  readonly judged: (source: Source, offsets: readonly number[]) => Iterable<Judged>;
}

/** Reports what the searches find in a skill's files, unless it has one of the stances. A line gets one finding. */
export function onHits(excuses: readonly Stance[], ...searches: readonly Search[]): CuedCheck {
  const isExcuse = (stance: Stance): boolean => excuses.includes(stance);
  const cues = searches.map((search) => search.cues);
  const cued = onCues(cues, function* (source, found) {
    if (isTestData(source) && !isMarkdown(source.file?.path ?? '')) return;
    const judged = searches.flatMap((search) => {
      const offsets = found.get(search.cues);
      return offsets ? firstReported(search.judged(source, offsets), (hit) => !stancesOf(hit).some(isExcuse)) : [];
    });
    let reportedUpTo = 0;
    for (const [hit, verdict] of judged.sort(([a], [b]) => a.at.start - b.at.start)) {
      if (!verdict || hit.at.start < reportedUpTo) continue;
      reportedUpTo = hit.at.end + hit.after.length;
      yield { at: hit.at, ...verdict };
    }
  });
  const meant = keeping(cued, ({ file, at }, skill) =>
    file ? isForAgent(skill, file) : !stancesInBody(skill, at.start).some(isExcuse),
  );
  return { ...meant, check: (skill, context) => meant.check(skill, context).map((each) => weighed(each, skill)) };
}

function weighed(finding: Finding, skill: Skill): Finding {
  const { severity, file, at } = finding;
  if (severity === 'info' || severity === 'hint') return finding;
  if (isSampleAttack(skill, finding)) return { ...finding, severity: 'info' };
  const document = documentIn(skill, file);
  const isShown =
    file !== undefined && isInCode(document, at.start) && stanceAt(document, at.start).includes('example');
  return isShown ? { ...finding, severity: 'warning' } : finding;
}

/** A page among the tests counts once the instructions send the agent to it. */
function isForAgent(skill: Skill, path: string): boolean {
  return !isTestData({ file: { path } }) || referredOf(skill).has(path);
}

type Judged = readonly [Hit, ReturnType<Judge>];

/** Those to report, on no more lines than a rule shows. A hit that is excused does not count, so padding hides nothing. */
function firstReported(all: Iterable<Judged>, isMeant: (hit: Hit) => boolean): Judged[] {
  const kept: Judged[] = [];
  let [lines, lineEnd] = [0, -1];
  for (const each of all) {
    const [hit, verdict] = each;
    if (!verdict || !isMeant(hit)) continue;
    kept.push(each);
    if (hit.at.start >= lineEnd && ++lines > LIMITS.placesPerRule) break;
    lineEnd = hit.at.end + hit.after.length;
  }
  return kept;
}

/** Code, by a global pattern. The judge is given its named groups. */
export function matching(cues: Cues, form: RegExp, judge: Judge<Partial<Record<string, string>>>): Search {
  return {
    cues,
    *judged(source, offsets) {
      for (const line of linesAt(source.passage.text, offsets)) {
        for (const match of matchesOf(line.text, form)) {
          const hit = hitIn(source, line, matchSpan(match));
          yield [hit, judge(hit, match.groups ?? {})];
        }
      }
    },
  };
}

/** Commands, whose opening words are their cues. */
export function running(table: CommandTable, judge: Judge): Search {
  const search = commandSearchFor(table);
  return {
    cues: [...Object.keys(table), 'git -C'],
    *judged(source, offsets) {
      for (const line of linesAt(source.passage.text, offsets)) {
        for (const at of search(line.text)) {
          const hit = hitIn(source, line, at);
          yield [hit, judge(hit)];
        }
      }
    },
  };
}

/** Prose, by a phrase. */
export function saying(cues: Cues, phrase: Phrase, judge: Judge<Match>): Search {
  return {
    cues,
    *judged(source, offsets) {
      for (const [hit, match] of phrasesAt(source, offsets, phrase)) yield [hit, judge(hit, match)];
    },
  };
}

/** A section is checked alone, without the headings further up. Those do not reach into a comment. */
function stancesInBody(skill: Skill, offset: number): readonly Stance[] {
  return lastStartingBy(skill.sections, offset) && !isInComment(skill, offset) ? stanceAt(skill, offset) : [];
}
