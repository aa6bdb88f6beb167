import type { Prompt } from '../../../../shared/src/judge/prompt.js';
import type { ModelReply } from '../../../../shared/src/protocol.js';

/** What a request would like, and a server or model may not have. */
export interface Wishes {
  readonly schema: boolean;
  readonly temperature: boolean;
  /** A higher limit on the reply's length, after one was cut. */
  readonly moreRoom?: true;
}

export interface ApiReply extends ModelReply {
  /** How many tokens of the prompt the server says that it read. */
  readonly promptTokens?: number | undefined;
  /** The model's context is full, so more room for the reply would not help. */
  readonly isContextFull?: boolean;
}

/** One request, once. Nothing when what came back is not that API's answer; the SDK's own error when it failed. */
export type Send = (prompt: Prompt, wishes: Wishes, signal: AbortSignal) => Promise<ApiReply | undefined>;

/** For both SDKs. */
export const CLIENT_OPTIONS = {
  // They would wait as long as any Retry-After says, and repeat a request that has timed out.
  maxRetries: 0,
  // OPENAI_LOG and ANTHROPIC_LOG would print the skill into the report.
  logLevel: 'off',
  // The skill and the key go to the address that the user gave, and nowhere else.
  fetchOptions: { redirect: 'manual' },
} as const;

/** Without a key OpenAI's SDK throws, and Anthropic's looks for other credentials on this machine. */
export const NO_KEY = 'none';
