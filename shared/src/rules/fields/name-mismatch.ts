import { NAME_LIMIT } from '../../hosts/fields.js';
import { meantFieldsOf } from '../../hosts/meant.js';
import { nameFrom, slugOf } from '../../hosts/names.js';
import { isWellFormedName } from '../../hosts/steps/specification.js';
import { scalarIn } from '../../hosts/steps/values.js';
import { fieldOf } from '../../skill/frontmatter.js';
import { replace } from '../../text/edits.js';
import { excerpt } from '../../text/wording.js';
import { headerRule, isForClaudeCodeAlone, severityOf } from '../header.js';

export const nameMismatch = headerRule({
  id: 'name-mismatch',
  severity: 'warning',
  forOtherHosts: { warning: 'info' },
  needs: 'library',
  docs: {
    summary: "The name differs from that of the skill's folder.",
    why: 'The specification requires them to be equal. Claude Code and VS Code go by the folder and other hosts by the name, so the skill is called one thing here and another there. A name that only adds words, or that of a skill within a skill, is info. So is one that drops a prefix, a suffix or a number which the folders beside it share, and that of a skill which only a Claude Code plugin ships.',
    bad: { header: 'name: tides' },
    good: { header: 'name: tide-tables' },
    source: 'https://agentskills.io/specification',
  },
  *check(header, taken) {
    const { frontmatter, folder, bundle } = header;
    const field = fieldOf(frontmatter, 'name');
    const name = scalarIn(meantFieldsOf(frontmatter), 'name')?.trim().normalize('NFKC');
    if (!field || field.broken || !name || !folder || name === folder.normalize('NFKC')) return;
    // A malformed name has its own finding, whose fix mends this too.
    if (!isWellFormedName(name) || name.length > NAME_LIMIT) return;

    const harm = header.harm(['name-folder']);
    // A repository's own folder is named by whoever clones it.
    const isHarmless = isForClaudeCodeAlone(header) || bundle?.pathInRepository?.length === 0;
    // More words keep a library's names apart from other people's, and a skill within a skill is reached by its path.
    const isFuller = folder.split('-').every((word) => name.split('-').includes(word));
    const siblings = bundle?.listFolder('..') ?? [];
    const isOnPurpose = isFuller || isHouseStyle(name, folder, siblings) || siblings.includes('SKILL.md');
    const better = slugOf(folder) === folder ? nameFrom(folder, taken) : undefined;
    yield {
      at: field.valueAt,
      severity: severityOf(harm, isHarmless ? 'hint' : isOnPurpose ? 'info' : 'warning'),
      problem: `The name differs from the folder's, "${excerpt(folder, 70)}", and the specification requires them to be equal.`,
      harm,
      advice: better ? 'Change the name, or rename the folder.' : 'Rename the folder.',
      fixes: better
        ? [{ title: `Change the name to ${better}`, safe: false, edits: () => [replace(field.valueAt, better)] }]
        : [],
    };
  },
});

/** The folder adds to the name what others beside it add too: a prefix, a suffix or a number. */
function isHouseStyle(name: string, folder: string, siblings: readonly string[]): boolean {
  const start = folder.indexOf(name);
  if (start < 0) return false;
  const shapeOf = (text: string): string => text.replace(/\d+/g, '0');
  const [prefix, suffix] = [shapeOf(folder.slice(0, start)), shapeOf(folder.slice(start + name.length))];
  if (/[a-z]$/i.test(prefix) || /^[a-z]/i.test(suffix)) return false;
  return siblings.some(
    (other) => other !== folder && shapeOf(other).startsWith(prefix) && shapeOf(other).endsWith(suffix),
  );
}
