import type { Rule } from '../rule.js';
import { brokenManifestPath } from './broken-manifest-path.js';
import { deadPluginPath } from './dead-plugin-path.js';
import { invalidManifest } from './invalid-manifest.js';
import { invalidPluginPart } from './invalid-plugin-part.js';
import { misplacedPluginPart } from './misplaced-plugin-part.js';
import { pluginSkillTooLong } from './plugin-skill-too-long.js';
import { pluginVersionMismatch } from './plugin-version-mismatch.js';
import { skillLeftOut } from './skill-left-out.js';

export const PLUGIN_RULES: readonly Rule[] = [
  invalidManifest,
  brokenManifestPath,
  skillLeftOut,
  pluginSkillTooLong,
  misplacedPluginPart,
  invalidPluginPart,
  deadPluginPath,
  pluginVersionMismatch,
];
