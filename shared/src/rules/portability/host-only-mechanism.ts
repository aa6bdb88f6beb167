import { hostNames } from '../../hosts/index.js';
import type { HostId } from '../../ids.js';
import { declaredHostsOf } from '../../measures/portability/compatibility.js';
import { hasFallback, isUsed, mechanismsOf, type Mechanism } from '../../measures/portability/mechanisms.js';
import { isInCode } from '../../skill/document.js';
import { textOf } from '../../skill/frontmatter.js';
import type { Skill } from '../../skill/skill.js';
import { groupBy } from '../../text/groups.js';
import { contains, lastStartingBy } from '../../text/span.js';
import { advised, excerpt } from '../../text/wording.js';
import type { Context, Rule } from '../rule.js';
import { runRule } from '../run.js';
import { pathBreaksOnInstall } from '../runtime/path-breaks-on-install.js';

const WORDING: Readonly<
  Record<Mechanism['kind'], { readonly fact: (name: string, hosts: number) => string; readonly advice: string }>
> = {
  tool: {
    fact: (name, hosts) => `${hosts > 1 ? 'have' : 'has'} the ${name} tool`,
    advice: 'Say what to do without it, or describe the action in plain words.',
  },
  variable: { fact: (name) => `fills in ${name}`, advice: 'Say what it stands for where it is left as written.' },
  path: { fact: (name) => `keeps files in ${name}`, advice: "Give the path from the skill's own folder." },
  command: { fact: (name) => `runs ${excerpt(name, 30)} on loading`, advice: 'Tell the agent to run the command.' },
};
// A validator runs no skill, and the installer hands it to any host.
const RUNS_NO_SKILL: readonly HostId[] = ['skills-ref', 'skills-cli'];

export const hostOnlyMechanism: Rule = {
  id: 'host-only-mechanism',
  severity: 'info',
  docs: {
    summary: 'The body relies on a tool, variable or path that one host alone has, with no fallback.',
    why: "Elsewhere the agent is told to use something that does not exist. It is a warning once another host is named by a flag, the config or `compatibility`, but for `$ARGUMENTS` outside a command. It is silent when the skill is meant for the mechanism's own host or `compatibility` names the mechanism.",
    bad: { header: 'compatibility: Claude Code, Codex', body: 'Use the AskUserQuestion tool to pick the port.' },
    good: { header: 'compatibility: Claude Code, Codex', body: 'Ask the user which port they launch from.' },
  },
  *check(skill, context) {
    const { targets, settings } = context;
    const mechanisms = mechanismsOf(skill);
    if (mechanisms.length === 0) return;
    const declared = declaredHostsOf(skill.frontmatter);
    const named = [...new Set([...settings.hosts, ...declared.named])];
    const hosted = named.length > 0 && !declared.any ? named : [...new Set([...named, ...targets])];
    // One word on the fallback, or one finding, serves for every use.
    for (const uses of groupBy(mechanisms, keyOf).values()) {
      const lacks = (host: HostId): boolean => !uses[0]?.hosts.includes(host) && !RUNS_NO_SKILL.includes(host);
      const hurt = hosted.filter(lacks);
      if ((hurt.length === 0 && !declared.any) || uses.some((use) => hasFallback(skill, use))) continue;
      const first = uses.find((use) => isUsed(skill, use));
      if (!first || isDeclared(skill, first)) continue;
      if (first.kind === 'path' && breaksOnInstall(skill, context, first)) continue;
      const { start, end, name, kind, hosts } = first;
      // Whichever host finds the skill there finds the path too.
      const liesThere = kind === 'path' && skill.source.path?.includes(`/${name}`);
      const others = declared.any ? 'any agent' : hostNames(named.filter(lacks));
      // Unreplaced, "$ARGUMENTS" in a sentence still reads as "what the user asked for".
      const isReadable = name === '$ARGUMENTS' && !uses.some((use) => isInCommand(skill, use));
      const unnamed = name === '$ARGUMENTS' && !others ? 'hint' : 'info';
      yield {
        at: { start, end },
        severity: others && !liesThere && !isReadable ? 'warning' : unnamed,
        hosts: hurt,
        ...advised(
          `Only ${hostNames(hosts)} ${WORDING[kind].fact(name, hosts.length)}${others && `, but this skill is meant for ${others}`}.`,
          WORDING[kind].advice,
        ),
      };
    }
  },
};

function isInCommand(skill: Skill, { start, name }: Mechanism): boolean {
  const placed = lastStartingBy(skill.sections, start);
  const span = placed && lastStartingBy(placed.section.codeSpans, start - placed.start);
  return isInCode(skill, start) || (!!span && contains(span, start - placed.start) && span.value !== name);
}

function isDeclared({ frontmatter }: Skill, { name }: Mechanism): boolean {
  return (
    textOf(frontmatter, 'compatibility')
      ?.split(/[\s`,;()]|\.(?!\w)/)
      .includes(name) ?? false
  );
}

/** Such a path fails in its own host too, which is the worse fault. */
function breaksOnInstall(skill: Skill, context: Context, { start }: Mechanism): boolean {
  return runRule(pathBreaksOnInstall, skill, context).some(({ at, file }) => file === undefined && contains(at, start));
}

function keyOf({ kind, name }: Mechanism): string {
  return kind === 'command' ? kind : name;
}
