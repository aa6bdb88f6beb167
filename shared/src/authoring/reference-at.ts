import { referencesOf } from '../measures/references/index.js';
import type { Mention, Reference } from '../measures/references/types.js';
import type { Document } from '../skill/document.js';
import type { Skill } from '../skill/skill.js';
import { touches, type Span } from '../text/span.js';

/** The path or anchor under the cursor, unless it is none of the skill's business. */
export function referenceAt(skill: Skill, document: Document, offset: number): Reference | undefined {
  return referencesOf(skill, document).find((reference) => touches(wholeSpanOf(reference), offset));
}

/** The path with its anchor. */
export function wholeSpanOf({ at, anchor }: Mention): Span {
  return { start: at.start, end: anchor?.at.end ?? at.end };
}
