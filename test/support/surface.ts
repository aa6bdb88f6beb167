// Every name that users and their scripts can depend on, as this build has it.
import { parse } from 'yaml';
import * as library from '../../dist/index.js';
import manifest from '../../package.json' with { type: 'json' };
import configSchema from '../../schemas/skillgauge.schema.json' with { type: 'json' };
import { program } from '../../server/src/cli/program.js';
import { ACTION_KINDS } from '../../server/src/lsp/features/code-actions.js';
import { FORMATS } from '../../server/src/reports/view.js';
import { TEMPLATE_IDS } from '../../shared/src/authoring/templates.js';
import { HOST_IDS, SEVERITIES } from '../../shared/src/ids.js';
import { COMMANDS } from '../../shared/src/protocol.js';
import { PRINCIPLES } from '../../shared/src/rubrics/checklist/index.js';
import { RUBRICS } from '../../shared/src/rubrics/index.js';
import { RULES } from '../../shared/src/rules/index.js';
import { brokenLink, PROJECT, read, report, skill, skillgauge, tempRepository, withColon } from './cli.js';
import { tempFolder, writeFiles } from './folders.js';
import { closeStandIns, FINDING, standIn } from './stand-in.js';
import { COAST, rightly } from './triggers.js';

export const PROMISED = 'test/fixtures/promised.json';

/** By kind. */
export async function currentSurface(): Promise<Record<string, string[]>> {
  const rubrics = Object.values(RUBRICS);
  return {
    rules: RULES.map(({ id }) => id),
    'rule options': RULES.flatMap(({ id, options = {} }) => Object.keys(options).map((name) => `${id} ${name}`)),
    severities: [...SEVERITIES],
    hosts: [...HOST_IDS],
    rubrics: rubrics.map(({ id }) => id),
    dimensions: rubrics.flatMap((rubric) => rubric.dimensions.map(({ id }) => `${rubric.id} ${id}`)),
    'checklist checks': PRINCIPLES.flatMap(({ checks }) => checks.map(({ id }) => id)),
    'commands and flags': program().commands.flatMap(wordsOf),
    formats: [...FORMATS],
    templates: TEMPLATE_IDS,
    'JSON fields': [...(await jsonFields()), ...(await triggerFields())],
    'config keys': keysOf(configSchema),
    'editor settings': Object.keys(manifest.contributes.configuration.properties),
    'editor commands': manifest.contributes.commands.map(({ command }) => command),
    'LSP commands': Object.values(COMMANDS),
    'code action kinds': ACTION_KINDS,
    'library exports': [...Object.keys(library), ...exportedTypes()],
    'action inputs': Object.keys(parse(read(PROJECT, 'action.yml')).inputs),
    'pre-commit hooks': parse(read(PROJECT, '.pre-commit-hooks.yaml')).map(({ id }) => id),
  };
}

function wordsOf(command) {
  const flags = command.options.flatMap(({ short, long }) => (short ? [short, long] : [long]));
  return [command.name(), ...flags.map((flag) => `${command.name()} ${flag}`)];
}

/** The keys below `rules` and `options` are rule ids and rule options. */
function keysOf(schema, path = '') {
  return Object.entries((schema.items ?? schema).properties ?? {}).flatMap(([key, inner]) => [
    path + key,
    ...(key === 'rules' || key === 'options' ? [] : keysOf(inner, `${path}${key}.`)),
  ]);
}

function exportedTypes() {
  const declarations = read(PROJECT, 'dist/types/server/src/index.d.ts');
  const exports = declarations.matchAll(/^export (?:type \{([^}]*)\}|(?:interface|type) (\w+))/gm);
  return [...exports].flatMap(([, list, name]) => (list ?? name).match(/\w+/g)).map((name) => `type ${name}`);
}

/** From real runs that between them bring out the optional fields. */
async function jsonFields() {
  const folder = tempRepository({ 'tides/SKILL.md': skill('tides'), 'winds/SKILL.md': skill('winds') });
  await skillgauge(folder, 'check --write-baseline known.json');
  writeFiles(folder, { 'tides/SKILL.md': withColon(skill('tides', brokenLink())) });
  const { url } = await standIn((call) => call.answer({ findings: [FINDING] }));
  const env = { SKILLGAUGE_CACHE: tempFolder() };
  const [changed, judged, rules] = await Promise.all([
    report(folder, 'check --changed --baseline known.json --min-score 999'),
    report(folder, `check winds --judge --model reader --base-url ${url}/v1`, { env }),
    skillgauge(folder, 'rules --format json'),
  ]).finally(closeStandIns);
  const fields = [changed, judged].flatMap(({ status: _status, stderr: _stderr, ...run }) => fieldsOf(run, 'check '));
  return [...fields, ...JSON.parse(rules.stdout).flatMap((rule) => fieldsOf({ ...rule, options: null }, 'rules '))];
}

async function triggerFields() {
  const folder = tempFolder({ ...COAST, '.claude/skills/winds/SKILL.md': skill('winds') });
  const { url } = await standIn(rightly);
  const commands = ['try water', `test --no-cache --judge --model reader --base-url ${url}`, 'installed'];
  const runs = await Promise.all(commands.map((command) => report(folder, command))).finally(closeStandIns);
  return runs.flatMap(({ status: _status, stderr: _stderr, ...run }, i) =>
    fieldsOf(run, `${commands[i].split(' ')[0]} `),
  );
}

/** What a rubric adds to its score varies with the skill, so only the names at its top are listed. */
const RUBRIC_DETAIL = /scores\.\w+\.(?!dimensions$|checks$)\w+$/;
const HOST_ID = new RegExp(`(?<=hosts\\.)(?:${HOST_IDS.join('|')})$`);

/** "skills[].findings[].line: number". */
function fieldsOf(data, prefix: string): string[] {
  return Object.entries(data).flatMap(([key, value]) => {
    if (value === null) return [];
    const path = (prefix + key).replace(HOST_ID, '*');
    const field = `${path}: ${Array.isArray(value) ? 'array' : typeof value}`;
    const within = [value].flat().filter((item) => typeof item === 'object' && !RUBRIC_DETAIL.test(path));
    // Dimensions have one shape in every rubric.
    const inner = path.replace(/scores\.\w+(?=\.dimensions$)/, 'scores.*') + (Array.isArray(value) ? '[].' : '.');
    return [field, ...within.flatMap((item) => fieldsOf(item, inner))];
  });
}
