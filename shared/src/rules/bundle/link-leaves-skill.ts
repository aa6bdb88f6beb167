import { locationOf } from '../../hosts/location.js';
import type { HostId } from '../../ids.js';
import type { Skill } from '../../skill/skill.js';
import { ownPathOf } from '../../skill/source.js';
import { shift } from '../../text/span.js';
import { advised, counted, excerpt } from '../../text/wording.js';
import type { Context, Rule } from '../rule.js';
import { fromReferences } from './scopes.js';

const COPY_ONE_FOLDER: readonly HostId[] = ['skills-cli', 'claude-upload'];
const MOST_RELATED = 20;

export const linkLeavesSkill: Rule = {
  id: 'link-leaves-skill',
  severity: 'info',
  docs: {
    summary: "A path leads to a file outside the skill's folder.",
    why: "Installers and uploads take the skill's folder alone, so the file is left behind. A skill in a project's own skills folder stays where it is, and is checked only when such a host is named.",
    bad: {
      body: 'For a minor port, read [the corrections](../shared/harbours.md).',
      files: { '../shared/harbours.md': 'Dover: add 12 minutes.' },
    },
    good: {
      body: 'For a minor port, read [the corrections](references/harbours.md).',
      files: { 'references/harbours.md': 'Dover: add 12 minutes.' },
    },
  },
  *check(skill, context) {
    const hosts = hostsTakingFolderAlone(skill, context);
    if (hosts.length === 0) return;
    const links = outwardLinks(skill).map(({ value, start, file }) => ({
      file,
      path: value.path,
      at: shift(value.at, start),
    }));
    const [first, ...rest] = links;
    if (!first) return;
    const others = new Set(links.map(({ path }) => path)).size - 1;
    const subject = `${excerpt(first.path, 120)} ${others > 0 ? `and ${counted(others, 'other path')} lie` : 'lies'}`;
    yield {
      at: first.at,
      file: first.file,
      hosts,
      ...advised(
        `${subject} outside the skill, and will be missing where it is installed on its own.`,
        'Bundle what the skill cannot do without.',
      ),
      related: rest.slice(0, MOST_RELATED).map(({ file, at }) => ({ file, at, message: 'This leaves the skill too.' })),
    };
  },
};

/** A skill in a project's own skills folder stays where it is, unless such a host is named. */
export function hostsTakingFolderAlone({ source }: Skill, { catalogue, targets, settings }: Context): HostId[] {
  const staysPut = settings.hosts.length === 0 && locationOf(ownPathOf(source), catalogue);
  return staysPut ? [] : targets.filter((host) => COPY_ONE_FOLDER.includes(host));
}

const outwardLinks = fromReferences(({ form, target, at, path }) => {
  const isPointer = form === 'link' || ((form === 'code' || form === 'prose') && /\w\.\w+$/.test(path));
  return target.kind === 'outside' && isPointer ? { at, path: target.path } : undefined;
});
