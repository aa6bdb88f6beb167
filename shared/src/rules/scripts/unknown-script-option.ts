import { nameOf } from '../../measures/references/paths.js';
import { programOf } from '../../measures/scripts/program.js';
import type { Run } from '../../measures/scripts/runs.js';
import { lostSubcommandOf } from '../../measures/scripts/subcommands.js';
import type { Options, Word } from '../../measures/scripts/types.js';
import { runsOf } from '../../measures/scripts/uses.js';
import { pluginBundleAt } from '../../plugins/contents.js';
import { stepsBetween, within } from '../../plugins/files.js';
import type { Bundle } from '../../skill/source.js';
import { replace } from '../../text/edits.js';
import { nearest } from '../../text/nearest.js';
import { advised, excerpt } from '../../text/wording.js';
import type { Finding, Rule } from '../rule.js';
import { textRunsOf } from './plugin-scripts.js';

// A synopsis puts what may be left out in brackets.
const OPTION = /^(\[?)(--[A-Za-z][\w-]{0,80}|-[A-Za-z]\w{0,80})(?:=|\]?$)/;
// Asked for help, a script that refuses the option mostly prints its usage all the same.
const ASKS_FOR_HELP = /^(?:-h|--help)$/;
const STANDS_FOR_ANY = /^--(?:options?|flags?|args?)$/;
const MOST_SUGGESTED_FROM = 300;
const FILES = {
  'scripts/tides.py':
    'import argparse\n\nparser = argparse.ArgumentParser()\nparser.add_argument("--harbour")\nprint(parser.parse_args())',
};

export const unknownScriptOption: Rule = {
  id: 'unknown-script-option',
  severity: 'warning',
  docs: {
    summary: 'A command passes an option or a subcommand that the bundled script does not have.',
    why: "The script refuses the command, and the agent has to find out what was meant. This is decided only for a script that spells out all its options for argparse, click, Node's parseArgs, commander, getopts, or a `case` that gives up at any other. A subcommand is checked where the script says that it refuses unknown ones. It is info for a bare name in passing, under a heading about plans, and in a page that is archived or that nothing leads to.",
    bad: { body: 'Run `python3 scripts/tides.py --harbor dover`.', files: FILES },
    good: { body: 'Run `python3 scripts/tides.py --harbour dover`.', files: FILES },
  },
  *check(skill) {
    const { bundle } = skill;
    if (!bundle) return;
    for (const run of runsOf(skill)) for (const finding of refusedIn(run, bundle)) yield { ...finding, file: run.file };
  },
  *checkPackage(pack, wants) {
    for (const run of wants('claude-code') ? textRunsOf(pack) : []) {
      const { file, script } = run;
      const isSkillsOwn =
        nameOf(file) === 'SKILL.md' && stepsBetween(within(file, '..'), within(pack.root, script.path));
      if (!isSkillsOwn)
        for (const finding of refusedIn(run, pluginBundleAt(pack.tree, pack.root))) yield { ...finding, file };
    }
  },
};

function* refusedIn(run: Run, bundle: Bundle): Generator<Finding> {
  const { script, args } = run;
  const severity = run.isDoubtful ? 'info' : 'warning';
  const command = lostSubcommandOf(run, bundle);
  if (command) {
    const { start, end, text } = command;
    const problem = `${script.path} has no subcommand ${excerpt(text)}, so it refuses this command.`;
    const advice = 'Correct the command, or add the subcommand to the script.';
    yield { at: { start, end }, severity, cause: `${script.path} ${text}`, ...advised(problem, advice) };
    return;
  }
  const options = args.some(({ text }) => OPTION.test(text)) ? programOf(script)?.options : undefined;
  if (!options) return;
  for (const { text: name, start, end } of unknownAmong(args, options)) {
    const at = { start, end };
    const meant =
      name.startsWith('--') && options.names.size <= MOST_SUGGESTED_FROM
        ? nearest(name, options.names, Math.floor(name.length / 4))
        : undefined;
    yield {
      at,
      severity,
      cause: `${script.path} ${name}`,
      ...advised(
        `${script.path} has no option ${excerpt(name)}, so it refuses this command.`,
        meant ? `Did you mean ${meant}?` : 'Correct the command, or add the option to the script.',
      ),
      fixes: meant ? [{ title: `Change to ${meant}`, safe: false, edits: () => [replace(at, meant)] }] : undefined,
    };
  }
}

function* unknownAmong(args: readonly Word[], options: Options): Generator<Word> {
  let isValue = false;
  for (const { text, start } of args) {
    const [, bracket = '', name] = OPTION.exec(text) ?? [];
    if (text === '--' || (!name && !isValue && options.stopsAtOperand)) return;
    if (name && !isValue && !isAccepted(name, options) && !ASKS_FOR_HELP.test(name) && !STANDS_FOR_ANY.test(name))
      yield { text: name, start: start + bracket.length, end: start + bracket.length + name.length };
    isValue = !isValue && options.valued.has(text.slice(bracket.length));
  }
}

function isAccepted(name: string, { names, abbreviates }: Options): boolean {
  // `-vq` and `-ofile` start with a short option.
  if (names.has(name) || (!name.startsWith('--') && names.has(name.slice(0, 2)))) return true;
  return !!abbreviates && [...names].some((known) => known.startsWith(name));
}
