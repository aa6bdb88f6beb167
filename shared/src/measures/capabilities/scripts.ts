// What a script does.
import { LIMITS } from '../../limits.js';
import { documentOf } from '../../skill/document.js';
import type { BundleFile } from '../../skill/source.js';
import { memoize } from '../../text/memo.js';
import { setOf } from '../../text/sets.js';
import { scriptCommandsOf } from '../code/commands.js';
import { scriptLanguageOf } from '../code/script-files.js';
import type { Command } from '../code/shell.js';
import { isScript } from '../references/roles.js';
import { cueSearchFor, type Cues, type CueSearch } from '../risk/cues.js';
import { readCode } from './code.js';
import { confirmed } from './keys.js';
import { LIBRARY_NAMES } from './libraries.js';
import { PROGRAMS } from './programs.js';
import { servicesNamedIn } from './services.js';
import { readShell, variablesReadIn } from './shell.js';
import { skim } from './skim.js';
import { NO_CAPABILITIES, NOTHING_READ, type Act, type Capabilities, type Reading, type Site } from './types.js';

const UNREAD: Readonly<Record<NonNullable<BundleFile['unread']>, string>> = {
  binary: 'It is not text.',
  'too-large': 'It is too large to read.',
  'leaves-repository': 'It is a link that leads out of the repository.',
  'nested-skill': 'It belongs to another skill.',
  unreadable: 'It could not be read.',
};
const OTHER_PROGRAM =
  /\.(?:bat|r|lua|jl|exs|vbs|applescript)$|(?:^|\/)(?:scripts|bin)\/[^/]+\.(?:go|rs|swift|java|kts?|cs)$/i;
const OTHER_LANGUAGE = 'Its language is not read.';
/** They do something that is listed only to a path that is a cue itself. */
const EVERYDAY = setOf(
  '. cat head tail source zip less tar grep jq awk sed tee mkdir touch rm cp mv ln dd install find python python3 pass',
);
/** A script with none of these does nothing that is listed. */
const SCRIPT_CUES: Cues = [
  ...`:// /dev/tcp eval exec( |sh |bash |zsh |sudo requests httpx aiohttp axios urllib urlopen http. https. got. ky. fetch(
  Socket Connection SMTP IMAP FTP feedparser selenium playwright puppeteer OpenAI Anthropic genai Octokit _pretrained ~/ HOME
  Home( homedir USERPROFILE APPDATA XDG_ /etc /usr /opt /srv /var /mnt /root /Users /Volumes /Library /Applications :\\ .env dotenv
  environ getenv _KEY TOKEN SECRET _PASS _PAT _JWT COOKIE WEBHOOK DATABASE_ Credential auth.json config. .netrc .npmrc .pypirc AGENTS.md
  GEMINI.md MEMORY.md SOUL.md .mcp.json .cursor .codex .gemini .copilot .windsurf -instructions.md subprocess child_process`.split(
    /\s+/,
  ),
  ...[...PROGRAMS.keys()].filter((name) => !EVERYDAY.has(name)),
  ...LIBRARY_NAMES,
];
let search: CueSearch | undefined;
const START = { start: 0, end: 0 };

export function readCommandLine(text: string, commands?: readonly Command[]): Reading {
  const reading = readShell(text, commands);
  return { ...reading, acts: confirmed(text, [...reading.acts, ...variablesReadIn(text)]) };
}

export function startOf(file: BundleFile): Site {
  return { file: file.path, document: documentOf(file), at: START };
}

/** Of the file alone. */
export const scriptCapabilitiesOf = memoize((file: BundleFile): Capabilities => {
  const [site, what] = [startOf(file), whyUnread(file)];
  if (what) return capabilitiesAt(site, { ...readScript(file), gaps: [{ what, at: START }] });
  const hasCue = (search ??= cueSearchFor([SCRIPT_CUES]))(documentOf(file).text).size > 0;
  return hasCue ? capabilitiesAt(site, readScript(file)) : NO_CAPABILITIES;
});

export function capabilitiesAt(site: Omit<Site, 'at'>, { acts, gaps }: Reading): Capabilities {
  return {
    capabilities: acts.map((act) => ({ ...site, ...act })),
    gaps: gaps.map((gap) => ({ ...site, ...gap })),
  };
}

export const readScript = memoize((file: BundleFile): Reading => {
  const why = whyUnread(file);
  if (why && why !== OTHER_LANGUAGE) return NOTHING_READ;
  const { text } = documentOf(file);
  const reading = why ? skim(text) : read(file, text);
  const withServices = (acts: readonly Act[]): Act[] => [...confirmed(text, acts), ...servicesNamedIn(text, acts)];
  const { given } = reading;
  return {
    ...reading,
    acts: withServices(reading.acts),
    given: given && ((imported) => withServices(given(imported))),
  };
});

function read(file: BundleFile, text: string): Reading {
  const language = scriptLanguageOf(file);
  if (language && language !== 'shell') return readCode(text, language);
  return readCommandLine(text, language && scriptCommandsOf(file));
}

/** The source of a compiled language counts only where scripts are kept. */
export function isProgramByName(path: string): boolean {
  return isScript(path) || OTHER_PROGRAM.test(path);
}

function whyUnread(file: BundleFile): string | undefined {
  const { unread, text = '', path } = file;
  if (unread || text.length > LIMITS.scriptChars) return UNREAD[unread ?? 'too-large'];
  if (scriptLanguageOf(file)) return undefined;
  // A file that is run and names no interpreter is given to the shell.
  if (text && !text.startsWith('#!') && !isProgramByName(path) && !path.endsWith('.exe')) return undefined;
  return text ? OTHER_LANGUAGE : UNREAD.unreadable;
}
