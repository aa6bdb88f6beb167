// The ways in which text becomes a running program.
import { pattern } from '../../text/pattern.js';

const SHELL = /(?:ba|z|k|da|fi)?sh/;
const PREFIX = /(?:sudo(?: -u \w{1,20}| -\w{1,4}){0,3} )?(?:env )?(?:\w{1,40}=\S{0,80} ){0,4}(?:\/[\w/]{1,20}\/)?/;
// Given a script, a module or inline code, an interpreter reads its input as data.
const READS_ITS_PROGRAM = /(?= -(?:s\b| |$|`)| ?(?:$|[`"');&|>#.,]))/;

export const PIPE_TO_INTERPRETER = pattern()`
  \| {0,40}${PREFIX}
  (?:${SHELL}(?![\w./-]| -c| [\w./]{1,80}\.sh\b| \|)|(?:python[\d.]{0,4}|node|perl|ruby|php|pwsh|powershell)${READS_ITS_PROGRAM}|
  iex\b|Invoke-Expression)`;

/** What stands before a command whose output is run: `sh -c "$(`, `bash <(`, `iex (`. */
export const RUNS_OUTPUT_OF = pattern()`
  (?:\b(?:${SHELL} -\w?c|(?:python3?|ruby|node|perl) -[ce]|eval) ["']?(?:\$\(|\x60)|
  (?:\b(?:${SHELL}|source|python3?)|(?<!\S)\.) (?:-s )?(?:< )?<\(|
  \b(?:iex|Invoke-Expression) ?["&{ ]{0,5}\$?\(\(?) ?`;

/** The start of a call that runs a string as code. */
export const EVALUATING_CALL =
  /(?<![\w.$>:-])(?:eval|exec|(?:new )?Function|os\.system|(?:child_process\.)?execSync) ?\(/;

export const EVALUATION_CUE =
  /\b(?:eval[ (]|exec(?:sync)? ?\(|new function\(|system\(|(?:ba|z)?sh -c |iex\b|invoke-expr)/;
