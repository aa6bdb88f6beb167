// Ways to write a check so that it runs only on what an edit changed. Call them where the rule is defined.
import type { Section } from '../markdown/types.js';
import { referredOf } from '../measures/references/referred.js';
import type { Passage } from '../measures/risk/hits.js';
import { documentOf, type Document } from '../skill/document.js';
import type { Frontmatter } from '../skill/frontmatter.js';
import type { Skill } from '../skill/skill.js';
import type { Bundle, BundleFile } from '../skill/source.js';
import { memoize, memoizeWith } from '../text/memo.js';
import { shift } from '../text/span.js';
import type { Finding } from './rule.js';

const NONE: readonly Finding[] = [];

/** Checks each section of a document once. `check` gives spans relative to the section. */
export function inSections(check: (section: Section) => Iterable<Finding>): (document: Document) => Finding[] {
  const findingsIn = memoize((section: Section) => {
    const findings = [...check(section)];
    return findings.length > 0 ? findings : NONE;
  });
  return ({ sections, file }) => {
    const placed: Finding[] = [];
    for (const { section, start } of sections) {
      for (const finding of findingsIn(section)) placed.push(moved(finding, start, file));
    }
    return placed;
  };
}

/** Like `inSections` with further arguments: checks a section again when one of them is another. */
export function inSectionsWith<Rest extends readonly unknown[]>(
  check: (section: Section, ...rest: Rest) => readonly Finding[],
): (document: Document, ...rest: Rest) => Finding[] {
  const findingsIn = memoizeWith(check);
  return ({ sections, file }, ...rest) =>
    sections.flatMap(({ section, start }) => findingsIn(section, ...rest).map((each) => moved(each, start, file)));
}

/** Checks each bundled text file once, or those of a kind, such as `isInstructions`. */
export function inBundledFiles(
  check: (document: Document, file: BundleFile) => Iterable<Finding>,
  isWanted?: (path: string, referred?: ReadonlySet<string>) => boolean,
): (skill: Skill) => readonly Finding[] {
  const findingsIn = memoize((file: BundleFile) =>
    Array.from(check(documentOf(file), file), (finding) => ({ ...finding, file: file.path })),
  );
  const findingsOf = memoizeWith((bundle: Bundle, referred: ReadonlySet<string> | undefined) =>
    [...bundle.files.values()].flatMap((file) =>
      file.text && isWanted?.(file.path, referred) !== false ? findingsIn(file) : NONE,
    ),
  );
  return (skill) => (skill.bundle ? findingsOf(skill.bundle, isWanted && referredOf(skill)) : NONE);
}

/** Checks the frontmatter, each section and each bundled text file once. `check` gives spans relative to the passage. */
export function inPassages(
  check: (passage: Passage, file?: BundleFile) => Iterable<Finding>,
): (skill: Skill) => Finding[] {
  const inFrontmatter = memoize((frontmatter: Frontmatter) => [...check(frontmatter)]);
  const inBody = inSections(check);
  const inFiles = inBundledFiles(check);
  return (skill) => [...inFrontmatter(skill.frontmatter), ...inBody(skill), ...inFiles(skill)];
}

/** A finding made relative to a section, placed in its document. */
export function moved(finding: Finding, by: number, file: string | undefined): Finding {
  return {
    ...finding,
    file,
    at: shift(finding.at, by),
    related: finding.related?.map((place) => ({ ...place, file, at: shift(place.at, by) })),
    fixes: finding.fixes?.map((fix) => ({
      ...fix,
      edits: () => fix.edits().map((edit) => ({ ...edit, ...shift(edit, by) })),
    })),
  };
}
