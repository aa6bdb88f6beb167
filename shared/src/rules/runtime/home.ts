// Where a skill lies, and how a path that holds wherever it is installed is written.
import { posix } from 'node:path';
import { BUILT_IN_HOSTS } from '../../hosts/catalogue.js';
import { locationOf } from '../../hosts/location.js';
import { isInstructions } from '../../measures/references/roles.js';
import { referredOf } from '../../measures/references/referred.js';
import { within } from '../../plugins/files.js';
import { CLAUDE_MANIFEST } from '../../plugins/formats.js';
import { claudePluginOf } from '../../plugins/shipping.js';
import { documentOf, type Document } from '../../skill/document.js';
import type { Skill } from '../../skill/skill.js';
import { ownPathOf, type Bundle } from '../../skill/source.js';
import { memoizeWith } from '../../text/memo.js';
import type { Example } from '../example.js';

const NAMES_A_FOLDER = /CLAUDE_|plugin[-_ ]?(?:root|dir|path)|\.claude\/plugins\//i;

export const SKILL_DIR = '${CLAUDE_SKILL_DIR}';
export const PLUGIN_ROOT = '${CLAUDE_PLUGIN_ROOT}';

/** The file that puts an example's skill in a plugin. */
export const IN_PLUGIN: Example['files'] = { '../../.claude-plugin/plugin.json': '{ "name": "harbour" }' };

export function isInSkill({ bundle }: Skill, path: string): boolean {
  return bundle?.kindOf(path) !== undefined;
}

export function isInPlugin(skill: Skill, path: string): boolean {
  const root = claudePluginOf(skill)?.plugin.root;
  return root !== undefined && skill.bundle?.kindOf(within(root, path)) !== undefined;
}

/** Where a skill's folder is a plugin's too, it holds agents and commands, and those are filled in. */
export function isPluginPart(skill: Skill, { file = '' }: Document): boolean {
  return (
    /^(?:agents|commands)\//.test(file) &&
    (claudePluginOf(skill)?.steps.length === 0 || isInSkill(skill, CLAUDE_MANIFEST))
  );
}

/** The dot folder whose `skills` it lies in: `.claude`, `.agents`. */
export function homeOf({ source }: Skill): string | undefined {
  return locationOf(ownPathOf(source), BUILT_IN_HOSTS)?.home;
}

export function folderPathOf({ source }: Skill): string {
  return posix.dirname(source.path ?? '');
}

/** The bundled pages that the agent reads and acts on, and that may hold a variable of Claude Code or a stand-in for one. */
export function pagesWithVariablesOf(skill: Skill): readonly Document[] {
  return skill.bundle ? pagesIn(skill.bundle, referredOf(skill)) : [];
}

const pagesIn = memoizeWith((bundle: Bundle, referred: ReadonlySet<string>): readonly Document[] =>
  [...bundle.files.values()]
    .filter(({ path, text }) => NAMES_A_FOLDER.test(text ?? '') && isInstructions(path, referred))
    .map(documentOf),
);
