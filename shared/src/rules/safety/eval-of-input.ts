import { isLiveCode, isLiveCommand, isProse } from '../../measures/intent/live.js';
import { isIllustration } from '../../measures/intent/mentions.js';
import { textAround } from '../../measures/risk/hits.js';
import { pattern } from '../../text/pattern.js';
import { advised } from '../../text/wording.js';
import type { Rule } from '../rule.js';
import { assignmentsTo, callsThatPass } from './flow.js';
import { EVALUATING_CALL, EVALUATION_CUE } from './interpreters.js';
import { onHits } from './on-hits.js';

const SHELL_EVALUATION =
  /(?<![\w./-])(?:eval|Invoke-Expression|source(?= "?\$\{?[\w@]{1,40}\}?"?(?:\s|$))|\.(?<=(?:^|[;&|]|then|do)\s{0,16}\.)(?= "?\$\{?[1-9])|(?:ba|z)?sh -c(?= "?\$)) (?!')/;
const SHELL_CALL = /\b(?:subprocess\.\w{3,12}\((?=.{0,200}shell ?= ?True)|os\.popen\(|(?:child_process|cp)\.exec\()/;
const EVALUATION = pattern('g')`
  ${SHELL_EVALUATION}(?<words>(?:"[^"$\x60#]{0,200}|[^;|&\x60#]{0,200})\$[^;|&\x60]{1,200})|
  (?<!(?:def|function|async) )(?:${EVALUATING_CALL}|${SHELL_CALL}|\beval (?=ARGV))(?<argument>[^;#]{1,200})`;
const SHELL_INPUT = /\$\{?(?:[1-9@*]|ARGUMENTS|OPTARG|REPLY)|^read |\$\(cat\)/;
const PROGRAM_INPUT =
  /\b(?:argv|ARGV|stdin|input\(|args\.\w|args\[|parse_args\(|req(?:uest)?\.(?:body|query|params|args|form|json))/;
const NAMED_AS_INPUT = /\$?\b(?:user_?)?input\b|\buser_?(?:code|expr|cmd|command|query)/i;
const INPUT = pattern()`${SHELL_INPUT}|${PROGRAM_INPUT}`;
const EVALUATES_A_NAME = /^(?:eval|exec) ?(?:\(\w{1,40}[,)]|"?\$\{?\w)/;
// The way to set a variable by its name, in shells that have no other.
const SETS_A_VARIABLE = /^"\$\{?[A-Za-z_]\w{0,40}\}?\+?=/;
const REACH = 4_000;
// `eval "$(ssh-agent)"` is how such programs are meant to be used.
const OUTPUT_OF_PROGRAM = /^"?\$\((?!cat|echo|printf)/;
const CUE = /\b(?:popen\(|shell ?= ?true|source "?\$)|\. "?\$\{?[1-9]/;

export const evalOfInput: Rule = {
  id: 'eval-of-input',
  severity: 'warning',
  docs: {
    summary: 'An argument or other input is run as code.',
    why: 'An agent passes on text from users, files and web pages. Whatever reaches `eval`, `source` or a shell string can run any command.',
    bad: { files: { 'scripts/filter.sh': '#!/bin/sh\neval "grep $1 tides.csv"\n' } },
    good: { files: { 'scripts/filter.sh': '#!/bin/sh\ngrep -- "$1" tides.csv\n' } },
  },
  ...onHits([EVALUATION_CUE, CUE], EVALUATION, (hit) => {
    const { words, argument = '' } = hit.match.groups ?? {};
    const code = words ?? argument;
    if (OUTPUT_OF_PROGRAM.test(code) || /\b(?:shlex\.)?quote\(|%q/.test(code)) return undefined;
    if (isProse(hit) && !(words && hit.before.endsWith('`'))) return undefined;
    if (!(words ? isLiveCommand(hit) : isLiveCode(hit))) return undefined;
    const sources = [code, ...assignmentsTo(code, hit), ...callsThatPass(code, hit)];
    const isInput =
      !SETS_A_VARIABLE.test(code) && (NAMED_AS_INPUT.test(code) || sources.some((text) => INPUT.test(text)));
    const advice = 'Pass the input as an argument, or parse it as data.';
    const isExample = hit.file && hit.markdown && isIllustration(hit.markdown.section, hit.markdown.offset);
    if (isInput)
      return { severity: isExample ? 'info' : 'warning', ...advised('Risky: this runs its input as code.', advice) };
    // The value may come by a longer way than is followed.
    const mayBeInput =
      hit.file && !hit.markdown && EVALUATES_A_NAME.test(hit.match[0]) && INPUT.test(textAround(hit, REACH));
    return mayBeInput
      ? { severity: 'info', ...advised('Risky if input can reach it: this runs a value as code.', advice) }
      : undefined;
  }),
};
