import { nearName } from '../../measures/names/likeness.js';
import { stemOf } from '../../measures/references/paths.js';
import { kinOf } from '../../measures/removed/files.js';
import type { Leftover } from '../../measures/removed/leftovers.js';
import type { Home } from '../../measures/removed/removals.js';
import { namedIn } from '../../plugins/names.js';
import { advised, excerpt } from '../../text/wording.js';
import { writing } from '../plugin/package-rule.js';
import type { Finding, Rule } from '../rule.js';
import { onLeftovers } from './on-leftovers.js';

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
    why: "A bare name may belong to the user's project or to another plugin. Here git shows that it was this plugin's or this folder's own: the last commit has it, or one of the 200 before it deleted it. A shallow clone shows fewer. Once the removal is committed, the name may have been kept on purpose, so it is a warning only in a call, a link or an order, and otherwise info. It is info too in a listing of files, in a description and in a text that is not English. A sentence that speaks of the past is left alone, and so is a dated page. Where another rule reports the same place, that finding is shown, as a warning at least.",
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
  const { namesakes, beside } = kinOf(path, home);
  // One that the text names too is another file.
  const near = nearName(stemOf(path), beside.filter((name) => !text.includes(name)).map(stemOf));
  const meant = beside.find((name) => stemOf(name) === near) ?? (namesakes.length === 1 ? namesakes[0] : undefined);
  const advice = meant ? `Did you mean ${excerpt(meant, 120)}?` : 'Correct this, or restore the file.';
  return { cause: path, ...advised(`Git shows that ${excerpt(path, 120)} was deleted or moved.`, advice) };
}

function ofPart(
  { start, end, name, kind }: Extract<Leftover, { kind: string }>,
  { tree, root, plugin }: Home,
): Omit<Finding, 'at'> {
  const names = plugin ? Array.from(namedIn(tree, plugin), (part) => part.name) : tree.listFolder(root);
  const meant = nearName(name, names ?? []);
  const advice = meant ? `Did you mean ${excerpt(meant)}?` : 'Correct this, or restore it.';
  const words = advised(`Git shows that the ${kind} "${excerpt(name)}" was deleted or renamed.`, advice);
  return { cause: name, ...words, fixes: writing({ start, end }, meant) };
}
