import { DESCRIPTION_LIMIT } from '../../hosts/fields.js';
import { codePointsIn } from '../../hosts/steps/values.js';
import { fieldOf, textOf } from '../../skill/frontmatter.js';
import { slice } from '../../text/span.js';
import { counted, grouped } from '../../text/wording.js';
import { headerRule, isForClaudeCodeAlone, severityOf } from '../header.js';

export const descriptionTooLong = headerRule({
  id: 'description-too-long',
  severity: 'error',
  forOtherHosts: { error: 'warning' },
  docs: {
    summary: 'The description is longer than 1,024 characters.',
    why: "That is the specification's limit. Past it Copilot CLI skips the skill and VS Code cuts the text; both count an emoji as two characters. It is a warning in the dot folder of an unknown host, and info where only a Claude Code plugin ships the skill and Claude Code loads it. In `.claude/skills` it is info until Claude Code cuts it.",
    bad: {
      header: `description: ${'Reads tide tables. '.repeat(55)}Use when the user plans a launch.`,
      shown: 'A description of 1,078 characters.',
    },
    good: { header: 'description: Reads tide tables. Use when the user plans a launch.' },
    source: 'https://agentskills.io/specification',
  },
  *check(header) {
    const { frontmatter, harm: harmOf } = header;
    const field = fieldOf(frontmatter, 'description');
    const description = textOf(frontmatter, 'description') ?? '';
    const isOver = codePointsIn(description) > DESCRIPTION_LIMIT;
    if (!field || (!isOver && harmOf(['length'], field.key).hosts.length === 0)) return;
    const harm = harmOf(isOver ? ['length', 'listing-length'] : ['length'], field.key);
    const [length, counting] = lengthOf(description);
    // After lines that have lost their indentation, what looks like the next field may be more of the text.
    const isOpen = field.broken && /\n\S/.test(slice(frontmatter.text, field)) && field !== frontmatter.fields.at(-1);
    yield {
      at: field.valueAt,
      severity: severityOf(harm, isForClaudeCodeAlone(header) ? 'info' : 'warning'),
      problem: isOpen
        ? `The description is over the limit of ${grouped(DESCRIPTION_LIMIT)} characters.`
        : `The description has ${counted(length, 'character')}${counting}; the limit is ${grouped(DESCRIPTION_LIMIT)}.`,
      harm,
      advice: `${isOpen ? 'Shorten it' : `Cut ${grouped(length - DESCRIPTION_LIMIT)} or more`}, and move the detail into the body.`,
    };
  },
});

/** By the first way of counting that puts it over the limit. */
function lengthOf(description: string): [length: number, counting: string] {
  if (codePointsIn(description) > DESCRIPTION_LIMIT) return [codePointsIn(description), ''];
  if (description.length > DESCRIPTION_LIMIT) return [description.length, ' when an emoji counts as two'];
  return [DESCRIPTION_LIMIT + 1, ' with the space that ends it'];
}
