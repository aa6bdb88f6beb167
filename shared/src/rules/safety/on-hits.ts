import { isUnderCounterHeading } from '../../measures/intent/mentions.js';
import { cuedPartOf, cueLinesOf, hitsIn, type Hit, type Passage } from '../../measures/risk/hits.js';
import { documentIn, type Skill } from '../../skill/skill.js';
import type { BundleFile } from '../../skill/source.js';
import type { Line } from '../../text/lines.js';
import { memoize } from '../../text/memo.js';
import { anyOf } from '../../text/pattern.js';
import type { Checks, Context, Finding } from '../rule.js';
import { inPassages } from '../scopes.js';

export type Verdict = Pick<Finding, 'message' | 'advice' | 'severity'>;

/** To be spread into a rule, so that it cannot have the check without the cues. */
export interface CuedCheck {
  readonly readsIgnored: true;
  readonly cues: readonly RegExp[];
  readonly check: (skill: Skill, context: Context) => Finding[];
}

/** One pass looks for the cues of all the rules. */
const cuesOf = memoize(({ rules }: Checks) => anyOf([...new Set(rules.flatMap(({ cues = [] }) => cues))], 'gi'));

/** Checks the lines that hold a cue, in all of a skill's files. */
export function onCuedLines(
  cues: readonly RegExp[],
  check: (lines: readonly Line[], passage: Passage, file?: BundleFile) => Iterable<Finding>,
): CuedCheck {
  const checkFor = memoize((catalogue: Checks) => {
    // A rubric may cite a rule that the catalogue leaves out.
    const sought = catalogue.rules.some((rule) => rule.cues === cues) ? cuesOf(catalogue) : anyOf(cues, 'gi');
    return inPassages(
      (passage, file) => check(cueLinesOf(passage, sought), passage, file),
      (skill) => cuedPartOf(skill, sought),
    );
  });
  return { cues, readsIgnored: true, check: (skill, { catalogue }) => checkFor(catalogue)(skill) };
}

/** Judges each match of a global pattern in those lines. A line gets one finding at most. */
export function onHits(cues: readonly RegExp[], form: RegExp, judge: (hit: Hit) => Verdict | undefined): CuedCheck {
  const cued = onCuedLines(cues, function* (lines, passage, file) {
    let reportedUpTo = 0;
    for (const hit of hitsIn(passage, file, lines, form)) {
      if (hit.at.start < reportedUpTo) continue;
      const verdict = judge(hit);
      if (!verdict) continue;
      reportedUpTo = hit.at.end + hit.after.length;
      yield { ...verdict, at: hit.at };
    }
  });
  return keeping(cued, ({ file, at }, skill) => !isUnderCounterHeading(documentIn(skill, file), at.start));
}

/** For a condition on the whole skill, which cannot be cached with a passage. */
export function keeping(cued: CuedCheck, holds: (finding: Finding, skill: Skill) => boolean): CuedCheck {
  return {
    ...cued,
    check: (skill, context) => cued.check(skill, context).filter((finding) => holds(finding, skill)),
  };
}
