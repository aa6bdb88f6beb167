import { excusedBy } from '../../prose/stance.js';

export const isMentioned = excusedBy('forbidden', 'discussed', 'quoted', 'explained');
export const isMentionedIn = isMentioned;
export const isQuoted = excusedBy('quoted');
export const isIllustration = excusedBy('example');
export const isUnderCounterHeading = excusedBy('forbidden', 'discussed');
