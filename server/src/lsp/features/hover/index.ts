import { MarkupKind, type Hover, type HoverParams } from 'vscode-languageserver';
import { referenceAt, wholeSpanOf } from '../../../../../shared/src/authoring/reference-at.js';
import { SEVERITIES } from '../../../../../shared/src/ids.js';
import { touches, type Span } from '../../../../../shared/src/text/span.js';
import { toOffset, toRange } from '../../convert/positions.js';
import type { Session } from '../../session.js';
import type { SkillFile } from '../../state/checked-skill.js';
import { fieldHover } from './field.js';
import { ruleHover } from './finding.js';
import { pathHover } from './path.js';
import { MARKDOWN, PLAIN_TEXT, type HoverWriter } from './text.js';
import { packageFindingsIn } from '../packages.js';
import type { Report } from '../../../../../shared/src/analyze.js';
import type { RuleFinding } from '../../../../../shared/src/rules/run.js';

interface Part {
  readonly at: Span;
  readonly text: string | undefined;
}

const MOST_RULES = 3;

export function hover(session: Session, { textDocument, position }: HoverParams): Hover | null {
  const { workspace, client } = session;
  const found = workspace.fileAt(textDocument.uri);
  const ofPackages = packageFindingsIn(session, textDocument.uri);
  const view = found?.view ?? ofPackages[0]?.view;
  if (!view) return null;
  const offset = toOffset(view, position);
  const write = client.markdownHover ? MARKDOWN : PLAIN_TEXT;
  const parts = [
    ...ruleParts(
      ofPackages.map(({ finding }) => finding),
      undefined,
      offset,
      write,
    ),
    ...(found ? [findingParts, fieldParts, pathParts].flatMap((partsAt) => partsAt(found, offset, write)) : []),
  ].filter(({ text }) => text);
  if (!parts[0]) return null;
  const value = parts.map(({ text }) => text).join(write.divider);
  const kind = client.markdownHover ? MarkupKind.Markdown : MarkupKind.PlainText;
  return { contents: { kind, value }, range: toRange(view, parts[0].at) };
}

function findingParts({ checked: { report }, file }: SkillFile, offset: number, write: HoverWriter): Part[] {
  return ruleParts(
    report.findings.filter((finding) => finding.file === file),
    report,
    offset,
    write,
  );
}

/** One for each rule, the most severe first. */
function ruleParts(
  findings: readonly RuleFinding[],
  report: Report | undefined,
  offset: number,
  write: HoverWriter,
): Part[] {
  return findings
    .filter(({ at }) => touches(at, offset))
    .sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity))
    .filter(({ rule }, i, all) => all.findIndex((other) => other.rule === rule) === i)
    .slice(0, MOST_RULES)
    .map(({ at, rule }) => ({ at, text: ruleHover(rule, report, write) }));
}

function fieldParts({ checked, file }: SkillFile, offset: number, write: HoverWriter): Part[] {
  const fields = file === undefined ? checked.report.skill.frontmatter.fields : [];
  return fields
    .filter(({ keyAt }) => touches(keyAt, offset))
    .map((field) => ({ at: field.keyAt, text: fieldHover(field, write) }));
}

function pathParts({ checked, view }: SkillFile, offset: number, write: HoverWriter): Part[] {
  const { skill } = checked.report;
  const reference = referenceAt(skill, view.document, offset);
  if (!reference || !skill.bundle) return [];
  return [{ at: wholeSpanOf(reference), text: pathHover(reference, skill.bundle, write) }];
}
