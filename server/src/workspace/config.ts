import path from 'node:path';
import { parseConfig, type ParsedConfig } from '../../../shared/src/config/parse.js';
import { resolveConfig, type SkillConfig } from '../../../shared/src/config/resolve.js';
import { LIMITS } from '../../../shared/src/limits.js';
import { grouped } from '../../../shared/src/text/wording.js';
import { relativePath } from './paths.js';
import { readText } from './read-text.js';

export interface ConfigFile extends ParsedConfig {
  readonly file: string;
  /** What it says about the skill at this absolute path. */
  readonly forSkill: (skillFile: string) => SkillConfig;
}

/** From disk, unless the text of an open buffer is given. Never throws. */
export function loadConfig(file: string, text?: string): ConfigFile {
  const parsed = text === undefined ? readConfig(file) : parseConfig(text);
  const forSkill: ConfigFile['forSkill'] = (skillFile) =>
    resolveConfig(parsed.config, relativePath(path.dirname(file), skillFile));
  return { ...parsed, file, forSkill };
}

function readConfig(file: string): ParsedConfig {
  const { text, unreadable, encoding, size } = readText(file);
  const tooLarge = size ? `it is over ${grouped(LIMITS.fileBytes)} bytes` : undefined;
  const cause = unreadable ?? (encoding === 'binary' ? 'it is not text' : tooLarge);
  if (!cause) return parseConfig(text);
  const start = { line: 0, column: 0 };
  return { config: {}, problems: [{ message: `The config cannot be read: ${cause}.`, start, end: start }] };
}
