import type { HostId } from '../ids.js';

/** A placeholder that a host replaces in the body before the model reads it. */
export interface Variable {
  /** Exactly as it must be written. */
  readonly text: string;
  readonly meaning: string;
  readonly hosts: readonly HostId[];
  /** It is replaced only in a skill that a plugin ships. */
  readonly inPluginsOnly?: true;
}

const CLAUDE: readonly HostId[] = ['claude-code'];

export const VARIABLES: readonly Variable[] = [
  { text: '$ARGUMENTS', meaning: 'Everything typed after the slash command.', hosts: CLAUDE },
  { text: '$ARGUMENTS[0]', meaning: 'One argument, counted from 0; $0 is short for it.', hosts: CLAUDE },
  { text: '${CLAUDE_SKILL_DIR}', meaning: 'The folder that holds this SKILL.md.', hosts: CLAUDE },
  { text: '${CLAUDE_PROJECT_DIR}', meaning: "The root of the user's project.", hosts: CLAUDE },
  { text: '${CLAUDE_SESSION_ID}', meaning: 'The id of the running session.', hosts: CLAUDE },
  { text: '${CLAUDE_EFFORT}', meaning: 'The effort level in force.', hosts: CLAUDE },
  {
    text: '${CLAUDE_PLUGIN_ROOT}',
    meaning: 'The folder that the plugin is installed in.',
    hosts: CLAUDE,
    inPluginsOnly: true,
  },
  {
    text: '${CLAUDE_PLUGIN_DATA}',
    meaning: "A folder for the plugin's data that outlasts its updates.",
    hosts: CLAUDE,
    inPluginsOnly: true,
  },
  { text: '{baseDir}', meaning: 'The folder that holds this SKILL.md.', hosts: ['openclaw'] },
];
