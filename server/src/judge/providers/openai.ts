import OpenAI from 'openai';
import type { ModelReply } from '../../../../shared/src/protocol.js';
import type { Endpoint } from '../endpoint.js';
import { CLIENT_OPTIONS, NO_KEY, type Send } from './api.js';

/** At first the server's own limit holds. */
const MOST_TOKENS_AGAIN = 16_000;

export function sender({ model, baseUrl, key = NO_KEY }: Endpoint): Send {
  const client = new OpenAI({ ...CLIENT_OPTIONS, baseURL: baseUrl, apiKey: key, adminAPIKey: null });
  return async ({ system, user, schema, sampled }, wishes, signal) => {
    // The SDK hands on whatever a server sent with status 200, a web page included.
    const completion: Partial<OpenAI.ChatCompletion> | undefined = await client.chat.completions.create(
      {
        model,
        messages: [
          { role: 'system', content: system },
          { role: 'user', content: user },
        ],
        max_completion_tokens: wishes.moreRoom && MOST_TOKENS_AGAIN,
        temperature: wishes.temperature && !sampled ? 0 : undefined,
        response_format: wishes.schema
          ? { type: 'json_schema', json_schema: { name: 'skill_judgment', strict: true, schema } }
          : undefined,
      },
      { signal },
    );
    const choice = completion?.choices?.[0];
    return choice?.message && { ...replyFrom(choice), promptTokens: completion?.usage?.prompt_tokens };
  };
}

function replyFrom({ message: { content, refusal }, finish_reason }: OpenAI.ChatCompletion.Choice): ModelReply {
  if (refusal || finish_reason === 'content_filter') return { text: refusal ?? '', ending: 'refused' };
  const text = typeof content === 'string' ? content : '';
  return { text, ending: finish_reason === 'length' ? 'truncated' : 'finished' };
}
