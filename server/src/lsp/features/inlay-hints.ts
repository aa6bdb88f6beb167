import type { InlayHint, InlayHintParams } from 'vscode-languageserver';
import { DESCRIPTION_LIMIT } from '../../../../shared/src/hosts/fields.js';
import { codePointsIn } from '../../../../shared/src/hosts/steps/values.js';
import { knowledgeMarksOf, type KnowledgeMark } from '../../../../shared/src/measures/content/knowledge.js';
import { sectionTokensOf } from '../../../../shared/src/measures/size.js';
import { fieldOf, textOf } from '../../../../shared/src/skill/frontmatter.js';
import type { Skill } from '../../../../shared/src/skill/skill.js';
import { touches } from '../../../../shared/src/text/span.js';
import { counted } from '../../../../shared/src/text/wording.js';
import { toPosition, toSpan } from '../convert/positions.js';
import type { Session } from '../session.js';

interface Hint {
  readonly offset: number;
  readonly label: string;
  readonly tooltip: string | undefined;
}

const MARKS: Readonly<Record<KnowledgeMark, string>> = {
  Expert: 'Expert, by estimate: it says what a model would not know.',
  Activation: 'Activation, by estimate: it says when and where the skill applies. Keep it short.',
  Redundant: 'Redundant, by estimate: a model knows this already. Cut it, or add the specifics and the reasons.',
};

export function inlayHints({ workspace }: Session, { textDocument, range }: InlayHintParams): InlayHint[] {
  const found = workspace.fileAt(textDocument.uri);
  if (!found || found.file !== undefined) return [];
  const { checked, view } = found;
  const { editor, ignored } = workspace.preferences.of(checked.path);
  if (ignored || editor.inlayHints === false) return [];
  const span = toSpan(view, range);
  return [...descriptionHint(checked.report.skill), ...sectionHints(checked.report.skill)]
    .filter(({ offset }) => touches(span, offset))
    .map(({ offset, label, tooltip }) => ({ position: toPosition(view, offset), label, tooltip, paddingLeft: true }));
}

function descriptionHint({ frontmatter }: Skill): Hint[] {
  const field = fieldOf(frontmatter, 'description');
  const description = textOf(frontmatter, 'description');
  if (!field || !description) return [];
  // Without commas, at which a wrapped line would break.
  const label = `${codePointsIn(description)}/${DESCRIPTION_LIMIT}`;
  return [{ offset: field.end, label, tooltip: "Characters, against the specification's limit." }];
}

function sectionHints(skill: Skill): Hint[] {
  const marks = new Map(knowledgeMarksOf(skill).map(({ start, mark }) => [start, mark]));
  return skill.sections.flatMap(({ section, start }) => {
    if (!section.heading || section.blocks.length === 1) return [];
    const mark = marks.get(start);
    const label = [counted(sectionTokensOf(section), 'token'), mark].filter(Boolean).join(' · ');
    return { offset: start + section.heading.end, label, tooltip: mark && MARKS[mark] };
  });
}
