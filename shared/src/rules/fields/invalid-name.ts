import { NAME_LIMIT } from '../../hosts/fields.js';
import { nameFrom, slugOf } from '../../hosts/names.js';
import { isWellFormedName } from '../../hosts/steps/specification.js';
import { codePointsIn } from '../../hosts/steps/values.js';
import { fieldOf, textOf } from '../../skill/frontmatter.js';
import { replace } from '../../text/edits.js';
import { headerRule, isForClaudeCodeAlone, severityOf } from '../header.js';

export const invalidName = headerRule({
  id: 'invalid-name',
  severity: 'warning',
  forOtherHosts: { warning: 'info' },
  needs: 'library',
  docs: {
    summary: 'The name is not 1 to 64 lowercase letters and digits with single hyphens between them.',
    why: 'Validators and uploads reject any other name. Copilot CLI skips a skill whose name is not ASCII, and Codex too skips one over 64 characters. Where no host is hurt, it is info if the folder has the same name, with or without a `prefix:`, since users know the skill by it, or if only a Claude Code plugin ships the skill.',
    bad: { header: 'name: Tide Tables' },
    good: { header: 'name: tide-tables' },
    source: 'https://agentskills.io/specification',
  },
  *check(header, taken) {
    const { frontmatter, folder = '' } = header;
    const field = fieldOf(frontmatter, 'name');
    const name = textOf(frontmatter, 'name')?.normalize();
    if (!field || field.broken || !name) return;
    const flaw = flawIn(name);
    if (!flaw && header.harm(['name-form'], 'name').hosts.length === 0) return;

    const harm = header.harm(['name-form', 'length', 'name-folder'], 'name');
    // The folder's name is the one that is right in every way; any other leaves the folder to be renamed.
    const ofFolder = slugOf(folder) === folder ? nameFrom(folder, taken) : undefined;
    const better = ofFolder ?? nameFrom(name, taken);
    const isChosen = name === folder || name.endsWith(`:${folder}`);
    const rules = `at most ${NAME_LIMIT} of a-z, 0-9 and single hyphens`;
    yield {
      at: field.valueAt,
      severity: severityOf(harm, isForClaudeCodeAlone(header) ? 'hint' : isChosen ? 'info' : 'warning'),
      problem: `The name ${flaw ?? 'has letters outside a-z'}${harm.hosts.length > 0 ? '' : ', so validators and uploads reject the skill'}.`,
      harm,
      advice: ofFolder
        ? `Use the folder's name, ${ofFolder}.`
        : `Use ${rules}${folder && ', and name the folder the same'}.`,
      fixes:
        better && name !== folder
          ? [{ title: `Change the name to ${better}`, safe: false, edits: () => [replace(field.valueAt, better)] }]
          : [],
    };
  },
});

function flawIn(name: string): string | undefined {
  if (codePointsIn(name) > NAME_LIMIT) return `has ${codePointsIn(name)} characters`;
  if (isWellFormedName(name)) return undefined;
  const [stray] = /[^\p{L}\p{N}\s-]/u.exec(name) ?? [];
  if (stray) return `has "${stray}" in it`;
  if (/[^\P{L}a-zA-Z]/u.test(name)) return 'has letters outside a-z';
  if (/\s/.test(name)) return 'has a space in it';
  if (name !== name.toLowerCase()) return 'has capital letters';
  return name.includes('--') ? 'has two hyphens in a row' : 'starts or ends with a hyphen';
}
