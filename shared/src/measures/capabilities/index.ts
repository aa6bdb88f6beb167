// What a skill is able to do. Whether it means harm is no part of that.
import { posix } from 'node:path';
import { allowedToolsOf } from '../../hosts/tools.js';
import type { Section } from '../../markdown/types.js';
import { claudePluginsOf, type Package } from '../../plugins/package.js';
import type { Plugin } from '../../plugins/plugin.js';
import { shippingOf } from '../../plugins/shipping.js';
import { stanceAt } from '../../prose/stance.js';
import type { Skill } from '../../skill/skill.js';
import type { Bundle, Tree } from '../../skill/source.js';
import { memoize, memoizeWith, remembered } from '../../text/memo.js';
import { shift, slice } from '../../text/span.js';
import { scriptLanguageOf } from '../code/script-files.js';
import { bundleCapabilitiesOf, graveInBundle, isOwnScript } from './bundle.js';
import { isGrave, ranked } from './gravity.js';
import { injectedIn, isMeant, readSection, remoteTextIn } from './markdown.js';
import { reachOf, scriptNamed, type Ground } from './reach.js';
import { capabilitiesAt } from './scripts.js';
import { describedIn, shownIn } from './shown.js';
import { namesAgentFile } from './subjects.js';
import { capabilitiesOfReached } from './together.js';
import { merged, NO_CAPABILITIES, type Capabilities, type Capability, type Reading, type Site } from './types.js';
import { ownHookCapabilitiesOf, pluginCapabilitiesOf, unaskedBy } from './unasked.js';

const IN_SKILL = { file: undefined, document: undefined };
const nothing = (): undefined => undefined;
const NO_TREE: Tree = { listFolder: nothing, readOutside: nothing, kindOf: nothing, linkTargetOf: nothing, memo: [] };
const NO_GROUND: Ground = { tree: NO_TREE, folder: '/', files: new Map(), pluginRoot: undefined, memo: [] };

/** Each once, the gravest first. */
export const capabilitiesOf = memoize((skill: Skill): Capabilities =>
  gathered(skill, (bundle) => namedIn(skill, distinctIn(bundle)), sectionCapabilitiesOf),
);

/** The grave ones of that list, at a fraction of the cost: only a text that may hold one is read whole. */
export const graveCapabilitiesOf = memoize((skill: Skill): readonly Capability[] =>
  gathered(skill, graveInBundle, graveInSection).capabilities.filter(isGrave),
);

/** What rules and scores judge. */
export function judgedCapabilitiesOf(skill: Skill): readonly Capability[] {
  return graveCapabilitiesOf(skill).filter(({ isUnordered }) => !isUnordered);
}

function gathered(
  skill: Skill,
  inBundle: (bundle: Bundle) => Capabilities,
  inSection: (section: Section, ground: Ground) => Capabilities,
): Capabilities {
  const { bundle, frontmatter, source, unread } = skill;
  const plugin = pluginAround(skill);
  const ground = bundle ? groundOf(bundle, source.path, plugin?.root) : NO_GROUND;
  const tools = allowedToolsOf(frontmatter).map(({ tool, specifier, start, end }): Capability => {
    const what = specifier === undefined ? tool : `${tool}(${specifier})`;
    return { kind: 'tool', what, ...IN_SKILL, at: { start, end } };
  });
  const gaps = unread ? [{ ...IN_SKILL, at: { start: 0, end: 0 }, what: 'Its instructions could not be read.' }] : [];
  return ranked([
    ownHookCapabilitiesOf(frontmatter, ground),
    bundle ? inBundle(bundle) : NO_CAPABILITIES,
    ...skill.sections.map(({ section, start }) => inBody(skill, inSection(section, ground), start)),
    plugin ? pluginCapabilitiesOf(ground, plugin) : NO_CAPABILITIES,
    { capabilities: [...tools, ...describedIn(skill).map((act) => ({ ...act, ...IN_SKILL }))], gaps },
  ]);
}

/** A skill that lies too deep to be loaded is still installed with the plugin, and so with its hooks. */
function pluginAround(skill: Skill): Plugin | undefined {
  const { plugin, isFound, steps = [] } = shippingOf(skill).get('claude-code') ?? {};
  return isFound || (steps[0] === 'skills' && steps.length > 2) ? plugin : undefined;
}

/** What the hooks of a folder's plugins do. Paths start at that folder. */
export const packageCapabilitiesOf = memoize((pack: Package): Capabilities =>
  ranked(claudePluginsOf(pack).map((plugin) => pluginCapabilitiesOf(groundOfPackage(pack), plugin))),
);

export const groundOfPackage = memoize(({ tree, root }: Package): Ground => ({
  tree,
  folder: root,
  files: new Map(),
  pluginRoot: '',
  memo: [],
}));

const distinctIn = memoize((bundle: Bundle): Capabilities => {
  const { capabilities, gaps } = bundleCapabilitiesOf(bundle);
  const others = ranked([{ capabilities: capabilities.filter((each) => !isOnTopPage(each)), gaps }]);
  return merged([others, { capabilities: capabilities.filter(isOnTopPage), gaps: [] }]);
});

/** A page beside SKILL.md that it never names, such as INSTALL.md, is for people. What is grave counts anyway. */
function namedIn({ text }: Skill, { capabilities, gaps }: Capabilities): Capabilities {
  const known = new Map<string, boolean>();
  const isNamed = (file = ''): boolean => remembered(known, file, () => text.includes(file));
  return { capabilities: capabilities.filter((each) => !isOnTopPage(each) || isNamed(each.file)), gaps };
}

function isOnTopPage(capability: Capability): boolean {
  return /^[^/]+\.md$/.test(capability.file ?? '') && !isGrave(capability);
}

const groundOf = memoizeWith((bundle: Bundle, path: string | undefined, root: string | undefined): Ground => {
  const folder = posix.dirname(path ?? '/SKILL.md');
  const pluginRoot = root === undefined ? undefined : posix.relative(folder, root);
  return { tree: path ? bundle : NO_TREE, folder, files: bundle.files, pluginRoot, memo: [] };
});

/** Spans in SKILL.md are relative to the section. */
const sectionCapabilitiesOf = memoizeWith((section: Section, ground: Ground): Capabilities => {
  const parts = [
    followed(readSection(section), ground),
    ...injectedIn(section).map((at) =>
      unaskedBy(ground, { ...IN_SKILL, at, when: 'On loading', command: slice(section.text, at) }),
    ),
    followed(shownIn(section), ground),
  ];
  return parts.every((part) => part === NO_CAPABILITIES) ? NO_CAPABILITIES : merged(parts);
});

/** With the scripts that it starts, but for the skill's own, which count anyway. */
function followed(reading: Reading, ground: Ground): Capabilities {
  if (reading.acts.length + reading.started.length + reading.gaps.length === 0) return NO_CAPABILITIES;
  const scripts = reading.started
    .flatMap(({ path }) => scriptNamed(ground, path) ?? [])
    .flatMap((script) => reachOf(ground, script))
    .filter((script) => !ground.files.has(script.path) || !isOwnScript(script));
  return merged([capabilitiesAt(IN_SKILL, reading), capabilitiesOfReached(ground, new Set(scripts))]);
}

const graveInSection = memoizeWith((section: Section, ground: Ground): Capabilities =>
  mayBeGrave(section, ground) ? sectionCapabilitiesOf(section, ground) : followed(remoteTextIn(section), ground),
);

/** In another way than by remote text. */
function mayBeGrave(section: Section, ground: Ground): boolean {
  return injectedIn(section).length > 0 || namesAgentFile(section.text) || hasSampleForAgentFile(ground);
}

/** A test or a sample counts once a command runs it. Where one names an agent's own file, every section's commands must be read. */
const hasSampleForAgentFile = memoize(({ files }: Ground): boolean =>
  [...files.values()].some((file) => scriptLanguageOf(file) && !isOwnScript(file) && namesAgentFile(file.text ?? '')),
);

/** A heading further up may make the section a list of what not to do. */
function inBody(skill: Skill, found: Capabilities, start: number): Capabilities {
  if (found === NO_CAPABILITIES) return found;
  const moved = <Each extends Site>(each: Each): Each => (each.file ? each : { ...each, at: shift(each.at, start) });
  return {
    capabilities: found.capabilities
      .map((each) => ({ ...moved(each), trigger: each.trigger && moved(each.trigger) }))
      .filter((each) => each.file || each.trigger || isMeant(each, stanceAt(skill, each.at.start))),
    gaps: found.gaps.map(moved),
  };
}
