import type { Section } from '../../../markdown/types.js';
import { isEnglish } from '../../../prose/language.js';
import { isHousekeeping } from '../../../measures/references/roles.js';
import { placeOfHeading, placeOfTitle, sectionsNamed } from '../../../measures/structure/named-sections.js';
import { phrase } from '../../../prose/phrase.js';
import { wordsIn } from '../../../prose/sentences.js';
import type { Skill } from '../../../skill/skill.js';
import type { Bundle } from '../../../skill/source.js';
import { insert } from '../../../text/edits.js';
import { linesOf } from '../../../text/lines.js';
import { memoize, memoizeWith } from '../../../text/memo.js';
import { matchesOf } from '../../../text/pattern.js';
import { listed } from '../../../text/wording.js';
import type { Finding, Rule } from '../../rule.js';
import { addSection } from '../additions.js';

const FILES = { 'scripts/fetch.sh': '#!/bin/bash\ntides fetch\n', 'references/ports.md': '# Ports\n' };
const LIST = '## Supporting Files\n\n- `scripts/fetch.sh` → downloads a table';
const ENTRY = /^[ \t]{0,8}[-*+|] [*`[]{0,3}(?:\.\/)?([\w.-]{1,80}(?:\/[\w.-]{1,80}){0,8}\.[a-z]\w{0,7})(?![\w./*])/gm;
/** Introduces files that belong to another skill. */
const BORROWED = phrase`^ (dependencies | from | shared | external)`;
const MOST_NAMED = 3;

export const fileListSectionsOf = sectionsNamed(phrase`^ supporting files`);

export const staleFileList: Rule = {
  id: 'stale-file-list',
  severity: 'info',
  convention: 'checklist',
  docs: {
    summary: 'The "Supporting Files" section is missing, or does not match the folder.',
    why: 'The checklist expects one list from which a reader learns what the skill ships. Naming a folder covers the files in it.',
    bad: { body: LIST, files: FILES },
    good: { body: `${LIST}\n- \`references/ports.md\` → the ports that have tables`, files: FILES },
  },
  *check(skill) {
    if (!skill.bundle) return;
    const files = supportingFilesIn(skill.bundle);
    if (fileListSectionsOf(skill).length > 0) yield* differences(skill);
    else if (files.length > 0 && isEnglish(skill)) {
      yield {
        at: placeOfTitle(skill),
        message: `Add a "Supporting Files" section that lists ${named(files)}.`,
        fixes: addSection(skill, '## Supporting Files', entriesFor(skill.bundle)),
      };
    }
  },
};

export const supportingFilesIn = memoize((bundle: Bundle): readonly string[] =>
  [...bundle.files.values()]
    .filter(({ path, unread }) => unread !== 'nested-skill' && !isHousekeeping(path))
    .map(({ path }) => path),
);

/** The files that the folder holds and the list leaves out, and those that it lists and the folder lacks. */
export function fileListDifferences(skill: Skill): { unlisted: readonly string[]; absent: readonly string[] } {
  const list = fileListSectionsOf(skill).map(({ section }) => section.text);
  return skill.bundle && list.length > 0 ? compare(skill.bundle, list.join('')) : { unlisted: [], absent: [] };
}

function* differences(skill: Skill): Iterable<Finding> {
  const [first] = fileListSectionsOf(skill);
  if (!first) return;
  const { unlisted, absent } = fileListDifferences(skill);
  const at = placeOfHeading(first);
  if (absent.length > 0) yield { at, message: `The folder does not hold ${named(absent)}. Bring the list up to date.` };
  if (unlisted.length === 0) return;
  const edits = [
    insert(first.start + first.section.text.trimEnd().length, gapAfter(first.section) + bullets(unlisted)),
  ];
  const fixes = [{ title: 'List the missing files', safe: false, edits: () => edits }];
  yield { at, message: `This list leaves out ${named(unlisted)}.`, fixes };
}

const compare = memoizeWith((bundle: Bundle, list: string) => {
  const mentioned = new Set(list.split(/[\s`'"()[\]|,:*<>]+/).map((word) => word.replace(/^\.\/|\.$/g, '')));
  const isListed = (path: string): boolean =>
    list.includes(path) ||
    path
      .split('/')
      .some((part, i, parts) => mentioned.has(i === parts.length - 1 ? part : `${parts.slice(0, i + 1).join('/')}/`));
  const names = new Set([...bundle.files.keys()].flatMap((path) => [path, path.slice(path.lastIndexOf('/') + 1)]));
  const borrowed = linesOf(list).find(
    ({ text }) => !/^\s*[-*+|] /.test(text) && wordsIn(text).startingAt(0).has(BORROWED),
  );
  const own = list.slice(0, borrowed?.start);
  const entries = Array.from(matchesOf(own, ENTRY), ([, path = '']) => path);
  return {
    unlisted: supportingFilesIn(bundle).filter((path) => !isListed(path)),
    absent: entries.filter((path) => !names.has(path) && path.toLowerCase() !== 'skill.md' && !path.startsWith('..')),
  };
});

const entriesFor = memoize((bundle: Bundle): string => bullets(supportingFilesIn(bundle)));

function bullets(paths: readonly string[]): string {
  return paths.map((path) => `- \`${path}\` → [TODO: what it is for]`).join('\n');
}

function gapAfter({ blocks }: Section): string {
  return blocks.at(-1)?.listDepth ? '\n' : '\n\n';
}

function named(paths: readonly string[]): string {
  const rest = paths.length > MOST_NAMED ? [`${paths.length - MOST_NAMED} more`] : [];
  return listed([...paths.slice(0, MOST_NAMED), ...rest]);
}
