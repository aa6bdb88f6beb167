// Hooks that have the right shape, and still never run.
import { hookFaults, type HookFault, type HookPath } from '../../hosts/hooks.js';
import { isMapValue } from '../../hosts/steps/values.js';
import type { Severity } from '../../ids.js';
import { nearest } from '../../text/nearest.js';
import { excerpt } from '../../text/wording.js';
import { isTool, toolFor } from '../plugin/tool-names.js';

export type GradedFault = HookFault & { readonly severity: Severity };

const TOOL_EVENTS = ['PreToolUse', 'PostToolUse', 'PostToolUseFailure', 'PermissionRequest', 'PermissionDenied'];
const SOURCES = ['startup', 'resume', 'clear', 'compact'];

export function gradedHookFaults(events: unknown): GradedFault[] {
  const faults = hookFaults(events).map((fault): GradedFault => {
    const mended = !fault.isSure && fault.path.length === 1 ? eventFor(String(fault.path[0])) : undefined;
    if (mended) return { ...fault, mended, severity: 'warning', advice: `Did you mean ${mended}?` };
    return { ...fault, severity: fault.isSure ? 'error' : 'info' };
  });
  const slips = Object.entries(isMapValue(events) ? events : {}).flatMap(([event, groups]) =>
    (Array.isArray(groups) ? groups : []).flatMap((group: unknown, i) =>
      isMapValue(group) && typeof group.matcher === 'string' ? matcherFault([event, i, 'matcher'], group.matcher) : [],
    ),
  );
  return [...faults, ...slips];
}

/** The known event that this one is with a word more, a word less, or a word of the same meaning. */
function eventFor(written: string): string | undefined {
  const name = written
    .replace(/^on[-_]?|Hook$|Event$/gi, '')
    .replace(/^before/i, 'Pre')
    .replace(/^after/i, 'Post')
    .replace(/(?<=Tool)(?:Call|Execution|Run)?$/, 'Use');
  const guesses = [
    name,
    `User${name}`,
    `${name}Submit`,
    `Session${name}`,
    name.replace(/^(?:Agent|Session)|p?ed$/, ''),
  ];
  for (const guess of guesses) {
    const [fault] = hookFaults({ [guess]: null });
    if (!fault || fault.mended) return fault?.mended ?? guess;
  }
  return undefined;
}

function matcherFault(path: HookPath, matcher: string): GradedFault[] {
  const event = String(path[0]);
  const fault = (problem: string, advice: string, mended?: string): GradedFault[] => [
    { path, isKey: false, isSure: true, severity: 'warning', problem, advice, mended },
  ];
  const [, tool = ''] = /^(\w+)\([\w -]+[: ]\*\)$/.exec(matcher) ?? [];
  if (TOOL_EVENTS.includes(event) && isTool(tool))
    return fault(
      "A matcher sees only the tool's name, so this hook never runs.",
      `Match ${tool}, and put this rule in the handler's "if".`,
    );
  const names = /^[\w|]+$/.test(matcher) ? matcher.split('|') : [];
  const meantBy = (name: string): string | undefined => {
    if (event === 'SessionStart') return nearest(name.replace(/^start$/i, 'startup'), SOURCES, 2);
    return TOOL_EVENTS.includes(event) && !isTool(name) ? toolFor(name) : undefined;
  };
  // With the right name beside it, it is there for another host.
  const wrong = names.find((name) => !names.includes(meantBy(name) ?? name));
  if (!wrong) return [];
  const mended = names.map((name) => meantBy(name) ?? name).join('|');
  return fault(
    `"${excerpt(wrong)}" matches nothing in Claude Code, which goes by exact names.`,
    `Write ${mended}.`,
    mended,
  );
}
