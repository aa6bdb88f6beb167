/** Past one of these, a finding says so and the rest of the skill is still checked. docs/limits.md lists them. */
export const LIMITS = {
  /** A larger SKILL.md has only its frontmatter checked; a larger bundled file is counted, not read. */
  fileBytes: 1_000_000,
  frontmatterChars: 64_000,
  /** Hosts that repair YAML parse it several times over, and the parser is slow on broken input. */
  yamlTokens: 10_000,
  yamlAliases: 100,
  /** Lists and quotes within each other, or YAML collections within each other. */
  nesting: 32,
  /** In one file. Any further ones are read as one. */
  sections: 3_000,
  /** In one shell script or block. */
  commands: 50_000,
  /** A longer script is not parsed. */
  scriptChars: 200_000,
  /** Nor is a shell script with more of these and here-documents: the parser may scan the rest again for each. */
  substitutions: 1_000,
  /** Followed from one script. */
  imports: 200,
  /** Comments in one file. */
  suppressions: 500,
  bundleFiles: 5_000,
  /** Text read from one bundle. */
  bundleBytes: 4_000_000,
  /** Of git's history, for the files that were removed. */
  commitsLookedBack: 200,
  /** In one plugin or folder of skills. */
  foldersWithHistory: 5_000,
  removedFiles: 5_000,
  /** A file of trigger tests. */
  testFileBytes: 500_000,
  /** Of a config with all that it extends. */
  houseRules: 1_000,
  extendedConfigs: 50,
  /** A house rule's pattern, in characters and in the steps of its program. */
  patternSize: 1_000,
  findingsPerRule: 100,
  /** Where one finding stands for several places. */
  placesPerRule: 2_000,
} as const;

/** An archive past one of these is refused. */
export const ARCHIVE_LIMITS = {
  bytes: 50_000_000,
  unpackedBytes: 100_000_000,
  /** Files and folders, also those that only a path tells of. */
  entries: 20_000,
  depth: 32,
  pathBytes: 1_000,
  /** In one entry's header. */
  extraFields: 16,
} as const;
