import { posix } from 'node:path';
import { hostById } from '../../hosts/index.js';
import type { Severity } from '../../ids.js';
import { calledIn } from '../../measures/names/mentions.js';
import { within } from '../../plugins/files.js';
import { declared, hasDeadPath } from '../../plugins/plugin.js';
import type { Shipment } from '../../plugins/shipping.js';
import { isSkill, skillFoldersOf } from '../../plugins/skills.js';
import { textsOf } from '../../plugins/texts.js';
import type { Tree } from '../../skill/source.js';
import { counted, excerpt } from '../../text/wording.js';
import { headerRule, openingOf } from '../header.js';
import { inPlugin, MANIFEST_DOCS } from './examples.js';

interface Why {
  readonly cause: string;
  readonly advice: string;
  readonly severity: Severity;
}

const marketplaceWith = (skills: string): Record<string, string> => ({
  '.claude-plugin/marketplace.json': `{ "name": "coast", "owner": { "name": "Ada" }, "plugins": [\n  { "name": "harbour", "source": "./", "skills": [${skills}] }\n] }`,
  'skills/knots/SKILL.md': 'Tie a bowline.',
});

export const skillLeftOut = headerRule({
  id: 'skill-left-out',
  severity: 'warning',
  docs: {
    summary: 'The skill lies in a plugin, but those who install the plugin do not get it.',
    why: "Claude Code and Gemini CLI load `skills/*/SKILL.md`, one level deep, and what the manifest lists. A skill that lies where it was plainly meant to load is a warning. It is info where a list leaves it out, which may be on purpose, where the plugin's texts point to it by its path and do not call it by name, and where a fault in the manifest is the cause. Skills in a host's own folder, such as `.claude/skills`, serve the plugin's authors and are left alone.",
    bad: inPlugin(marketplaceWith('"./skills/knots"')),
    good: inPlugin(marketplaceWith('"./skills/knots", "./skills/tide-tables"')),
    source: MANIFEST_DOCS,
  },
  *check({ shipping, bundle, frontmatter, harm: harmOf }) {
    const shipments = harmOf(['plugin']).hosts.flatMap((host) => shipping?.get(host) ?? []);
    const [first] = shipments.filter(({ plugin }) => !plugin.isBorrowed);
    if (!first || !bundle) return;
    const { cause, advice, severity } = whyLeftOut(bundle, first);
    // It may be there for the hosts whose plugins do load it.
    const servesAnother = [...(shipping?.values() ?? [])].some(({ isFound, plugin }) => isFound && !plugin.isBorrowed);
    const isReadingMatter = severity === 'warning' && isReadByPath(bundle, first);
    const { host } = first.plugin.format;
    yield {
      at: openingOf(frontmatter),
      severity: isReadingMatter
        ? 'info'
        : servesAnother && !first.refusal
          ? severity === 'warning'
            ? 'info'
            : 'hint'
          : severity,
      problem: `${hostById(host).name} does not load this skill with the plugin "${excerpt(first.plugin.name)}": ${cause}.`,
      harm: { hosts: [host] },
      advice,
    };
  },
});

function whyLeftOut(tree: Tree, { plugin, refusal, steps }: Shipment): Why {
  if (refusal)
    return {
      cause: `it refuses ${posix.basename(refusal.file)}`,
      advice: `Mend this there: ${refusal.problem}`,
      severity: 'info',
    };
  const listing = plugin.format.listedSkills === 'ignored' ? undefined : declared(plugin, 'skills').at(-1);
  const list = `add "./${steps.join('/')}" to "skills" in ${posix.basename((listing ?? plugin.manifest ?? plugin.listing?.marketplace)?.file ?? '')}`;
  const move = `Move it to skills/${steps.at(-1) ?? 'NAME'} in the plugin's folder${plugin.format.listedSkills === 'ignored' ? '' : `, or ${list}`}.`;
  if (skillFoldersOf(tree, plugin).some((folder) => posix.basename(folder) === steps.at(-1)))
    return { cause: 'it loads another of this name', advice: 'Remove this one if it is a copy.', severity: 'hint' };
  if (listing && hasDeadPath(tree, plugin, 'skills'))
    return { cause: 'a path in its list of skills leads nowhere', advice: `Mend that, or ${list}.`, severity: 'info' };
  if (steps[0]?.startsWith('.'))
    return { cause: `it lies in ${steps[0]}, which is for the manifest alone`, advice: move, severity: 'warning' };
  const isInSkill = steps.some((_, i) => i > 0 && isSkill(tree, within(plugin.root, steps.slice(0, i).join('/'))));
  if (isInSkill)
    return { cause: 'it lies inside another skill', advice: `To have it listed by itself, ${list}.`, severity: 'hint' };
  if (listing)
    return { cause: 'it is not in the list of skills', advice: `If it is meant to ship, ${list}.`, severity: 'info' };
  if (steps.length === 0)
    return {
      cause: "a SKILL.md in the plugin's own folder loads only where there is no skills/",
      advice: move,
      severity: 'info',
    };
  if (steps[0] === 'skills')
    return {
      cause: `it lies ${counted(steps.length - 1, 'folder')} deep in skills/, where only one is searched`,
      advice: move,
      severity: 'warning',
    };
  const isNear =
    steps.length === 1 || (steps.length === 2 && /^skills?$/i.test(steps[0] ?? '')) || steps.at(-2) === 'skills';
  const isAllThereIs = isNear && skillFoldersOf(tree, plugin).length === 0;
  return { cause: 'it lies outside skills/', advice: move, severity: isAllThereIs ? 'warning' : 'info' };
}

/** A text that loads names its file, its folder or the folder around it, and none calls it. One folder's name alone may be anything. */
function isReadByPath(tree: Tree, { plugin, steps }: Shipment): boolean {
  const folders = [steps, steps.slice(0, -1)].flatMap((way) => (way.length > 1 ? `${way.join('/')}/` : []));
  const namesFolder = (text: string, folder: string): boolean =>
    text.split(folder).some((rest, i) => i > 0 && /^(?:[`)]|\.?\s)/.test(rest));
  const file = `${steps.slice(-2).join('/')}/SKILL.md`;
  const texts = textsOf(tree, plugin).map(({ text }) => text);
  const callsIt = (text: string): boolean =>
    calledIn(text).some(({ name, prefix = plugin.name }) => name === steps.at(-1) && prefix === plugin.name);
  return (
    texts.some((text) => text.includes(file) || folders.some((folder) => namesFolder(text, folder))) &&
    !texts.some((text) => text.includes(steps.at(-1) ?? '') && callsIt(text))
  );
}
