// Hooks that have the right shape, and still never run.
import { EVENTS, hookFaults, type HookFault, type HookPath } from '../../hosts/hooks.js';
import { isMapValue } from '../../hosts/steps/values.js';
import type { Severity } from '../../ids.js';
import { nearest } from '../../text/nearest.js';
import { excerpt } from '../../text/wording.js';
import { matcherSlip, TOOL_EVENTS, type ScopedAgent, type Slip } from './hook-matchers.js';

export type GradedFault = HookFault & { readonly severity: Severity };
type PlacedSlip = Slip & Pick<HookFault, 'path' | 'isKey'>;

export function gradedHookFaults(events: unknown, scoped?: ScopedAgent): GradedFault[] {
  const faults = hookFaults(events).map((fault): GradedFault => {
    const mended = !fault.isSure && fault.path.length === 1 ? eventFor(String(fault.path[0])) : undefined;
    if (mended) return { ...fault, mended, severity: 'warning', advice: `Did you mean ${mended}?` };
    return { ...fault, severity: fault.isSure ? 'error' : 'info' };
  });
  const slips = Object.entries(isMapValue(events) ? events : {}).flatMap(([event, groups]) =>
    (Array.isArray(groups) ? groups : []).flatMap((group: unknown, i) => groupSlips(event, i, group, scoped)),
  );
  return [...faults, ...slips.map((slip): GradedFault => ({ ...slip, isSure: true, severity: 'warning' }))];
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
    name.replace(/Begin$|Init$/, 'Start'),
    ...['End', 'Stop'].map((word) => name.replace(/(?:End|Stop|Exit|Close|Finish|Complete|Done)(?:e?d)?$/, word)),
    `User${name}`,
    `${name}Submit`,
    `Session${name}`,
    name.replace(/^(?:Agent|Session)|p?ed$/, ''),
  ];
  for (const guess of guesses) {
    const [fault] = hookFaults({ [guess]: null });
    if (!fault || fault.mended) return fault?.mended ?? guess;
  }
  return withOtherEndings(name);
}

/** "PreCompaction" for "PreCompact". A later release adds words, and no endings. */
function withOtherEndings(name: string): string | undefined {
  const stemsOf = (event: string): string => event.replace(/(?<=[A-Z][a-z]{3})[a-z]+/g, '');
  return EVENTS.find((event) => stemsOf(event) === stemsOf(name));
}

function groupSlips(event: string, index: number, group: unknown, scoped?: ScopedAgent): PlacedSlip[] {
  if (!isMapValue(group)) return [];
  const path = [event, index];
  const slip = typeof group.matcher === 'string' ? matcherSlip(event, group.matcher, scoped) : undefined;
  const handlers = (Array.isArray(group.hooks) ? group.hooks : []).flatMap((handler: unknown, i) =>
    isMapValue(handler) ? handlerSlips(event, [...path, 'hooks', i], handler) : [],
  );
  const faults = slip ? [{ path: [...path, 'matcher'], isKey: false, ...slip }] : [];
  return [...faults, ...misspeltKeys(path, group, ['matcher']), ...handlers];
}

function handlerSlips(event: string, path: HookPath, handler: Readonly<Record<string, unknown>>): PlacedSlip[] {
  const slips = misspeltKeys(path, handler, ['timeout', 'async', 'asyncRewake', 'statusMessage']);
  if (!handler.if || TOOL_EVENTS.includes(event) || !EVENTS.includes(event)) return slips;
  const problem = `${event} is about no tool, so a hook with "if" never runs.`;
  return [...slips, { path: [...path, 'if'], isKey: true, problem, advice: 'Remove it, and test in the script.' }];
}

function misspeltKeys(path: HookPath, map: object, known: readonly string[]): PlacedSlip[] {
  return Object.keys(map).flatMap((key) => {
    const mended = known.includes(key) || /^[_$/]/.test(key) ? undefined : nearest(key, known, 2);
    if (!mended || mended in map) return [];
    const problem = `Claude Code ignores "${excerpt(key)}" in a hook.`;
    return { path: [...path, key], isKey: true, problem, advice: `Write ${mended}.`, mended };
  });
}
