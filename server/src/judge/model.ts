import type { Remedy } from '../../../shared/src/ids.js';
import type { Prompt } from '../../../shared/src/judge/prompt.js';
import type { ModelReply } from '../../../shared/src/protocol.js';
import { UserError } from '../workspace/user-error.js';

export interface Model {
  /** As reports show it. */
  readonly name: string;
  /** Where the text goes. Two servers can give one name to different models. */
  readonly place: string;
  /** What else tells it from others of its name and place. It is never shown. */
  readonly identity?: string;
  /** Rejects with a `ModelFailure` when there is no reply, and with the signal's reason when it is cancelled. */
  readonly ask: (prompt: Prompt, signal?: AbortSignal) => Promise<ModelReply>;
}

/** The message is a sentence for the user, and holds no key. */
export class ModelFailure extends UserError {
  constructor(
    message: string,
    readonly remedy?: Remedy,
  ) {
    super(message);
  }
}

/** What its stored answers are filed under. */
export function identityOf({ place, name, identity }: Model): string[] {
  return [place, name, ...(identity === undefined ? [] : [identity])];
}
