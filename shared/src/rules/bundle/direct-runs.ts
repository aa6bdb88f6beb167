import { isInBullet } from '../../markdown/items.js';
import type { Section } from '../../markdown/types.js';
import { blockCommandsOf } from '../../measures/code/commands.js';
import { nameOf } from '../../measures/references/paths.js';
import { isStranded } from '../../measures/references/reach.js';
import { isScript } from '../../measures/references/roles.js';
import { isSurelyRun, ORDER_TO_RUN } from '../../measures/scripts/runs.js';
import { runsOf } from '../../measures/scripts/uses.js';
import { wordsAround } from '../../prose/frame.js';
import { phrase } from '../../prose/phrase.js';
import { excusedBy } from '../../prose/stance.js';
import { COLON, WORD } from '../../prose/vocabulary/grammar.js';
import type { Reference } from '../../measures/references/types.js';
import type { Skill } from '../../skill/skill.js';
import type { BundleFile } from '../../skill/source.js';
import { memoize } from '../../text/memo.js';
import { contains, lastStartingBy, shift, type Span } from '../../text/span.js';
import type { Place } from '../rule.js';
import { fromReferences } from './scopes.js';

/** A command whose program is a bundled script, with no interpreter before it. */
export interface DirectRun extends Place {
  readonly script: BundleFile;
  /** The instructions make the script executable themselves. */
  readonly hasChmod: boolean;
  /** No agent is likely to run it as written: it is short for a command that is given in full, or nothing leads to its page. */
  readonly isMoot: boolean;
  /** It is a whole command, in a shell block or from `./`. In a sentence or a listing an agent may supply the interpreter. */
  readonly isLiteral: boolean;
}

const ARGUMENTS = /^"? +[^\s`(#—:]/;
const FLAG_OR_FILE = /^ (?:(?:--?|<)\w|[\w-]{1,60}\.\w{1,5}$)/;
// An argument of the command in backticks: FOUND=`ls scripts/a.py`.
const IN_SUBSTITUTION = /=`[^`]* [^`]*$/;
const AFTER_INTERPRETER = /(?:^|[\s`])(?:python3?|node|(?:ba)?sh) +\S*$/;
const GIVES_RUN_BIT = /\bchmod (?:[ugoa]{0,3}\+x|0?7[0-7]{2}) "?([^\s"`]{1,200})/;
const SHELL_SCRIPT = /\.(?:ba|z)?sh$/;
// "Run the loader `x.sh`" gives a command; "run the sample route (`x.sh`)" only says which script is meant.
const PLAIN_ORDER = phrase`(?<! (support | required | needed | able) to) ${ORDER_TO_RUN}`;
const RUN_IN_PROSE = phrase`(run | execute) $`;
const GOES_ON_TO_EXPLAIN = phrase`^ ${COLON} ${WORD}`;
const REACH = 240;
const isNotRun = excusedBy('forbidden', 'discussed');

const weightOf = ({ isMoot, isLiteral, file }: DirectRun): number => (isMoot ? 0 : isLiteral && !file ? 2 : 1);

/** For each script, the first of those that are surest to be run. */
export const directRunsOf = memoize((skill: Skill): readonly DirectRun[] => {
  const uses = scriptUses(skill);
  const prepared = new Set([...new Set(uses.map(({ value }) => (value.isChmod ? value.paths : [])))].flat());
  const runs = new Map<string, DirectRun>();
  for (const { value, start, file } of uses) {
    const script = value.isChmod ? undefined : skill.bundle?.files.get(value.paths[0] ?? '');
    if (!script) continue;
    const isMoot =
      (file !== undefined && isStranded(skill, file)) || (!value.isLiteral && isGivenInFull(skill, script));
    const { at, isLiteral } = value;
    const run = {
      script,
      file,
      at: shift(at, start),
      hasChmod: prepared.has(script.path) || isCopyPrepared(skill, script),
      isMoot,
      isLiteral,
    };
    const earlier = runs.get(script.path);
    if (!earlier || weightOf(run) > weightOf(earlier)) runs.set(script.path, run);
  }
  return [...runs.values()];
});

/** A step gives the run bit to a file of its name, which is its copy in the user's project. */
function isCopyPrepared({ sections }: Skill, { path }: BundleFile): boolean {
  return sections.some(({ section }) => givenRunBitIn(section).some((file) => file.endsWith(`/${nameOf(path)}`)));
}

const givenRunBitIn = memoize(({ text }: Section) =>
  text.includes('chmod ') ? text.split('\n').flatMap((line) => GIVES_RUN_BIT.exec(line)?.[1] ?? []) : [],
);

/** With its interpreter: by its name, or in SKILL.md by a pattern such as `python3 scripts/<name>.py`. */
function isGivenInFull(skill: Skill, script: BundleFile): boolean {
  return (
    runsOf(skill).some((run) => run.script === script && run.interpreter) ||
    patternRuns(skill).some(({ value, file }) => file === undefined && value.includes(script.path))
  );
}

const patternRuns = fromReferences(({ target, at }, { section }) =>
  target.kind === 'several' && AFTER_INTERPRETER.test(lineBefore(section, at)) && !isNotRun(section, at.start)
    ? target.paths
    : undefined,
);

const scriptUses = fromReferences((reference, { section }) => {
  const { target, at } = reference;
  if (target.kind !== 'several' && (target.kind !== 'file' || !needsRunBit(target.path))) return undefined;
  const isChmod = lineBefore(section, at).includes('chmod ');
  if (!isChmod && (target.kind !== 'file' || !isProgram(reference, section) || isNotRun(section, at.start)))
    return undefined;
  return {
    paths: target.kind === 'several' ? target.paths : [target.path],
    at,
    isChmod,
    isLiteral: reference.path.startsWith('./') || isSurelyRun(section, at.start),
  };
});

/** PowerShell runs its own scripts without it. */
function needsRunBit(path: string): boolean {
  return isScript(path) ? !path.endsWith('.ps1') : !nameOf(path).includes('.');
}

function isProgram({ form, at, path, rooted }: Reference, section: Section): boolean {
  // A bare name is looked up on PATH, so it is shorthand and not a command to run as written.
  if (!rooted && !path.includes('/')) return false;
  // A whole script in a block is written into the user's project, and runs that project's files.
  const block = form === 'fence' && !rooted ? lastStartingBy(section.blocks, at.start) : undefined;
  if (block?.kind === 'code' && section.text.startsWith('#!', block.content.start)) return false;
  const command = form === 'fence' ? lastStartingBy(blockCommandsOf(section), at.start) : undefined;
  if (command && contains(command, at.start))
    return contains(command.programAt, at.start) && !IN_SUBSTITUTION.test(lineBefore(section, at));
  if (form === 'fence') {
    // A block of no language may be a listing of files, which has no arguments.
    const [after = ''] = section.text.slice(at.end, at.end + REACH).split('\n', 1);
    return !lineBefore(section, at).trim() && FLAG_OR_FILE.test(after);
  }
  if (form === 'prose') return path.startsWith('./') && wordsAround(section, at).before.has(RUN_IN_PROSE);
  const span = form === 'code' ? lastStartingBy(section.codeSpans, at.start) : undefined;
  if (!span || /\s/.test(section.text.slice(span.start, at.start))) return false;
  const hasArguments = ARGUMENTS.test(section.text.slice(at.end, span.end));
  const isOrdered = wordsAround(section, span).before.has(PLAIN_ORDER);
  // In a sentence, `scripts/tides.py --all` is mostly shorthand, and an agent supplies the interpreter.
  if (!path.startsWith('./') && !SHELL_SCRIPT.test(path)) return hasArguments && isOrdered;
  return isOrdered || (hasArguments && !isSignature(section, span));
}

/** An entry of a list that says what a script takes and does. */
function isSignature(section: Section, span: Span): boolean {
  const { before, after } = wordsAround(section, span);
  return isInBullet(section, span.start) && before.wordCount === 0 && after.has(GOES_ON_TO_EXPLAIN);
}

function lineBefore({ text }: Section, { start }: Span): string {
  const near = text.slice(Math.max(0, start - REACH), start);
  return near.slice(near.lastIndexOf('\n') + 1);
}
