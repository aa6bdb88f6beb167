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
    why: 'The specification requires them to be equal. Claude Code and VS Code go by the folder and other hosts by the name, so the skill is called one thing here and another there. It is info where one only adds words to the other or spells it differently, in a skill within a skill, and in a skill which only a Claude Code plugin ships.',
    bad: { header: 'name: almanac' },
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
    // A skill within a skill is reached by its path.
    const isOnPurpose = isVariantOf(name, folder) || bundle?.listFolder('..')?.includes('SKILL.md');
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

/** One spells the other differently, or only adds words to it, so nobody takes them for two skills. */
function isVariantOf(name: string, folder: string): boolean {
  const [own = [], others = []] = [name, folder].map((text) => slugOf(text).split('-'));
  return (
    own.join('') === others.join('') ||
    own.every((word) => others.includes(word)) ||
    others.every((word) => own.includes(word))
  );
}
