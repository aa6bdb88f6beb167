import type { InlayHint, InlayHintParams } from 'vscode-languageserver';
import { DESCRIPTION_LIMIT } from '../../../../shared/src/hosts/fields.js';
import { codePointsIn } from '../../../../shared/src/hosts/steps/values.js';
import type { Report } from '../../../../shared/src/analyze.js';
import type { KnowledgeMark } from '../../../../shared/src/ids.js';
import { sectionTokensOf } from '../../../../shared/src/measures/size.js';
import { fieldOf, textOf } from '../../../../shared/src/skill/frontmatter.js';
import type { Skill } from '../../../../shared/src/skill/skill.js';
import { touches } from '../../../../shared/src/text/span.js';
import { counted } from '../../../../shared/src/text/wording.js';
import { toPosition, toSpan } from '../convert/positions.js';
import type { Session } from '../session.js';
import { testHints } from './triggers.js';

interface Hint {
  readonly offset: number;
  readonly label: string;
  readonly tooltip: string | undefined;
}

const MARKS: Readonly<Record<KnowledgeMark, string>> = {
  Expert: 'it says what a model would not know.',
  Activation: 'it says when and where the skill applies. Keep it short.',
  Redundant: 'a model knows this already. Cut it, keeping only what is peculiar to this job.',
};

export function inlayHints(session: Session, { textDocument, range }: InlayHintParams): InlayHint[] {
  const { workspace } = session;
  const found = workspace.fileAt(textDocument.uri);
  if (!found || found.file !== undefined)
    return testHints(session, textDocument.uri).filter(
      ({ position: { line } }) => line >= range.start.line && line <= range.end.line,
    );
  const { checked, view } = found;
  const { editor, ignored } = workspace.preferences.of(checked.path);
  if (ignored || editor.inlayHints === false) return [];
  const span = toSpan(view, range);
  return [...descriptionHint(checked.report.skill), ...sectionHints(checked.report)]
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

/** A main section's hint is for it and its subsections together. An estimated mark has a tilde, like a score. */
function sectionHints({ skill, estimates }: Report): Hint[] {
  const chapters = new Map(
    estimates().chapters.flatMap((marked) => (marked.chapter.isMain ? [[marked.chapter.start, marked]] : [])),
  );
  return skill.sections.flatMap(({ section, start }) => {
    const { mark, judged, tokens } = chapters.get(start) ?? {};
    if (!section.heading || (tokens === undefined && section.blocks.length === 1)) return [];
    const label = counted(tokens ?? sectionTokensOf(section), 'token') + (mark ? ` · ${judged ? '' : '~'}${mark}` : '');
    const tooltip = mark && `${mark}, ${judged ? 'as a model judged it' : 'by estimate'}: ${MARKS[mark]}`;
    return { offset: start + section.heading.end, label, tooltip };
  });
}
