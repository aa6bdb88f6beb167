// Matchers that can never match what their event sends.
import { nearest } from '../../text/nearest.js';
import { setOf } from '../../text/sets.js';
import { excerpt, listed } from '../../text/wording.js';
import { isTool, toolFor } from '../plugin/tool-names.js';

export interface Slip {
  readonly problem: string;
  readonly advice: string;
  readonly mended?: string;
}

/** The full name of a plugin's own agent. */
export type ScopedAgent = (name: string) => string | undefined;

export const TOOL_EVENTS = ['PreToolUse', 'PostToolUse', 'PostToolUseFailure', 'PermissionRequest', 'PermissionDenied'];

/** These lists grow with the releases, so only a near miss proves something. */
const VALUES: ReadonlyMap<string, ReadonlySet<string>> = new Map(
  Object.entries({
    SessionStart: 'startup resume clear compact fork',
    SessionEnd: 'clear resume logout prompt_input_exit other',
    Setup: 'init maintenance',
    Notification: `permission_prompt idle_prompt auth_success elicitation_dialog elicitation_url_dialog
      elicitation_complete elicitation_response agent_needs_input agent_completed`,
    PreCompact: 'manual auto',
    PostCompact: 'manual auto',
    ConfigChange: 'user_settings project_settings local_settings policy_settings skills',
    DirectoryAdded: 'slash_command register_repo_root',
    InstructionsLoaded: 'session_start nested_traversal path_glob_match include compact',
    StopFailure: `rate_limit overloaded authentication_failed oauth_org_not_allowed billing_error invalid_request
      model_not_found server_error max_output_tokens unknown`,
  }).map(([event, values]) => [event, setOf(values)]),
);

/** With any other character it is a regular expression. */
const EXACT = /^[\w ,|-]+$/;
const WHOLE_NAME = /(?<=^|[|,(^]|\(\?:) *([\w-]+(?: [\w-]+)*) *(?=$|[|,)$])/g;
const ANCHORED_LIST = /^\^\((?:\?:)?[^()]*\)\$$|^\^\w+\$$/;

export function matcherSlip(event: string, matcher: string, scoped?: ScopedAgent): Slip | undefined {
  const [isOfTools, values] = [TOOL_EVENTS.includes(event), VALUES.get(event)];
  const isOfAgents = event === 'SubagentStart' || event === 'SubagentStop';
  if (matcher === '*' || !(isOfTools || values || isOfAgents)) return undefined;
  const [, tool = ''] = /^(\w+)\((?:[\w -]+[: ]\*|\*[*/]{0,3}\.\w+)\)$/.exec(matcher) ?? [];
  if (isOfTools && isTool(tool))
    return {
      problem: "A matcher sees only the tool's name, so this hook never runs.",
      advice: `Match ${tool}, and put this rule in the handler's "if".`,
    };
  if (!compiles(matcher))
    return { problem: 'This matcher is no valid regular expression, so it never matches.', advice: 'Mend it.' };
  if (values && matcher.split('|').every(isTool) && !valueFor(matcher, values))
    return {
      problem: `${event} is about no tool, so this hook never runs.`,
      advice: `Remove the matcher, or write ${listed([...values], 'or')}.`,
    };

  const isExact = EXACT.test(matcher);
  const isWhole = isExact || ANCHORED_LIST.test(matcher);
  const meantBy = (name: string): string | undefined => {
    if (isOfAgents) return isWhole ? scoped?.(name) : undefined;
    const meant = values ? valueFor(name, values) : toolsFor(name, isExact);
    return isWhole || !meant?.includes(name) ? meant : undefined;
  };
  // A group inside a pattern holds only parts of names.
  const names = isWhole || !matcher.includes('(') ? [...matcher.matchAll(WHOLE_NAME)].map(([, name = '']) => name) : [];
  // With the right name beside it, it is there for another host.
  const isWrong = (name: string, meant = meantBy(name)): boolean =>
    meant !== undefined && !names.includes(meant) && !(isOfAgents && matcher.includes(meant));
  const wrong = names.find((name) => isWrong(name));
  if (!wrong) return undefined;
  const mended = matcher.replace(WHOLE_NAME, (all, name: string) => all.replace(name, meantBy(name) ?? name));
  const problem = `"${excerpt(wrong)}" matches nothing in Claude Code, which goes by exact names.`;
  return { problem, advice: `Write ${excerpt(mended, 120)}.`, mended };
}

function toolsFor(name: string, isExact: boolean): string | undefined {
  const words = name.split(' ');
  if (words.length > 1) return words.every(isTool) ? words.join('|') : undefined;
  // A server's name without a tool's needs a pattern after it.
  if (name.startsWith('mcp__'))
    return isExact && !name.split('__')[2] ? `${name}${name.endsWith('_') ? '' : '__'}.*` : undefined;
  return isTool(name) ? undefined : toolFor(name);
}

function valueFor(name: string, values: ReadonlySet<string>): string | undefined {
  if (values.has(name)) return undefined;
  const isCutOrLonger = (value: string): boolean =>
    name.length > 3 && (value.startsWith(name) || (name.startsWith(value) && !name.includes('_', value.length)));
  return nearest(name, values, name.length > 4 ? 2 : 1) ?? [...values].find(isCutOrLonger);
}

/** It is only parsed, and never run. */
function compiles(pattern: string): boolean {
  try {
    return new RegExp(pattern) instanceof RegExp;
  } catch {
    return false;
  }
}
