// The ways in which text becomes a running program.
import { anyOf, pattern } from '../../text/pattern.js';

const SHELL = /(?:ba|z|k|da|fi)?sh/;
const POWERSHELL_EVALUATION = /\b(?:iex|Invoke-Expression)\b/;
const PREFIX = /(?:sudo(?: -u \w{1,20}| -\w{1,4}){0,3} )?(?:env )?(?:\w{1,40}=\S{0,80} ){0,4}(?:\/[\w/]{1,20}\/)?/;
// Given a script, a module or inline code, an interpreter reads its input as data.
const READS_ITS_PROGRAM = /(?= -(?:s\b| |$|`)| ?(?:$|[`);&|>#,]|[."'](?![\w$/.])))/;

const SCRIPT_FILE = /(?!-|\/dev\/)[\w./~"'${}-]{1,120}\.(?:ba)?sh\b/;

const RUNS_ITS_INPUT = anyOf([
  pattern()`${SHELL}(?![\w./-]| -c| ${SCRIPT_FILE}| \|)`,
  pattern()`(?:python[\d.]{0,4}|node|perl|ruby|php|pwsh|powershell)${READS_ITS_PROGRAM}`,
  POWERSHELL_EVALUATION,
]);
// A here-document or a file takes the place of the pipe.
const OTHER_INPUT = /[^|;&`#]{0,120}(?:<<| < )/;

export const PIPE_TO_INTERPRETER = pattern()`\| {0,40}${PREFIX}${RUNS_ITS_INPUT}(?!${OTHER_INPUT})`;

/** What stands before a command whose output is run: `sh -c "$(`, `bash <(`, `iex (`. */
export const RUNS_OUTPUT_OF = anyOf([
  pattern()`\b(?:${SHELL} -\w?c|(?:python3?|ruby|node|perl) -[ce]|eval) ["']?(?:\$\(|\x60) ?`,
  pattern()`(?:\b(?:${SHELL}|source|python3?)|(?<!\S)\.) (?:-s )?(?:< )?<\( ?`,
  pattern()`${POWERSHELL_EVALUATION} ?["&{ ]{0,5}\$?\(\(? ?`,
]);

/** The start of a call that runs a string as code. */
export const EVALUATING_CALL =
  /(?<![\w.$>:-])(?:eval|exec|(?:new )?Function|os\.system|(?:child_process\.)?execSync) ?\(/;

export const CALL_CUES = ['eval(', 'exec(', 'execSync(', 'new Function(', 'os.system('];
