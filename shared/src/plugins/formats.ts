import type { HostId } from '../ids.js';

/** How one host packages skills. Paths start at the folder of the plugin, or of the marketplace. */
export interface Format {
  readonly host: HostId;
  /** The first of these that exists is read. */
  readonly manifests: readonly string[];
  /** Another host's manifests, which it reads where it finds none of its own. */
  readonly borrowed: readonly string[];
  readonly marketplace?: string;
  /** What the manifest's `skills` does to the `skills` folder. */
  readonly listedSkills: 'add' | 'replace' | 'ignored';
  /** How many folders may lie between a searched folder and SKILL.md. */
  readonly depth: number;
  /** What comes of a path that does not start with `./`. */
  readonly barePath: 'refused' | 'ignored' | 'read';
}

export const CLAUDE_MANIFEST = '.claude-plugin/plugin.json';
/** Other tools use this name too. */
export const BARE_MANIFEST = 'plugin.json';

export const CLAUDE: Format = {
  host: 'claude-code',
  manifests: [CLAUDE_MANIFEST],
  borrowed: [],
  marketplace: '.claude-plugin/marketplace.json',
  listedSkills: 'add',
  depth: 1,
  barePath: 'refused',
};

export const CODEX: Format = {
  host: 'codex',
  manifests: ['.codex-plugin/plugin.json'],
  borrowed: [CLAUDE_MANIFEST, '.cursor-plugin/plugin.json'],
  marketplace: '.agents/plugins/marketplace.json',
  listedSkills: 'replace',
  depth: 6,
  barePath: 'ignored',
};

/** The form of agent-plugins.org, which Codex knows by its `$schema`. */
export const PORTABLE: Format = {
  host: 'codex',
  manifests: [BARE_MANIFEST],
  borrowed: [],
  listedSkills: 'ignored',
  depth: 1,
  barePath: 'read',
};

/** Codex cuts a skill of a plugin in that form here, when it hands it to the model. */
export const PORTABLE_SKILL_BYTES = 8_000;

export const COPILOT: Format = {
  host: 'copilot-cli',
  manifests: ['.plugin/plugin.json', BARE_MANIFEST, '.github/plugin/plugin.json'],
  borrowed: [CLAUDE_MANIFEST],
  marketplace: '.github/plugin/marketplace.json',
  listedSkills: 'replace',
  // How deep it searches a plugin is not known, so it is taken to search as it does a skills folder.
  depth: 7,
  barePath: 'read',
};

export const GEMINI: Format = {
  host: 'gemini-cli',
  manifests: ['gemini-extension.json'],
  borrowed: [],
  listedSkills: 'ignored',
  depth: 1,
  barePath: 'read',
};

export const FORMATS: readonly Format[] = [CLAUDE, PORTABLE, CODEX, COPILOT, GEMINI];

/** Each file that may make its folder a plugin or a marketplace. */
export const MANIFEST_PATHS: readonly string[] = [
  ...new Set(
    FORMATS.flatMap(({ manifests, borrowed, marketplace }) => [...manifests, ...borrowed, marketplace ?? []].flat()),
  ),
];
