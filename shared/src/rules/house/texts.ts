// House rules about text. Each passage is searched once for the patterns of all of them.
import { LIMITS } from '../../limits.js';
import type { Passage } from '../../measures/risk/hits.js';
import type { HouseRule } from '../../settings.js';
import { documentOf } from '../../skill/document.js';
import { firstLineOf, type Skill } from '../../skill/skill.js';
import type { Bundle } from '../../skill/source.js';
import { addTo } from '../../text/groups.js';
import { compiled, matcherOf, spansMatching } from '../../text/linear-pattern.js';
import { matchesOf } from '../../text/pattern.js';
import { memoize, recent } from '../../text/memo.js';
import { shift, slice } from '../../text/span.js';
import { excerpt } from '../../text/wording.js';
import type { Place } from '../rule.js';
import { anyOfThese, type DemandKind } from './demand.js';

interface Hit extends Place {
  readonly pattern: string;
  readonly text: string;
}

/** A skill at a repository's root has the config among its files, and that holds each pattern. */
const OUR_OWN_FILE = /(?:^|\/)\.?skillgauge[\w.-]*$/;

const PARAGRAPH = /[^\n][^]*?(?=\n\n|$)/g;
const MOST_REMEMBERED = 500;

export function textDemands(rules: readonly HouseRule[]): Record<'requireText' | 'forbidText', DemandKind> {
  const searchFor = (sources: readonly string[]): ((passage: Passage) => readonly Hit[]) => {
    const patternsIn = matcherOf([...new Set(sources)]);
    // An edit then searches one paragraph again, however long its section.
    const inParagraph = recent(
      (text) =>
        patternsIn(text).flatMap((pattern) =>
          spansMatching(compiled(pattern), text, LIMITS.findingsPerRule).map((at) => ({
            pattern,
            at,
            text: slice(text, at),
          })),
        ),
      MOST_REMEMBERED,
    );
    return memoize(({ text }: Passage) =>
      Array.from(matchesOf(text, PARAGRAPH)).flatMap(({ 0: paragraph, index }) =>
        inParagraph(paragraph).map((hit) => ({ ...hit, at: shift(hit.at, index) })),
      ),
    );
  };
  const forbidden = rules.flatMap(({ forbidText = [] }) => forbidText);
  const [inFile, inSkillFile] = [
    searchFor(forbidden),
    searchFor([...forbidden, ...rules.flatMap(({ requireText = [] }) => requireText)]),
  ];
  const inBundle = memoize(({ files }: Bundle): readonly Hit[] =>
    [...files.values()].flatMap((file) =>
      file.text && !OUR_OWN_FILE.test(file.path)
        ? inFile(documentOf(file)).map((hit) => ({ ...hit, file: file.path }))
        : [],
    ),
  );
  const byPattern = memoize(({ frontmatter, sections, bundle }: Skill) => {
    const hits = new Map<string, Hit[]>();
    for (const { section, start } of [{ section: frontmatter, start: 0 }, ...sections])
      for (const hit of inSkillFile(section)) addTo(hits, hit.pattern, { ...hit, at: shift(hit.at, start) });
    for (const hit of bundle ? inBundle(bundle) : []) addTo(hits, hit.pattern, hit);
    return hits;
  });
  const hitsOf = (skill: Skill, patterns: readonly string[]): Hit[] =>
    byPattern(skill).size === 0 ? [] : patterns.flatMap((each) => byPattern(skill).get(each) ?? []);

  return {
    requireText: (patterns) => ({
      summary: `Every SKILL.md has text that matches ${anyOfThese(patterns)}.`,
      advice: 'Add it.',
      check: (skill) =>
        hitsOf(skill, patterns).some(({ file }) => file === undefined)
          ? []
          : [{ at: firstLineOf(skill), message: `Nothing in SKILL.md matches ${anyOfThese(patterns)}.` }],
    }),
    forbidText: (patterns) => ({
      summary: `No skill has text that matches ${anyOfThese(patterns)}.`,
      advice: 'Remove or replace it.',
      check: (skill) =>
        hitsOf(skill, patterns).map(({ at, file, text }) => ({
          at,
          file,
          message: `"${excerpt(text)}" is not allowed.`,
        })),
    }),
  };
}
