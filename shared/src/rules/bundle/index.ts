import type { Rule } from '../rule.js';
import { backslashPath } from './backslash-path.js';
import { bundleTooLarge } from './bundle-too-large.js';
import { costlyFile } from './costly-file.js';
import { danglingLink } from './dangling-link.js';
import { hardCodedHomePath } from './hard-coded-home-path.js';
import { invalidEvals } from './invalid-evals.js';
import { linkLeavesSkill } from './link-leaves-skill.js';
import { linkedFromOutside } from './linked-from-outside.js';
import { missingAnchor } from './missing-anchor.js';
import { missingFile } from './missing-file.js';
import { nestedReference } from './nested-reference.js';
import { referenceWithoutCue } from './reference-without-cue.js';
import { scriptNotExecutable } from './script-not-executable.js';
import { scriptWithCrlf } from './script-with-crlf.js';
import { scriptWithoutShebang } from './script-without-shebang.js';
import { staleVersion } from './stale-version.js';
import { unreachableFile } from './unreachable-file.js';
import { unreadableBundledFile } from './unreadable-bundled-file.js';
import { wrongCasePath } from './wrong-case-path.js';

export const BUNDLE_RULES: readonly Rule[] = [
  missingFile,
  wrongCasePath,
  missingAnchor,
  linkLeavesSkill,
  danglingLink,
  linkedFromOutside,
  invalidEvals,
  backslashPath,
  hardCodedHomePath,
  unreachableFile,
  nestedReference,
  referenceWithoutCue,
  costlyFile,
  scriptNotExecutable,
  scriptWithoutShebang,
  scriptWithCrlf,
  staleVersion,
  bundleTooLarge,
  unreadableBundledFile,
];
