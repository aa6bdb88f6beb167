import { lastStartingBy } from '../text/span.js';
import type { Section } from './types.js';

/** It stands in the paragraph that opens an item of a list without numbers. */
export function isInBullet({ blocks }: Section, offset: number): boolean {
  const block = lastStartingBy(blocks, offset);
  return block?.kind === 'paragraph' && /^[-*+]/.test(block.marker ?? '');
}
