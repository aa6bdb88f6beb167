// The hooks of a plugin, which are JSON, where a skill's own are YAML.
import { hookCommands } from '../../hosts/hooks.js';
import { within } from '../../plugins/files.js';
import { COPILOT, GEMINI } from '../../plugins/formats.js';
import { findNamed } from '../../plugins/names.js';
import { claudePluginsOf, type Package } from '../../plugins/package.js';
import { configFilesOf, configsOf, monitorsOf } from '../../plugins/parts.js';
import type { Declared } from '../../plugins/plugin.js';
import { entriesOf, isString, nodeAt, placeOf, plainValueOf, type JsonString } from '../../text/json.js';
import { memoize } from '../../text/memo.js';
import { includesAny } from '../../text/pattern.js';
import { advised } from '../../text/wording.js';
import type { PackageFinding } from '../rule.js';
import { writing } from '../writing.js';
import { gradedHookFaults } from './hook-slips.js';

export function* pluginHookFaults(pack: Package): Generator<PackageFinding> {
  const hosts = ['claude-code'] as const;
  // Gemini CLI reads the same file, with events and tools of its own.
  const isShared = pack.plugins.some(({ format }) => format === GEMINI);
  for (const plugin of claudePluginsOf(pack)) {
    const unwrapped = configFilesOf(pack.tree, plugin, 'hooks').filter(({ root }) => !nodeAt(root, 'hooks'));
    for (const { file, node } of configsOf(pack.tree, plugin, 'hooks')) {
      // Only Copilot CLI's form of the file has a version.
      const isCopilots =
        nodeAt(node.parent?.parent, 'version')?.value === 1 &&
        entriesOf(node).every(({ key }) => /^[a-z]/.test(key.value));
      if (unwrapped.some((json) => json.file === file)) {
        const words = advised(
          'Claude Code looks for the events under a "hooks" key, and finds none.',
          'Wrap them in { "hooks": { … } }.',
        );
        if ((node.type === 'array' && node.children?.length) || entriesOf(node).some(({ value }) => value.children))
          yield { file, at: placeOf(node), hosts, ...words };
        continue;
      }
      const scoped = (name: string): string | undefined =>
        findNamed(pack.tree, plugin, name, 'agent') && `${plugin.name}:${name}`;
      for (const { path, isKey, problem, advice, severity, mended } of gradedHookFaults(plainValueOf(node), scoped)) {
        const value = nodeAt(node, ...path) ?? node;
        const at = placeOf((isKey ? value.parent?.children?.[0] : undefined) ?? value);
        const isFlat = path.length === 2 && nodeAt(value, 'type') !== undefined;
        yield {
          file,
          at,
          hosts,
          severity:
            isCopilots || (severity === 'warning' ? isShared : isFlat && servesCopilot(pack)) ? 'info' : severity,
          ...advised(problem, advice),
          fixes: writing(at, mended && JSON.stringify(mended)),
        };
      }
    }
  }
}

/** Copilot and VS Code read Claude Code's manifest too, and take a handler without a list around it. */
function servesCopilot({ tree, root, plugins }: Package): boolean {
  const readme = tree.readOutside(within(root, 'README.md')) ?? '';
  return plugins.some(({ format }) => format === COPILOT) || includesAny(readme, ['copilot', 'agent plugin']);
}

export const monitorCommands = memoize((pack: Package): readonly Declared<JsonString>[] =>
  claudePluginsOf(pack)
    .flatMap((plugin) => monitorsOf(pack.tree, plugin))
    .flatMap(({ file, node: monitor }) => {
      const node = nodeAt(monitor, 'command');
      return isString(node) ? { file, node } : [];
    }),
);

export const pluginHookCommands = memoize((pack: Package): readonly Declared<JsonString>[] =>
  claudePluginsOf(pack)
    .flatMap((plugin) => configsOf(pack.tree, plugin, 'hooks'))
    .flatMap(({ file, node: events }) =>
      hookCommands(plainValueOf(events)).flatMap(({ path }) => {
        const node = nodeAt(events, ...path);
        return isString(node) ? { file, node } : [];
      }),
    ),
);
