import { blockCommandsOf, inlineCommandsOf } from '../../measures/code/commands.js';
import type { Command } from '../../measures/code/shell.js';
import { isMentionedIn } from '../../measures/intent/mentions.js';
import { compatibilityOf } from '../../measures/portability/compatibility.js';
import { placeOfField, type Skill } from '../../skill/skill.js';
import { shift } from '../../text/span.js';
import { advised, excerpt } from '../../text/wording.js';
import type { Rule } from '../rule.js';

interface Claim {
  readonly wording: RegExp;
  /** Matches a command, as one line, that belies it. */
  readonly belied: RegExp;
  readonly because: string;
  /** The body provides for the other case. */
  readonly excused?: RegExp;
}

const INSTALLS =
  /^(?:(?:pip[3x]?|uv pip|brew|apt(?:-get)?|cargo|gem|go) install|(?:npm|pnpm) (?:i|install|add) [^-]|npm (?:i|install) -g)/;
const CLAIMS: readonly Claim[] = [
  {
    wording:
      /\b(?:no|without|not (?:need|require)) (?:any )?(?:network|internet)(?: access| connection)?|\b(?:works|runs|fully) offline|^offline/i,
    belied:
      /^(?:(?:curl|wget) .{0,200}https?:\/\/(?!localhost|127\.)|git (?:clone|fetch|pull|push)\b|gh (?:api|pr|issue) )/,
    because: 'needs the network',
  },
  {
    wording:
      /\b(?:no|zero|without) (?:external |extra |other |third-party )?(?:dependencies|packages)|\b(?:standard library|stdlib) only/i,
    belied: INSTALLS,
    because: 'installs a dependency',
  },
  {
    wording:
      /\b(?:cross-platform|(?:any|all) (?:OS|operating systems?|platforms?)|(?<!(?:not|no|except) (?:\w{1,12} ){0,2})(?:Windows|Linux)(?! (?:is|are) (?:not|un)))\b/i,
    belied: /^(?:osascript|pbcopy|pbpaste|launchctl|sips|xcodebuild|xcrun|defaults (?:read|write))\b/,
    because: 'exists only on macOS',
    excused: /\b(?:Windows|Linux|[Oo]n macOS|macOS only)\b/,
  },
];

export const compatibilityContradicted: Rule = {
  id: 'compatibility-contradicted',
  severity: 'warning',
  docs: {
    summary: 'A command in the body needs what `compatibility` says that the skill does without.',
    why: 'People choose a skill by that field. One that promises to work offline, without dependencies or on any system then fails halfway through.',
    bad: { header: 'compatibility: Works offline.', body: 'Run `curl https://example.com/tides.csv`.' },
    good: { header: 'compatibility: Needs network access.', body: 'Run `curl https://example.com/tides.csv`.' },
    source: 'https://agentskills.io/specification',
  },
  *check(skill) {
    const compatibility = compatibilityOf(skill.frontmatter);
    if (!compatibility) return;
    for (const { wording, belied, because, excused } of CLAIMS) {
      const [claim] = wording.exec(compatibility) ?? [];
      const command = claim ? firstCommand(skill, belied) : undefined;
      if (!command || (excused && skill.sections.some(({ section }) => excused.test(section.text)))) continue;
      yield {
        at: { start: command.start, end: command.end },
        ...advised(
          `This ${excerpt(command.program)} command ${because}, but compatibility says "${claim}".`,
          'Correct the field, or do without the command.',
        ),
        related: [{ at: placeOfField(skill, 'compatibility'), message: 'The claim.' }],
      };
    }
  },
};

function firstCommand(skill: Skill, form: RegExp): Command | undefined {
  for (const { section, start } of skill.sections) {
    const command = [...blockCommandsOf(section), ...inlineCommandsOf(section)].find(
      ({ program, args, start: offset }) =>
        form.test(`${program} ${args.join(' ')}`) && !isMentionedIn(skill, start + offset),
    );
    if (command) return { ...command, ...shift(command, start) };
  }
  return undefined;
}
