// The scripts that a skill uses. No other is parsed: the rest are samples, tests or left over.
import type { Section } from '../../markdown/types.js';
import { documentOf, isMarkdown, type Document } from '../../skill/document.js';
import type { Skill } from '../../skill/skill.js';
import type { Bundle, BundleFile } from '../../skill/source.js';
import { memoize, memoizeWith, recent } from '../../text/memo.js';
import { shift } from '../../text/span.js';
import { scriptLanguageOf } from '../code/script-files.js';
import { referringSections } from '../references/index.js';
import { contentsOf } from '../references/contents.js';
import { folded, nameOf } from '../references/paths.js';
import { referredOf } from '../references/referred.js';
import { fileKind, isInstructions } from '../references/roles.js';
import type { Reference } from '../references/types.js';
import { loadsOf, pathInBundle } from './loads.js';
import { programOf } from './program.js';
import { runsIn, type Run } from './runs.js';

/** Spans are into its document. */
export interface PlacedRun extends Run {
  /** Absent for SKILL.md. */
  readonly file: string | undefined;
  readonly section: Section;
}

export interface Use {
  readonly script: BundleFile;
  /** A command that cannot succeed unless this script loads. Absent if it is only named, or loaded on a condition. */
  readonly run: Start | undefined;
}

export type Start = Pick<PlacedRun, 'script' | 'interpreter' | 'at' | 'file'> & { readonly isDoubtful?: boolean };

interface Mentions {
  readonly runs: readonly PlacedRun[];
  readonly named: readonly BundleFile[];
}

const NO_MENTIONS: Mentions = { runs: [], named: [] };
const NO_REFERENCES: readonly Reference[] = [];
const OF_THE_PAST = /(?:^|[/_-])(?:archived?|deprecated|legacy|original)[/.]/i;
const SCRIPT_NAME = /(?<![\w.-])[\w-]{1,80}\.(?:py|sh|[cm]?[jt]s)\b/g;
const COMMENT = /^\s*(?:#|\/[/*]|\*\s)/;
const ONLY_READS =
  /(?:^|&&|\|\||\bthen)\s{0,40}(?:cp|cat|sed|install) |\b(?:copy\w{0,8}|open|read(?:_text|File\w{0,4}))\(/;
const STARTS = /^[^#]*?(?<![\w.-])(?:(?:ba)?sh|node|python3?|uv|bun|deno|tsx|exec|sys\.executable)["',]* ([^#|>]*)/i;
export const FOR_READING = /(?:^|\/)(?:ref(?:erence)?s?|vendor|docs?|snippets?|patterns?)\//;

export function runsOf(skill: Skill): readonly PlacedRun[] {
  return mentionsOf(skill).runs;
}

/** Each script once: those that the instructions run or name, and all that these import or start. */
export const usesOf = memoize((skill: Skill): readonly Use[] => {
  const { bundle } = skill;
  const { runs, named } = mentionsOf(skill);
  return bundle && runs.length + named.length > 0 ? usesFrom(runs, named, bundle) : [];
});

export function usesFrom(runs: readonly Start[], named: readonly BundleFile[], bundle: Bundle): Use[] {
  const uses = new Map<BundleFile, Use>();
  const follow = (starts: readonly Use[], isFollowed: (load: { isCertain: boolean }) => boolean): void => {
    const queue = [...starts];
    const seen = new Set<BundleFile>();
    for (const { script, run } of queue) {
      if (seen.has(script)) continue;
      seen.add(script);
      if (!uses.has(script)) uses.set(script, { script, run });
      for (const load of loadsOf(script, bundle)) {
        const next = isFollowed(load) ? bundle.files.get(load.path) : undefined;
        if (next) queue.push({ script: next, run });
      }
      if (!run) for (const next of startedBy(script, bundle)) queue.push({ script: next, run });
    }
  };
  follow(
    runs.filter(({ isDoubtful }) => !isDoubtful).map((run) => ({ script: run.script, run })),
    ({ isCertain }) => isCertain,
  );
  follow(
    [...uses.keys(), ...runs.map(({ script }) => script), ...named].map((script) => ({ script, run: undefined })),
    () => true,
  );
  return [...uses.values()];
}

/** The way to one often leads through a variable that only a run can tell, so a name after an interpreter is enough. */
const startedBy = memoizeWith((script: BundleFile, bundle: Bundle): readonly BundleFile[] => {
  const lines = (script.text ?? '').split('\n').filter((line) => !COMMENT.test(line) && !ONLY_READS.test(line));
  const code = lines.join('\n');
  const byPath = (programOf(script)?.files ?? []).flatMap(({ path, holder }) => {
    const file = bundle.files.get(pathInBundle(path, script, bundle) ?? '');
    if (!file || fileKind(file.path) !== 'script') return [];
    return (holder ? code.split(holder, 3).length > 2 : code.includes(nameOf(path))) ? file : [];
  });
  return [...byPath, ...scriptsNamedIn(lines.map((line) => STARTS.exec(line)?.[1] ?? '').join('\n'), bundle)];
});

/** By a name that only one file has. */
export function scriptsNamedIn(text: string, bundle: Bundle): BundleFile[] {
  return namesOfScriptsIn(text).flatMap((name) => {
    const [path = '', other] = contentsOf(bundle).byName.get(folded(name)) ?? [];
    return (!other && fileKind(path) === 'script' && !FOR_READING.test(path) && bundle.files.get(path)) || [];
  });
}

const namesOfScriptsIn = recent((text: string): readonly string[] => [...new Set(text.match(SCRIPT_NAME))], 256);

const mentionsOf = memoize((skill: Skill): Mentions => {
  const { bundle, folder } = skill;
  if (!bundle || scriptNamesIn(bundle).length === 0) return NO_MENTIONS;
  return joined([mentionsIn(skill, bundle, folder), mentionsInPages(bundle, referredOf(skill), folder)]);
});

const scriptNamesIn = memoize(({ files }: Bundle): readonly string[] =>
  [...files.values()].flatMap((file) => (!isMarkdown(file.path) && scriptLanguageOf(file) ? nameOf(file.path) : [])),
);

function mayNameScript(text: string, bundle: Bundle): boolean {
  return text.includes(' -m ') || scriptNamesIn(bundle).some((name) => text.includes(name));
}

const mentionsInPages = memoizeWith((bundle: Bundle, referred: ReadonlySet<string>, folder: string | undefined) =>
  joined(
    [...bundle.files.values()]
      .filter(({ path, text }) => text && isInstructions(path, referred) && mayNameScript(text, bundle))
      .map((file) => mentionsIn(documentOf(file), bundle, folder)),
  ),
);

function mentionsIn(document: Document, bundle: Bundle, folder: string | undefined): Mentions {
  const referring = new Map(
    referringSections(document, bundle, folder).map(({ start, references }) => [start, references]),
  );
  return joined(
    document.sections.map(({ section, start }) => {
      const { runs, named } = mentionsInSection(section, referring.get(start) ?? NO_REFERENCES, bundle);
      const placed = (run: Run): PlacedRun => ({
        ...run,
        section,
        file: document.file,
        isDoubtful: run.isDoubtful || OF_THE_PAST.test(document.file ?? ''),
        at: shift(run.at, start),
        args: run.args.map((word) => ({ ...word, ...shift(word, start) })),
      });
      return { runs: runs.map(placed), named };
    }),
  );
}

const mentionsInSection = memoizeWith((section: Section, all: readonly Reference[], bundle: Bundle) => {
  const scriptOf = ({ target }: Reference): BundleFile[] => {
    const file = target.kind === 'file' ? bundle.files.get(target.path) : undefined;
    return file && scriptLanguageOf(file) ? [file] : [];
  };
  const references = all.filter((reference) => scriptOf(reference).length > 0);
  return {
    runs: runsIn(section, references, bundle),
    named: references.flatMap(scriptOf).filter(({ path }) => fileKind(path) === 'script' && !FOR_READING.test(path)),
  };
});

function joined(all: readonly Mentions[]): Mentions {
  return { runs: all.flatMap(({ runs }) => runs), named: all.flatMap(({ named }) => named) };
}
