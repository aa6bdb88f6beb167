import { isMap, isNode, isScalar, parseDocument, stringify } from 'yaml';
import { isMapValue } from '../../hosts/steps/values.js';
import type { HouseRule } from '../../settings.js';
import { fieldOf, type Frontmatter } from '../../skill/frontmatter.js';
import { firstLineOf, type Skill } from '../../skill/skill.js';
import { replace } from '../../text/edits.js';
import { compiled } from '../../text/linear-pattern.js';
import { memoize } from '../../text/memo.js';
import { slice, type Span } from '../../text/span.js';
import { excerpt } from '../../text/wording.js';
import { addField, addNested } from '../conventions/additions.js';
import type { Finding, Fix } from '../rule.js';
import { anyOfThese, perFrontmatter, type DemandKind } from './demand.js';

interface Found {
  readonly keyAt: Span;
  /** The key's place, where the value is empty or takes several lines. */
  readonly valueAt: Span;
  readonly isOneLine: boolean;
  readonly isList: boolean;
  /** As written, so that 1.10 is not 1.1. A list has several, a map one that is empty, and a blank none. */
  readonly values: readonly string[];
}

const MOST_FIXES = 8;

export const requireField: DemandKind = (paths, rule) => ({
  summary: `Every skill has the field ${anyOfThese(paths)}${conditionOf(rule, ', with a value that ')}.`,
  advice: conditionOf(rule, 'Give it a value that ') ? `${conditionOf(rule, 'Give it a value that ')}.` : 'Add it.',
  check: perFrontmatter(function* (skill) {
    const present = paths.flatMap((path) => (foundAt(skill.frontmatter, path)?.values.length ? path : []));
    const faults = present.flatMap((path) => wrongValueIn(skill.frontmatter, path, rule) ?? []);
    if (present.length === 0) yield missing(skill, paths, rule);
    else if (faults.length === present.length) yield* faults.slice(0, 1);
  }),
});

export const forbidField: DemandKind = (paths, rule) => ({
  summary: `No skill has the field ${anyOfThese(paths)}${conditionOf(rule, ' with a value that ')}.`,
  advice: conditionOf(rule, '.') ? 'Choose another value.' : 'Remove it.',
  check: perFrontmatter(function* ({ frontmatter }) {
    for (const path of paths) {
      const found = foundAt(frontmatter, path);
      const value = found?.values.find((each) => fits(each, rule));
      if (found && !conditionOf(rule, '.')) yield { at: found.keyAt, message: `The field "${path}" is not allowed.` };
      else if (found && value !== undefined)
        yield { at: found.valueAt, message: `"${path}" may not be "${excerpt(value)}".` };
    }
  }),
});

function conditionOf({ matches, oneOf }: HouseRule, lead: string): string {
  const parts = [oneOf && `is ${anyOfThese(oneOf)}`, matches !== undefined && `matches ${excerpt(matches)}`].filter(
    Boolean,
  );
  return parts.length > 0 ? lead + parts.join(' and ') : '';
}

function fits(value: string, { matches, oneOf }: HouseRule): boolean {
  return (oneOf?.includes(value) ?? true) && (matches === undefined || compiled(matches).test(value));
}

function wrongValueIn(frontmatter: Frontmatter, path: string, rule: HouseRule): Finding | undefined {
  const found = foundAt(frontmatter, path);
  const wrong = found?.values.find((value) => !fits(value, rule));
  if (!found || wrong === undefined) return undefined;
  const fixes = (found.isOneLine && !found.isList ? (rule.oneOf ?? []) : []).slice(0, MOST_FIXES).map((value): Fix => ({
    title: `Change to ${asYaml(value)}`,
    safe: false,
    edits: () => [replace(found.valueAt, asYaml(value))],
  }));
  return {
    at: found.valueAt,
    message: wrong ? `"${path}" is "${excerpt(wrong)}".` : `"${path}" is not plain text.`,
    fixes,
  };
}

function missing(skill: Skill, paths: readonly string[], { oneOf }: HouseRule): Finding {
  const [path = ''] = paths;
  const [top = '', ...inner] = path.split('.');
  const blank = paths.map((each) => foundAt(skill.frontmatter, each)).find(Boolean);
  const values = oneOf?.slice(0, MOST_FIXES).map(asYaml) ?? [`"[TODO: the ${inner.at(-1) ?? top}]"`];
  const fixes = values.flatMap((value) =>
    (inner.length > 0 ? addNested(skill, top, inner, value) : addField(skill, top, value)).map((fix) => ({
      ...fix,
      title: oneOf ? `Add ${path}: ${value}` : fix.title,
    })),
  );
  const at =
    (blank?.isOneLine ? blank.valueAt : undefined) ?? fieldOf(skill.frontmatter, top)?.keyAt ?? firstLineOf(skill);
  return {
    at,
    message: `The field ${anyOfThese(paths)} is ${blank ? 'empty' : 'missing'}.`,
    knownAs: `"${path}"`,
    fixes,
  };
}

/** A word such as `true` stays bare, since that is how a switch is written. */
export function asYaml(value: string): string {
  return /^(?:true|false)$/.test(value) ? value : stringify(value, { lineWidth: 0, blockQuote: false }).trimEnd();
}

function foundAt(frontmatter: Frontmatter, path: string): Found | undefined {
  const [top = '', ...inner] = path.split('.');
  const field = fieldOf(frontmatter, top);
  let value = field?.value;
  for (const key of inner) value = isMapValue(value) && Object.hasOwn(value, key) ? value[key] : undefined;
  if (!field || value === undefined) return undefined;
  // Most fields that a rule names are sound, so the places of nested ones are looked up only when asked for.
  const places = (): Pick<Found, 'keyAt' | 'valueAt'> => (inner.length > 0 && nestedPlaces(frontmatter, path)) || field;
  const isOneLine = (): boolean => /^[^\n]+$/.test(slice(frontmatter.text, places().valueAt));
  const written = typeof value === 'number' && isOneLine() ? slice(frontmatter.text, places().valueAt) : value;
  const items = [written].flat().filter((item) => item !== null && (typeof item !== 'string' || item.trim() !== ''));
  return {
    values: items.map((item) => (typeof item === 'object' ? '' : String(item as string).trim())),
    get keyAt(): Span {
      return places().keyAt;
    },
    get valueAt(): Span {
      return isOneLine() ? places().valueAt : places().keyAt;
    },
    get isOneLine(): boolean {
      return isOneLine();
    },
    isList: Array.isArray(value),
  };
}

const documentIn = memoize(({ text, yaml }: Frontmatter) => parseDocument(slice(text, yaml), { logLevel: 'silent' }));

/** Nothing for a key that is reached through an alias. */
function nestedPlaces(frontmatter: Frontmatter, path: string): Pick<Found, 'keyAt' | 'valueAt'> | undefined {
  const keys = path.split('.');
  const parent = documentIn(frontmatter).getIn(keys.slice(0, -1), true);
  const pair = isMap(parent)
    ? parent.items.find(({ key }) => isScalar(key) && String(key.value) === keys.at(-1))
    : undefined;
  const [keyAt, valueAt] = [pair?.key, pair?.value].map((node) => {
    const range = isNode(node) ? node.range : undefined;
    return range && { start: frontmatter.yaml.start + range[0], end: frontmatter.yaml.start + range[1] };
  });
  return keyAt ? { keyAt, valueAt: valueAt ?? keyAt } : undefined;
}
