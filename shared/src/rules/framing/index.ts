import type { Rule } from '../rule.js';
import { byteOrderMark } from './byte-order-mark.js';
import { dashesInFrontmatter } from './dashes-in-frontmatter.js';
import { fileTooLarge } from './file-too-large.js';
import { linkedSkillFile } from './linked-skill-file.js';
import { malformedFence } from './malformed-fence.js';
import { misplacedSkill } from './misplaced-skill.js';
import { missingFrontmatter } from './missing-frontmatter.js';
import { secondFrontmatter } from './second-frontmatter.js';
import { textBeforeFrontmatter } from './text-before-frontmatter.js';
import { unclosedFrontmatter } from './unclosed-frontmatter.js';
import { unreadableFile } from './unreadable-file.js';
import { wrongEncoding } from './wrong-encoding.js';
import { wrongFileName } from './wrong-file-name.js';

export const FRAMING_RULES: readonly Rule[] = [
  unreadableFile,
  wrongEncoding,
  fileTooLarge,
  wrongFileName,
  linkedSkillFile,
  secondFrontmatter,
  misplacedSkill,
  missingFrontmatter,
  unclosedFrontmatter,
  byteOrderMark,
  textBeforeFrontmatter,
  malformedFence,
  dashesInFrontmatter,
];
