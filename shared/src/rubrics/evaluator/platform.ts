import { fieldInfo } from '../../hosts/fields.js';
import { substanceOf } from '../../measures/content/substance.js';
import type { Field } from '../../skill/frontmatter.js';
import type { Skill } from '../../skill/skill.js';
import { listed } from '../../text/wording.js';
import type { Evidence } from '../rubric.js';
import type { Platform } from './details.js';

// An upload accepts these two, but only an agent with tools has a use for them.
const SIGNS_OF_CODE = new Set(['allowed-tools', 'compatibility']);

/** The target hosts decide where there are any; otherwise the frontmatter does. */
export function platformOf({ skill, context: { settings, targets } }: Evidence): Platform {
  if (settings.hosts.length > 0) {
    const uploads = settings.hosts.includes('claude-upload');
    const name = !uploads ? 'Claude Code' : settings.hosts.length > 1 ? 'Both' : 'Claude Desktop';
    return { name, reason: 'set by the target hosts' };
  }
  const signs = skill.frontmatter.fields.filter(({ key }) => SIGNS_OF_CODE.has(key) || !isUploadable(key));
  if (signs.length > 0) return { name: 'Claude Code', reason: `inferred: the frontmatter has ${keysOf(signs)}` };
  if (targets[0] === 'claude-code' && targets.length === 1)
    return { name: 'Claude Code', reason: "inferred: it lies in Claude Code's folder" };
  if (substanceOf(skill).count.code > 0)
    return { name: 'Both', reason: 'inferred: the frontmatter suits an upload, and the body has code' };
  return { name: 'Claude Desktop', reason: 'inferred: the frontmatter has no field for Claude Code' };
}

export function rejectedFieldsOf({ frontmatter }: Skill): Field[] {
  return frontmatter.fields.filter(({ key }) => !isUploadable(key));
}

export function keysOf(fields: readonly Field[]): string {
  return listed(fields.slice(0, 5).map(({ key }) => key));
}

function isUploadable(key: string): boolean {
  return fieldInfo(key)?.inSpecification === true;
}
