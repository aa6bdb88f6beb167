import type { HostId } from '../../ids.js';
import type { Document } from '../../skill/document.js';
import type { Frontmatter } from '../../skill/frontmatter.js';
import type { Skill } from '../../skill/skill.js';
import { lineAround } from '../../text/span.js';
import { completeAnchor, completePath, completeVariable } from './body.js';
import { completeKey, completeTool, completeValue } from './frontmatter.js';
import { completeFrontmatterBlock, completeSection } from './snippets.js';
import type { Cursor, Suggestions } from './suggestion.js';
import { DEFAULT_SETTINGS, HOUSE_PREFIX, type Settings } from '../../settings.js';
import { completeHouseValue } from './house.js';

/** Nothing that can be completed is longer, and the patterns that read the line stay quick. */
const LONGEST_PREFIX = 300;

/** What could be written at an offset. In ordinary prose there is nothing. */
export function complete(
  skill: Skill,
  document: Document,
  offset: number,
  targets: readonly HostId[],
  { houseRules: all, severities }: Settings = DEFAULT_SETTINGS,
): Suggestions | undefined {
  const line = lineAround(document.text, offset);
  const before = document.text.slice(Math.max(line.start, offset - LONGEST_PREFIX), offset);
  const houseRules = all.filter(({ id }) => severities[HOUSE_PREFIX + id] !== 'off');
  const cursor: Cursor = {
    skill,
    document,
    targets,
    houseRules,
    offset,
    before,
    after: document.text.slice(offset, line.end),
  };
  if (document.file !== undefined) return completeAnchor(cursor) ?? completePath(cursor);
  if (isInFrontmatter(skill.frontmatter, offset, line.start))
    return completeKey(cursor) ?? completeTool(cursor) ?? completeHouseValue(cursor) ?? completeValue(cursor);
  if (offset < skill.frontmatter.bodyStart) return undefined;
  return (
    completeFrontmatterBlock(cursor) ??
    completeAnchor(cursor) ??
    completePath(cursor) ??
    completeVariable(cursor) ??
    completeSection(cursor)
  );
}

/** While it is still unclosed, the line after its last field counts too. */
function isInFrontmatter({ open, close, yaml }: Frontmatter, offset: number, lineStart: number): boolean {
  return open !== undefined && offset > open.end && (close ? offset < close.start : lineStart <= yaml.end);
}
