import type { RuleFinding } from '../../../../shared/src/rules/run.js';
import type { Edit } from '../../../../shared/src/text/edits.js';
import type { Span } from '../../../../shared/src/text/span.js';
import type { SkillFile } from '../state/checked-skill.js';

/** Where code actions were asked for. */
export interface Selection extends SkillFile, Span {
  /** By the user, and not merely because the cursor moved. */
  readonly isAsked: boolean;
}

/** A code action before it is put in the client's terms. */
export interface Offer {
  readonly title: string;
  readonly command: string;
  readonly argument: object;
  /** What the command would do, when that is only to edit this file. */
  readonly edits?: () => readonly Edit[];
  readonly finding?: RuleFinding;
  readonly isPreferred?: boolean;
}
