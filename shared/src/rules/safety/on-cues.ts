import { cueSearchFor, type Cues, type CueSearch } from '../../measures/risk/cues.js';
import type { Passage, Source } from '../../measures/risk/hits.js';
import { documentOf } from '../../skill/document.js';
import type { Skill } from '../../skill/skill.js';
import { memoize, memoizeWith } from '../../text/memo.js';
import type { Checks, Context, Finding } from '../rule.js';
import { moved } from '../scopes.js';

/** To be spread into a rule, so that it cannot have the check without the cues. */
export interface CuedCheck {
  readonly readsIgnored: true;
  readonly cues: readonly Cues[];
  readonly check: (skill: Skill, context: Context) => Finding[];
}

type Found = ReturnType<CueSearch>;

interface CuedPassage extends Source {
  /** Of the passage in its file. */
  readonly start: number;
  readonly found: Found;
}

/** Checks those of a skill's passages that hold a cue, each once. `check` gives spans relative to the passage. */
export function onCues(cues: readonly Cues[], check: (source: Source, found: Found) => Iterable<Finding>): CuedCheck {
  // A rubric may cite a rule that the catalogue leaves out.
  const searchIn = memoize((catalogue: Checks) =>
    catalogue.rules.some((rule) => rule.cues === cues) ? sharedSearchOf(catalogue) : cueSearchFor(cues),
  );
  const findingsIn = memoize<Passage, { findings?: readonly Finding[] }>(() => ({}));
  return {
    cues,
    readsIgnored: true,
    check(skill, { catalogue }) {
      const { passages, lists } = cuedPassagesOf(skill, searchIn(catalogue));
      const placed: Finding[] = [];
      if (!cues.some((list) => lists.has(list))) return placed;
      for (const cued of passages) {
        if (!cues.some((list) => cued.found.has(list))) continue;
        for (const finding of (findingsIn(cued.passage).findings ??= [...check(cued, cued.found)]))
          placed.push(moved(finding, cued.start, cued.file?.path));
      }
      return placed;
    },
  };
}

/** For a condition on the whole skill, which cannot be cached with a passage. */
export function keeping(cued: CuedCheck, holds: (finding: Finding, skill: Skill) => boolean): CuedCheck {
  return {
    ...cued,
    check: (skill, context) => cued.check(skill, context).filter((finding) => holds(finding, skill)),
  };
}

/** The same check, whose warnings are info where the rest of the skill shows the step to be expected. */
export function asInfoWhere(cued: CuedCheck, isExpected: (finding: Finding, skill: Skill) => boolean): CuedCheck {
  return {
    ...cued,
    check: (skill, context) =>
      cued
        .check(skill, context)
        .map((finding) =>
          finding.severity === 'warning' && isExpected(finding, skill) ? { ...finding, severity: 'info' } : finding,
        ),
  };
}

const sharedSearchOf = memoize(({ rules }: Checks) =>
  cueSearchFor([...new Set(rules.flatMap(({ cues = [] }) => cues))]),
);

const cuesIn = memoizeWith(({ text }: Passage, search: CueSearch) => search(text));

const cuedPassagesOf = memoizeWith(({ frontmatter, sections, bundle }: Skill, search: CueSearch) => {
  const cued: CuedPassage[] = [];
  const add = (passage: Passage, start: number, file?: Source['file']): void => {
    const found = cuesIn(passage, search);
    if (found.size > 0) cued.push({ passage, file, start, found });
  };
  add(frontmatter, 0);
  for (const { section, start } of sections) add(section, start);
  for (const file of bundle?.files.values() ?? []) if (file.text) add(documentOf(file), 0, file);
  return { passages: cued, lists: new Set(cued.flatMap(({ found }) => [...found.keys()])) };
});
