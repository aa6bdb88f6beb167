import type { Section } from '../../markdown/types.js';
import { excusedBy } from '../../prose/stance.js';
import { documentOf } from '../../skill/document.js';
import type { Skill } from '../../skill/skill.js';
import type { BundleFile } from '../../skill/source.js';
import { memoize } from '../../text/memo.js';
import { matchesOf, pattern } from '../../text/pattern.js';
import { setOf } from '../../text/sets.js';
import { matchSpan, shift, type Span } from '../../text/span.js';
import { nameOf } from '../references/paths.js';
import { blockCommandsOf, scriptCommandsOf } from './commands.js';
import { scriptFilesIn, scriptLanguageOf } from './script-files.js';
import type { Command } from './shell.js';

/** A program that the skill expects on PATH, at its first use. */
export interface NeededCommand {
  readonly name: string;
  readonly at: Span;
  readonly file?: string;
}

interface Usage {
  readonly used: readonly NeededCommand[];
  /** Functions and aliases, which no look-up would find. */
  readonly defined: ReadonlySet<string>;
}

const PROGRAM_NAME = /^[a-z][a-z\d_+-]{0,40}(?:\.\d{1,2})?$/;
const BUILT_IN = setOf(`
  alias bg break builtin caller cd command compgen complete continue declare dirs disown echo eval exit export false
  fg getopts hash history jobs kill let local mapfile popd printf pushd pwd read readarray readonly return set setopt
  shift shopt source test trap true type typeset ulimit umask unalias unset wait deactivate nvm`);
// Skills list these side by side, one for each system, so no machine has them all.
const OF_ONE_SYSTEM = setOf(`
  apt apt-get apk dnf yum pacman zypper snap brew port choco scoop winget open xdg-open start pbcopy pbpaste xclip
  xsel clip where findstr systeminfo sw_vers powershell cmd`);
const FOREIGN_KEYWORDS = setOf('import from const var def class');
const NO_PROGRAM = /^your-|__|(?:\d[a-z]){3}|^[\da-f]{7,40}$/;
const DEFINITION = /\bfunction ([\w-]{1,60})|\balias ([\w-]{1,60})=|(?<![\w-])([\w-]{1,60}) ?\(\)\s{0,4}[{(]/g;
const SPAWNER = /subprocess\.\w{1,20}(?=\(\s{0,40}\[)|shutil\.which|os\.system|(?:spawn|execFile)(?:Sync)?|execSync/;
const SPAWN = pattern('g')`\b${SPAWNER}\(\s{0,40}(?:\[\s{0,40})?["'\x60]([\w-]{1,40})["'\x60 ]`;

const isExcused = excusedBy('forbidden', 'discussed');

export const neededCommandsOf = memoize((skill: Skill): readonly NeededCommand[] => {
  const usages = [
    ...skill.sections.map(({ section, start }) => ({ usage: sectionUsageOf(section), start })),
    ...(skill.bundle ? scriptFilesIn(skill.bundle) : []).map((file) => ({ usage: scriptUsageOf(file), start: 0 })),
  ];
  const seen = new Set(usages.flatMap(({ usage }) => [...usage.defined]));
  const needed: NeededCommand[] = [];
  for (const { usage, start } of usages) {
    for (const command of usage.used) {
      if (!seen.has(command.name)) needed.push({ ...command, at: shift(command.at, start) });
      seen.add(command.name);
    }
  }
  return needed;
});

export const scriptUsageOf = memoize((file: BundleFile): Usage => {
  const { text } = documentOf(file);
  const isShell = scriptLanguageOf(file) === 'shell';
  const programs = isShell
    ? scriptCommandsOf(file)
        .filter((command) => !isOtherText(command, text))
        .flatMap(programOf)
    : Array.from(matchesOf(text, SPAWN), (match) => ({ name: match[1] ?? '', at: matchSpan(match) }));
  return {
    used: programs.filter(({ name }) => isNeeded(name)).map((command) => ({ ...command, file: file.path })),
    defined: new Set([nameOf(file.path), ...(isShell ? definitionsIn(text) : [])]),
  };
});

const sectionUsageOf = memoize((section: Section): Usage => {
  const commands = blockCommandsOf(section);
  const used = commands
    .filter((command) => !isOtherText(command, section.text))
    .flatMap(programOf)
    .filter(({ name, at }) => isNeeded(name) && !isExcused(section, at.start));
  return { used, defined: new Set(commands.length > 0 ? definitionsIn(section.text) : []) };
});

function programOf({ program, programAt, args, start, end }: Command): NeededCommand[] {
  const probed = program === 'which' ? args[0] : program === 'command' && args[0] === '-v' ? args[1] : undefined;
  if (probed) return [{ name: probed.replace(/["']/g, ''), at: { start, end } }];
  return [{ name: program, at: programAt }];
}

/** Blocks tagged as shell also hold output, commit messages, tool calls and other languages. */
function isOtherText({ program, args, start }: Command, text: string): boolean {
  const before = text.slice(Math.max(0, start - 2), start);
  const isSentence = /^[a-z]{2,20}\.$/.test(args.at(-1) ?? '');
  return (
    isSentence ||
    args.slice(0, 2).some((arg) => /^[=+%]$/.test(arg)) ||
    /^\w[(|]$/.test(before) ||
    FOREIGN_KEYWORDS.has(program) ||
    NO_PROGRAM.test(program)
  );
}

function isNeeded(name: string): boolean {
  return PROGRAM_NAME.test(name) && !BUILT_IN.has(name) && !OF_ONE_SYSTEM.has(name);
}

function definitionsIn(text: string): string[] {
  return Array.from(matchesOf(text, DEFINITION), (match) => match[1] ?? match[2] ?? match[3] ?? '');
}
