import { isDeepStrictEqual } from 'node:util';
import { isFixable } from '../fix.js';
import { parseSections } from '../markdown/sections.js';
import type { Fix } from '../rules/rule.js';
import type { RuleFinding } from '../rules/run.js';
import { SUPPRESSIONS_RULES } from '../rules/suppressions/index.js';
import { isMarkdown, type Document } from '../skill/document.js';
import { findFences } from '../skill/fences.js';
import { documentIn, type Skill } from '../skill/skill.js';
import { DEFAULT_REASON, NEXT_LINE, silences, suppressionsIn, WHOLE_FILE } from '../suppressions.js';
import { applyEdits, insert, type Edit } from '../text/edits.js';
import { shift, slice } from '../text/span.js';
import { commentsAbove } from './comment-above.js';

const HASH_COMMENTS = /\.(?:sh|bash|zsh|py|rb|ps1|ya?ml|toml)$/i;
const SLASH_COMMENTS = /\.(?:[cm]?[jt]s|go|rs|java|cs|swift)$/i;

/**
 * The comments that silence a finding, for its line and for its file. Each is tried out first, and offered only if it
 * works and leaves the frontmatter, the paragraphs, the lists and the code as they are.
 */
export function suppressionFixes(finding: RuleFinding, skill: Skill): Fix[] {
  if (!isFixable(skill, finding.file) || SUPPRESSIONS_RULES.includes(finding.rule)) return [];
  const document = documentIn(skill, finding.file);
  const { id } = finding.rule;
  const offer = (title: string, candidates: readonly Edit[]): Fix[] => {
    const edit = candidates.find((candidate) => isSound(candidate, finding, document));
    return edit ? [{ title, safe: false, edits: () => [edit] }] : [];
  };
  const words = (directive: string): string => `${directive} ${id} -- ${DEFAULT_REASON}`;
  const inFile = `Silence ${id} in this file`;

  const { file, text } = document;
  if (file !== undefined && !isMarkdown(file)) {
    // A comment in the middle of a script could land in a string or a here-document.
    const marker = HASH_COMMENTS.test(file) ? '#' : SLASH_COMMENTS.test(file) ? '//' : undefined;
    return marker ? offer(inFile, [atEnd(text, `${marker} ${words(WHOLE_FILE)}`)]) : [];
  }
  const forFile = `<!-- ${words(WHOLE_FILE)} -->`;
  return [
    ...offer(`Silence ${id} here`, commentsAbove(document, finding.at.start, `<!-- ${words(NEXT_LINE)} -->`)),
    ...offer(inFile, [atEnd(text, forFile), insert(findFences(text).bodyStart, `${forFile}\n`)]),
  ];
}

function atEnd(text: string, comment: string): Edit {
  return insert(text.length, `${text.endsWith('\n') ? '' : '\n'}\n${comment}\n`);
}

function isSound(edit: Edit, finding: RuleFinding, before: Document): boolean {
  const text = applyEdits(before.text, [edit]);
  const hasBody = before.file === undefined || isMarkdown(before.file);
  const { open, close, bodyStart } = findFences(before.text);
  if (hasBody && (edit.start < bodyStart || (open && !close))) return false;
  const sections = hasBody ? parseSections(text, before.sections[0]?.start ?? bodyStart, before.sections) : [];
  const after = { file: before.file, text, sections, memo: [] };
  const moved = { ...finding, at: shift(finding.at, edit.start <= finding.at.start ? edit.text.length : 0) };
  return (
    isDeepStrictEqual(findFences(text).close, close) &&
    isDeepStrictEqual(codeIn(after), codeIn(before)) &&
    suppressionsIn(after).some((comment) => silences(comment, moved))
  );
}

function codeIn({ sections }: Document): string[] {
  return sections.flatMap(({ section: { text, blocks, codeSpans } }) =>
    [...blocks.flatMap((block) => (block.kind === 'code' ? block.content : [])), ...codeSpans].map((at) =>
      slice(text, at).trimEnd(),
    ),
  );
}
