// Signs that a script's relative path holds where the agent stands, though the script lies in the plugin.
import type { Section } from '../../markdown/types.js';
import { folderOf, nameOf } from '../../measures/references/paths.js';
import type { Plugin } from '../../plugins/plugin.js';
import { textsOf } from '../../plugins/texts.js';
import { phrase } from '../../prose/phrase.js';
import { wordsOf } from '../../prose/sentences.js';
import { PROJECT } from '../../prose/vocabulary/files.js';
import { ANY } from '../../prose/vocabulary/grammar.js';
import type { Document } from '../../skill/document.js';
import type { Tree } from '../../skill/source.js';
import { memoize } from '../../text/memo.js';

const HOME = phrase`(plugin | plugin's | this (repo | repository)) (root | directory | folder | dir)`;
const SAYS_ITS_FOLDER = phrase`
  relative to ${ANY}{0,3} (plugin | plugin's) | (from | in | inside) the? ${HOME} |
  (run | command~ | path~) ${ANY}{0,5} (from | relative to) (the | this)? ${PROJECT} root`;
const ENTERS_PLUGIN = /\bcd +["']?[^\s"']{0,200}(?:plugin|skill)/i;
const COMMITS = /^git (?:add|commit) /m;
const COPIES = /\b(?:cp|rsync|copy|copies|copied|scaffold\w*)\b/i;
const FOR_MAINTAINERS = /(?:^|[/_-])(?:tests?|evals?|ci|release|build|bump|publish|sync)(?:[/_.-]|$)/;

/** The page names the folder to work in or works the path out, the script is one for the plugin's authors, or a step copies it into the project. */
export function mayHoldInProject(page: Document, path: string, tree: Tree, plugin: Plugin): boolean {
  if (FOR_MAINTAINERS.test(path) || page.sections.some(({ section }) => namesFolder(section))) return true;
  const signs = [
    `_DIR/${nameOf(path)}`,
    `/../${path}`,
    `PLUGIN_ROOT}/${folderOf(path)}/\``,
    `cd ${nameOf(plugin.root)}`,
  ];
  if (page.sections.some(({ section }) => signs.some((sign) => section.text.includes(sign)))) return true;
  if (page.sections.some(({ section }) => section.text.includes(path) && COMMITS.test(section.text))) return true;
  const sources = [nameOf(path), `${folderOf(path)}/*`];
  return textsOf(tree, plugin).some(({ text }) =>
    text.split('\n').some((line) => sources.some((source) => line.includes(source)) && COPIES.test(line)),
  );
}

const namesFolder = memoize(
  (section: Section): boolean => ENTERS_PLUGIN.test(section.text) || wordsOf(section).has(SAYS_ITS_FOLDER),
);
