import type { Rule } from '../rule.js';
import { hardCodedHomePath } from './hard-coded-home-path.js';
import { missingAnchor } from './missing-anchor.js';
import { missingFile } from './missing-file.js';
import { nestedReference } from './nested-reference.js';
import { referenceWithoutCue } from './reference-without-cue.js';
import { unreachableFile } from './unreachable-file.js';
import { wrongCasePath } from './wrong-case-path.js';

export const BUNDLE_RULES: readonly Rule[] = [
  missingFile,
  wrongCasePath,
  missingAnchor,
  hardCodedHomePath,
  unreachableFile,
  nestedReference,
  referenceWithoutCue,
];
