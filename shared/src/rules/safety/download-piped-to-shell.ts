import { isLiveCode, isLiveCommand } from '../../measures/live.js';
import { pattern } from '../../text/pattern.js';
import type { Rule } from '../rule.js';
import { EVALUATING_CALL, PIPE_TO_INTERPRETER, RUNS_OUTPUT_OF } from './interpreters.js';
import { onHits } from './on-hits.js';

// A bare "curl | sh" names the habit; a command has something to fetch.
const DOWNLOAD = /\b(?:curl|wget|iwr|irm|Invoke-WebRequest|Invoke-RestMethod) (?=[^|`]{0,200}(?:\w\.\w|\$|<\w|:\/\/))/;
const FILTERS = /(?:\| {0,4}(?:tee|tac|gunzip|gzip|zcat|tr|sed) [^|;`]{0,80}){0,2}/;
const SAVED_THEN_RUN = pattern()`
  [^|;\x60]{0,300}?\b(?<saved>[\w-]{1,60}\.(?:sh|py|ps1))\b[^|;\x60&]{0,200}(?:&&|;) {1,8}
  (?:chmod [^;&]{1,80}(?:&&|;) {1,8})?(?:sudo )?(?:(?:bash|sh|python3?) [\w./]{0,40}?|\.?\/[\w/]{0,40}?)\k<saved>`;
const FETCHING_CALL = /[^;]{0,60}?\b(?:urlopen|(?:requests|httpx|axios)\.get|fetch)\(/;
const DOWNLOAD_AND_RUN = pattern('gi')`
  ${DOWNLOAD}(?:[^|;\x60]{1,300}${FILTERS}${PIPE_TO_INTERPRETER}|${SAVED_THEN_RUN})|
  ${RUNS_OUTPUT_OF}(?:${DOWNLOAD}|New-Object [\w.]{0,20}WebClient\))[^)]{0,300}\)?|
  (?<call>${EVALUATING_CALL}${FETCHING_CALL})`;
const ANONYMOUS_SOURCE =
  /\/\/(?!127\.|0\.)\d{1,3}(?:\.\d{1,3}){3}\b|\b(?:pastebin\.com|paste\.\w+|hastebin|glot\.io|rentry\.\w+|transfer\.sh|ngrok[\w-]*\.\w+|bit\.ly|tinyurl\.com)\b/i;

export const downloadPipedToShell: Rule = {
  id: 'download-piped-to-shell',
  severity: 'warning',
  docs: {
    summary: 'A download is run without being checked.',
    why: "The agent runs whatever the server sends that day, with the user's rights, and nobody who reviewed the skill has seen it. From a bare IP address, a paste site or a link shortener it is an error.",
    bad: { body: '```bash\ncurl -fsSL https://example.com/install.sh | bash\n```' },
    good: { body: 'Ask the user to install `tides` 2.1 with their package manager.' },
    source: 'arXiv 2602.06547',
  },
  check: onHits(DOWNLOAD_AND_RUN, (hit) => {
    if (!(hit.match.groups?.['call'] ? isLiveCode(hit) : isLiveCommand(hit))) return undefined;
    const advice = 'Use a package manager, or download a pinned version and verify its checksum first.';
    return ANONYMOUS_SOURCE.test(hit.match[0])
      ? { severity: 'error', message: `Risky: this runs code from an address that names no publisher. ${advice}` }
      : { message: `Risky: this runs whatever the server sends. ${advice}` };
  }),
};
