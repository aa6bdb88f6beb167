// The rule reference: an index, and one page for each topic.
import { placesCiting } from '../../shared/src/rubrics/losses.js';
import { exampleText } from '../../shared/src/rules/example.js';
import { RULES_BY_TOPIC } from '../../shared/src/rules/index.js';
import type { Rule } from '../../shared/src/rules/rule.js';
import { fenced, markdownTable } from '../../shared/src/text/escape.js';
import { capitalised } from '../../shared/src/text/wording.js';

const GENERATED = '<!-- Written by `npm run docs` from shared/src/rules. -->';
const UNSHIPPED = `A repository may hold skills and plugins that it does not ship. Their findings are lowered, and their scores are not.

| Kind | Known by | Findings |
| --- | --- | --- |
| Set aside | A folder such as \`archive\`, \`_old\`, \`iteration-2\`, \`2026-01-31\`, \`tides.bak\` or \`skill-template\`, a folder of examples in another skill, or a plugin's own folder with a blank such as \`{{name}}\`. A name that may be a topic, such as \`backup\` or \`history\`, counts only beside the repository's real skills, or when the same skill lies outside it too, and never for a plugin that the marketplace lists. | Info |
| Test data | A folder such as \`fixtures\` or \`testdata\`, or \`tests\` or \`evals\` beside the real skills. | Info |
| In doubt | A folder such as \`vendor\`, \`templates\`, \`references\` or \`scripts\`, one such as \`dist\`, \`legacy\` or \`examples\` beside the real skills, the folder of another skill, a plugin that its marketplace fetches from elsewhere, a mirror outside every plugin of a skill that the marketplace ships, or an installer's receipt: \`skills-lock.json\`, ClawHub's \`_meta.json\` or \`.clawhub\`. | Errors stay, and warnings are info |

The safety rules keep their severity wherever a skill lies, except that their errors are warnings in test data, and info there if the skill is about attacks.`;

const SEVERITIES = markdownTable(
  ['Severity', 'Means'],
  [
    [
      'error',
      'The YAML is invalid, a required field is missing, a target host drops the skill, or it certainly breaks',
    ],
    ['warning', 'Very probably a defect: a host reads other text than was written, a risky command, a broken limit'],
    ['info', 'Worth a look'],
    ['hint', 'Advice, and what a rubric takes points for'],
  ],
);

export function rulePages(): Record<string, string> {
  const topics = Object.entries(RULES_BY_TOPIC);
  const index = page('Rules', [
    '`skillgauge explain RULE` prints the same entries. [Configuration](configuration.md) says how to change a severity ' +
      'or silence a finding, and [Precision](precision.md) how often the findings are true on real skills.',
    SEVERITIES,
    "The tables give each rule's usual severity. A finding may have another, by the target hosts or the harm it does. [Skills that nobody installs](#skills-that-nobody-installs) get less. In a folder such as `gemini/skills` that is in no plugin, an error that does not hurt that host is a warning. In the dot folder of an unknown host, a fault that hurts Claude Code alone is info. So is any fault but a risk in a bundled page, where SKILL.md leads to other files but not to it, and no agent or command of the plugin names it.",
    ...topics.flatMap(([topic, rules]) => [`## ${titled(topic)}`, tableOf(topic, rules)]),
    '## Skills that nobody installs',
    UNSHIPPED,
  ]);
  const pages = topics.map(([topic, rules]) => [
    `docs/rules/${topic}.md`,
    page(`Rules: ${topic}`, ['[All rules](../rules.md)', ...rules.flatMap(entryOf)]),
  ]);
  return { 'docs/rules.md': index, ...Object.fromEntries(pages) };
}

function tableOf(topic: string, rules: readonly Rule[]): string {
  const rowOf = (rule: Rule): string[] => [
    `[${rule.id}](rules/${topic}.md#${rule.id})`,
    severityOf(rule),
    prose(rule.docs.summary).replaceAll('|', '\\|'),
  ];
  return markdownTable(['Rule', 'Severity', 'Fires when'], rules.map(rowOf));
}

function entryOf(rule: Rule): string[] {
  const { id, docs, options = {} } = rule;
  const costs = placesCiting(rule);
  const facts = {
    Severity: severityOf(rule),
    Options: Object.entries(options)
      .map(([name, value]) => `\`${name}: ${value}\``)
      .join(', '),
    Costs: costs.join(', '),
    Source: prose(docs.source ?? ''),
  };
  const list = Object.entries(facts).flatMap(([label, text]) => (text ? `- ${label}: ${text}` : []));
  const examples = ['Bad:', fenced(exampleText(docs.bad)), 'Good:', fenced(exampleText(docs.good))];
  return [`## ${id}`, prose(`${docs.summary} ${docs.why}`), list.join('\n'), ...examples];
}

function severityOf({ severity, convention }: Rule): string {
  return convention ? `${severity}, while \`${convention}\` leads` : severity;
}

/** A rule's docs are plain text, in which only backticks are markup. */
function prose(text: string): string {
  return text.replace(/`[^`]+`|[\\<[*$]/g, (found) => (found.length > 1 ? found : `\\${found}`));
}

function page(title: string, parts: readonly string[]): string {
  return `${[GENERATED, `# ${title}`, ...parts].join('\n\n')}\n`;
}

function titled(word: string): string {
  return word === 'yaml' ? 'YAML' : capitalised(word);
}
