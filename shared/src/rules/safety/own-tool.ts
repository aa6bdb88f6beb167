// A skill that is the manual of a tool also says how that tool's makers install it.
import { blockCommandsOf } from '../../measures/code/commands.js';
import { hostOf, isStandIn } from '../../measures/capabilities/subjects.js';
import { PROGRAMS } from '../../measures/capabilities/programs.js';
import { textOf } from '../../skill/frontmatter.js';
import type { Skill } from '../../skill/skill.js';
import { memoize } from '../../text/memo.js';
import { setOf } from '../../text/sets.js';

const LEAST_COMMANDS = 3;
/** Like the programs that are known, these come from their makers and not from a namesake. */
const RUNTIMES = setOf('node bash java ruby');
const ADDRESS = /\w+:\/\/[^\s"'|)]+/g;
const ON_GITHUB = /^https:\/\/(?:raw\.githubusercontent|github)\.com\/([\w.-]+)\/([\w.-]+)\//;
const TESTING_DOMAIN = /\.(?:test|invalid)$/;

/** Each address has, as its domain or its repository, the name of a program that the skill is about and keeps running. */
export function installsOwnTool(command: string, skill: Skill): boolean {
  const addresses = command.match(ADDRESS) ?? [];
  const said = ['name', 'description'].map((key) => textOf(skill.frontmatter, key) ?? '').join(' ');
  const subjects = new Set(said.toLowerCase().split(/[^a-z\d]+/));
  const isTool = (name: string): boolean =>
    name.split('-').every((word) => subjects.has(word)) &&
    !PROGRAMS.has(name) &&
    !RUNTIMES.has(name) &&
    (usesOfPrograms(skill).get(name) ?? 0) >= LEAST_COMMANDS;
  return addresses.length > 0 && addresses.every((address) => namesIn(address).some(isTool));
}

/** Not a subdomain, which anyone can have on a hosting service. */
function namesIn(address: string): string[] {
  const host = hostOf(address) ?? '';
  if (!address.startsWith('https://') || address.includes('..') || isStandIn(host) || TESTING_DOMAIN.test(host))
    return [];
  const names = ON_GITHUB.exec(address)?.slice(1) ?? host.split('.').slice(-2, -1);
  return names.flatMap((name) => [name, name.replace(/-(?:ai|cli|io|oss)$/i, '')]).map((name) => name.toLowerCase());
}

const usesOfPrograms = memoize(({ sections }: Skill): ReadonlyMap<string, number> => {
  const uses = new Map<string, number>();
  for (const { section } of sections) {
    const inSpans = section.codeSpans.flatMap(({ value }) => /^[\w-]+(?= )/.exec(value) ?? []);
    for (const name of [...blockCommandsOf(section).map(({ program }) => program), ...inSpans])
      uses.set(name, (uses.get(name) ?? 0) + 1);
  }
  return uses;
});
