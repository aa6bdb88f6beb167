// The fixed words of reports, flags and settings. The library ships these types, so this file imports nothing.

export const SEVERITIES = ['error', 'warning', 'info', 'hint'] as const;
export type Severity = (typeof SEVERITIES)[number];

/** The first leads unless another is chosen. */
export const RUBRIC_IDS = ['judge', 'metrics', 'audit', 'evaluator', 'checklist'] as const;
export type RubricId = (typeof RUBRIC_IDS)[number];

export type Basis = 'measured' | 'estimated' | 'judged';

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

export const HOST_CHOICES = [...HOST_IDS, 'all'] as const;
export type HostChoice = (typeof HOST_CHOICES)[number];

/** `altered`: it loads, but with other text. `hidden`: it loads, but is not offered to the model. */
export type Outcome = 'intact' | 'altered' | 'hidden' | 'dropped' | 'unknown';

/** What may mend a failed judgment: another key, model or setting, or asking again. */
export type Remedy = 'key' | 'model' | 'settings' | 'again';

/** The sorts of change that advice asks for. */
export const ADVICE_KINDS = [
  'broken',
  'description',
  'cut',
  'split',
  'substance',
  'pitfalls',
  'procedure',
  'examples',
  'errors',
] as const;
export type AdviceKind = (typeof ADVICE_KINDS)[number];

/** Expert: what a model would not know. Activation: when and where the skill applies. Redundant: the rest. */
export const KNOWLEDGE_MARKS = ['Expert', 'Activation', 'Redundant'] as const;
export type KnowledgeMark = (typeof KNOWLEDGE_MARKS)[number];

/** How a trigger test fares in the word match. */
export const MATCHES = ['wins', 'contested', 'loses'] as const;
export type Match = (typeof MATCHES)[number];

/** The gravest first. */
export const CAPABILITY_KINDS = [
  'follows-remote-text',
  'runs-unasked',
  'binary',
  'reads-credentials',
  'writes',
  'network',
  'tool',
] as const;
export type CapabilityKind = (typeof CAPABILITY_KINDS)[number];
