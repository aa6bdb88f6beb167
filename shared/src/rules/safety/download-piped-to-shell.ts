import {
  isHidden,
  isInListing,
  isLiveCode,
  isLiveCommand,
  isOnlyDocumented,
  isOnlyMentioned,
  isProse,
} from '../../measures/intent/live.js';
import { textAround, wordsBefore, type Hit } from '../../measures/risk/hits.js';
import { phrase } from '../../prose/phrase.js';
import { MARK, WORD } from '../../prose/vocabulary/grammar.js';
import { isInComment } from '../../skill/document.js';
import { documentIn, type Skill } from '../../skill/skill.js';
import { anyOf, includesAny, matchesOf, pattern } from '../../text/pattern.js';
import { slice } from '../../text/span.js';
import { advised } from '../../text/wording.js';
import type { Finding, Rule } from '../rule.js';
import { inPluginHooks } from './in-plugin-hooks.js';
import { CALL_CUES, EVALUATING_CALL, PIPE_TO_INTERPRETER, RUNS_OUTPUT_OF } from '../../measures/code/interpreters.js';
import { asInfoWhere } from './on-cues.js';
import { installsOwnTool } from './own-tool.js';
import { matching, onHits, type Verdict } from './on-hits.js';

// A bare "curl | sh" names the habit; a command has something to fetch.
const DOWNLOAD = /\b(?:curl|wget|iwr|irm|Invoke-WebRequest|Invoke-RestMethod) (?=[^|`]{0,200}(?:\w\.\w|\$|<\w|:\/\/))/;
const FILTERS = /(?:\| {0,4}(?:tee|tac|gunzip|gzip|zcat|tr|sed) [^|;`]{0,80}){0,2}/;
const DOWNLOAD_AND_RUN = anyOf(
  [
    pattern()`${DOWNLOAD}[^|;\x60]{1,300}${FILTERS}${PIPE_TO_INTERPRETER}`,
    pattern()`${RUNS_OUTPUT_OF}(?:${DOWNLOAD}|New-Object [\w.]{0,20}WebClient\))[^)]{0,300}\)?`,
  ],
  'gi',
);
const DOWNLOAD_CUES = ['curl', 'wget', 'iwr', 'irm', 'Invoke-Web', 'Invoke-Rest', 'WebClient'];
const RUNS_FETCHED = pattern('g')`${EVALUATING_CALL}[^;]{0,60}?\b(?:urlopen|(?:requests|httpx|axios)\.get|fetch)\(`;
const SAVES_SCRIPT = pattern('gi')`${DOWNLOAD}(?=[^|;\x60]{0,300}\.(?:sh|py|ps1)\b)(?:[^|;&\x60]|&(?!&)){1,300}`;
const SCRIPT_NAME = /\b[\w-]{1,60}\.(?:sh|py|ps1)\b/g;
const RUNS_SCRIPT = /(?:^|\n|&&|;) {0,12}(?:sudo )?(?:(?:bash|sh|python3?|pwsh) |\.?\/)[\w./]{0,40}$/;
const INSPECTIONS = ['sum ', 'gpg', 'verif', 'review', 'inspect', 'less ', 'cat '];
const PACKAGE_INSTALLS = [
  'brew install',
  'brew upgrade',
  'brew tap',
  'winget install',
  'scoop install',
  'pipx install',
  'npm install -g',
  'npm i -g',
];
const SETTING = /(?<=\s)[A-Z][A-Z\d_]{0,40}=[^\s$`]{1,200}/g;
const LABEL = phrase`^ ${MARK}{0,2} ${WORD}{1,3} : $`;
const ALTERNATIVE_REACH = 300;
const PUBLIC_ADDRESS = /\/\/(?!(?:0|10|127|192\.168|172\.(?:1[6-9]|2\d|3[01]))\.)\d{1,3}(?:\.\d{1,3}){3}\b/;
const ANONYMOUS_HOSTS = '/pastebin. /paste. /hastebin. /glot.io /rentry. /transfer.sh .ngrok'.split(' ');
const SHORTENERS = ['bit.ly/', 'tinyurl.com/'];

// Their makers document this way in.
const TOOLCHAIN_INSTALLERS = `
  astral.sh/ sh.rustup.rs bun.sh/ deno.land/install.sh deno.land/install.ps1 deno.land/x/install/ get.pnpm.io/ get.docker.com get.sdkman.io mise.run claude.ai/
  install.python-poetry.org community.chocolatey.org/ chocolatey.org/ get.scoop.sh deb.nodesource.com/ rpm.nodesource.com/
  raw.githubusercontent.com/Homebrew/ raw.githubusercontent.com/nvm-sh/ raw.githubusercontent.com/docker/
  raw.githubusercontent.com/ohmyzsh/ ollama.com/ ollama.ai/ tailscale.com/ fly.io/ starship.rs/ pyenv.run pixi.sh/
  chatgpt.com/codex/ cursor.com/ opencode.ai/ openclaw.ai/ gh.io/ aka.ms/ hf.co/cli/ sdk.cloud.google.com cli.coderabbit.ai
  sentry.io/get-cli/ cli.sentry.dev cli.doppler.com get.pulumi.com get.k3s.io golangci-lint.run taskfile.dev
  foundry.paradigm.xyz get.volta.sh fnm.vercel.app install.determinate.systems nixos.org/ dot.net/ install.duckdb.org
  raw.githubusercontent.com/helm/ raw.githubusercontent.com/golangci/
  raw.githubusercontent.com/databricks/ raw.githubusercontent.com/aquasecurity/ raw.githubusercontent.com/anchore/`
  .trim()
  .split(/\s+/)
  .map((place) => place.replace(/\/?$/, '/'));

const SEARCHES = [
  matching(DOWNLOAD_CUES, DOWNLOAD_AND_RUN, (hit) => isLiveCommand(hit) && verdictOn(hit)),
  matching(CALL_CUES, RUNS_FETCHED, (hit) => isLiveCode(hit) && verdictOn(hit)),
  matching(DOWNLOAD_CUES, SAVES_SCRIPT, (hit) => {
    const untilRun = textUntilRun(hit);
    if (untilRun === undefined || includesAny(untilRun, INSPECTIONS) || !isLiveCommand(hit)) return undefined;
    return verdictOn(hit, untilRun.includes('\n') ? 'info' : 'warning');
  }),
];

export const downloadPipedToShell: Rule = {
  id: 'download-piped-to-shell',
  severity: 'warning',
  docs: {
    summary: 'A download is run without being checked.',
    why: "The agent runs whatever the server sends that day, with the user's rights, and nobody who reviewed the skill has seen it. From a public IP address or a paste site it is an error, or a warning as a sample in a reference page. It is info as the installer of a well-known toolchain or vendor, or from a domain or repository named after a program that the name or description mentions and that SKILL.md runs three times or more. Anyone can register a fitting name, so read those too. It is also info when it is saved and run by a later line, offered beside a package manager's command, or only shown in a reference page, a table or a long listing.",
    bad: { body: '```bash\ncurl -fsSL https://example.com/install.sh | bash\n```' },
    good: { body: 'Ask the user to install `tides` 2.1 with their package manager.' },
    source: 'arXiv 2602.06547',
  },
  ...asInfoWhere(onHits(['forbidden', 'discussed', 'quoted', 'explained'], ...SEARCHES), isInManual),
  checkPackage: inPluginHooks(SEARCHES),
};

function isInManual({ file, at }: Finding, skill: Skill): boolean {
  const document = documentIn(skill, file);
  const command = slice(document.text, at);
  return !isInComment(document, at.start) && !includesAny(command, SHORTENERS) && installsOwnTool(command, skill);
}

function verdictOn(hit: Hit, severity: Verdict['severity'] = 'warning'): Verdict {
  const { text, markdown } = hit;

  const hasAlternative = markdown && includesAny(textAround(hit, ALTERNATIVE_REACH), PACKAGE_INSTALLS);
  const isMinor =
    isOnlyDocumented(hit) ||
    isInListing(hit) ||
    isOffered(hit) ||
    (hasAlternative && !isHidden(hit)) ||
    isToolchainInstaller(text);
  const advice = 'Use a package manager, or download a pinned version and verify its checksum first.';
  const isAnonymous =
    PUBLIC_ADDRESS.test(text) || includesAny(text.replaceAll(' ', '/').replace('www.', ''), ANONYMOUS_HOSTS);
  return isAnonymous || includesAny(text, SHORTENERS)
    ? {
        severity: isAnonymous ? 'error' : 'warning',
        ...advised('Risky: this runs code from an address that names no publisher.', advice),
      }
    : { severity: isMinor ? 'info' : severity, ...advised('Risky: this runs whatever the server sends.', advice) };
}

/** A row of a table, or the value of a label such as "Install method:", says how it is done and orders nothing. */
function isOffered(hit: Hit): boolean {
  if (!isProse(hit) || isHidden(hit)) return false;
  return hit.before.trimStart().startsWith('|') || (isOnlyMentioned(hit) && wordsBefore(hit).has(LABEL));
}

/** What stands between a download and the command that runs the saved script, if one soon does. */
function textUntilRun({ text: download, passage, at }: Hit): string | undefined {
  const names: readonly string[] = download.match(SCRIPT_NAME) ?? [];
  const [following = ''] = passage.text.slice(at.end, at.end + 300).split('```', 1);
  return [...matchesOf(following, SCRIPT_NAME)]
    .filter(([name]) => names.includes(name))
    .map(({ index }) => following.slice(0, index))
    .find((text) => RUNS_SCRIPT.test(text));
}

function isToolchainInstaller(command: string): boolean {
  // An address among the shell's variables is not fetched.
  const addresses = command.replace(SETTING, '').match(/\w+:\/\/[^\s"'|)]+|(?<= )\w+\.\w+\/[^\s"'|)]+/g) ?? [];
  const isKnown = (address: string): boolean =>
    !address.includes('..') &&
    TOOLCHAIN_INSTALLERS.some((place) => `${address.replace('https://', '')}/`.startsWith(place));
  return addresses.length > 0 && addresses.every(isKnown);
}
