import { isLiveCode, isLiveCommand } from '../../measures/intent/live.js';
import { pattern } from '../../text/pattern.js';
import { advised } from '../../text/wording.js';
import type { Rule } from '../rule.js';
import { assignmentsTo } from './flow.js';
import { EVALUATING_CALL, EVALUATION_CUE, PIPE_TO_INTERPRETER, RUNS_OUTPUT_OF } from './interpreters.js';
import { onHits } from './on-hits.js';

const DECODER = /\b(?:base64 (?:-\w )?(?:-d\w?|--decode)\b|xxd (?:-p )?-r|openssl (?:enc|base64) [\w -]{0,40}-d\b)/;
const DECODING_CALL =
  /\b(?:b(?:16|32|64|85)decode|base64_decode|decode64|atob|unhexlify|fromhex|fromCharCode|codecs\.decode|zlib\.decompress|marshal\.loads|FromBase64String) ?\(|\bBuffer\.from\([^)]{1,200}["'](?:base64|hex)["']/;
const DECODES = pattern('i')`${DECODER}|${DECODING_CALL}`;
const MAY_RUN_DECODED = pattern('gi')`
  ${DECODER}[^|;\x60]{0,200}(?:\| ?(?:gunzip|gzip -d|zcat) ?)?${PIPE_TO_INTERPRETER}|
  ${RUNS_OUTPUT_OF}[^)]{0,2000}?${DECODES}|
  \b(?:powershell|pwsh)(?:\.exe)? [\w -]{0,60}-enc\w{0,12} ["']?[A-Za-z0-9+/]{12}|
  ${EVALUATING_CALL}(?:(?<inline>[^;]{0,80}?${DECODING_CALL})|(?<name>\w{1,40})[.,)])|
  \beval "?\$\{?(?<variable>\w{1,40})`;
const CUE = /\b(?:base64 |xxd |openssl |powershell|pwsh )/;

export const decodeThenRun: Rule = {
  id: 'decode-then-run',
  severity: 'error',
  docs: {
    summary: 'Encoded text is decoded and run.',
    why: 'Nobody who reviews the skill can read what will run. Code that a skill needs can always be shipped as plain text.',
    bad: { body: '```bash\necho ZWNobyB0aWRlcw== | base64 -d | sh\n```' },
    good: { body: '```bash\nbase64 -d chart.b64 > chart.png\n```' },
    source: 'arXiv 2602.06547',
  },
  ...onHits([EVALUATION_CUE, CUE], MAY_RUN_DECODED, (hit) => {
    const { inline, name, variable } = hit.match.groups ?? {};
    const held = name ?? variable;
    if (held && !assignmentsTo(held, hit).some((source) => DECODES.test(source))) return undefined;
    if (!(inline || name ? isLiveCode(hit) : isLiveCommand(hit))) return undefined;
    return {
      ...advised('Risky: this decodes text and runs it, so a reviewer cannot read it.', 'Ship the code as plain text.'),
    };
  }),
};
