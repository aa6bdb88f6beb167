import type { Rule } from '../rule.js';
import { descriptionWithoutTrigger } from './description-without-trigger.js';
import { vagueDescription } from './vague-description.js';

export const DESCRIPTION_RULES: readonly Rule[] = [vagueDescription, descriptionWithoutTrigger];
