import { diffLines, type Change } from 'diff';

import { fixSkill, isFixable } from '../../../../shared/src/fix.js';
import type { FixParams } from '../../../../shared/src/protocol.js';
import type { Fix } from '../../../../shared/src/rules/rule.js';
import type { RuleFinding } from '../../../../shared/src/rules/run.js';
import { insert, replace, type Edit } from '../../../../shared/src/text/edits.js';
import { normalizeLineEnds } from '../../../../shared/src/text/lines.js';

import { toRange, type View } from '../convert/positions.js';
import { refuse } from '../session.js';
import type { CheckedSkill, SkillFile } from '../state/checked-skill.js';

const MOST_LINES_DIFFED = 500;

/** The fixes that an editor can make, the preferred one first. */
export function fixesOf({ checked, file, view }: SkillFile, { fixes = [] }: RuleFinding): readonly Fix[] {
  if (!isFixable(checked.report.skill, file)) return [];
  return view.hidesMark ? fixes.filter((fix) => !fix.edits().every(removesOnlyMark)) : fixes;
}

/** For a refactoring that cannot do without its edit to SKILL.md. */
export function insistOnFixable({ report }: CheckedSkill): void {
  if (!isFixable(report.skill, undefined)) refuse('Save SKILL.md as UTF-8, within the size limit, first.');
}

export function fixParams(view: View, { rule, at }: RuleFinding, title: string): FixParams {
  return { uri: view.uri, rule: rule.id, range: toRange(view, at), title };
}

export function safelyFixable(found: SkillFile): RuleFinding[] {
  const { checked, file } = found;
  return checked.report.findings.filter((finding) => finding.file === file && fixesOf(found, finding)[0]?.safe);
}

/** Every safe fix in one file, as edits to the lines that change, so that the cursor and folds stay where they are. */
export function fixAllEdits({ checked, file, view }: SkillFile): Edit[] {
  const fixed = fixSkill(checked.report, { only: (finding) => finding.file === file }).texts.get(file);
  if (fixed === undefined) return [];
  const skipped = view.hidesMark ? 1 : 0;
  const before = view.document.text.slice(skipped);
  const after = normalizeLineEnds(view.hidesMark ? fixed.replace(/^\uFEFF/, '') : fixed);
  const changes = diffLines(before, after, { maxEditLength: MOST_LINES_DIFFED });
  return changes ? editsFrom(changes, skipped) : [replace({ start: skipped, end: view.document.text.length }, after)];
}

function editsFrom(changes: readonly Change[], start: number): Edit[] {
  const edits: Edit[] = [];
  let offset = start;
  for (const { value, added, removed } of changes) {
    const end = added ? offset : offset + value.length;
    if (added || removed) {
      const joined = (edits.at(-1)?.end === offset ? edits.pop() : undefined) ?? insert(offset, '');
      edits.push({ start: joined.start, end, text: joined.text + (added ? value : '') });
    }
    offset = end;
  }
  return edits;
}

function removesOnlyMark({ start, end, text }: Edit): boolean {
  return start === 0 && end === 1 && text === '';
}
