// The evaluator report's fixed wording.
import type { DescriptionPart } from '../../../../shared/src/rubrics/evaluator/details.js';

/** Why each dimension matters, by its id. */
export const PRINCIPLES: Readonly<Record<string, string>> = {
  frontmatter: 'The name and description are all that an agent sees when it chooses a skill.',
  clarity: 'An agent acts on what is written. Where that is loose, it guesses.',
  'progressive-disclosure': 'Context is shared with the task, so a skill should load only what the task needs.',
  composability: 'Many skills are loaded side by side, and each must leave room for the others.',
  'error-handling': 'An agent needs real feedback to know that a step worked, and a point at which to stop.',
  examples: 'An example fixes the format and the level of detail better than a description does.',
  'agentic-design': 'Simple, visible workflows with a person at the costly steps fail least.',
};

export const CODE_ONLY_FIELDS =
  'The stricter rules of an upload apply. A variant for Claude Code alone could add `argument-hint` and `user-invocable`.';

export const DESCRIPTION_PARTS: Readonly<Record<DescriptionPart, string>> = {
  what: '**What:** open with the actions that the skill performs, and on what.',
  when: '**When:** add "Use when…" with the situations that call for it.',
  'trigger words': '**Trigger words:** name the requests, file types or errors in the words that a user would type.',
  boundary: '**Boundary:** add "Not for…" with the nearest request that belongs elsewhere.',
};

const description = (text: string): string => `description: ${text}`;

/** A before and after for the criteria that cite no rule, by their label, and for each sort of estimated advice. */
export const ILLUSTRATIONS: Readonly<Record<string, readonly [before: string, after: string]>> = {
  'No frontmatter': [
    '# Tide tables',
    `---\nname: tide-tables\n${description('Finds launch windows. Use when planning a trip.')}\n---`,
  ],
  substance: [
    'Check the tides.',
    '1. Ask for the depth that the slipway needs.\n2. If the table is in UTC, add an hour in summer.',
  ],
  'Name format': ['name: Claude Tide_Tables', 'name: tide-tables'],
  'Description format': [description('Reads a <table> of "tides".'), description('>-\n  Reads a table of "tides".')],
  'Fields that the platform accepts': ['version: "1.2"', 'metadata:\n  version: "1.2"'],
  description: [
    description('Finds launch windows. Use for tides.'),
    description('Finds launch windows. Use when the user plans a kayak trip or asks when a slipway is usable.'),
  ],
  'A stated boundary': [description('Finds launch windows.'), description('Finds launch windows. Not for forecasts.')],
  cut: [
    'Tides rise and fall twice a day. At Southampton high water comes twice: use the first.',
    'At Southampton high water comes twice: use the first.',
  ],
  split: ['## Ports\n\n(200 rows)', 'For a minor port, read [the corrections](references/ports.md).'],
  errors: ['Load the table.', 'Load the table. If the day is missing, say so; do not interpolate.'],
  examples: ['Run the tide tool.', '```bash\ntides --port dover --depth 1.5\n```'],
  procedure: ['Depth and times both matter.', '1. Ask for the depth needed.\n2. List the times above it.'],
  pitfalls: ['Launch on the flood.', 'Launch on the flood. The ebb carries a boat out faster than a beginner paddles.'],
};
