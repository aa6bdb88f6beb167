import { bodyTooLong } from '../../rules/body/body-too-long.js';
import { costlySection } from '../../rules/body/costly-section.js';
import { referenceWithoutCue } from '../../rules/bundle/reference-without-cue.js';
import { unreachableFile } from '../../rules/bundle/unreachable-file.js';
import { descriptionWithoutTrigger } from '../../rules/description/description-without-trigger.js';
import { vagueDescription } from '../../rules/description/vague-description.js';
import { vagueWarning } from '../../rules/instructions/vague-warning.js';
import { buriedKnowledge } from '../../rules/patterns/buried-knowledge.js';
import { checkboxProcedure } from '../../rules/patterns/checkbox-procedure.js';
import { freedomMismatch } from '../../rules/patterns/freedom-mismatch.js';
import { overEngineered } from '../../rules/patterns/over-engineered.js';
import { teachesBasics } from '../../rules/patterns/teaches-basics.js';
import type { Rule } from '../../rules/rule.js';

/** The rubric's nine failure patterns, and the rules that find each. */
export const FAILURE_PATTERNS: Readonly<Record<string, readonly Rule[]>> = {
  'The Tutorial': [teachesBasics],
  'The Dump': [bodyTooLong, costlySection],
  'The Orphan References': [unreachableFile, referenceWithoutCue],
  'The Checkbox Procedure': [checkboxProcedure],
  'The Vague Warning': [vagueWarning],
  'The Invisible Skill': [vagueDescription, descriptionWithoutTrigger],
  'The Wrong Location': [buriedKnowledge],
  'The Over-Engineered': [overEngineered],
  'The Freedom Mismatch': [freedomMismatch],
};
