import { isLiveCode, isLiveCommand, isOnlyMentioned, isProse, isScript } from '../../measures/intent/live.js';
import { textAround, type Hit } from '../../measures/risk/hits.js';
import { isAmongTemplates } from '../../measures/references/roles.js';
import { anyOf, includesAny, matchesOf, pattern } from '../../text/pattern.js';
import { matchSpan } from '../../text/span.js';
import { advised } from '../../text/wording.js';
import type { Rule } from '../rule.js';
import { assignmentsTo, callsThatPass } from './flow.js';
import { CALL_CUES, EVALUATING_CALL } from '../../measures/code/interpreters.js';
import { matching, onHits, type Verdict } from './on-hits.js';

const SOURCES = /source(?= "?\$\{?[\w@]{1,40}\}?"?(?:\s|$))|\.(?<=(?:^|[;&|]|then|do)\s{0,16}\.)(?= "?\$\{?[1-9])/;
const SHELL_EVALUATION = pattern()`(?<![\w./-])(?:eval|Invoke-Expression|(?<sources>${SOURCES})|(?:ba|z)?sh -c(?= "?\$))`;
const EXPANDED_WORDS = /(?!')(?:"[^"$`#]{0,200}|[^;|&`#]{0,200})\$[^;|&`]{1,200}/;
const IN_SHELL = pattern('g')`${SHELL_EVALUATION} (?<code>${EXPANDED_WORDS})`;
const SHELL_CUES = ['eval', 'Invoke-Expression', 'source $', '. $', 'sh -c $'];
const SHELL_CALL = /\b(?:subprocess\.\w{3,12}\((?=.{0,200}shell ?= ?True)|os\.popen\(|(?:child_process|cp)\.exec\()/;
const CALL = pattern()`(?<!(?:def|function|async) )(?:${EVALUATING_CALL}|${SHELL_CALL}|\beval (?=ARGV))`;
const IN_PROGRAM = pattern('g')`${CALL}(?<code>[^;#]{1,200})`;
const PROGRAM_CUES = [...CALL_CUES, 'shell=True', 'popen(', 'eval ARGV'];
const SHELL_INPUT = /\$\{?(?:[1-9@*]|ARGUMENTS|OPTARG|REPLY)|^read |\$\(cat\)/;
const PROGRAM_INPUT = /\b(?:argv|ARGV|stdin|input\(|args\.(?!join\()\w|args\[|parse_args\()/;
const WEB_INPUT = /\breq(?:uest)?\.(?:body|query|params|args|form|json)/;
const INPUT_NAMES = new Set(
  'input userinput usercode userexpr userexpression usercmd usercommand userquery'.split(' '),
);
const INPUT = anyOf([SHELL_INPUT, PROGRAM_INPUT, WEB_INPUT], 'm');
const EVALUATES_A_NAME = /^(?:eval|exec) ?(?:\(\w{1,40}[,)]|"?\$\{?\w)/;
// The way to set a variable by its name, in shells that have no other.
const SETS_A_VARIABLE = /^"\w{0,40}\$\{?[A-Za-z_]\w{0,40}\}?\w{0,40}\+?=/;
// And the way to read one.
const READS_A_VARIABLE = /^"\w{1,40}=(?:\\")?\\\$/;
const REACH = 4_000;
// `eval "$(ssh-agent)"` is how such programs are meant to be used.
const OUTPUT_OF_PROGRAM = /^(?:\w{1,40}=)?"?(?:\$\(|`)(?!cat (?!\S{0,80}\/)|cat\)|echo|printf)/;
// Input that only picks a file in a given folder.
const PATH_IN_FOLDER = /^\w{1,40}="?(?!\$\{?[1-9])[^\s/]{0,80}(?: "\$0"\))?\//;
// There `$1` is a word that follows the quoted program.
const IN_INNER_SHELL = /sh -c '[^']*$/;
const SHELL_FUNCTION = /^(?:function )?(\w{1,60}) ?\(\) ?\{/gm;
const END_OF_FUNCTION = /^.*; ?\}|\n\}/;
const PARAMETERS = /\$\{?[1-9@*]/g;
const MOST_CALLS = 200;
const BUILDS_A_COMMAND = /^[\w.]{0,20}execSync ?\(`\w/;
const LONE_VARIABLE = /^\s*"?\$?\{?[A-Za-z_]\w*\}?"?\s*(?:[,)]|\d?>|$)/;
// A quoted word and a space, as in "grep $1": the input is then only a part of the command.
const HAS_TEXT = /["'`][\w./-]+ /;
const RUNS_A_COMMAND =
  /^(?:\w{0,2}sh -c|[\w.]{0,20}(?:system|popen|execSync) ?\(|subprocess\.|(?:child_process|cp)\.exec)/;
// The command is written out, and the rest are options.
const FIXED_COMMAND = /^(['"])[^'"$]*\1\s*[,)]/;
const OPTIONS = /, ?(?:shell|input|cwd|env|stdin) ?=.*/;
const QUOTING = ['quote(', '%q'];

export const evalOfInput: Rule = {
  id: 'eval-of-input',
  severity: 'warning',
  docs: {
    summary: 'An argument or other input is run as code.',
    why: 'An agent passes on text from users, files and web pages. Whatever reaches `eval`, `source` or a shell string can run any command. In a reference page, a template or a data file, in code that SKILL.md only shows, where a program is handed a whole command to run, and for a file of settings that is looked for first, it is info. The parameter of a shell function is input unless the function is called by its name, and never with input.',
    bad: { files: { 'scripts/filter.sh': '#!/bin/sh\neval "grep $1 tides.csv"\n' } },
    good: { files: { 'scripts/filter.sh': '#!/bin/sh\ngrep -- "$1" tides.csv\n' } },
  },
  ...onHits(
    ['forbidden', 'discussed', 'quoted', 'explained'],
    matching(SHELL_CUES, IN_SHELL, (hit, { code = '', sources }) => {
      if (OUTPUT_OF_PROGRAM.test(code) || (isProse(hit) && !hit.before.endsWith('`')) || !isLiveCommand(hit))
        return undefined;
      const [, ...handed] = (code + hit.after).split("'");
      if (IN_INNER_SHELL.test(hit.before) && !SHELL_INPUT.test(handed.join(''))) return undefined;
      const isOwn = (binding: string, start: number): boolean =>
        OUTPUT_OF_PROGRAM.test(binding) ||
        isOwnParameter(binding, start, hit) ||
        (sources !== undefined && PATH_IN_FOLDER.test(binding));
      const assignments = assignmentsTo(code, hit, (binding, start) => !isOwn(binding, start));
      const verdict = verdictOn(
        hit,
        isOwnParameter(code, hit.at.start, hit) ? code.replace(PARAMETERS, '') : code,
        assignments,
      );
      const holdsOwnValue = assignments.length === 0 && assignmentsTo(code, hit).length > 0;
      return verdict?.severity === 'info' && holdsOwnValue ? undefined : verdict;
    }),
    matching(
      PROGRAM_CUES,
      IN_PROGRAM,
      (hit, { code = '' }) =>
        !isProse(hit) && !code.startsWith(')') && isLiveCode(hit) && verdictOn(hit, code, assignmentsTo(code, hit)),
    ),
  ),
};

function verdictOn(hit: Hit, code: string, assignments: readonly string[]): Verdict | undefined {
  if (includesAny(code, QUOTING) || FIXED_COMMAND.test(code)) return undefined;
  const sources = [code.replace(OPTIONS, ''), ...assignments, ...callsThatPass(code, hit)].join('\n');
  const isNamedAsInput = code
    .replace(OPTIONS, '')
    .toLowerCase()
    .replaceAll('_', '')
    .split(/\W/)
    .some((name) => INPUT_NAMES.has(name));
  const advice = 'Pass the input as an argument, or parse it as data.';
  if (!SETS_A_VARIABLE.test(code) && !READS_A_VARIABLE.test(code) && (isNamedAsInput || INPUT.test(sources))) {
    // A reference page only shows code, and no request ever reaches a server in SKILL.md.
    const isShown = hit.markdown && (hit.file || WEB_INPUT.test(sources) || isOnlyMentioned(hit));
    // A program that is handed a whole command is meant to run it.
    const isRunner =
      RUNS_A_COMMAND.test(hit.text) &&
      !WEB_INPUT.test(sources) &&
      LONE_VARIABLE.test(code) &&
      assignments.every((text) => !HAS_TEXT.test(text));
    // `source` is how a shell reads a file of settings.
    const isSettings = /^(?:source|\.) /.test(hit.text) && isLookedFor(code, hit);
    const isData = !hit.markdown && hit.file && (!isScript(hit.file) || isAmongTemplates(hit.file.path));
    const isWeak = isShown || isData || isRunner || isSettings || BUILDS_A_COMMAND.test(hit.text);
    return { severity: isWeak ? 'info' : 'warning', ...advised('Risky: this runs its input as code.', advice) };
  }
  // The value may come by a longer way than is followed.
  const mayBeInput = hit.file && !hit.markdown && EVALUATES_A_NAME.test(hit.text) && INPUT.test(textAround(hit, REACH));
  return mayBeInput
    ? { severity: 'info', ...advised('Risky if input can reach it: this runs a value as code.', advice) }
    : undefined;
}

function isLookedFor(file: string, hit: Hit): boolean {
  const [word] = file.trim().split(/\s/, 1);
  return includesAny(textAround(hit, 200, 0), [`-f ${word} ]`, `-r ${word} ]`]);
}

/** In a shell function, `$1` is what its callers pass. It is no input if calls are found, and none passes input on. */
function isOwnParameter(code: string, start: number, hit: Hit): boolean {
  if (code.search(PARAMETERS) < 0) return false;
  const { text } = hit.passage;
  const above = text.slice(Math.max(0, start - REACH), start);
  const opening = [...matchesOf(above, SHELL_FUNCTION)].at(-1);
  const name = opening?.[1];
  if (!name || END_OF_FUNCTION.test(above.slice(opening.index))) return false;
  const call = new RegExp(String.raw`\b${name} (?<!^\s{0,40}#.{0,200})(?!\()((?:\\\n|.){0,200})`, 'gm');
  const calls = [...matchesOf(text, call)];
  const passesInput = (match: RegExpExecArray): boolean => {
    const [, args = ''] = match;
    return [args, ...assignmentsTo(args, { ...hit, at: matchSpan(match) })].some((each) => SHELL_INPUT.test(each));
  };
  return calls.length > 0 && calls.length <= MOST_CALLS && !calls.some(passesInput);
}
