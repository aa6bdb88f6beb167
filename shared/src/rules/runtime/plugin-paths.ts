// The paths that a plugin's hooks, servers and pages write from its root.
import { allowedToolsOf } from '../../hosts/tools.js';
import { commentAround } from '../../markdown/comments.js';
import type { Section } from '../../markdown/types.js';
import { liveUsesIn, variablesOf } from '../../measures/portability/variable-uses.js';
import { isHypothetical, isPrompted, isSaidToBeAnothers } from '../../measures/references/claims.js';
import { isInside, linkTargetsIn } from '../../measures/references/mentions.js';
import { folderOf, joinPath, leavesSkill } from '../../measures/references/paths.js';
import { liesWithNeighbour } from '../../measures/references/plugin-files.js';
import { isInstructions } from '../../measures/references/roles.js';
import { stepsBetween, within } from '../../plugins/files.js';
import { claudePluginsOf, documentAt, type Package } from '../../plugins/package.js';
import { configsOf, readPage } from '../../plugins/parts.js';
import type { Declared, Plugin } from '../../plugins/plugin.js';
import { rootPathsIn, type RootPath } from '../../plugins/root-paths.js';
import { skillFoldersOf } from '../../plugins/skills.js';
import { barePathsOf, isAssignedIn, isLost, speltPathsIn } from '../../plugins/spelt-paths.js';
import { agentsAndCommandsOf, textsOf } from '../../plugins/texts.js';
import type { Document } from '../../skill/document.js';
import type { Frontmatter } from '../../skill/frontmatter.js';
import type { Tree } from '../../skill/source.js';
import { spanOf, stringsBelow, type JsonString } from '../../text/json.js';
import { memoizeWith } from '../../text/memo.js';
import { lastStartingBy, shift, slice, type Span } from '../../text/span.js';
import { isLive } from './live.js';
import { monitorCommands, pluginHookCommands } from './plugin-hooks.js';

export interface PartPath extends RootPath {
  /** The folder that it is written from, if that is not the root. */
  readonly from?: string;
  /** What stands for the root, if that is not its variable. */
  readonly lead?: string;
  /** The file's text. */
  readonly text: string;
  /** It is in a code block that is not run, so it may be a sample. */
  readonly isShown?: boolean;
  /** It is in a command, but the words near it speak of an example, a ban or an output. */
  readonly isDoubtful?: boolean;
  /** It is in a command or an order. */
  readonly isStep?: boolean;
  /** It is in a page that a skill, an agent or a command sends to. */
  readonly isInPage?: boolean;
}

/** One that is needed and leads nowhere. */
export interface DeadPath extends PartPath {
  /** What to write in its place. */
  readonly meant: string | undefined;
  /** Where `text` starts, if it is only a part of the file. */
  readonly offset?: number;
}

/** Those of hooks and servers, and the dead ones of agents, commands and the pages outside skills that they send to. */
export function* rootPathsOfParts(pack: Package): Generator<PartPath & { readonly file: string }> {
  const { tree } = pack;
  for (const { file, node } of commandStringsOf(pack)) {
    const { text } = documentAt(pack, file);
    for (const { at, path } of rootPathsIn(slice(text, spanOf(node))))
      yield { file, text, path, at: shift(at, node.offset) };
  }
  for (const plugin of claudePluginsOf(pack)) {
    const parts = agentsAndCommandsOf(tree, plugin).map(({ file }) => file);
    for (const file of new Set([...parts, ...sharedPagesOf(tree, plugin)])) {
      const page = readPage(tree, file);
      for (const named of allowedRootPathsOf(page.frontmatter)) yield { file, text: page.text, ...named };
      for (const named of deadPathsIn(page, tree, plugin, parts.includes(file) ? 'part' : 'page'))
        yield { file, ...named };
    }
  }
}

function sharedPagesOf(tree: Tree, plugin: Plugin): string[] {
  const skills = skillFoldersOf(tree, plugin);
  return textsOf(tree, plugin)
    .flatMap(({ text }) => rootPathsIn(text))
    .flatMap(({ path }) => (isInstructions(path) ? within(plugin.root, path) : []))
    .filter((file) => !skills.some((folder) => stepsBetween(folder, file)));
}

/** A `part` is an agent or a command. Of a `skill` it leaves out the live uses of the root's variable. */
type Kind = 'part' | 'skill' | 'page';

/** `home` is the way from the root to the skill that the document belongs to. */
export function deadPathsIn(document: Document, tree: Tree, plugin: Plugin, kind: Kind, home?: string): PartPath[] {
  return document.sections.flatMap(({ section, start }) =>
    deadInSection(section, tree, plugin, kind, home)
      .filter(({ lead }) => !lead || !isAssignedIn(document, lead))
      .map((named) => ({
        ...named,
        text: document.text,
        isInPage: kind === 'page',
        at: shift(named.at, start),
      })),
  );
}

const deadInSection = memoizeWith((section: Section, tree: Tree, plugin: Plugin, kind: Kind, home?: string) => {
  const { text } = section;
  const isLeftOut = ({ at }: RootPath): boolean =>
    kind === 'skill' &&
    (!isPrompted(section, at) || liveUsesIn(section).some(({ rest }) => rest?.at.start === at.start));
  const filled = [...rootPathsIn(text).filter((named) => !isLeftOut(named)), ...climbingPathsIn(section, home)]
    .filter(({ path }) => !tree.kindOf(within(plugin.root, path)))
    .map((named) => ({ named, whole: named.at }));
  const spelt = [...speltPathsIn(text, plugin), ...(kind === 'part' ? barePathsOf(section) : [])].flatMap((named) => {
    const { lead, path, at } = named;
    const whole = { start: at.start - lead.length, end: at.end };
    // A comment is for maintainers, whose paths start at the repository.
    if (!isLost(named, section, tree, plugin) || (!lead && commentAround(section, at.start))) return [];
    // Plugins of one marketplace have like files, so a namesake there says little against a neighbour in the text.
    const hasNeighbour = (): boolean =>
      barePathsOf(section).some(
        (other) => folderOf(other.path) === folderOf(path) && tree.kindOf(within(plugin.root, other.path)),
      );
    const isAnothers =
      !lead && (isSaidToBeAnothers(section, whole) || (liesWithNeighbour(tree, plugin, path) && !hasNeighbour()));
    return isAnothers ? [] : { named, whole };
  });
  return [...filled, ...spelt].flatMap(({ named, whole }): Omit<PartPath, 'text'> | [] => {
    const standing = standingAt(section, whole);
    return standing ? { ...named, ...standing } : [];
  });
});

/** Those from the skill's folder that leave it and stay in the plugin. A link is for missing-file. */
function climbingPathsIn(section: Section, home: string | undefined): Omit<PartPath, 'text'>[] {
  return (home ? variablesOf(section) : []).flatMap(({ name, rest }) => {
    if (name !== 'CLAUDE_SKILL_DIR' || !rest || !home || !leavesSkill(rest.path)) return [];
    const path = joinPath(home, rest.path);
    return leavesSkill(path) || isInside(linkTargetsIn(section), rest.at.start)
      ? []
      : { at: rest.at, path, from: home };
  });
}

/** Nothing for a path that a sentence or a sample only supposes. */
function standingAt(section: Section, at: Span): Pick<PartPath, 'isShown' | 'isDoubtful' | 'isStep'> | undefined {
  if (isPrompted(section, at)) return { isStep: true };
  const block = lastStartingBy(section.blocks, at.start);
  const isShown = block?.kind === 'code' && !/^(?:\w*sh|shell|!|)$/.test(block.language);
  const isDoubtful = isHypothetical(section, at);
  const isKept = !isDoubtful || (block?.kind === 'code' && !isShown);
  return isKept ? { isShown, isDoubtful, isStep: isLive(section, at.start) } : undefined;
}

/** The commands and arguments of hooks, monitors and servers. */
export function commandStringsOf(pack: Package): Declared<JsonString>[] {
  const ofServers = claudePluginsOf(pack)
    .flatMap((plugin) => [...configsOf(pack.tree, plugin, 'mcpServers'), ...configsOf(pack.tree, plugin, 'lspServers')])
    .flatMap(({ file, node }) => stringsBelow(node).map((each) => ({ file, node: each })))
    // A variable may name a folder that the server makes.
    .filter(({ node }) => node.parent?.parent?.parent?.children?.[0]?.value !== 'env');
  return [...pluginHookCommands(pack), ...monitorCommands(pack), ...ofServers];
}

/** Those in the Bash rules of `allowed-tools`. */
export function allowedRootPathsOf(frontmatter: Frontmatter): RootPath[] {
  return allowedToolsOf(frontmatter)
    .filter(({ tool }) => tool === 'Bash')
    .flatMap((rule) =>
      rootPathsIn(slice(frontmatter.text, rule)).map(({ at, path }) => ({ path, at: shift(at, rule.start) })),
    );
}
