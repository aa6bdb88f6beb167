import { setTimeout } from 'node:timers/promises';
import type { Prompt } from '../../../../shared/src/judge/prompt.js';
import { maskSecrets } from '../../../../shared/src/measures/risk/secrets.js';
import type { ModelReply } from '../../../../shared/src/protocol.js';
import { counted, excerpt, grouped } from '../../../../shared/src/text/wording.js';
import type { Endpoint } from '../endpoint.js';
import { ModelFailure, type Model } from '../model.js';
import type { ApiReply, Send, Wishes } from './api.js';
import { sentIfCut } from './cut-prompt.js';
import { troubleFrom, type Trouble } from './trouble.js';

const SDKS = { openai: () => import('./openai.js'), anthropic: () => import('./anthropic.js') };
const BACK_OFF_MS = [500, 2_000];
const LONGEST_WAIT_MS = 60_000;
const LONGEST_DETAIL = 200;
const ROOM_FOR_ANSWER = 4_000;
/** A shorter one is a local server's stand-in for a key, and could be any word. */
const SHORTEST_KEY = 8;

/** A model behind an API. Its SDK is loaded for the first request, and what that teaches holds for the rest. */
export class ApiModel implements Model {
  readonly name: string;
  readonly place: string;
  private send: Promise<Send> | undefined;
  private wishes: Wishes = { schema: true, temperature: true };
  private lasting: ModelFailure | undefined;

  constructor(private readonly endpoint: Endpoint) {
    this.name = endpoint.model;
    this.place = new URL(endpoint.baseUrl).origin;
  }

  async ask(prompt: Prompt, signal?: AbortSignal): Promise<ModelReply> {
    const backOffs = [...BACK_OFF_MS];
    let { wishes } = this;
    while (!this.lasting) {
      const outcome = await this.attempt(prompt, wishes, signal);
      if ('ending' in outcome) {
        const { text, ending, promptTokens, isContextFull } = outcome;
        this.refuseCutPrompt(prompt, promptTokens);
        this.wishes = { ...wishes, moreRoom: undefined };
        if (ending !== 'truncated' || wishes.moreRoom || isContextFull) return { text: this.withoutKey(text), ending };
        wishes = { ...wishes, moreRoom: true };
        continue;
      }
      const { kind, unsupported, retryAfterMs } = outcome;
      if (unsupported && wishes[unsupported]) {
        wishes = { ...wishes, [unsupported]: false };
        continue;
      }
      const backOff = kind === 'passing' ? backOffs.shift() : undefined;
      const wait = backOff === undefined ? Infinity : (retryAfterMs ?? backOff);
      if (wait <= LONGEST_WAIT_MS) await setTimeout(Math.max(0, wait), undefined, { signal });
      else if (kind === 'lasting') this.lasting = this.failure(outcome);
      else throw this.failure(outcome);
    }
    throw this.lasting;
  }

  private async attempt(prompt: Prompt, wishes: Wishes, signal?: AbortSignal): Promise<ApiReply | Trouble> {
    const { endpoint } = this;
    const send = await (this.send ??= SDKS[endpoint.provider]().then(({ sender }) => sender(endpoint)));
    // The SDKs' own timeout ends when the headers arrive, and a server can stall after that.
    const deadline = AbortSignal.timeout(endpoint.timeoutMs);
    try {
      const reply = await send(prompt, wishes, AbortSignal.any(signal ? [deadline, signal] : [deadline]));
      return reply ?? unanswered(`as the ${endpoint.provider} API does`);
    } catch (error) {
      signal?.throwIfAborted();
      if (!deadline.aborted) return troubleFrom(error, endpoint);
      return unanswered(`in ${counted(endpoint.timeoutMs / 1000, 'second')}`);
    }
  }

  private refuseCutPrompt(prompt: Prompt, read = 0): void {
    const sent = sentIfCut(prompt, read);
    if (sent === undefined) return;
    const enough = 2 ** Math.ceil(Math.log2(sent + ROOM_FOR_ANSWER));
    throw new ModelFailure(
      `${this.place} read only ${grouped(read)} of about ${counted(sent, 'token')}, so its answer is not used. Raise the model's context: for Ollama, start the server with OLLAMA_CONTEXT_LENGTH=${enough}.`,
      'model',
    );
  }

  private failure({ summary, detail, remedy }: Trouble): ModelFailure {
    const words = detail && excerpt(maskSecrets(this.withoutKey(detail)), LONGEST_DETAIL).replace(/\.$/, '');
    return new ModelFailure(`${this.place} ${summary}${words ? `: ${words}` : ''}.`, remedy);
  }

  /** Some servers repeat the key that they were given. */
  private withoutKey(text: string): string {
    const { key = '' } = this.endpoint;
    return key.length < SHORTEST_KEY ? text : text.replaceAll(key, '[key]');
  }
}

function unanswered(how: string): Trouble {
  return { summary: `did not answer ${how}`, kind: 'this-request', remedy: 'settings' };
}
