import { clashes } from '../../measures/library/namesakes.js';
import { standingOf } from '../../measures/library/standing.js';
import { folderOf, pathFrom } from '../../measures/references/paths.js';
import { useOf } from '../../measures/use.js';
import { placeOfField, type Skill } from '../../skill/skill.js';
import { setOf } from '../../text/sets.js';
import { advised } from '../../text/wording.js';
import type { Rule } from '../rule.js';

const STAGES = setOf('experimental draft drafts wip staging incubator');

export const duplicateName: Rule = {
  id: 'duplicate-name',
  severity: 'warning',
  forOtherHosts: { warning: 'info' },
  runsUnread: true,
  needs: 'library',
  docs: {
    summary: 'Another skill of the same project or plugin has this name.',
    why: 'Hosts and installers keep one skill for each name and drop the other, mostly without a word. A copy or link of the same skill for another host does not count. Different plugins count only when the skills installer is named as a host. Outside a folder of skills it is info, unless the two lie side by side. So is a folder of the same name in the tree of another host, and any pair that is kept for Claude Code alone, which loads both.',
    bad: {
      header: 'name: tide-tables',
      neighbours: { 'almanac/tide-tables': 'name: tide-tables\ndescription: Typesets a yearly almanac for print.' },
    },
    good: {
      header: 'name: tide-tables',
      neighbours: { 'almanac/tide-almanac': 'name: tide-almanac\ndescription: Typesets a yearly almanac for print.' },
    },
  },
  *check(skill, { library, settings, targets }) {
    const [first, second] = standingOf(skill, library).namesakes.filter((other) => clashes(other, settings));
    if (!first) return;
    const where = pathFrom(folderOf(skill.source.path ?? ''), first.path);
    // Claude Code goes by the folder's name, and loads both.
    const losesOne = targets.some((host) => host !== 'claude-code');
    const isBeside = settings.hosts.includes('skills-cli') || (losesOne && isOnOneShelf(skill, first.path));
    yield {
      severity: isBeside ? 'warning' : 'info',
      at: placeOfField(skill, 'name'),
      ...advised(
        `${where} ${second ? 'and other skills have' : 'has'} the same name, so only one of them is installed or loaded.`,
        'Rename one, or remove it if it is an old copy.',
      ),
    };
  },
};

/** Side by side, or below one folder of skills. Other trees are mostly variants, of which a user installs one. */
function isOnOneShelf({ source: { path: one = '' }, bundle }: Skill, other: string): boolean {
  const [own, others] = [one.split('/').slice(0, -2), other.split('/').slice(0, -2)];
  const parting = own.findIndex((name, i) => name !== others[i]);
  const shared = parting < 0 ? own.length : parting;
  const around = bundle && { tree: bundle, root: own.slice(0, shared).join('/') };
  // An archive, a stage before release or a dot folder that is no host's, holds copies that nobody installs.
  const isCopy = (folders: readonly string[]): boolean =>
    useOf([...folders, ''], around) !== 'shipped' ||
    folders.some((name, i) => STAGES.has(name) || (name.startsWith('.') && folders[i + 1] !== 'skills'));
  if ([own, others].some((folders) => isCopy(folders.slice(shared)))) return false;
  // A folder of the same name in a host's own tree is an export, however it is worded.
  const isExport = one.split('/').at(-2) === other.split('/').at(-2);
  if (isExport && [own, others].some((folders) => folders[parting]?.startsWith('.'))) return false;
  const shelf = own.lastIndexOf('skills');
  return parting < 0 || (shelf >= 0 && (shelf < parting || others.includes('skills', parting)));
}
