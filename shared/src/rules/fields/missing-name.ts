import { meantFieldsOf } from '../../hosts/meant.js';
import { nameFrom } from '../../hosts/names.js';
import { isBlank } from '../../hosts/steps/values.js';
import { fieldOf } from '../../skill/frontmatter.js';
import { insert, replace } from '../../text/edits.js';
import { headerRule, isForClaudeCodeAlone, openingOf, valueOrKey } from '../header.js';
import { isPlainlyAbsent } from './keys.js';

const DESCRIPTION = 'description: Reads tide tables. Use when the user plans a launch.';

export const missingName = headerRule({
  id: 'missing-name',
  severity: 'error',
  forOtherHosts: { error: 'warning' },
  needs: 'library',
  docs: {
    summary: 'The frontmatter has no name, or an empty one.',
    why: "The specification requires it. Some hosts fall back on the folder's name; Gemini CLI, OpenCode and the skills installer skip the skill. It is a warning in the dot folder of an unknown host, and info where only a Claude Code plugin ships the skill and Claude Code loads it.",
    bad: { text: `---\n${DESCRIPTION}\n---\n\nRead the table.\n` },
    good: { text: `---\nname: tide-tables\n${DESCRIPTION}\n---\n\nRead the table.\n` },
    source: 'https://agentskills.io/specification',
  },
  *check(header, taken) {
    const { frontmatter, folder } = header;
    const field = fieldOf(frontmatter, 'name');
    if (field ? !isBlank(meantFieldsOf(frontmatter), 'name') : !isPlainlyAbsent(frontmatter, 'name')) return;
    const name = nameFrom(folder ?? '', taken);
    const line = `name: ${name}`;
    const edit = field
      ? replace({ start: field.start, end: field.valueAt.end }, line)
      : insert(frontmatter.yaml.start, `${line}\n`);
    const isFixable =
      name && frontmatter.close && !frontmatter.parsed.inlineEntries && (!field || field.end === field.valueAt.end);
    yield {
      at: field ? valueOrKey(field) : openingOf(frontmatter),
      severity: isForClaudeCodeAlone(header) ? 'hint' : 'error',
      problem: 'The skill has no name, which the specification requires.',
      harm: header.harm(['missing'], 'name'),
      advice: name ? `Add "${line}".` : "Add one that is the same as its folder's.",
      fixes: isFixable ? [{ title: `Add "${line}"`, safe: name === folder, edits: () => [edit] }] : [],
    };
  },
});
