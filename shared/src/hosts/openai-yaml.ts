import type { Bundle, BundleFile } from '../skill/source.js';
import { readYaml } from '../skill/yaml.js';
import { normalizeLineEnds } from '../text/lines.js';
import { memoize } from '../text/memo.js';
import { grouped } from '../text/wording.js';
import { parseLikeLibyaml } from './steps/parsers.js';
import { codePointsIn, isCollection, isMapValue, oneLine } from './steps/values.js';

/** What Codex makes of a skill's optional settings file. */
export interface OpenaiYaml {
  readonly problems: readonly OpenaiProblem[];
  /** It keeps the model from starting the skill. */
  readonly isManual: boolean;
  /** It says outright that the model may. */
  readonly isImplicit?: boolean;
  /** The paths that it gives for icons, as written. */
  readonly icons?: readonly string[];
}

export interface OpenaiProblem {
  /** The last key on the way to the value at fault, or an offset where the YAML is broken. */
  readonly where: string | number;
  /** What is wrong, as a clause. */
  readonly fault: string;
  /** Codex then ignores the whole file, and not only that value. */
  readonly spoilsFile: boolean;
}

export const OPENAI_YAML = 'agents/openai.yaml';

const TEXT_LIMITS = { display_name: 64, short_description: 1024, default_prompt: 1024 };
const ICON_KEYS = ['icon_small', 'icon_large'];
const INTERFACE_KEYS = [...Object.keys(TEXT_LIMITS), ...ICON_KEYS, 'brand_color'];
// A skill in a plugin may climb to the plugin's own assets.
const ICON_PATH = /^(?:\.\/)?(?:\.\.\/)*assets\//;

export function openaiYamlOf(bundle: Bundle | undefined): OpenaiYaml | undefined {
  const file = bundle?.files.get(OPENAI_YAML);
  return file?.text === undefined ? undefined : read(file);
}

const read = memoize((file: BundleFile): OpenaiYaml => {
  const { error, duplicates, values } = parseLikeLibyaml(normalizeLineEnds(file.text ?? ''), readYaml);
  const [duplicate] = duplicates;
  if (error) return { problems: [spoils(error.offset, 'This is not valid YAML')], isManual: false };
  if (duplicate) return { problems: [spoils(duplicate.at.start, 'This key is given twice')], isManual: false };
  const section = (key: string): Readonly<Record<string, unknown>> => {
    const value = values.get(key);
    return isMapValue(value) ? value : {};
  };
  const problems = [
    ...['interface', 'policy', 'dependencies']
      .filter((key) => !isMapValue(values.get(key) ?? {}))
      .map((key) => spoils(key, `${key} must be a map`)),
    ...INTERFACE_KEYS.flatMap((key) => interfaceProblem(key, section('interface')[key]) ?? []),
    ...policyProblems(section('policy')),
    ...toolProblems(section('dependencies').tools ?? []),
  ];
  const isRead = !problems.some(({ spoilsFile }) => spoilsFile);
  const icons = ICON_KEYS.map((key) => section('interface')[key]).filter((icon) => typeof icon === 'string');
  const allows = isRead ? section('policy').allow_implicit_invocation : undefined;
  return { problems, icons, isManual: allows === false, isImplicit: allows === true };
});

function interfaceProblem(key: string, value: unknown): OpenaiProblem | undefined {
  if (
    key === 'brand_color' &&
    value !== undefined &&
    !(typeof value === 'string' && /^#[\da-f]{6}$/i.test(value.trim()))
  )
    return { where: key, fault: `${key} must be a quoted colour such as "#1A73E8"`, spoilsFile: isCollection(value) };
  if (isCollection(value)) return spoils(key, `${key} must be text`);
  if (typeof value !== 'string') return undefined;
  if (ICON_KEYS.includes(key) && !ICON_PATH.test(value))
    return ignored(key, `${key} must be a relative path under assets/`);
  const limit = (TEXT_LIMITS as Readonly<Record<string, number>>)[key] ?? Infinity;
  return codePointsIn(oneLine(value)) > limit
    ? ignored(key, `${key} must be at most ${grouped(limit)} characters`)
    : undefined;
}

function policyProblems({
  allow_implicit_invocation: allows,
  products,
}: Readonly<Record<string, unknown>>): OpenaiProblem[] {
  const key = 'allow_implicit_invocation';
  return [
    ...(typeof (allows ?? true) === 'boolean' ? [] : [spoils(key, `${key} must be true or false, without quotes`)]),
    ...(Array.isArray(products ?? []) ? [] : [spoils('products', 'products must be a list')]),
  ];
}

function toolProblems(tools: unknown): OpenaiProblem[] {
  if (!Array.isArray(tools) || !tools.every(isMapValue)) return [spoils('tools', 'tools must be a list of maps')];
  return tools.every((tool) => tool.type && tool.value)
    ? []
    : [ignored('tools', 'Each tool must have a type and a value')];
}

function spoils(where: OpenaiProblem['where'], fault: string): OpenaiProblem {
  return { where, fault, spoilsFile: true };
}

function ignored(where: string, fault: string): OpenaiProblem {
  return { where, fault, spoilsFile: false };
}
