// Ways to check references so that an edit costs only the section that it changed.
import { LIMITS } from '../../limits.js';
import type { Section } from '../../markdown/types.js';
import { referringSections } from '../../measures/references/index.js';
import { referredOf } from '../../measures/references/referred.js';
import { isInstructions } from '../../measures/references/roles.js';
import type { Reference } from '../../measures/references/types.js';
import { documentOf, type Document } from '../../skill/document.js';
import type { Skill } from '../../skill/skill.js';
import type { Bundle } from '../../skill/source.js';
import { memoizeWith } from '../../text/memo.js';
import type { Finding } from '../rule.js';
import { moved } from '../scopes.js';

/** Where a reference stands. */
export interface Site {
  readonly section: Section;
  /** All those of the section. */
  readonly references: readonly Reference[];
  readonly bundle: Bundle;
  /** The path of SKILL.md. */
  readonly skillPath: string | undefined;
  /** Absent for SKILL.md. */
  readonly file: string | undefined;
}

/** A value made from a reference, with the offset of its section. */
export interface Picked<Value> {
  readonly value: Value;
  readonly start: number;
  readonly file: string | undefined;
}

/** Checks each reference of SKILL.md and of the bundled instructions once. `check` gives spans relative to the section. */
export function inReferences(
  check: (reference: Reference, site: Site) => Finding | undefined,
): (skill: Skill) => Iterable<Finding> {
  const picked = fromReferences(check, LIMITS.placesPerRule + 1);
  return function* (skill) {
    for (const { value, start, file } of picked(skill)) yield moved(value, start, file);
  };
}

/** The same for any value. Those of SKILL.md come first, and the search of SKILL.md or of the other files ends once it has `most`. */
export function fromReferences<Value>(
  pick: (reference: Reference, site: Site) => Value | undefined,
  most = Infinity,
): (skill: Skill) => Picked<Value>[] {
  const inSection = memoizeWith(
    (section: Section, references: readonly Reference[], bundle: Bundle, file?: string, skillPath?: string) => {
      const values: Value[] = [];
      for (const reference of references) {
        const value = pick(reference, { section, references, bundle, file, skillPath });
        if (value !== undefined && values.push(value) >= most) break;
      }
      return values;
    },
  );
  const inDocument = (
    document: Document,
    bundle: Bundle,
    skillFolder?: string,
    skillPath?: string,
  ): Picked<Value>[] => {
    const { file } = document;
    const picked: Picked<Value>[] = [];
    for (const { section, start, references } of referringSections(document, bundle, skillFolder)) {
      for (const value of inSection(section, references, bundle, file, skillPath)) picked.push({ value, start, file });
      if (picked.length >= most) break;
    }
    return picked;
  };
  const inFiles = memoizeWith(
    (bundle: Bundle, referred: ReadonlySet<string>, skillFolder?: string, skillPath?: string) => {
      const picked: Picked<Value>[][] = [];
      let count = 0;
      for (const document of instructionsOf(bundle, referred)) {
        picked.push(inDocument(document, bundle, skillFolder, skillPath));
        if ((count += picked.at(-1)?.length ?? 0) >= most) break;
      }
      return picked.flat();
    },
  );
  return (skill) => {
    const { bundle, folder, source } = skill;
    return bundle
      ? inDocument(skill, bundle, folder, source.path).concat(inFiles(bundle, referredOf(skill), folder, source.path))
      : [];
  };
}

const instructionsOf = memoizeWith((bundle: Bundle, referred: ReadonlySet<string>): readonly Document[] =>
  [...bundle.files.values()].filter(({ path, text }) => text && isInstructions(path, referred)).map(documentOf),
);
