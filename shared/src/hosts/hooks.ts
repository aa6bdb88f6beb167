// The shape of Claude Code's hooks, the same in a skill's frontmatter and in a plugin's hooks.json.
import { nearest } from '../text/nearest.js';
import { excerpt, listed } from '../text/wording.js';
import { isMapValue } from './steps/values.js';

/** The keys and indexes from the map of events down to a value. */
export type HookPath = (string | number)[];

export interface HookFault {
  readonly path: HookPath;
  /** The fault is at the last key of the path, not at its value. */
  readonly isKey: boolean;
  readonly problem: string;
  readonly advice: string;
  /** False for a name that a later release may have added. */
  readonly isSure: boolean;
  /** The word that should stand in place of that key or value. */
  readonly mended?: string;
}

export interface HookCommand {
  readonly path: HookPath;
  readonly command: string;
}

export const EVENTS = `SessionStart SessionEnd Setup UserPromptSubmit UserPromptExpansion PreToolUse PostToolUse
  PostToolUseFailure PostToolBatch PermissionRequest PermissionDenied Notification MessageDisplay SubagentStart
  SubagentStop TaskCreated TaskCompleted Stop StopFailure TeammateIdle InstructionsLoaded ConfigChange CwdChanged
  DirectoryAdded FileChanged WorktreeCreate WorktreeRemove PreCompact PostCompact PreModelSwitch PostModelSwitch
  Elicitation ElicitationResult`.split(/\s+/);

/** Each type of handler, and the keys that it cannot do without. */
const NEEDS: ReadonlyMap<string, readonly string[]> = new Map([
  ['command', ['command']],
  ['http', ['url']],
  ['mcp_tool', ['server', 'tool']],
  ['prompt', ['prompt']],
  ['agent', ['prompt']],
]);

const GROUP = '{ matcher, hooks: [{ type, command }] }';

/** `events` is the plain value of `{Event: [{matcher?, hooks: [handler]}]}`. */
export function hookFaults(events: unknown): HookFault[] {
  if (!isMapValue(events)) {
    return [misshapen([], 'The hooks are not a map of events.', `Write each event as a key, over a list of ${GROUP}.`)];
  }
  return Object.entries(events).flatMap(([event, groups]) => {
    if (EVENTS.includes(event)) return eventFaults(event, groups);
    const fault = unknownEvent(event);
    return fault.isSure ? [fault, ...eventFaults(event, groups)] : [fault];
  });
}

/** What the command handlers run. Each word of `args` comes on its own, as it has its own place. */
export function hookCommands(events: unknown): HookCommand[] {
  return Object.entries(isMapValue(events) ? events : {}).flatMap(([event, groups]) =>
    mapsIn(groups).flatMap(([g, group]) =>
      mapsIn(group.hooks).flatMap(([h, { type = 'command', command, args }]) => {
        if (type !== 'command' || typeof command !== 'string') return [];
        const handler = [event, g, 'hooks', h];
        const words = (Array.isArray(args) ? args : []).flatMap((word: unknown, i) =>
          typeof word === 'string' ? { path: [...handler, 'args', i], command: word } : [],
        );
        return [{ path: [...handler, 'command'], command }, ...words];
      }),
    ),
  );
}

function mapsIn(list: unknown): [number, Readonly<Record<string, unknown>>][] {
  return Array.isArray(list) ? list.flatMap((item: unknown, i) => (isMapValue(item) ? [[i, item]] : [])) : [];
}

function misshapen(path: HookPath, problem: string, advice: string): HookFault {
  return { path, isKey: typeof path.at(-1) === 'string', problem, advice, isSure: true };
}

function unknownEvent(event: string): HookFault {
  const mended = nearest(event.replace(/[-_ ]/g, ''), EVENTS, event.length > 6 ? 2 : 1);
  const name = excerpt(event);
  if (mended) {
    const problem = `Claude Code has no hook event ${name}, so these hooks never run.`;
    return { ...misshapen([event], problem, `Write ${mended}.`), mended };
  }
  const advice = 'Hooks under an unknown event never run, so check the name against its documentation.';
  return { ...misshapen([event], `${name} is not a known hook event of Claude Code.`, advice), isSure: false };
}

function eventFaults(event: string, groups: unknown): HookFault[] {
  if (groups === null) return [];
  if (!Array.isArray(groups)) {
    return [misshapen([event], `${event} is not a list, so its hooks never run.`, `Give it a list of ${GROUP}.`)];
  }
  return groups.flatMap((group: unknown, i) => groupFaults([event, i], group));
}

function groupFaults(path: HookPath, group: unknown): HookFault[] {
  if (!isMapValue(group) || group.hooks === undefined) {
    const problem = `This entry of ${path[0]} has no hooks list, so Claude Code runs nothing for it.`;
    return [misshapen(path, problem, `Put the handler in a list of its own: ${GROUP}.`)];
  }
  const { matcher = '', hooks } = group;
  const faults = Array.isArray(hooks)
    ? hooks.flatMap((handler: unknown, i) => handlerFaults([...path, 'hooks', i], handler))
    : [misshapen([...path, 'hooks'], 'These hooks are not a list, so they never run.', 'Write a list of handlers.')];
  if (typeof matcher === 'string' || matcher === null) return faults;
  const advice = 'Write one pattern, such as "Edit|Write".';
  return [misshapen([...path, 'matcher'], 'The matcher is not text, so this hook never runs.', advice), ...faults];
}

function handlerFaults(path: HookPath, handler: unknown): HookFault[] {
  const types = listed([...NEEDS.keys()], 'or');
  if (!isMapValue(handler)) {
    return [misshapen(path, 'This handler is not a map, so it never runs.', 'Write it as { type, command }.')];
  }
  const { type } = handler;
  if (typeof type !== 'string') {
    return [misshapen(path, 'This handler has no type, so it never runs.', `Give it the type ${types}.`)];
  }
  const needs = NEEDS.get(type);
  if (!needs) {
    const mended = /^(?:shell|bash|script|cmd)$/.test(type) ? 'command' : nearest(type, NEEDS.keys(), 2);
    const problem = `${excerpt(type)} is not a known type of hook handler in Claude Code.`;
    const advice = `Write ${mended ?? types}.`;
    return [{ path: [...path, 'type'], isKey: false, problem, advice, isSure: mended !== undefined, mended }];
  }
  const lacking = listed(needs.filter((key) => typeof handler[key] !== 'string'));
  if (!lacking) return [];
  return [misshapen(path, `This ${type} handler has no ${lacking}, so it never runs.`, `Give its ${lacking} as text.`)];
}
