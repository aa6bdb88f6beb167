import type { Plugin } from '../../plugins/plugin.js';
import { claudePluginOf } from '../../plugins/shipping.js';
import { agentsAndCommandsOf } from '../../plugins/texts.js';
import { isMarkdown } from '../../skill/document.js';
import type { Skill } from '../../skill/skill.js';
import type { Tree } from '../../skill/source.js';
import { memoizeWith } from '../../text/memo.js';
import { nameOf } from './paths.js';
import { isStranded } from './reach.js';
import { isHousekeeping } from './roles.js';

/** A dated plan or note tells how things were then. */
const RECORD = /(?:^|\/)20\d\d-?[01]\d-?[0-3]\d/;

/** It is a record that SKILL.md does not name, or neither SKILL.md nor an agent or command of its plugin leads to the page. People find a README by its name. */
export function isUnreadPage(skill: Skill, path: string): boolean {
  if (!isMarkdown(path)) return false;
  const { bundle, folder } = skill;
  const isNamed = (): boolean => skill.sections.some(({ section }) => section.text.includes(nameOf(path)));
  if (RECORD.test(path) && !isNamed()) return true;
  if (!bundle || bundle.truncated || isHousekeeping(path) || !isStranded(skill, path)) return false;
  const plugin = claudePluginOf(skill)?.plugin;
  return !plugin || !pageTextsOf(bundle, plugin).some((text) => text.includes(`${folder}/${path}`));
}

const pageTextsOf = memoizeWith((tree: Tree, plugin: Plugin): readonly string[] =>
  agentsAndCommandsOf(tree, plugin).map(({ file }) => tree.readOutside(file) ?? ''),
);
