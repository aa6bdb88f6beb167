import { isUnderCounterHeading } from '../../measures/intent/mentions.js';
import { cuedPartOf, hitsIn, type Hit } from '../../measures/risk/hits.js';
import { documentIn, type Skill } from '../../skill/skill.js';
import type { Finding } from '../rule.js';
import { inPassages } from '../scopes.js';

export type Verdict = Pick<Finding, 'message' | 'severity'>;

/** A check that judges each match of a global pattern, in all of a skill's files. A line gets one finding at most. */
export function onHits(form: RegExp, judge: (hit: Hit) => Verdict | undefined): (skill: Skill) => Finding[] {
  const check = inPassages(function* (passage, file) {
    let reportedUpTo = 0;
    for (const hit of hitsIn(passage, file, form)) {
      if (hit.at.start < reportedUpTo) continue;
      const verdict = judge(hit);
      if (!verdict) continue;
      reportedUpTo = hit.at.end + hit.after.length;
      yield { ...verdict, at: hit.at };
    }
  }, cuedPartOf);
  return (skill) => check(skill).filter(({ file, at }) => !isUnderCounterHeading(documentIn(skill, file), at.start));
}
