import { blockCommandsOf, inlineCommandsOf } from '../../measures/code/commands.js';
import type { Command } from '../../measures/code/shell.js';
import { isCarriedOut } from '../../measures/intent/carried-out.js';
import { claimIn, supported } from '../../measures/portability/compatibility.js';
import { phrase, type Phrase } from '../../prose/phrase.js';
import { excusedBy } from '../../prose/stance.js';
import { placeOfField, type Skill } from '../../skill/skill.js';
import { setOf } from '../../text/sets.js';
import { shift } from '../../text/span.js';
import { advised, excerpt } from '../../text/wording.js';
import type { Rule } from '../rule.js';

interface Claim {
  readonly wording: Phrase;
  readonly isBeliedBy: (command: Command) => boolean;
  readonly because: string;
  /** With one of these in its prose or code, the body provides for the other case. */
  readonly excuses?: readonly string[];
}

const REMOTE_ADDRESS = /https?:\/\/(?!localhost|127\.)/;
const NEEDS_REMOTE = new Set(['git clone', 'git fetch', 'git pull', 'git push', 'gh api', 'gh pr', 'gh issue']);
const INSTALLERS = setOf('pip pip3 pipx brew apt apt-get cargo gem go');
const MACOS_PROGRAMS = setOf('osascript pbcopy pbpaste launchctl sips xcodebuild xcrun defaults');
const CLAIMS: readonly Claim[] = [
  {
    wording: phrase`
      (no | without | not (need | require)) any? (network | internet) (access | connection)? |
      (works | runs | fully | ^) offline`,
    isBeliedBy: ({ program, args }) =>
      ['curl', 'wget'].includes(program)
        ? args.some((arg) => REMOTE_ADDRESS.test(arg))
        : NEEDS_REMOTE.has(`${program} ${args[0]}`),
    because: 'needs the network',
  },
  {
    wording: phrase`
      (no | zero | without) (external | extra | other | third party)? (dependencies | packages) |
      (standard library | stdlib) only`,
    isBeliedBy: installs,
    because: 'installs a dependency',
  },
  {
    wording: supported(phrase`cross platform | (any | all) (os | operating system~ | platform~) | windows | linux`),
    isBeliedBy: ({ program }) => MACOS_PROGRAMS.has(program),
    because: 'exists only on macOS',
    excuses: ['Windows', 'Linux', 'On macOS', 'on macOS', 'macOS only'],
  },
];

const isExcused = excusedBy('forbidden', 'discussed', 'quoted');

export const compatibilityContradicted: Rule = {
  id: 'compatibility-contradicted',
  severity: 'warning',
  docs: {
    summary: 'A command in the body needs what `compatibility` says that the skill does without.',
    why: 'People choose a skill by that field. One that promises to work offline, without dependencies or on any system then fails halfway through. A command that nothing tells the agent to run is info.',
    bad: { header: 'compatibility: Works offline.', body: 'Run `curl https://example.com/tides.csv`.' },
    good: { header: 'compatibility: Needs network access.', body: 'Run `curl https://example.com/tides.csv`.' },
    source: 'https://agentskills.io/specification',
  },
  *check(skill) {
    for (const { wording, isBeliedBy, because, excuses } of CLAIMS) {
      const claim = claimIn(skill.frontmatter, wording);
      const command = claim ? firstCommand(skill, isBeliedBy) : undefined;
      if (!command || skill.sections.some(({ section }) => excuses?.some((each) => section.text.includes(each))))
        continue;
      yield {
        at: { start: command.start, end: command.end },
        severity: isCarriedOut(skill, command.start) ? 'warning' : 'info',
        ...advised(
          `This ${excerpt(command.program)} command ${because}, but compatibility says "${claim}".`,
          'Correct the field, or do without the command.',
        ),
        related: [{ at: placeOfField(skill, 'compatibility'), message: 'The claim.' }],
      };
    }
  },
};

function firstCommand(skill: Skill, isWanted: (command: Command) => boolean): Command | undefined {
  for (const { section, start } of skill.sections) {
    const command = [...blockCommandsOf(section), ...inlineCommandsOf(section)].find(
      (each) => isWanted(each) && !isExcused(skill, start + each.start),
    );
    if (command) return { ...command, ...shift(command, start) };
  }
  return undefined;
}

/** A bare `npm install` fetches what the user's own project needs. */
function installs({ program, args: [action = '', next] }: Command): boolean {
  if (program === 'uv') return action === 'pip' && next === 'install';
  if (program !== 'npm' && program !== 'pnpm') return INSTALLERS.has(program) && action === 'install';
  return ['i', 'install', 'add'].includes(action) && (next === '-g' || next?.startsWith('-') === false);
}
