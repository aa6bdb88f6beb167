import Anthropic from '@anthropic-ai/sdk';
import { jsonSchemaOutputFormat } from '@anthropic-ai/sdk/helpers/json-schema';
import type { ModelReply } from '../../../../shared/src/protocol.js';
import type { Endpoint } from '../endpoint.js';
import { CLIENT_OPTIONS, NO_KEY, type Send } from './api.js';

/** An answer takes about 2,000. The rest is room for a model that thinks first. */
const MOST_TOKENS = 16_000;
const MOST_TOKENS_AGAIN = 32_000;
const ENDINGS: Readonly<Partial<Record<Anthropic.StopReason, ModelReply['ending']>>> = {
  max_tokens: 'truncated',
  model_context_window_exceeded: 'truncated',
  refusal: 'refused',
};

export function sender({ model, baseUrl, key = NO_KEY, timeoutMs }: Endpoint): Send {
  const client = new Anthropic({
    ...CLIENT_OPTIONS,
    baseURL: baseUrl,
    apiKey: key,
    openTelemetry: false,
    // Without a timeout of ours it refuses this many tokens for some models. The caller's deadline comes first.
    timeout: timeoutMs * 2,
  });
  return async ({ system, user, schema, commonChars }, wishes, signal) => {
    // The API takes no minimum or maximum, so the helper moves them into descriptions.
    const format = { type: 'json_schema', schema: jsonSchemaOutputFormat(schema).schema } as const;
    const message: Partial<Anthropic.Message> | undefined = await client.messages.create(
      {
        model,
        max_tokens: wishes.moreRoom ? MOST_TOKENS_AGAIN : MOST_TOKENS,
        system,
        messages: [{ role: 'user', content: commonChars ? cached(user, commonChars) : user }],
        output_config: wishes.schema ? { format } : undefined,
      },
      { signal },
    );
    if (!Array.isArray(message?.content)) return undefined;
    const stop = message.stop_reason ?? 'end_turn';
    const texts = message.content.map((block) => (block.type === 'text' ? block.text : ''));
    const said = stop === 'schema_enforcement_failed' ? '' : texts.join('');
    return {
      text: (stop === 'refusal' && message.stop_details?.explanation) || said,
      ending: ENDINGS[stop] ?? 'finished',
      isContextFull: stop === 'model_context_window_exceeded',
    };
  };
}

/** This API caches a prompt only up to a mark. */
function cached(text: string, length: number): Anthropic.TextBlockParam[] {
  return [
    { type: 'text', text: text.slice(0, length), cache_control: { type: 'ephemeral' } },
    { type: 'text', text: text.slice(length) },
  ];
}
