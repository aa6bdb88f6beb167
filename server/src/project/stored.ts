// What is kept on disk of a checked skill, and how it is known to be current.
import path from 'node:path';
import type { Library, SkillSummary } from '../../../shared/src/measures/library/library.js';
import { standingIn, standingOf, type Standing } from '../../../shared/src/measures/library/standing.js';
import type { Skill } from '../../../shared/src/skill/skill.js';
import type { SkillSource } from '../../../shared/src/skill/source.js';
import { memoize, recent, remembered } from '../../../shared/src/text/memo.js';
import type { Files } from '../files/files.js';
import { removedBelow } from '../files/removed.js';
import { needsMachine, type Project, type Reading, type Subject } from './project.js';
import { linkTargetOf, namesIn } from './tree.js';
import { summaryOf } from './read-skill.js';
import { digestOf, readEntry, RELEASE, writeEntry } from '../workspace/cache.js';
import { isWithin } from '../workspace/paths.js';

/** Digests of everything that a stored result was made from, besides the settings, which name its entry. */
interface Inputs {
  /** The release and the skill's files. */
  readonly own: string;
  /** The folders and other files that rules looked into, and what they saw there. */
  readonly folders: readonly string[];
  readonly probed: readonly string[];
  readonly consulted: readonly string[];
  readonly withRemovals: readonly string[];
  readonly seen: string;
  readonly library: string;
  /** What the library said of this skill, which most changes to the library leave alone. */
  readonly standing: string;
}

/** What standard input, an archive or this machine says can be neither stored nor handed to a thread. */
export function isStorable({ files }: Project, job: Subject): boolean {
  return !job.source && !files.archiveOf(job.file) && !needsMachine(job);
}

/** One skill's place in the cache. */
export interface Slot {
  /** Absent unless nothing that it was made from has changed. */
  readonly stored: Buffer | undefined;
  /** Call it after the check, when the reading knows all that the rules looked into. */
  readonly store: (content: Buffer, skill: Skill) => Buffer;
}

/** A skill has one for each `purpose`, which names all that shapes the content besides the settings. */
export function slotOf(
  purpose: string,
  { files, library }: Pick<Project, 'files' | 'library'>,
  { file, settings }: Pick<Subject, 'file' | 'settings'>,
  { source, dependencies }: Reading,
): Slot {
  const name = digestOf(purpose, file, JSON.stringify(settings));
  const own = ownDigest(source);
  const entry = readEntry(name);
  const headerEnd = entry?.indexOf('\n') ?? 0;
  const stored = entry && (JSON.parse(entry.toString('utf8', 0, headerEnd)) as Inputs);
  const isCurrent =
    stored?.own === own &&
    stored.seen === seenDigest(files, stored) &&
    (stored.library === libraryDigest(library) || stored.standing === standingDigest(summaryOf(source), library));
  const store = (content: Buffer, skill: Skill): Buffer => {
    const folder = files.realPathOf(path.dirname(file)) ?? file;
    // The skill's own files, and the folders on the way to it, are told by its source.
    const isOwn = (each: string): boolean => isWithin(folder, each) || isWithin(each, folder);
    const probed = [...dependencies.stats].flatMap(([each, stat]) => (stat && isOwn(each) ? [] : each));
    const looked = {
      folders: [...dependencies.listings.keys()],
      probed,
      consulted: [...dependencies.consulted.keys()],
      withRemovals: [...dependencies.removed.keys()],
    };
    const [seen, standing] = [seenDigest(files, looked), digestOfStanding(standingOf(skill, library))];
    const inputs: Inputs = { own, ...looked, seen, library: libraryDigest(library), standing };
    writeEntry(name, Buffer.concat([Buffer.from(`${JSON.stringify(inputs)}\n`), content]));
    return content;
  };
  return { stored: isCurrent ? entry?.subarray(headerEnd + 1) : undefined, store };
}

function ownDigest(source: SkillSource): string {
  const files = [...(source.bundle?.files.values() ?? [])];
  const facts = JSON.stringify([source, files], (key, value: unknown) => (key === 'text' ? undefined : value));
  return digestOf(RELEASE, facts, source.text, ...files.map(({ text = '' }) => text));
}

// A folder of a thousand skills is seen by each of them.
const LISTING_DIGESTS = new WeakMap<object, string>();

function seenDigest(
  files: Files,
  { folders, probed, consulted, withRemovals }: Pick<Inputs, 'folders' | 'probed' | 'consulted' | 'withRemovals'>,
): string {
  const lists = [
    ...folders.map((each) => namesIn(files, each)),
    ...withRemovals.map((each) => removedBelow(files, each).removals),
  ];
  const digests = lists.map(
    (names) => names && remembered(LISTING_DIGESTS, names, () => digestOf(JSON.stringify(names))),
  );
  const kinds = probed.map((file) => {
    // A rule may ask a file's size or run bit, and where a link leads.
    const { kind, size, executable } = files.stat(file) ?? {};
    return [kind, kind && linkTargetOf(files, file), kind === 'file' && [size, executable]];
  });
  return [...digests, ...kinds, ...consulted.map((file) => textDigest(files.consult(file)))].join();
}

// Every skill of a marketplace reads the same manifests.
const textDigest = recent(digestOf, 64);

const libraryDigest = memoize(({ skills }: Library): string => digestOf(JSON.stringify(skills)));

export function standingDigest(summary: SkillSummary, library: Library): string {
  return digestOfStanding(standingIn(library, summary));
}

function digestOfStanding(standing: Standing): string {
  return digestOf(JSON.stringify(standing));
}
