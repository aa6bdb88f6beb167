import { teachesAuthoring } from '../../measures/portability/variable-uses.js';
import { hasFallback, isBuilt, isNeeded, isToShip, meantInPlugin } from '../../measures/references/plugin-files.js';
import { folderOf, nameOf, pathFrom } from '../../measures/references/paths.js';
import { within } from '../../plugins/files.js';
import { readPage } from '../../plugins/parts.js';
import { claudePluginOf } from '../../plugins/shipping.js';
import { isMarkdown, type Document } from '../../skill/document.js';
import type { Skill } from '../../skill/skill.js';
import type { Tree } from '../../skill/source.js';
import { replace } from '../../text/edits.js';
import { spanOf } from '../../text/json.js';
import { shift, type Span } from '../../text/span.js';
import { advised, excerpt } from '../../text/wording.js';
import type { Finding, Rule } from '../rule.js';
import { IN_PLUGIN, isPluginPart, pagesWithVariablesOf } from './home.js';
import { deadPathsIn, rootPathsOfParts, type DeadPath, type PartPath } from './plugin-paths.js';
import { serverModulesOf } from './server-modules.js';
import { deadInBody, deadInFields } from './skill-root-paths.js';

const SAMPLE_PART = /^allowed-tools: |^ *"hooks": /m;
const FILES = { ...IN_PLUGIN, '../../shared/ports.md': 'Dover: add 12 minutes.' };

export const missingPluginFile: Rule = {
  id: 'missing-plugin-file',
  severity: 'warning',
  docs: {
    summary: 'A path under `${CLAUDE_PLUGIN_ROOT}` names a file that the plugin does not have.',
    why: 'The step or the hook that needs it fails for every user, and `claude plugin validate` does not look. The same goes for a module of the plugin that a server starts with `-m`, and for a path from a stand-in such as `<plugin-root>` or from the folder where this plugin is installed, and for one that climbs from `${CLAUDE_SKILL_DIR}` into the plugin. Bundled pages and fenced prompts are read too. A bare path in an agent or a command counts where the plugin has most files that they name in that folder, or one of a like name that nothing uses; outside `scripts`, two of those files must be of its type. A variable such as `$PLUGIN_DIR` that the page sets to something else is no stand-in. Samples, bare paths in comments, and files that a build or a run makes, are left alone. A folder or a data file that the user may make is info, and so is a file that another step writes or can do without.',
    bad: { body: 'Read `${CLAUDE_PLUGIN_ROOT}/shared/port.md`.', files: FILES },
    good: { body: 'Read `${CLAUDE_PLUGIN_ROOT}/shared/ports.md`.', files: FILES },
    source: 'https://code.claude.com/docs/en/plugins-reference',
  },
  *check(skill, { targets }) {
    const { bundle } = skill;
    const shipment = targets.includes('claude-code') && claudePluginOf(skill);
    if (!shipment || !bundle) return;
    const { plugin, steps } = shipment;
    const { root } = plugin;
    for (const page of [skill, ...pagesWithVariablesOf(skill).filter((each) => !isPluginPart(skill, each))])
      for (const named of deadPathsIn(page, bundle, plugin, page === skill ? 'skill' : 'page', steps.join('/')))
        for (const finding of judged(
          ifDead(named, bundle, root),
          bundle,
          root,
          () => showsOthersFiles(skill) || showsParts(page),
        ))
          yield { ...finding, file: page.file };
    for (const dead of deadInFields(skill, shipment)) yield* judged(dead, bundle, root);
    for (const dead of deadInBody(skill, shipment))
      if (dead.meant || !showsOthersFiles(skill)) yield* judged(dead, bundle, root, () => false);
  },
  *checkPackage(pack, wants) {
    if (!wants('claude-code')) return;
    const { tree, root } = pack;
    for (const { file, node, path } of serverModulesOf(pack))
      if (!tree.kindOf(within(root, path))) yield { ...missing(spanOf(node), path, undefined), file };
    for (const { file, ...named } of rootPathsOfParts(pack)) {
      const teaches = isMarkdown(file) ? (): boolean => showsOthersFiles(readPage(tree, file)) : undefined;
      for (const finding of judged(ifDead(named, tree, root), tree, root, teaches)) yield { ...finding, file };
    }
  },
};

function ifDead(named: PartPath, tree: Tree, root: string): DeadPath | undefined {
  const { text, path, from } = named;
  if (tree.kindOf(within(root, path)) || !isNeeded(named, text) || isBuilt(tree, root, path)) return undefined;
  const meant = meantInPlugin(tree, root, path);
  return { ...named, meant: meant && from ? pathFrom(from, meant) : meant };
}

/** `teaches` tells whether the text is about writing plugins. A hook or a server has no such text. */
function judged(dead: DeadPath | undefined, tree: Tree, root: string, teaches?: () => boolean): Finding[] {
  if (!dead || (!dead.meant && dead.isDoubtful)) return [];
  const { text, path, at, offset = 0, meant, isShown, isStep, isInPage } = dead;
  const isSample = !!teaches?.() && !(isStep && !isInPage && tree.kindOf(within(root, folderOf(path))));
  const isSure =
    !isShown && !isSample && (meant || !teaches || (isToShip(tree, root, path) && !hasFallback(dead, text)));
  // Reference pages are full of samples.
  if (isInPage && !isSure) return [];
  return [{ ...missing(shift(at, offset), path, meant), severity: isSure ? 'warning' : 'info' }];
}

/** It is about writing plugins, by its description or by the frontmatter that it shows. */
function showsOthersFiles(skill: Skill): boolean {
  return teachesAuthoring(skill.frontmatter) || showsParts(skill);
}

function showsParts({ sections }: Document): boolean {
  return sections.some(({ section }) => SAMPLE_PART.test(section.text));
}

function missing(at: Span, path: string, meant: string | undefined): Finding {
  return {
    at,
    cause: path,
    hosts: ['claude-code'],
    ...advised(
      `The plugin has no ${excerpt(path, 120)}${meant && nameOf(meant) === nameOf(path) ? ', but a file of that name lies elsewhere in it' : ''}.`,
      meant ? `Did you mean ${meant}?` : 'Add the file, or correct the path.',
    ),
    fixes: meant ? [{ title: `Change to ${meant}`, safe: false, edits: () => [replace(at, meant)] }] : [],
  };
}
