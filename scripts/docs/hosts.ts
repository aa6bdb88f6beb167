// docs/hosts.md, from the host models. The table of faults is worked out by running them.
import { FIELDS } from '../../shared/src/hosts/fields.js';
import { HOSTS, hostNames } from '../../shared/src/hosts/index.js';
import { loadsOfText } from '../../shared/src/hosts/loads.js';
import type { Discovery } from '../../shared/src/hosts/steps/model.js';
import type { Host } from '../../shared/src/hosts/types.js';
import { HOST_IDS, LOADER_IDS } from '../../shared/src/ids.js';
import { markdownTable } from '../../shared/src/text/escape.js';
import { grouped, listed } from '../../shared/src/text/wording.js';

const NAME = 'name: tides';
const DESCRIPTION = 'description: Reads tides.';
const file = (fields: string, open = '---', close = '---'): string =>
  `${open}\n${fields}\n${close}\n\nRead the table.\n`;
const described = (value: string): string => file(`${NAME}\ndescription: ${value}`);
const withField = (field: string): string => file(`${NAME}\n${DESCRIPTION}\n${field}`);

const FAULTS: Readonly<Record<string, string>> = {
  'A byte-order mark': file(`${NAME}\n${DESCRIPTION}`, '\uFEFF---'),
  'A blank first line': file(`${NAME}\n${DESCRIPTION}`, '\n---'),
  'A space after the opening fence': file(`${NAME}\n${DESCRIPTION}`, '--- '),
  'A space after the closing fence': file(`${NAME}\n${DESCRIPTION}`, '---', '--- '),
  '`description: Use when: sailing`': described('Use when: sailing'),
  'That colon on a wrapped line': described('Reads tides.\n  Use when: sailing'),
  '`description: [beta] Reads tides`': described('[beta] Reads tides'),
  '`description: Reads berth #4`': described('Reads berth #4'),
  '`description: Reads --- tides`': described('Reads --- tides'),
  '`description: Reads <tide> tags`': described('Reads <tide> tags'),
  'A description of 1,025 characters': described('a'.repeat(1025)),
  'No description': file(NAME),
  'No name': file(DESCRIPTION),
  'A key given twice': withField('license: MIT\nlicense: MIT'),
  '`argument-hint: [port]`': withField('argument-hint: [port]'),
  '`argument-hint: [port] [day]`': withField('argument-hint: [port] [day]'),
  '`user-invocable: no`': withField('user-invocable: no'),
  '`metadata: mine`': withField('metadata: mine'),
  '`author: Me`': withField('author: Me'),
};

export function page(): string {
  const modelled = HOSTS.filter(({ model }) => model);
  return `# Hosts

Agent hosts disagree on what a valid SKILL.md is. Skillgauge has a model of each, which cuts out the frontmatter, parses, repairs and limits it as that host does. This page is generated from the models by \`npm run docs\`.

| Outcome | Meaning |
| --- | --- |
| intact | It loads as written. |
| altered | It loads, but the host reads other text, or ignores fields or the body. |
| hidden | It loads, but is not offered to the model. |
| dropped | The host skips or rejects it. |
| unknown | What the host does is not known. |

Each model follows one version, and a later release may differ. Claude Code and Copilot CLI are closed source, so their models follow observed behaviour. The upload's model follows its documentation and Anthropic's packaging script, not the server. Of Cursor only the fields are known, so its outcome is always unknown.

## Target hosts

Every host gets an outcome, but only target hosts raise findings. The targets are, in this order:

1. Those named by \`--host\`, the editor's settings or \`hosts\` in the config. \`all\` names every host.
2. For a skill in a host's own skills folder, such as \`.claude/skills\`, that host.
3. Otherwise the ${LOADER_IDS.length} loaders. The two validators and Cursor are targets only on request.

Depth is judged only below a \`skills\` folder in \`.agents\` or a host's own folder. Each outcome then assumes that this folder is installed where the host looks.

${markdownTable(['Host', 'Id', 'Version', 'Own folder', 'Search depth', 'Largest file'], HOSTS.map(hostRow))}

## What common faults do

An empty cell means intact.

${markdownTable(['Fault', ...modelled.map(({ id }) => id)], Object.entries(FAULTS).map(faultRow))}

## Fields

The specification's six are marked with *. The validators reject every other key; the loaders ignore those that they do not read.

${markdownTable(['Key', 'Takes', 'Read by', 'Meaning'], FIELDS.map(fieldRow))}

## How each host loads a skill

${modelled.map(hostSection).join('\n\n')}
`;
}

function hostRow(host: Host): string[] {
  const { id, version, folders = [], model } = host;
  const bytes = model?.mostBytes ? `${grouped(model.mostBytes)} bytes` : '';
  return [
    titleOf(host),
    `\`${id}\``,
    version,
    folders.map((folder) => `\`${folder}\``).join(', '),
    depthOf(model?.discovery),
    bytes,
  ];
}

function depthOf(discovery: Discovery | undefined): string {
  if (!discovery) return '';
  const most = discovery.depth[1];
  return most === Infinity ? 'any' : `${discovery.unknownBeyond ? 'at least ' : ''}${most}`;
}

function faultRow([fault, text]: [string, string]): string[] {
  const outcomes = loadsOfText(text).flatMap(({ result: { outcome } }, i) => (HOSTS[i]?.model ? outcome : []));
  return [fault, ...outcomes.map((outcome) => (outcome === 'intact' ? '' : outcome))];
}

function fieldRow({ key, type, values, limit, inSpecification, hosts, meaning }: (typeof FIELDS)[number]): string[] {
  const kind = { string: 'text', boolean: '`true` or `false`', words: 'text or a list', map: 'a map' }[type];
  const takes = values
    ? listed(
        values.map((value) => `\`${value}\``),
        'or',
      )
    : kind + (limit ? `, at most ${grouped(limit)}` : '');
  const readers = hosts.length === HOST_IDS.length ? 'all' : hostNames(hosts) || 'none';
  return [`\`${key}\`${inSpecification ? ' *' : ''}`, takes, readers, meaning];
}

function hostSection(host: Host): string {
  const { model, listing: { budget } = {} } = host;
  const window = budget?.scales ? ', more with a larger context window' : '';
  const points = [
    `**Fences.** ${model?.notes.fences}`,
    `**YAML.** ${model?.notes.yaml}`,
    `**Fields.** ${model?.notes.fields}`,
    budget &&
      `**Listing.** All skills share about ${grouped(budget.characters)} characters${window}; past that ${budget.overflow}.`,
  ];
  return `### ${titleOf(host)}\n\n${points.flatMap((point) => (point ? `- ${point}` : [])).join('\n')}`;
}

function titleOf({ name }: Host): string {
  return name.replace(/^the /, 'The ');
}
