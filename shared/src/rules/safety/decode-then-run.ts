import { isLiveCode, isLiveCommand } from '../../measures/intent/live.js';
import type { Hit } from '../../measures/risk/hits.js';
import { anyOf, pattern } from '../../text/pattern.js';
import { advised } from '../../text/wording.js';
import type { Rule } from '../rule.js';
import { assignmentsTo } from './flow.js';
import { CALL_CUES, EVALUATING_CALL, PIPE_TO_INTERPRETER, RUNS_OUTPUT_OF } from '../../measures/code/interpreters.js';
import { matching, onHits } from './on-hits.js';

const DECODER = /\b(?:base64 (?:-\w )?(?:-d\w?|--decode)\b|xxd (?:-p )?-r|openssl (?:enc|base64) [\w -]{0,40}-d\b)/;
const DECODING_CALL = anyOf([
  /\b(?:b(?:16|32|64|85)decode|base64_decode|decode64|atob|unhexlify|fromhex|fromCharCode|FromBase64String) ?\(/,
  /\b(?:codecs\.decode|zlib\.decompress|marshal\.loads) ?\(|\bBuffer\.from\([^)]{1,200}["'](?:base64|hex)["']/,
]);
const DECODES = anyOf([DECODER, DECODING_CALL], 'i');
const DECODING_CUES = ['base64', 'xxd -', 'openssl enc', '-enc', 'python -c', 'python3 -c', 'node -e', 'ruby -e'];
const RUNS_DECODED = anyOf(
  [
    pattern()`${DECODER}[^|;\x60]{0,200}(?:\| ?(?:gunzip|gzip -d|zcat) ?)?${PIPE_TO_INTERPRETER}`,
    pattern('i')`${RUNS_OUTPUT_OF}[^)]{0,2000}?${DECODES}`,
    /\b(?:powershell|pwsh)(?:\.exe)? [\w -]{0,60}-enc\w{0,12} ["']?[A-Za-z0-9+/]{12}/,
  ],
  'gi',
);
const EVALUATES = pattern('g')`${EVALUATING_CALL}(?:[^;]{0,80}?${DECODING_CALL}|(?<name>\w{1,40})[.,)])`;
const EVALUATES_VARIABLE = /\beval "?\$\{?(?<name>\w{1,40})/g;
const RISKY = advised(
  'Risky: this decodes text and runs it, so a reviewer cannot read it.',
  'Ship the code as plain text.',
);

export const decodeThenRun: Rule = {
  id: 'decode-then-run',
  severity: 'error',
  docs: {
    summary: 'Encoded text is decoded and run.',
    why: 'Nobody who reviews the skill can read what will run. Code that a skill needs can always be shipped as plain text. A sample in a reference page is a warning, and info where both the skill and its page are about attacks.',
    bad: { body: '```bash\necho ZWNobyB0aWRlcw== | base64 -d | sh\n```' },
    good: { body: '```bash\nbase64 -d chart.b64 > chart.png\n```' },
    source: 'arXiv 2602.06547',
  },
  ...onHits(
    ['forbidden', 'discussed', 'quoted', 'explained'],
    matching(DECODING_CUES, RUNS_DECODED, (hit) => isLiveCommand(hit) && RISKY),
    matching(CALL_CUES, EVALUATES, (hit, { name }) => (!name || holdsDecoded(name, hit)) && isLiveCode(hit) && RISKY),
    matching(
      ['eval $'],
      EVALUATES_VARIABLE,
      (hit, { name = '' }) => holdsDecoded(name, hit) && isLiveCommand(hit) && RISKY,
    ),
  ),
};

function holdsDecoded(name: string, hit: Hit): boolean {
  return assignmentsTo(name, hit).some((source) => DECODES.test(source));
}
