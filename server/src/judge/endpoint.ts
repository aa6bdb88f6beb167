// Which model to ask. This reads only what the user gave and the environment: a repository has no say in it.
import { PROVIDERS, type ModelChoice, type Provider } from '../../../shared/src/protocol.js';
import { unknownWord } from '../../../shared/src/text/choices.js';
import { capitalised } from '../../../shared/src/text/wording.js';
import { UserError } from '../workspace/user-error.js';
import { ModelFailure } from './model.js';

export interface Endpoint {
  readonly provider: Provider;
  readonly model: string;
  readonly baseUrl: string;
  /** A local server needs none. */
  readonly key: string | undefined;
  /** What a message calls the key. */
  readonly keyName: string;
  readonly timeoutMs: number;
}

export interface CommandLine {
  readonly command: string;
  /** What reports call it, if not by the program's name. */
  readonly model: string | undefined;
  readonly timeoutMs: number;
}

const PROVIDER_IDS = Object.keys(PROVIDERS) as Provider[];
const TIMEOUT_SECONDS = 120;
/** Node's fetch gives up by itself after five minutes without an answer. */
const LONGEST_TIMEOUT_SECONDS = 300;

/** Nothing when an API is to be asked. */
export function commandLineFor(
  choice: ModelChoice,
  environment: NodeJS.ProcessEnv = process.env,
): CommandLine | undefined {
  const provider = choice.provider ?? (choice.command ? 'command' : environment.SKILLGAUGE_PROVIDER?.trim());
  if (provider !== 'command') return undefined;
  const command = (choice.command || environment.SKILLGAUGE_JUDGE_COMMAND)?.trim();
  if (!command) throw new UserError('Name the program to ask, with --judge-command or SKILLGAUGE_JUDGE_COMMAND.');
  return { command, model: choice.model || undefined, timeoutMs: timeoutOf(choice) };
}

/** `keyName` is for a user who has not given the key by its variable. */
export function endpointFor(
  choice: ModelChoice,
  environment: NodeJS.ProcessEnv = process.env,
  keyName?: string,
): Endpoint {
  const variable = (name: string): string | undefined => environment[name]?.trim() || undefined;
  const provider = providerFor(choice, variable);
  const { keyVariable, urlVariable, url } = PROVIDERS[provider];
  keyName ??= keyVariable;
  const model = choice.model || variable('SKILLGAUGE_MODEL');
  if (!model) throw new UserError('Name the model to ask, with --model or SKILLGAUGE_MODEL.');
  const baseUrl = checkedUrl(choice.baseUrl || variable(urlVariable) || url);
  const key = variable(keyVariable);
  if (!key && baseUrl === url)
    throw new UserError(`Set ${keyVariable}, or name a server that needs no key with --base-url.`);
  // Fetch would quote the whole header in its complaint.
  if (key && /[^!-~]/.test(key))
    throw new ModelFailure(`${capitalised(keyName)} holds a space or a character that no key has.`, 'key');
  return { provider, model, baseUrl, key, keyName, timeoutMs: timeoutOf(choice) };
}

function timeoutOf({ timeout: seconds = TIMEOUT_SECONDS }: ModelChoice): number {
  if (seconds > 0 && seconds <= LONGEST_TIMEOUT_SECONDS) return Math.ceil(seconds * 1000);
  throw new ModelFailure(
    `The time to wait for a model is above 0 and at most ${LONGEST_TIMEOUT_SECONDS} seconds.`,
    'settings',
  );
}

function providerFor(choice: ModelChoice, variable: (name: string) => string | undefined): Provider {
  const named = choice.provider ?? variable('SKILLGAUGE_PROVIDER');
  const known = PROVIDER_IDS.find((id) => id === named);
  if (known) return known;
  if (named) throw new UserError(unknownWord('provider', named, [...PROVIDER_IDS, 'command']));
  // Most servers speak OpenAI's API.
  if (choice.baseUrl) return 'openai';
  const [only, another] = PROVIDER_IDS.filter((id) => variable(PROVIDERS[id].keyVariable));
  if (only && !another) return only;
  throw new UserError('Say where to send the skill: --provider openai, anthropic or command, or SKILLGAUGE_PROVIDER.');
}

/** The messages do not repeat it, since a key may have been put in it. */
function checkedUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !['http:', 'https:'].includes(url.protocol))
    throw new ModelFailure(
      'The base URL must start with http:// or https://, as in http://localhost:11434/v1.',
      'settings',
    );
  if (url.username || url.password)
    throw new ModelFailure('The base URL may not hold a user name or a password.', 'settings');
  return text.replace(/\/$/, '');
}
