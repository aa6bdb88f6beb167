import type { Frontmatter } from '../skill/frontmatter.js';
import type { Bundle, Encoding } from '../skill/source.js';
import type { Shipping } from '../plugins/shipping.js';

/** All that the host models see of a skill. */
export interface SkillFile {
  readonly frontmatter: Frontmatter;
  /** As a host decodes it. It may stop after the frontmatter when no host reads further. */
  readonly text: string;
  readonly hasBody: boolean;

  readonly fileName?: string | undefined;
  readonly folder?: string | undefined;
  /** The folders between a skills root and the file, when it is in one. */
  readonly below?: readonly string[] | undefined;
  readonly isInsideSkill?: boolean;
  readonly shipping?: Shipping;
  readonly size?: number;
  readonly encoding?: Encoding | undefined;
  readonly hasLoneCr?: boolean;
  readonly bundle?: Bundle | undefined;
}
