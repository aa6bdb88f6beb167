import { fieldInfo } from '../../hosts/fields.js';
import { hostLabel } from '../../hosts/index.js';
import { LOADER_IDS, type HostId } from '../../ids.js';
import { substanceOf } from '../../measures/content/substance.js';
import { declaredHostsOf } from '../../measures/portability/compatibility.js';
import type { Field } from '../../skill/frontmatter.js';
import type { Skill } from '../../skill/skill.js';
import { listed } from '../../text/wording.js';
import type { Evidence } from '../rubric.js';
import type { Platform } from './details.js';

// An upload accepts these two, but only an agent with tools has a use for them.
const SIGNS_OF_CODE = new Set(['allowed-tools', 'compatibility']);

/** The hosts that the skill is meant for decide where those are known; otherwise the frontmatter does. */
export function platformOf({ skill, context: { settings, targets } }: Evidence): Platform {
  if (settings.hosts.length > 0) return platformFor(settings.hosts, 'set by the target hosts');
  if (targets !== LOADER_IDS) return platformFor(targets, 'inferred from the folder that it lies in');
  const { named, any } = declaredHostsOf(skill.frontmatter);
  if (named.length > 0 && !any) return platformFor(named, 'inferred from its compatibility field');
  const signs = skill.frontmatter.fields.filter(({ key }) => SIGNS_OF_CODE.has(key) || !isUploadable(key));
  if (signs.length > 0) {
    const isForClaude = signs.some(({ key }) => fieldInfo(key)?.hosts.includes('claude-code'));
    const reason = `inferred: the frontmatter has ${keysOf(signs)}`;
    return { name: isForClaude ? 'Claude Code' : 'Any coding agent', uploads: false, reason };
  }
  if (substanceOf(skill).count.code > 0)
    return { name: 'Both', uploads: true, reason: 'inferred: the frontmatter suits an upload, and the body has code' };
  return platformFor(['claude-upload'], 'inferred: the frontmatter has no field for Claude Code');
}

function platformFor(hosts: readonly HostId[], reason: string): Platform {
  const uploads = hosts.includes('claude-upload');
  const names = hosts.map((id) => (id === 'claude-upload' ? 'Claude Desktop' : hostLabel(id)));
  return { name: uploads && hosts.includes('claude-code') ? 'Both' : listed(names), uploads, reason };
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
