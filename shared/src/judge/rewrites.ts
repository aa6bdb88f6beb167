// A model's rewrite is offered only if the skill is no worse for it by our own rules.
import { analyze, type Report } from '../analyze.js';
import { isFixable } from '../fix.js';
import { maskSecrets } from '../measures/risk/secrets.js';
import { DESCRIPTION_RULES } from '../rules/description/index.js';
import { quoted } from '../rules/yaml/quoting.js';
import { fieldOf, textOf } from '../skill/frontmatter.js';
import { parseSkill } from '../skill/skill.js';
import { applyEdits, replace, type Edit } from '../text/edits.js';
import { printable } from '../text/escape.js';
import { normalizeLineEnds } from '../text/lines.js';
import { slice } from '../text/span.js';
import type { Remark } from './judgment.js';
import { findExactly } from './quotes.js';

/** A model that copies a masked secret or one of our comments would lose the first and hide behind the second. */
const NEVER_WRITTEN = /\*{6}|skillgauge-disable/;

/** The remark, without its rewrite unless that is sound. Frontmatter grants tools, so a rewrite may not touch it. */
export function withSoundRewrite(remark: Remark, report: Report): Remark {
  const rewrite = normalizeLineEnds(remark.rewrite ?? '').trim();
  const edit = editFor({ ...remark, rewrite }, report);
  const isInBody = edit && edit.start >= report.skill.frontmatter.bodyStart;
  const isSound = isInBody && leavesMarkOpen(rewrite) === leavesMarkOpen(remark.quote) && reportAfter(edit, report);
  return { ...remark, rewrite: isSound ? rewrite : undefined };
}

/** Nothing unless the description is another, is sound, and leaves our rules about descriptions nothing to say. */
export function descriptionRemark(description: string, report: Report): Remark | undefined {
  const { frontmatter, text } = report.skill;
  const field = fieldOf(frontmatter, 'description');
  if (!field || description === '' || description === textOf(frontmatter, 'description')?.trim()) return undefined;
  const remark = {
    quote: maskSecrets(slice(text, { start: field.start, end: field.valueAt.end })),
    message: 'The description could say more exactly what the skill does and when to use it.',
    rewrite: `description: ${quoted([description])}`,
  };
  const edit = editFor(remark, report);
  const after = edit && reportAfter(edit, report);
  return after && DESCRIPTION_RULES.every((rule) => after.findingsOf(rule).length === 0) ? remark : undefined;
}

/** Nothing unless the remark has a rewrite and its quote stands in SKILL.md exactly once. */
export function editFor({ file, quote, rewrite }: Remark, { skill }: Report): Edit | undefined {
  if (!rewrite || rewrite === quote || file !== undefined || !isFixable(skill, file)) return undefined;
  const at = findExactly(skill.text, quote);
  return at && !skill.text.includes(quote, at.start + 1) ? replace(at, rewrite) : undefined;
}

/** The report on the edited skill, unless the edit gives any rule more to find. */
export function reportAfter(edit: Edit, before: Report): Report | undefined {
  const { text } = edit;
  if (NEVER_WRITTEN.test(text) || printable(maskSecrets(text)) !== text) return undefined;
  const { skill, context } = before;
  const edited = parseSkill({ ...skill.source, text: applyEdits(skill.source.text, [edit]) }, skill);
  const after = analyze(edited, { catalogue: context.catalogue, library: context.library }, context.settings);
  const rules = context.catalogue.rules.filter(
    ({ convention }) => !convention || convention === context.settings.rubric,
  );
  return rules.every((rule) => after.findingsOf(rule).length <= before.findingsOf(rule).length) ? after : undefined;
}

/** A quote may start or end inside bold text or code, and then its rewrite has to as well. */
function leavesMarkOpen(text: string): boolean {
  return (text.match(/\*\*|`+/g)?.length ?? 0) % 2 === 1;
}
