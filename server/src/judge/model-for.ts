import type { ModelChoice } from '../../../shared/src/protocol.js';
import { commandLineFor, endpointFor } from './endpoint.js';
import type { Model } from './model.js';

interface Asker {
  /** What a message calls the key, for a user who has not given it by its variable. */
  readonly keyName?: string | undefined;
  /** Where a program's relative paths start. An editor gives none: its working folder is a repository's. */
  readonly base?: string;
}

export async function modelFor(choice: ModelChoice, { keyName, base }: Asker): Promise<Model> {
  const line = commandLineFor(choice);
  if (line) return new (await import('./providers/command.js')).CommandModel(line, base);
  return new (await import('./providers/index.js')).ApiModel(endpointFor(choice, process.env, keyName));
}
