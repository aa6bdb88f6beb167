import type { Rule } from '../rule.js';
import { competingDescription } from './competing-description.js';
import { driftedCopy } from './drifted-copy.js';
import { duplicateName } from './duplicate-name.js';
import { listingOverBudget } from './listing-over-budget.js';

export const LIBRARY_RULES: readonly Rule[] = [duplicateName, driftedCopy, competingDescription, listingOverBudget];
