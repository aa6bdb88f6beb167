import type { Rule } from '../rule.js';
import { followsRemoteText } from './follows-remote-text.js';
import { sendsDataUnasked } from './sends-data-unasked.js';
import { writesAgentSettings } from './writes-agent-settings.js';

export const CAPABILITIES_RULES: readonly Rule[] = [followsRemoteText, sendsDataUnasked, writesAgentSettings];
