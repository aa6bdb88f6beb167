// Word matches and a model's votes as plain data, without secrets.
import { maskSecrets } from '../../../../shared/src/measures/risk/secrets.js';
import { positionAt } from '../../../../shared/src/skill/document.js';
import type { Skill } from '../../../../shared/src/skill/skill.js';
import { groupBy } from '../../../../shared/src/text/groups.js';
import { round } from '../../../../shared/src/text/numbers.js';
import type { ChoiceResult, TestResult, TriedRequest } from '../../../../shared/src/trigger-result.js';
import { lackingWords } from '../../../../shared/src/triggers/lacking.js';
import { matchedWords, requestOf } from '../../../../shared/src/triggers/match.js';
import type { Offer } from '../../../../shared/src/triggers/offer.js';
import { outcomeOf } from '../../../../shared/src/triggers/outcome.js';
import { commandedBy, rank, type Field } from '../../../../shared/src/triggers/ranking.js';
import type { Suite } from '../../../../shared/src/triggers/suites.js';
import type { TriggerTest } from '../../../../shared/src/triggers/test-file.js';
import type { Votes } from '../../judge/chooser.js';
import { safeData } from '../safe-text.js';

/** A skill among those that it competes with. */
export interface Entrant {
  readonly skill: Skill;
  readonly own: Offer;
  readonly field: Field;
}

type Shown = (file: string) => string;

const MOST_CANDIDATES = 8;

/** With a `favourite` that is not first, it says which words that one lacks. */
export function triedRequest(
  given: string,
  field: Field,
  shown: Shown,
  own?: Offer,
  favourite?: Entrant,
): TriedRequest {
  const request = maskSecrets(given);
  const { candidates, clear } = rank(request, field, MOST_CANDIDATES, own);
  const isBehind = favourite?.own.status === 'listed' && favourite.own.skill !== candidates[0]?.offer.skill;
  const words = isBehind ? lackingWords(request, favourite.skill, favourite.own, field) : [];
  return safeData({
    request,
    clear,
    candidates: candidates.map(({ offer, score }) => ({
      name: offer.skill,
      path: shown(offer.path),
      score: round(score, 2),
      words: matchedWords(requestOf(request), field, offer),
    })),
    lacking: favourite && words.length > 0 ? { name: favourite.own.skill, words } : undefined,
    byName: commandedBy(request, field, own)?.skill,
  });
}

export function testResult(test: TriggerTest, suite: Suite, { skill, own, field }: Entrant, shown: Shown): TestResult {
  const { shouldTrigger } = test;
  const request = maskSecrets(test.request);
  const outcome = outcomeOf(test, own, field);
  const isMissed = shouldTrigger && outcome.match !== 'wins' && !outcome.byName;
  const lacking = isMissed && own.status === 'listed' ? lackingWords(request, skill, own, field) : [];
  return safeData({
    skill: own.skill,
    path: shown(own.path),
    file: shown(suite.file),
    line: positionAt(suite.document, test.at.start).line + 1,
    request,
    shouldTrigger,
    ...outcome,
    unlisted: isMissed ? own.reason : undefined,
    lacking: lacking.length > 0 ? lacking : undefined,
  });
}

/** A test goes by a majority of all its runs, so those without an answer can leave it undecided. */
export function withVotes(test: TestResult, votes: Votes, model: string, isCut: boolean): TestResult {
  const fired = votes.picks.filter((pick) => pick === test.skill).length;
  const [fires, rests] = [fired > votes.runs / 2, votes.picks.length - fired >= votes.runs / 2];
  const choice = choiceResult(votes, model, fires || rests, fires ? undefined : test.skill);
  return {
    ...test,
    passed: fires || rests ? fires === test.shouldTrigger : undefined,
    cut: isCut || undefined,
    choice,
  };
}

export function choiceResult(
  { picks, runs, failure }: Votes,
  model: string,
  isDecided = picks.length > runs / 2,
  outvoted?: string,
): ChoiceResult {
  const tallies = [...groupBy(picks, (pick) => pick).values()].filter(([pick]) => pick !== outvoted);
  const [skill] = tallies.sort((a, b) => b.length - a.length)[0] ?? [];
  return safeData({
    model,
    picks,
    runs,
    ...(isDecided ? { skill } : { notRun: failure ?? 'Too few runs gave an answer.' }),
  });
}
