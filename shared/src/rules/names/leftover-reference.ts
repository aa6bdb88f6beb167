import { nearName } from '../../measures/names/likeness.js';
import { contentsOf } from '../../measures/references/contents.js';
import { folded, folderOf, nameOf, stemOf } from '../../measures/references/paths.js';
import type { Leftover } from '../../measures/removed/leftovers.js';
import type { Home } from '../../measures/removed/removals.js';
import { pluginBundleAt } from '../../plugins/contents.js';
import { namedIn } from '../../plugins/names.js';
import { isSkillFileName } from '../../skill/source.js';
import { advised, excerpt } from '../../text/wording.js';
import type { Finding, Rule } from '../rule.js';
import { writing } from '../writing.js';
import { onLeftovers } from './on-leftovers.js';

const MOST_COMPARED = 100;
const REMOVED = ['references/time-zones.md'];

export const leftoverReference: Rule = {
  id: 'leftover-reference',
  severity: 'warning',
  confirms: [
    'dead-plugin-path',
    'hook-script-not-found',
    'missing-file',
    'missing-import',
    'missing-plugin-file',
    'missing-script-file',
    'unresolved-name',
    'wrong-case-path',
  ],
  docs: {
    summary: 'A text or a script still names a file, skill, agent or command that was deleted, renamed or moved.',
    why: "The step that needs it fails, or the model makes do without. Git shows that the name was this plugin's or this folder's own, so even a bare one counts. Once the removal is committed, it is a warning only in a call, a link or an order.",
    bad: { body: 'Convert the times as `time-zones.md` says.', removed: REMOVED },
    good: { body: 'Convert the times to UTC.', removed: REMOVED },
  },
  ...onLeftovers((leftover, home, text) => ({
    at: { start: leftover.start, end: leftover.end },
    severity: leftover.isUsed ? 'warning' : 'info',
    ...('path' in leftover ? ofFile(leftover.path, home, text) : ofPart(leftover, home)),
  })),
};

function ofFile(path: string, home: Home, text: string): Omit<Finding, 'at'> {
  const { byName, byFolder } = contentsOf(pluginBundleAt(home.tree, home.root));
  const namesakes = isSkillFileName(nameOf(path)) ? [] : (byName.get(folded(nameOf(path))) ?? []);
  const beside = (byFolder.get(folderOf(path)) ?? []).slice(0, MOST_COMPARED).map(nameOf);
  // One that the text names too is another file.
  const near = nearName(stemOf(path), beside.filter((name) => !text.includes(name)).map(stemOf));
  const meant = beside.find((name) => stemOf(name) === near) ?? (namesakes.length === 1 ? namesakes[0] : undefined);
  const own = `${home.skill}/`;
  const fromSkill = (each: string): string => excerpt(each.startsWith(own) ? each.slice(own.length) : each, 120);
  const advice = meant ? `Did you mean ${fromSkill(meant)}?` : 'Correct this, or restore the file.';
  return { cause: path, ...advised(`Git shows that ${fromSkill(path)} was deleted or moved.`, advice) };
}

function ofPart(
  { start, end, name, kind }: Extract<Leftover, { kind: string }>,
  { tree, root, plugin }: Home,
): Omit<Finding, 'at'> {
  const names = plugin
    ? [...namedIn(tree, plugin)].flatMap((part) => ((part.kind === 'agent') === (kind === 'agent') ? part.name : []))
    : tree.listFolder(root);
  const meant = nearName(name, names ?? []);
  const advice = meant ? `Did you mean ${excerpt(meant)}?` : 'Correct this, or restore it.';
  const words = advised(`Git shows that the ${kind} "${excerpt(name)}" was deleted or renamed.`, advice);
  return { cause: name, ...words, fixes: writing({ start, end }, meant) };
}
