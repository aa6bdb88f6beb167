import { nameAsYaml } from '../hosts/names.js';
import { capitalised } from '../text/wording.js';
import { MINDSET, NAVIGATION, PHILOSOPHY, PROCESS, TOOL, type Template } from './templates-text.js';

/** The five patterns of the `judge` rubric, the commonest first. */
export const TEMPLATES = {
  process: PROCESS,
  tool: TOOL,
  mindset: MINDSET,
  philosophy: PHILOSOPHY,
  navigation: NAVIGATION,
} as const satisfies Record<string, Template>;

export type TemplateId = keyof typeof TEMPLATES;
export const TEMPLATE_IDS = Object.keys(TEMPLATES) as TemplateId[];
export const DEFAULT_TEMPLATE: TemplateId = 'process';

/** The files of a new skill, by their path in its folder, SKILL.md first. `name` is a valid skill name. */
export function newSkillFiles(name: string, template: TemplateId): ReadonlyMap<string, string> {
  const { body, references = {} } = TEMPLATES[template];
  const title = capitalised(name.replaceAll('-', ' '));
  return new Map([['SKILL.md', `${frontmatterFor(name)}\n# ${title}\n${body}`], ...Object.entries(references)]);
}

function frontmatterFor(name: string): string {
  return `---
name: ${nameAsYaml(name)}
description: "[TODO: what it does, with the nouns that a request would use]. Use when [TODO: the requests, files or errors that call for it]."
metadata:
  tags: "[TODO: a few keywords, separated by commas]"
---
`;
}
