// What a section of instructions has the agent do.
import type { CodeBlock, Section } from '../../markdown/types.js';
import { phrase } from '../../prose/phrase.js';
import { titleWordsOf, wordsOf } from '../../prose/sentences.js';
import { stanceAt, type Stance } from '../../prose/stance.js';
import { ANY, ARTICLE, CLOSE, COLON, MARK, NUMBER, OPEN, PREPOSITION, WORD } from '../../prose/vocabulary/grammar.js';
import { BEFORE_ORDER } from '../../prose/vocabulary/safety.js';
import { groupBy } from '../../text/groups.js';
import { memoize } from '../../text/memo.js';
import { lastStartingBy, slice, type Span } from '../../text/span.js';
import { blockCommandsOf, commandsInSpansOf, isShellBlock } from '../code/commands.js';
import { substitutionsOf } from '../portability/substitutions.js';
import { cueSearchFor, pairsOf, type Cues, type CueSearch } from '../risk/cues.js';
import { confirmed } from './keys.js';
import { mayOrderRemoteText, ordersOnAddresses, ordersOnPaths } from './orders.js';
import { PROGRAMS } from './programs.js';
import { GOES_ONLINE, SERVICE_PROGRAMS } from './remotes.js';
import { readShell, variablesReadIn } from './shell.js';
import { isPlaceholder, isStandIn, isVague, REGISTRY, THIS_MACHINE, UNDECIDED_HOST } from './subjects.js';
import { NOTHING_READ, together, type Act, type Reading } from './types.js';

const PATH_CUES: Cues =
  `~/ $HOME {HOME /etc/ /usr/ CLAUDE.md CLAUDE.local AGENTS.md GEMINI.md MEMORY.md SOUL.md .mcp.json
  .claude/settings .claude/rules .claude/memory .cursor .gemini/ .codex/ -instructions.md .env SECRETS.md CREDENTIALS.md`.split(
    /\s+/,
  );
const COMMAND_CUES: Cues = [
  ...`npx bunx uvx dlx pipx agent-browser playwright-cli curl wget yt-dlp gh ssh scp sftp rsync nc ping dig psql mysql crontab sops docker terraform tofu --api-key _TOKEN _KEY _SECRET _PASS _JWT _COOKIE _WEBHOOK DATABASE_URL
  .sh .py .js .mjs .cjs .ts`.split(/\s+/),
  ...GOES_ONLINE,
  ...SERVICE_PROGRAMS.flatMap(([names]) => names.split(' ')),
  ...pairsOf(['git'], ['push', 'pull', 'fetch', 'clone', 'config']),
  '://',
  'mcp add',
  'claude -p',
  'gemini -p',
  'op read',
  'defaults write',
  '-password',
];
let search: CueSearch | undefined;

const GOES_ON = phrase`${BEFORE_ORDER} and? (then | finally) ,? $ | followed by $`;
/** "Check the raw `claude -p` output" runs nothing. */
const OPENS_NOUN = phrase`${ARTICLE} ((?! ${PREPOSITION} | using | via | and | or) ${WORD}){0,2} $`;
const ENDS_NOUN = phrase`^ ${ANY} (output | error~ | result~ | response | fixture | flag~ | option~ | syntax)`;
const NO_WORD = phrase`^ (${MARK} | ${NUMBER}){0,3} $`;
/** "- Linux: `ln -s a b`". */
const LABEL = phrase`^ ${ANY}{1,5} ${COLON} $`;
const ALONE = phrase`^ ${ANY} $`;
/** "3. Watch the checks (`gh pr checks`)". */
const OPENS_ASIDE = phrase`${WORD} ${OPEN} $`;
const CLOSES_ASIDE = phrase`^ ${ANY} ${CLOSE}`;
/** How people install the skill itself. */
const INSTALLATION = phrase`install~ | installation | uninstall~ | uninstallation | setup`;
const SKILLS_FOLDER = /\/skills(?:\/[\w.-]+)?$/;
/** It is for no service, in a command that goes to none. */
const SAMPLE_KEY = /^(?:API|ACCESS|AUTH|CLIENT|REFRESH)_(?:KEY|TOKEN|SECRET)$|^\w+\.txt$/;
const TOO_MANY = 'It names too many commands, so some were not read.';
const [MOST_PLACES, MOST_PLACES_OF_ONE] = [2_000, 50];
const NOT_MEANT: readonly Stance[] = ['forbidden', 'discussed', 'quoted'];

/** Each command that Claude Code runs as it loads the skill, without its marks. */
export const injectedIn = memoize((section: Section): readonly Span[] => [
  ...substitutionsOf(section)
    .filter(({ kind }) => kind === 'command')
    .map(({ start, end }) => ({ start: start + 2, end: end - 1 })),
  ...section.blocks.flatMap((block) => (block.kind === 'code' && block.language === '!' ? block.content : [])),
]);

/** Without its injected commands. */
export const readSection = memoize((section: Section): Reading => {
  const found = (search ??= cueSearchFor([PATH_CUES, COMMAND_CUES]))(section.text);
  if (found.size === 0) return NOTHING_READ;
  const { acts, started } = together([
    readCommands(section),
    { ...NOTHING_READ, acts: ordersOnAddresses(section) },
    { ...NOTHING_READ, acts: ordersOnPaths(section, found.get(PATH_CUES) ?? []) },
  ]);
  return { ...meantIn(section, confirmed(section.text, acts)), started: notInjected(section, started) };
});

/** The part of that reading that takes no command to be parsed. */
export function remoteTextIn(section: Section): Reading {
  if (!mayOrderRemoteText(section.text)) return NOTHING_READ;
  return meantIn(
    section,
    ordersOnAddresses(section).filter(({ kind }) => kind === 'follows-remote-text'),
  );
}

/** Reading a stance is slow, so only the first places of each capability are tried. */
function meantIn(section: Section, all: readonly Act[]): Reading {
  if (all.length === 0) return NOTHING_READ;
  const [acts, gaps] = [[] as Act[], [] as Reading['gaps'][number][]];
  let left = MOST_PLACES;
  for (const same of groupBy(
    notInjected(section, all),
    ({ kind, what, sends }) => `${kind} ${!sends} ${what}`,
  ).values()) {
    const tried = same.slice(0, Math.min(left, MOST_PLACES_OF_ONE));
    const meant = tried.filter((act) => {
      const stances = stanceAt(section, act.at.start);
      // A command in a sentence may be only spoken of.
      return isMeant(act, stances) && (!act.isInSentence || isStep(section, act.at.start, stances));
    });
    const untried = same[tried.length];
    if (untried && meant.length === 0) gaps.push({ what: TOO_MANY, at: untried.at });
    acts.push(
      ...meant.map((act) =>
        act.kind === 'network' && isPlaceholder(act.what) ? { ...act, what: UNDECIDED_HOST } : act,
      ),
    );
    left -= tried.length;
  }
  return { acts: acts.sort((a, b) => a.at.start - b.at.start), started: [], gaps: gaps.slice(0, 1) };
}

function isStep(section: Section, offset: number, stances: readonly Stance[]): boolean {
  const words = wordsOf(section);
  const before = words.before(offset);
  if (before.has(OPENS_NOUN) && words.startingAt(offset).has(ENDS_NOUN)) return false;
  if (stances.length > 0) return stances.includes('ordered');
  const block = lastStartingBy(section.blocks, offset);
  const isNumbered = block?.kind === 'paragraph' && /\d/.test(block.marker ?? '');
  return (
    before.has(GOES_ON) ||
    (isNumbered && (before.has(NO_WORD) || (before.has(OPENS_ASIDE) && words.startingAt(offset).has(CLOSES_ASIDE)))) ||
    (!!block?.listDepth && before.has(LABEL) && words.startingAt(offset).has(ALONE))
  );
}

function notInjected<Each extends { at: Span }>(section: Section, all: readonly Each[]): Each[] {
  const injected = all.length > 0 ? injectedIn(section).toSorted((a, b) => a.start - b.start) : [];
  return all.filter(({ at }) => at.start >= (lastStartingBy(injected, at.start)?.end ?? 0));
}

/** A sample stays one unless it names a real host. To install a tool or to try a server of one's own is no contact. */
export function isMeant({ kind, what, isInBlock }: Act, stances: readonly Stance[]): boolean {
  if (stances.some((stance) => NOT_MEANT.includes(stance))) return false;
  // That a file is output is no excuse for a sentence that says where it is written.
  if (stances.includes('output') && !stances.includes('ordered') && (kind !== 'writes' || isInBlock)) return false;
  const isSample = stances.includes('example');
  if (kind !== 'network') return !isSample;
  if (what === REGISTRY || what === THIS_MACHINE) return false;
  return isStandIn(what) ? !isSample && stances.includes('ordered') : !isSample || !isVague(what);
}

function readCommands(section: Section): Reading {
  const blocks = section.blocks.filter(
    (block): block is CodeBlock => block.kind === 'code' && isShellBlock(section, block),
  );
  const inBlocks = readShell(section.text, blockCommandsOf(section));
  const counts = new Map<string, number>();
  // One more than will be tried, so that it is known when some were not.
  const inline = commandsInSpansOf(section, isKnownCommand).filter((command) => {
    const text = slice(section.text, command);
    const count = counts.get(text) ?? 0;
    counts.set(text, count + 1);
    return count <= MOST_PLACES_OF_ONE;
  });
  const inSpans = readShell(section.text, inline);
  const variables = variablesReadIn(section.text, [...blocks.map(({ content }) => content), ...inline]);
  const spoken = inSpans.acts.map((act) => ({ ...act, isInSentence: true }));
  const isInBlock = ({ at }: Act): boolean => lastStartingBy(section.blocks, at.start)?.kind === 'code';
  const all = together([inBlocks, { ...inSpans, acts: [...spoken, ...variables] }]);
  const commandOf = ({ at }: Act): Span | undefined => lastStartingBy(blockCommandsOf(section), at.start);
  const samples = new Set(
    inBlocks.acts.filter(({ kind, what }) => kind === 'network' && isStandIn(what)).map(commandOf),
  );
  const isOwn = (act: Act): boolean =>
    act.kind === 'writes'
      ? !SKILLS_FOLDER.test(act.what) || !titleWordsOf(section).has(INSTALLATION)
      : !SAMPLE_KEY.test(act.what) || !samples.has(commandOf(act));
  return {
    ...all,
    acts: all.acts.flatMap((act) => (!isInBlock(act) ? act : isOwn(act) ? { ...act, isInBlock: true } : [])),
  };
}

/** With an option, a placeholder, a variable or a path, which a program's name in a sentence has not. */
function isKnownCommand(code: string): boolean {
  const [, program = ''] = /^([\w-]{2,20}) (?=.{0,200}?(?: [-<]|[$/@])|-)/.exec(code) ?? [];
  return PROGRAMS.has(program);
}
