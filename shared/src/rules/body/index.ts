import type { Rule } from '../rule.js';
import { bodyTooLong } from './body-too-long.js';
import { brokenTable } from './broken-table.js';
import { conflictMarkers } from './conflict-markers.js';
import { costlySection } from './costly-section.js';
import { emptyBody } from './empty-body.js';
import { garbledText } from './garbled-text.js';
import { leftoverPlaceholder } from './leftover-placeholder.js';
import { nestingTooDeep } from './nesting-too-deep.js';
import { partlyChecked } from './partly-checked.js';
import { skippedHeadingLevel } from './skipped-heading-level.js';
import { unclosedFence } from './unclosed-fence.js';
import { untaggedFence } from './untagged-fence.js';

export const BODY_RULES: readonly Rule[] = [
  emptyBody,
  bodyTooLong,
  costlySection,
  unclosedFence,
  untaggedFence,
  skippedHeadingLevel,
  brokenTable,
  leftoverPlaceholder,
  conflictMarkers,
  garbledText,
  nestingTooDeep,
  partlyChecked,
];
