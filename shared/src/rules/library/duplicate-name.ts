import { clashes } from '../../measures/library/namesakes.js';
import { standingOf } from '../../measures/library/standing.js';
import { folderOf, pathFrom } from '../../measures/references/paths.js';
import { useOf } from '../../measures/use.js';
import { placeOfField } from '../../skill/skill.js';
import { advised } from '../../text/wording.js';
import type { Rule } from '../rule.js';

export const duplicateName: Rule = {
  id: 'duplicate-name',
  severity: 'warning',
  runsUnread: true,
  needs: 'library',
  docs: {
    summary: 'Another skill of the same project or plugin has this name.',
    why: 'Hosts and installers keep one skill for each name and drop the other, mostly without a word. A copy or link of the same skill for another host does not count. Different plugins count only when the skills installer is named as a host. Outside a folder of skills it is info, unless the two lie side by side. So is a folder of the same name in the tree of another host.',
    bad: {
      header: 'name: tide-tables',
      neighbours: { 'almanac/tide-tables': 'name: tide-tables\ndescription: Typesets a yearly almanac for print.' },
    },
    good: {
      header: 'name: tide-tables',
      neighbours: { 'almanac/tide-almanac': 'name: tide-almanac\ndescription: Typesets a yearly almanac for print.' },
    },
  },
  *check(skill, { library, settings }) {
    const [first, second] = standingOf(skill, library).namesakes.filter((other) => clashes(other, settings));
    if (!first) return;
    const where = pathFrom(folderOf(skill.source.path ?? ''), first.path);
    const isBeside = isOnOneShelf(skill.source.path ?? '', first.path) || settings.hosts.includes('skills-cli');
    yield {
      severity: isBeside ? 'warning' : 'info',
      at: placeOfField(skill, 'name'),
      ...advised(
        `${where} ${second ? 'and other skills have' : 'has'} the same name, so only one of them is installed or loaded.`,
        'Rename one.',
      ),
    };
  },
};

/** Side by side, or below one folder of skills. Other trees are mostly variants, of which a user installs one. */
function isOnOneShelf(one: string, other: string): boolean {
  const [own, others] = [one.split('/').slice(0, -2), other.split('/').slice(0, -2)];
  // An archive, or a dot folder that is no host's, holds copies that nobody installs.
  const apart = [own.filter((name, i) => name !== others[i]), others.filter((name, i) => name !== own[i])];
  if (
    apart.some(
      (folders) =>
        useOf([...folders, '']) !== 'shipped' ||
        folders.some((name, i) => name.startsWith('.') && folders[i + 1] !== 'skills'),
    )
  )
    return false;
  const parting = own.findIndex((name, i) => name !== others[i]);
  // A folder of the same name in a host's own tree is an export, however it is worded.
  const isExport = one.split('/').at(-2) === other.split('/').at(-2);
  if (isExport && [own, others].some((folders) => folders[parting]?.startsWith('.'))) return false;
  const shelf = own.lastIndexOf('skills');
  return parting < 0 || (shelf >= 0 && (shelf < parting || others.includes('skills', parting)));
}
