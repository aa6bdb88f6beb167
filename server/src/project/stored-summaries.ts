// The names and descriptions of a large library, kept on disk so that checking one skill does not read all the others.
import path from 'node:path';
import { summaryAt, type Said, type SkillSummary } from '../../../shared/src/measures/library/library.js';
import { maskSecrets } from '../../../shared/src/measures/risk/secrets.js';
import { repositoryOf, type Files } from '../files/files.js';
import { digestOf, readEntry, RELEASE, writeEntry } from '../workspace/cache.js';
import { placeOf, readSummary } from './read-skill.js';

type Stored = Partial<Record<string, readonly [stamp: string, said: Said]>>;

/** Fewer are as quickly read. */
const FEWEST_STORED = 20;
/** Some file systems keep times this coarsely, so a file that is younger could change again and keep its stamp. */
const CLOCK_STEP_MS = 2_000;

/** `roots` has the folder that was searched for each file. */
export function readSummaries(files: Files, roots: ReadonlyMap<string, string>, useCache: boolean): SkillSummary[] {
  const [first] = [...roots.keys()].sort();
  if (!useCache || first === undefined || roots.size < FEWEST_STORED)
    return Array.from(roots, ([file, root]) => readSummary(files, file, root));

  const name = digestOf('summaries', RELEASE, repositoryOf(files, path.dirname(first)) ?? first);
  const stored = JSON.parse(String(readEntry(name) ?? '{}')) as Stored;
  const kept: Stored = {};
  const summaries = Array.from(roots, ([file, root]): SkillSummary => {
    const [stamp, known] = [stampOf(files, file), stored[file]];
    if (known && known[0] === stamp) return summaryAt(placeOf(files, file), (kept[file] = known)[1]);
    const summary = readSummary(files, file, root);
    const { name: given, description, whenToUse, manual } = summary;
    const said = { name: given, description, whenToUse, manual };
    // A file that could not be read may be readable next time, and no secret is written down.
    if (stamp && description && !hasSecret(said)) kept[file] = [stamp, said];
    return summary;
  });
  if (Object.keys(kept).some((file) => kept[file] !== stored[file]))
    writeEntry(name, Buffer.from(JSON.stringify(kept)));
  return summaries;
}

function hasSecret({ name, description, whenToUse }: Said): boolean {
  const text = [name, description, whenToUse].join('\n');
  return maskSecrets(text) !== text;
}

/** Nothing for a file that is reached through a link, since whether it may be read turns on more than the file. */
function stampOf(files: Files, file: string): string | undefined {
  const { size, inode, changedAt } = (files.realPathOf(file) === file && files.statAt(file)) || {};
  return changedAt !== undefined && changedAt < Date.now() - CLOCK_STEP_MS
    ? `${inode} ${size} ${changedAt}`
    : undefined;
}
