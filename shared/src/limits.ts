/** Past one of these, a finding says so and the rest of the skill is still checked. */
export const LIMITS = {
  /** A larger SKILL.md has only its frontmatter checked; a larger bundled file is counted, not read. */
  fileBytes: 1_000_000,
  frontmatterChars: 64_000,
  yamlAliases: 100,
  /** Lists and quotes within each other, or YAML collections within each other. */
  nesting: 32,
  bundleFiles: 5_000,
  /** Text read from one bundle. */
  bundleBytes: 16_000_000,
  findingsPerRule: 100,
} as const;
