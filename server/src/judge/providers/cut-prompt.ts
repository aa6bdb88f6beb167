// Some local servers cut a prompt that is longer than their context, and answer as if nothing had happened.
import type { Prompt } from '../../../../shared/src/judge/prompt.js';

const CHARS_PER_TOKEN = 4;
/** Tokenisers differ, but none needs this much fewer. */
const FAR_FEWER = 0.7;
/** No context is smaller, so a lower count is a stand-in, or leaves out what the server had cached. */
const SMALLEST_CONTEXT = 256;
/** A server that cuts to its context, which is a power of two, ends this near to it. */
const NEAR = 8;

/** About how many tokens were sent, if the server read far fewer. */
export function sentIfCut({ system, user }: Prompt, read = 0): number | undefined {
  // A run of spaces or dashes is one token, however long.
  const sent = Math.round((system + user).replace(/([ =-])\1+/g, '$1').length / CHARS_PER_TOKEN);
  const fillsContext = Math.abs(2 ** Math.round(Math.log2(read)) - read) <= NEAR && read < sent * 0.9;
  return read >= SMALLEST_CONTEXT && (read < sent * FAR_FEWER || fillsContext) ? sent : undefined;
}
