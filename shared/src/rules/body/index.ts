import type { Rule } from '../rule.js';
import { untaggedFence } from './untagged-fence.js';

export const BODY_RULES: readonly Rule[] = [untaggedFence];
