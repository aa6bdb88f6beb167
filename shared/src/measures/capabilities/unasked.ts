// Hooks and injected commands, followed into what they run.
import { posix } from 'node:path';
import { isMapValue } from '../../hosts/steps/values.js';
import { configsOf, serverNamesOf } from '../../plugins/parts.js';
import type { Plugin } from '../../plugins/plugin.js';
import { documentOf } from '../../skill/document.js';
import { fieldOf, type Frontmatter } from '../../skill/frontmatter.js';
import type { BundleFile } from '../../skill/source.js';
import { entriesOf, nodeAt, plainValueOf, spanOf } from '../../text/json.js';
import { memoizeWith } from '../../text/memo.js';
import { lineAround } from '../../text/span.js';
import { excerpt } from '../../text/wording.js';
import { isShellScript } from '../code/commands.js';
import { isScript } from '../references/roles.js';
import { entryPointsIn, type EntryPoint } from './entry-points.js';
import { fileAt, reachOf, scriptNamed, type Ground } from './reach.js';
import { capabilitiesAt, readCommandLine, readScript, startOf } from './scripts.js';
import { contacting } from './subjects.js';
import { capabilitiesOfReached } from './together.js';
import { merged, NOTHING_READ, placed, UNKNOWN, type Capabilities, type Reading, type Site } from './types.js';

/** What starts by itself. */
export interface Trigger extends Site {
  readonly when: string;
  readonly command?: string;
  /** Of a hook that posts the event there. */
  readonly url?: string;
}

interface Handler extends Pick<Trigger, 'when' | 'command' | 'url'> {
  readonly path: readonly (string | number)[];
}

interface Lost extends EntryPoint {
  /** Absent for the command itself. */
  readonly caller: BundleFile | undefined;
}

const ONLY_CHECKS = / --(?:check|status|dry-run|list|help|version)\b/;
const OWN_PATH = /"?\$\{?CLAUDE_(?:PLUGIN_ROOT|SKILL_DIR)\}?"?(?:\/([^\s"]*)"?)?/g;
const LONGEST_SHOWN = 160;

export function unaskedBy(ground: Ground, { when, command = '', url, ...trigger }: Trigger): Capabilities {
  const { at } = trigger;
  const { scripts, lost, reading: own } = runBy(ground, command);
  const reading = url ? { ...NOTHING_READ, acts: contacting([url], at, true) } : placed(own, () => at);
  const missing = reading.started.filter(({ path }) => isScript(path) && !scriptNamed(ground, path));
  const { capabilities, gaps } = merged([capabilitiesAt(trigger, reading), capabilitiesOfReached(ground, scripts)]);
  const shown = (url ?? command).replace(OWN_PATH, (_, path?: string) => path || '.');
  return {
    capabilities: [
      { kind: 'runs-unasked' as const, what: `${when}: ${excerpt(shown, LONGEST_SHOWN)}`, ...trigger },
      ...capabilities,
    ].map((capability) => ({ ...capability, trigger, isOnlyChecked: ONLY_CHECKS.test(command) })),
    gaps: [
      ...gaps,
      ...lost.map(({ program, caller, at: within }) => ({
        ...(caller ? { ...startOf(caller), at: within } : trigger),
        what: `It runs code of its own through ${excerpt(program)}, which could not be followed.`,
      })),
      ...missing.map(({ path }) => ({
        ...trigger,
        what: `It runs ${path.replace(`${UNKNOWN}/`, '')}, which is not here.`,
      })),
    ],
  };
}

/** What a command does, all the scripts that it leads to, and where the way was lost. */
export function runBy(ground: Ground, command: string): { reading: Reading; scripts: Set<BundleFile>; lost: Lost[] } {
  const [scripts, lost] = [new Set<BundleFile>(), [] as Lost[]];
  const add = (script: BundleFile | undefined): void => {
    for (const each of script ? reachOf(ground, script) : []) scripts.add(each);
  };
  const enter = (text: string, { started }: Reading, caller?: BundleFile): void => {
    for (const entry of entryPointsIn(ground, text, started))
      if (entry.script) add(entry.script);
      else lost.push({ ...entry, caller });
  };
  const reading = readCommandLine(command);
  for (const { path } of reading.started) add(scriptNamed(ground, path));
  enter(command, reading);
  for (const script of scripts) if (isShellScript(script)) enter(documentOf(script).text, readScript(script), script);
  return { reading, scripts, lost };
}

export const ownHookCapabilitiesOf = memoizeWith((frontmatter: Frontmatter, ground: Ground): Capabilities => {
  const field = fieldOf(frontmatter, 'hooks');
  const site = { file: undefined, document: undefined };
  if (field?.broken)
    return { capabilities: [], gaps: [{ ...site, at: field.keyAt, what: 'Its hooks are not valid YAML.' }] };
  // Handlers come in the order of their keys in the text.
  const keys = field ? [...frontmatter.text.slice(field.start, field.end).matchAll(/\b(?:command|url)["']?:/g)] : [];
  return merged(
    handlersIn(field?.value).map(({ when, command, url }, i) => {
      const start = (field?.start ?? 0) + (keys[i]?.index ?? 0);
      return unaskedBy(ground, {
        ...site,
        when,
        command,
        url,
        at: { start, end: lineAround(frontmatter.text, start).end },
      });
    }),
  );
});

export function pluginTriggersOf(ground: Ground, plugin: Plugin): Trigger[] {
  return configsOf(ground.tree, plugin, 'hooks').flatMap(({ file, node }) => {
    const site = siteOf(ground, file);
    return handlersIn(plainValueOf(node)).map(({ path, ...handler }) => ({
      ...handler,
      ...site,
      at: spanOf(nodeAt(node, ...path) ?? node),
    }));
  });
}

export const pluginCapabilitiesOf = memoizeWith((ground: Ground, plugin: Plugin): Capabilities => {
  const { capabilities, gaps } = merged(pluginTriggersOf(ground, plugin).map((trigger) => unaskedBy(ground, trigger)));
  const servers = configsOf(ground.tree, plugin, 'mcpServers').flatMap(({ file, node }) => {
    const site = siteOf(ground, file);
    return entriesOf(node).map(({ key }) => ({
      ...site,
      at: spanOf(key),
      what: `The plugin brings the MCP server ${excerpt(key.value)}, which is not read.`,
    }));
  });
  const unread =
    plugin.manifest && !serverNamesOf(ground.tree, plugin)
      ? [
          {
            ...siteOf(ground, plugin.manifest.file),
            at: { start: 0, end: 0 },
            what: "The plugin's MCP servers could not be read.",
          },
        ]
      : [];
  return {
    capabilities: capabilities.map((each) => ({ ...each, ofPlugin: true })),
    gaps: [...gaps, ...servers, ...unread].map((each) => ({ ...each, ofPlugin: true })),
  };
});

function siteOf(ground: Ground, absolute: string): Omit<Site, 'at'> {
  const path = posix.relative(ground.folder, absolute);
  const file = fileAt(ground, path);
  return { file: path, document: file && documentOf(file) };
}

function handlersIn(events: unknown): Handler[] {
  const itemsOf = (list: unknown): [number, unknown][] => (Array.isArray(list) ? [...list.entries()] : []);
  return Object.entries(isMapValue(events) ? events : {}).flatMap(([event, groups]) =>
    itemsOf(groups).flatMap(([g, group]) =>
      itemsOf(isMapValue(group) && group.hooks).flatMap(([h, handler]): Handler[] => {
        const { command, args, url } = isMapValue(handler) ? handler : ({} as Record<string, unknown>);
        const [when, path] = [`${excerpt(event)} hook`, [event, g, 'hooks', h]];
        if (typeof command !== 'string') return typeof url === 'string' ? [{ when, url, path: [...path, 'url'] }] : [];
        const words = itemsOf(args).map(([, word]) => (/\s/.test(String(word)) ? `'${String(word)}'` : String(word)));
        return [{ when, command: [command, ...words].join(' '), path: [...path, 'command'] }];
      }),
    ),
  );
}
