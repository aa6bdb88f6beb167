import { analyze, type Report } from './analyze.js';
import type { RuleFinding } from './rules/run.js';
import { parseSkill, type Skill } from './skill/skill.js';
import type { SkillSource } from './skill/source.js';
import { applyEdits, type Edit } from './text/edits.js';
import { touches } from './text/span.js';

export interface FixOptions {
  readonly unsafe?: boolean;
  /** Leaves alone the findings for which it is false. */
  readonly only?: (finding: RuleFinding) => boolean;
}

export interface Fixed {
  /** The report on the fixed skill. */
  readonly report: Report;
  /** The new text of each file that changed, with its own line ends, by the `file` of its findings. */
  readonly texts: ReadonlyMap<string | undefined, string>;
  readonly applied: number;
}

const MOST_PASSES = 10;

/** Applies fixes in passes, checking again after each, until none is left. */
export function fixSkill(first: Report, options: FixOptions = {}): Fixed {
  const { catalogue, library, settings } = first.context;
  const texts = new Map<string | undefined, string>();
  let report = first;
  let applied = 0;
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const chosen = chooseFixes(report, options);
    if (chosen.size === 0) break;
    let { source } = report.skill;
    for (const [file, fixes] of chosen) {
      const text = applyEdits(savedText(report.skill, file), fixes.flat());
      texts.set(file, text);
      source = file === undefined ? { ...source, text } : withBundledText(source, file, text);
      applied += fixes.length;
    }
    report = analyze(parseSkill(source, report.skill), { catalogue, library }, settings);
  }
  for (const [file, text] of texts) if (text === savedText(first.skill, file)) texts.delete(file);
  return { report, texts, applied };
}

/** Writing UTF-8 over a file in another encoding would garble it, and only part of an oversized file was read. */
export function isFixable(skill: Skill, file: string | undefined): boolean {
  if (skill.source.archive !== undefined) return false;
  const bundled = file === undefined ? undefined : skill.bundle?.files.get(file);
  // A linked file has other readers, for whom its paths are right as they are; an ignored one may be generated.
  if (file !== undefined) return bundled?.encoding === 'utf-8' && !bundled.origin;
  return !skill.unread && (skill.source.encoding ?? 'utf-8') === 'utf-8';
}

/** By file, the edits of each fix. A fix that touches one already chosen waits for the next pass. */
function chooseFixes(
  { findings, skill }: Report,
  { unsafe, only }: FixOptions,
): Map<string | undefined, (readonly Edit[])[]> {
  const chosen = new Map<string | undefined, (readonly Edit[])[]>();
  for (const finding of findings) {
    const [fix] = finding.fixes ?? [];
    if (!fix || !(fix.safe || unsafe) || only?.(finding) === false || !isFixable(skill, finding.file)) continue;
    const edits = fix.edits();
    const earlier = chosen.get(finding.file) ?? [];
    const isInTheWay = (other: Edit): boolean => edits.some((edit) => touches(edit, other.start, other.end));
    if (edits.length > 0 && !earlier.some((fixEdits) => fixEdits.some(isInTheWay)))
      chosen.set(finding.file, [...earlier, edits]);
  }
  return chosen;
}

export function savedText({ source }: Skill, file: string | undefined): string {
  return file === undefined ? source.text : (source.bundle?.files.get(file)?.text ?? '');
}

/** The same source with this text in a bundled file, which may be a new one. */
export function withBundledText(source: SkillSource, path: string, text: string): SkillSource {
  const { bundle } = source;
  if (!bundle) return source;
  const bundled = bundle.files.get(path) ?? { path, executable: false, encoding: 'utf-8' };
  const files = new Map(bundle.files).set(path, { ...bundled, text, size: Buffer.byteLength(text), memo: [] });
  return { ...source, bundle: { ...bundle, files, memo: [] } };
}
