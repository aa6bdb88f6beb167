import { page as configSchema } from './config-schema.js';
import { page as hostsPage } from './hosts.js';
import { rulePages } from './rules.js';
import { pages as walkthroughPages } from './walkthrough.js';

/** The text of each generated file, by its path. */
export function generatedFiles(): Record<string, string> {
  return {
    'schemas/skillgauge.schema.json': configSchema(),
    'docs/hosts.md': hostsPage(),
    ...rulePages(),
    ...walkthroughPages(),
  };
}
