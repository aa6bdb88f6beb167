export const LOADER_IDS = [
  'claude-code',
  'codex',
  'gemini-cli',
  'copilot-cli',
  'vscode',
  'opencode',
  'skills-cli',
  'pi',
  'openclaw',
] as const;
export const HOST_IDS = [...LOADER_IDS, 'claude-upload', 'skills-ref', 'cursor'] as const;
export type HostId = (typeof HOST_IDS)[number];

/** `altered`: it loads, but with other text. `hidden`: it loads, but is not offered to the model. */
export type Outcome = 'intact' | 'altered' | 'hidden' | 'dropped' | 'unknown';

/** What one host does with a skill. */
export interface HostResult {
  readonly host: HostId;
  readonly outcome: Outcome;
  readonly reason?: string;
  readonly name?: string;
  readonly description?: string;
}

export interface Host {
  readonly id: HostId;
  /** As written in a sentence: "Copilot CLI". */
  readonly name: string;
  /** The release whose behaviour the model follows. */
  readonly version: string;
}
