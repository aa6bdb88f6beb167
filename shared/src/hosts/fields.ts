import { HOST_IDS, type HostId } from '../ids.js';

/** A top-level frontmatter key that the specification or some host gives a meaning. */
export interface FieldInfo {
  readonly key: string;
  readonly meaning: string;
  /** `words`: a string of separated items, or a list of strings. */
  readonly type: 'string' | 'boolean' | 'words' | 'map';
  /** The only values that it takes. */
  readonly values?: readonly string[];
  /** Usual values, where others are valid too. */
  readonly suggestions?: readonly string[];
  /** The specification's limit in characters. Hosts that count UTF-16 units take an emoji for two. */
  readonly limit?: number;
  /** One of the specification's six, which every validator accepts. */
  readonly inSpecification?: true;
  /** The hosts that act on it. */
  readonly hosts: readonly HostId[];
}

export const NAME_LIMIT = 64;
export const DESCRIPTION_LIMIT = 1024;
export const COMPATIBILITY_LIMIT = 500;

const CLAUDE: readonly HostId[] = ['claude-code'];
const CURSOR: readonly HostId[] = ['cursor'];
const OPENCLAW: readonly HostId[] = ['openclaw'];

export const FIELDS: readonly FieldInfo[] = [
  {
    key: 'name',
    meaning: "Identifies the skill: lowercase letters, digits and single hyphens, the same as its folder's name.",
    type: 'string',
    limit: NAME_LIMIT,
    inSpecification: true,
    hosts: HOST_IDS,
  },
  {
    key: 'description',
    meaning: 'Says what the skill does and when to use it; the model chooses a skill by this text alone.',
    type: 'string',
    limit: DESCRIPTION_LIMIT,
    inSpecification: true,
    hosts: HOST_IDS,
  },
  {
    key: 'license',
    meaning: 'Names the licence, or the bundled file that holds it.',
    type: 'string',
    suggestions: ['MIT', 'Apache-2.0', 'CC-BY-4.0'],
    inSpecification: true,
    hosts: [],
  },
  {
    key: 'compatibility',
    meaning: 'States what the skill needs around it: a host, programs, network access.',
    type: 'string',
    limit: COMPATIBILITY_LIMIT,
    inSpecification: true,
    hosts: [],
  },
  {
    key: 'metadata',
    meaning: 'Holds keys of your own, such as author and version, each with a text value.',
    type: 'map',
    inSpecification: true,
    hosts: ['codex', 'skills-cli', 'openclaw'],
  },
  {
    key: 'allowed-tools',
    meaning: 'Approves tools in advance while the skill runs; it does not forbid the others.',
    type: 'words',
    inSpecification: true,
    hosts: ['claude-code', 'copilot-cli'],
  },
  { key: 'disallowed-tools', meaning: 'Takes tools away while the skill runs.', type: 'words', hosts: CLAUDE },
  {
    key: 'when_to_use',
    meaning: 'Adds triggers to the description in the listing that the model sees.',
    type: 'string',
    hosts: CLAUDE,
  },
  {
    key: 'argument-hint',
    meaning: 'Shows beside the slash command which arguments it takes; quote it when it starts with a bracket.',
    type: 'string',
    hosts: ['claude-code', 'copilot-cli', 'vscode'],
  },
  {
    key: 'arguments',
    meaning: 'Names the arguments in order, so that the body can use each as $name.',
    type: 'words',
    hosts: CLAUDE,
  },
  {
    key: 'disable-model-invocation',
    meaning: 'When true, hides the skill from the model, so that only the user can start it.',
    type: 'boolean',
    hosts: ['claude-code', 'copilot-cli', 'vscode', 'pi', 'openclaw', 'cursor'],
  },
  {
    key: 'user-invocable',
    meaning: 'When false, removes the slash command, so that only the model can start the skill.',
    type: 'boolean',
    hosts: ['claude-code', 'copilot-cli', 'vscode', 'openclaw'],
  },
  {
    key: 'model',
    meaning: 'Chooses the model that runs the skill.',
    type: 'string',
    suggestions: ['inherit', 'haiku', 'sonnet', 'opus'],
    hosts: CLAUDE,
  },
  {
    key: 'effort',
    meaning: 'Sets how hard the model thinks while the skill runs; a whole number works too.',
    type: 'string',
    values: ['low', 'medium', 'high', 'xhigh', 'max'],
    hosts: CLAUDE,
  },
  {
    key: 'context',
    meaning: 'With "fork", runs the skill in a subagent that does not see the conversation.',
    type: 'string',
    values: ['fork'],
    hosts: ['claude-code', 'vscode'],
  },
  {
    key: 'agent',
    meaning: 'Chooses the kind of subagent for "context: fork".',
    type: 'string',
    suggestions: ['general-purpose', 'Explore', 'Plan'],
    hosts: CLAUDE,
  },
  {
    key: 'background',
    meaning: 'When false, makes the conversation wait for the subagent of "context: fork".',
    type: 'boolean',
    hosts: CLAUDE,
  },
  { key: 'hooks', meaning: 'Attaches hooks to the skill, keyed by hook event.', type: 'map', hosts: CLAUDE },
  {
    key: 'paths',
    meaning: 'Holds the skill back until a file that matches one of these globs is touched.',
    type: 'words',
    hosts: ['claude-code', 'cursor'],
  },
  { key: 'globs', meaning: 'The older name of "paths", which is read in its absence.', type: 'words', hosts: CURSOR },
  {
    key: 'icon',
    meaning: 'Chooses the icon on the badge of a skill that is used as a custom mode.',
    type: 'string',
    suggestions: ['code', 'terminal', 'bug', 'git-branch', 'beaker', 'rocket'],
    hosts: CURSOR,
  },
  {
    key: 'color',
    meaning: 'Chooses the colour of the badge of a skill that is used as a custom mode.',
    type: 'string',
    suggestions: ['default', 'green', 'cyan', 'blue', 'purple', 'magenta', 'orange', 'yellow', 'red', 'brand'],
    hosts: CURSOR,
  },
  {
    key: 'shell',
    meaning: "Chooses the shell that runs the body's injected commands.",
    type: 'string',
    values: ['bash', 'powershell'],
    hosts: CLAUDE,
  },
  { key: 'homepage', meaning: "Links to the skill's website.", type: 'string', hosts: OPENCLAW },
  {
    key: 'command-dispatch',
    meaning: 'With "tool", sends the slash command straight to a tool, past the model.',
    type: 'string',
    values: ['tool'],
    hosts: OPENCLAW,
  },
  { key: 'command-tool', meaning: 'Names the tool for "command-dispatch: tool".', type: 'string', hosts: OPENCLAW },
  {
    key: 'command-arg-mode',
    meaning: 'With "raw", hands the arguments to that tool unparsed.',
    type: 'string',
    values: ['raw'],
    hosts: OPENCLAW,
  },
];

const BY_KEY = new Map(FIELDS.map((field) => [field.key, field]));

export function fieldInfo(key: string): FieldInfo | undefined {
  return BY_KEY.get(key);
}
