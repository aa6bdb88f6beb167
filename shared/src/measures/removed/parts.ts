// Whether a name in a text means a skill, an agent or a command that was removed.
import { pluginBundleAt } from '../../plugins/contents.js';
import { stepsBetween, within } from '../../plugins/files.js';
import { findNamed, type Named } from '../../plugins/names.js';
import { serverNamesOf } from '../../plugins/parts.js';
import { isMarkdown } from '../../skill/document.js';
import { useOf } from '../use.js';
import { isSkill } from '../../plugins/skills.js';
import { remembered } from '../../text/memo.js';
import { isForeign, isMadeOnInstall, isStock } from '../names/foreign.js';
import { isHandedOver, mentionAt, type NameMention } from '../names/mentions.js';
import { isHousekeeping, isScript } from '../references/roles.js';
import { verdictsOf, type Home } from './removals.js';

export interface RemovedPart extends NameMention {
  readonly kind: Named['kind'];
}

/** A plugin may keep a copy of each agent and command for each host. */
const FOR_ANOTHER_HOST = /^(?!skills\/)[^/]+\/(?:agents|commands)\//;
const MOST_OTHER_SHELVES = 50;
const SHELVES = ['skills', '.claude/skills', '.agents/skills'];

export function removedPartAt(text: string, start: number, kind: Named['kind'], home: Home): RemovedPart | undefined {
  const mention = mentionAt(text, start);
  // `unresolved-name` judges a name under the plugin's prefix, and needs no help once the removal is committed.
  if (mention?.prefix && (mention.prefix !== home.plugin?.name || !home.removals.fresh.has(mention.name)))
    return undefined;
  if (!mention || mention.name.includes(':') || !(home.plugin || (kind === 'skill' && isCollection(home))))
    return undefined;
  const { name, form, end, isAgent } = mention;
  const isOfKind = form === 'slash' || isHandedOver(mention) ? isAgent === (kind === 'agent') : true;
  // One word needs more to go by: "the test skill" may be any skill for tests.
  const isMarked = form === 'slash' || isHandedOver(mention) || (form === 'labelled' && /[`*]/.test(text.charAt(end)));
  return isOfKind && (name.includes('-') || isMarked) && !isPartStillThere(name, home)
    ? { ...mention, kind }
    : undefined;
}

/** A skill that leaves a project's own folder is often installed in another way. */
function isCollection({ root, repository = root }: Home): boolean {
  return !stepsBetween(repository, root)?.some((folder) => folder.startsWith('.'));
}

function isPartStillThere(name: string, home: Home): boolean {
  return remembered(verdictsOf(home), name, () => isFound(name, home));
}

function isFound(name: string, { tree, root, repository = root, plugin }: Home): boolean {
  const shelves = [root, ...SHELVES.map((shelf) => within(repository, shelf))];
  const holdsIt = (shelf: string): boolean =>
    isSkill(tree, within(repository, `${shelf}/${name}`)) && useOf([shelf, name]) === 'shipped';
  // Beside no plugin, a skill that has moved to another category is installed all the same.
  if (!plugin && tree.listFolder(repository)?.slice(0, MOST_OTHER_SHELVES).some(holdsIt)) return true;
  if (isStock(name) || shelves.some((shelf) => tree.kindOf(within(shelf, name)))) return true;
  if (plugin && (findNamed(tree, plugin, name) || isForeign(tree, plugin, name) || name === plugin.name)) return true;
  if (plugin && (isMadeOnInstall(tree, plugin, name) || serverNamesOf(tree, plugin)?.includes(name))) return true;
  // It may have become a page, a script or a folder of another skill.
  const { files, truncated } = pluginBundleAt(tree, root);
  const mayBeIt = (path: string): boolean =>
    (isMarkdown(path) || isScript(path)) && !isHousekeeping(path) && !(plugin && FOR_ANOTHER_HOST.test(path));
  return truncated || [...files.keys()].some((path) => path.split(/[/.]/).includes(name) && mayBeIt(path));
}
