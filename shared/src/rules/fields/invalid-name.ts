import { NAME_LIMIT } from '../../hosts/fields.js';
import { isWellFormedName } from '../../hosts/steps/specification.js';
import { codePointsIn } from '../../hosts/steps/values.js';
import { fieldOf, textOf } from '../../skill/frontmatter.js';
import { replace } from '../../text/edits.js';
import { headerRule, isForClaudeCodeAlone, severityOf } from '../header.js';
import { nameFrom, slugOf } from './names.js';

export const invalidName = headerRule({
  id: 'invalid-name',
  severity: 'warning',
  docs: {
    summary: 'The name is not 1 to 64 lowercase letters and digits with single hyphens between them.',
    why: 'Validators and uploads reject any other name. Copilot CLI skips a skill whose name is not ASCII, and Codex too skips one over 64 characters.',
    bad: { header: 'name: Tide Tables' },
    good: { header: 'name: tide-tables' },
    source: 'https://agentskills.io/specification',
  },
  *check(header) {
    const { frontmatter, folder = '' } = header;
    const field = fieldOf(frontmatter, 'name');
    const name = textOf(frontmatter, 'name')?.normalize();
    if (!field || field.broken || !name) return;
    const flaw = flawIn(name);
    if (!flaw && header.harm(['name-form'], 'name').hosts.length === 0) return;

    // When the name is only another spelling of the folder's, this finding stands for the mismatch too.
    const isFolderSpelling = slugOf(name) === slugOf(folder);
    const harm = header.harm(
      isFolderSpelling ? ['name-form', 'length', 'name-folder'] : ['name-form', 'length'],
      'name',
    );
    const better = name === folder ? undefined : (nameFrom(name) ?? nameFrom(folder));
    const example = nameFrom(name) ? `, such as ${nameFrom(name)}` : '';
    yield {
      at: field.valueAt,
      severity: severityOf(harm, isForClaudeCodeAlone(header) ? 'hint' : 'warning'),
      problem: `The name ${flaw ?? 'has letters outside a-z'}.`,
      harm,
      advice: `Use at most ${NAME_LIMIT} of a-z, 0-9 and single hyphens${example}${name === folder ? ', and rename the folder to match' : ''}.`,
      fixes: better
        ? [{ title: `Change the name to ${better}`, safe: false, edits: () => [replace(field.valueAt, better)] }]
        : [],
    };
  },
});

function flawIn(name: string): string | undefined {
  if (codePointsIn(name) > NAME_LIMIT) return `has ${codePointsIn(name)} characters`;
  if (isWellFormedName(name)) return undefined;
  const [stray] = /[^\p{L}\p{N}-]/u.exec(name) ?? [];
  if (stray) return /\s/.test(stray) ? 'has a space in it' : `has "${stray}" in it`;
  if (name !== name.toLowerCase()) return 'has capital letters';
  return name.includes('--') ? 'has two hyphens in a row' : 'starts or ends with a hyphen';
}
