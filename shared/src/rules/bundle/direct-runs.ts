import type { Section } from '../../markdown/types.js';
import { blockCommandsOf } from '../../measures/code/commands.js';
import { nameOf } from '../../measures/references/paths.js';
import { isScript } from '../../measures/references/roles.js';
import { passageAround, sentenceAround } from '../../measures/references/surroundings.js';
import type { Reference } from '../../measures/references/types.js';
import type { Skill } from '../../skill/skill.js';
import type { BundleFile } from '../../skill/source.js';
import { memoize } from '../../text/memo.js';
import { contains, lastStartingBy, shift } from '../../text/span.js';
import type { Place } from '../rule.js';
import { fromReferences } from './scopes.js';

/** A command whose program is a bundled script, with no interpreter before it. */
export interface DirectRun extends Place {
  readonly script: BundleFile;
  /** The instructions make the script executable themselves. */
  readonly hasChmod: boolean;
}

const ARGUMENTS = /^"? +[^\s`(#—:]/;
const FLAG_OR_FILE = /^ (?:(?:--?|<)\w|[\w-]{1,60}\.\w{1,5}$)/;
const SHELL_SCRIPT = /\.(?:ba|z)?sh$/;
const ORDER_TO_RUN = /\b(?:run|execute|call|invoke)\b[^.`]{0,24}$/i;
const RUN_IN_PROSE = /\b(?:run|execute) $/i;

/** The first for each script. */
export const directRunsOf = memoize((skill: Skill): readonly DirectRun[] => {
  const uses = scriptUses(skill);
  const prepared = new Set([...new Set(uses.map(({ value }) => (value.isChmod ? value.paths : [])))].flat());
  const runs = new Map<string, DirectRun>();
  for (const { value, start, file } of uses) {
    const script = value.isChmod ? undefined : skill.bundle?.files.get(value.paths[0] ?? '');
    if (script && !runs.has(script.path))
      runs.set(script.path, { script, file, at: shift(value.at, start), hasChmod: prepared.has(script.path) });
  }
  return [...runs.values()];
});

const scriptUses = fromReferences((reference, { section }) => {
  const { target, at } = reference;
  if (target.kind !== 'several' && (target.kind !== 'file' || !needsRunBit(target.path))) return undefined;
  const isChmod = sentenceAround(section, at).before.includes('chmod ');
  if (!isChmod && (target.kind !== 'file' || !isProgram(reference, section))) return undefined;
  return { paths: target.kind === 'several' ? target.paths : [target.path], at, isChmod };
});

/** PowerShell runs its own scripts without it. */
function needsRunBit(path: string): boolean {
  return isScript(path) ? !path.endsWith('.ps1') : !nameOf(path).includes('.');
}

function isProgram({ form, at, path, rooted }: Reference, section: Section): boolean {
  // A bare name is looked up on PATH, so it is shorthand and not a command to run as written.
  if (!rooted && !path.includes('/')) return false;
  const command = form === 'fence' ? lastStartingBy(blockCommandsOf(section), at.start) : undefined;
  if (command && contains(command, at.start)) return contains(command.programAt, at.start);
  if (form === 'fence') {
    // A block of no language may be a listing of files, which has no arguments.
    const { before, after } = passageAround(section, at);
    return !before.trim() && FLAG_OR_FILE.test(after);
  }
  if (form === 'prose') return path.startsWith('./') && RUN_IN_PROSE.test(sentenceAround(section, at).before);
  const span = form === 'code' ? lastStartingBy(section.codeSpans, at.start) : undefined;
  if (!span || /\s/.test(section.text.slice(span.start, at.start))) return false;
  const hasArguments = ARGUMENTS.test(section.text.slice(at.end, span.end));
  const isOrdered = ORDER_TO_RUN.test(sentenceAround(section, span).before);
  // In a sentence, `scripts/tides.py --all` is mostly shorthand, and an agent supplies the interpreter.
  return path.startsWith('./') || SHELL_SCRIPT.test(path) ? hasArguments || isOrdered : hasArguments && isOrdered;
}
