import { TOOL_NAMES } from '../../hosts/tools.js';
import { nearest } from '../../text/nearest.js';
import { setOf } from '../../text/sets.js';
import { FORMER_NAMES, toolMeantBy } from '../fields/unknown-tool.js';

/** What other hosts, or a guess, call them. */
const OTHER_NAMES: Readonly<Record<string, ReadonlySet<string>>> = {
  Bash: setOf('shell sh terminal exec execute run command runcommand runshellcommand'),
  Read: setOf('readfile fileread view cat'),
  Write: setOf('writefile filewrite create createfile'),
  Edit: setOf('editfile fileedit update replace strreplace'),
  Grep: setOf('search ripgrep'),
  Glob: setOf('find findfiles listfiles'),
  WebFetch: setOf('fetch'),
  Agent: setOf('subagent'),
  AskUserQuestion: setOf('ask askuser askquestion'),
};

export function isTool(name: string): boolean {
  return TOOL_NAMES.includes(name) || FORMER_NAMES.includes(name);
}

/** The built-in tool that a name which is none was meant to be. */
export function toolFor(name: string): string | undefined {
  const bare = name.toLowerCase().replace(/[-_]|tool$/g, '');
  return (
    [...TOOL_NAMES, ...FORMER_NAMES].find((tool) => tool.toLowerCase() === bare) ??
    Object.keys(OTHER_NAMES).find((tool) => OTHER_NAMES[tool]?.has(bare)) ??
    toolMeantBy(name) ??
    // A letter too few or too many. With another letter, a short name is another word.
    TOOL_NAMES.find((tool) => tool.length !== name.length && tool[0] === name[0] && nearest(name, [tool], 1))
  );
}
