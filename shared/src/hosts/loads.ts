import { parseFrontmatter, textOf, type Frontmatter } from '../skill/frontmatter.js';
import type { Skill } from '../skill/skill.js';
import { ownPathOf, type Bundle, type Encoding } from '../skill/source.js';
import { memoize, memoizeWith, type Memoized } from '../text/memo.js';
import { BUILT_IN_HOSTS } from './catalogue.js';
import { load, type Load } from './load.js';
import { locationOf } from './location.js';
import type { SkillFile } from './skill-file.js';
import type { HostResult, Hosts } from './types.js';
import { PORTABLE_SKILL_BYTES } from '../plugins/formats.js';
import { shippingOf, type Shipping } from '../plugins/shipping.js';

/** What every host does with a skill, in the catalogue's order. */
export interface Loads extends Memoized {
  readonly file: SkillFile;
  readonly loads: readonly Load[];
  readonly results: readonly HostResult[];
}

const sizeLimitsOf = memoize(({ hosts }: Hosts) => [
  PORTABLE_SKILL_BYTES,
  ...hosts.flatMap(({ model }) => model?.mostBytes ?? []),
]);
const UTF16_SHOWN = 200;

/** An edit to the body of a skill with sound frontmatter runs no model again. */
export const loadsOf = memoizeWith((skill: Skill, catalogue: Hosts): Loads => {
  const { frontmatter, source, text, size } = skill;
  if (skill.unread === 'unreadable') return unknownLoads({ frontmatter, text, hasBody: false }, catalogue);
  const firstLineEnd = source.text.search(/[\r\n]/);
  const hasLoneCr = source.text[firstLineEnd] === '\r' && source.text[firstLineEnd + 1] !== '\n';
  return loadsOfFile(
    frontmatter,
    catalogue,
    standsAlone(frontmatter) ? frontmatter.text : text,
    skill.unread === 'too-large' || /\S/.test(text.slice(frontmatter.bodyStart)),
    ownPathOf(source),
    // Only which limits it passes matters, and that does not change with every keystroke.
    Math.max(0, ...sizeLimitsOf(catalogue).filter((limit) => size > limit)) + 1,
    source.encoding,
    hasLoneCr,
    source.bundle,
    shippingOf(skill),
  );
});

/** For a file that exists only as text, such as a skill with all faults but one taken out. */
export function loadsOfText(text: string, { hosts } = BUILT_IN_HOSTS): readonly Load[] {
  const frontmatter = parseFrontmatter(text);
  return hosts.map((host) => load(host, { frontmatter, text, hasBody: true }));
}

const loadsOfFile = memoizeWith(
  (
    frontmatter: Frontmatter,
    catalogue: Hosts,
    text: string,
    hasBody: boolean,
    path: string | undefined,
    size: number,
    encoding: Encoding | undefined,
    hasLoneCr: boolean,
    bundle: Bundle | undefined,
    shipping: Shipping,
  ): Loads => {
    const [fileName, folder] = path?.normalize().split('/').reverse() ?? [];
    const below = locationOf(path, catalogue)?.below;
    const isInsideSkill = below?.slice(1).some((_, i) => bundle?.listFolder('../'.repeat(i + 1))?.includes('SKILL.md'));
    const file = { frontmatter, hasBody, fileName, below, isInsideSkill, size, encoding, hasLoneCr, bundle, shipping };
    const decoded = { ...file, folder: folder || undefined, text: readAsUtf8(text, encoding) };
    const loads = catalogue.hosts.map((host) => load(host, decoded));
    return { file: decoded, loads, results: loads.map(({ result }) => result), memo: [] };
  },
);

/** Every host finds these fences and a description between them, so none looks at the body. */
const standsAlone = memoize(
  (frontmatter: Frontmatter): boolean =>
    frontmatter.valid &&
    frontmatter.text.startsWith('---\n') &&
    frontmatter.text.indexOf('---', 3) === frontmatter.text.length - '---\n'.length &&
    frontmatter.text.endsWith('\n---\n') &&
    textOf(frontmatter, 'description') !== undefined,
);

/** Hosts read every file as UTF-8. */
function readAsUtf8(text: string, encoding: Encoding | undefined): string {
  if (encoding === 'latin-1') return text.replace(/[^\0-\x7F]/g, '\uFFFD');
  if (encoding !== 'utf-16le' && encoding !== 'utf-16be') return text;
  const bytes = Buffer.from(`\uFEFF${text.slice(0, UTF16_SHOWN)}`, 'utf16le');
  return (encoding === 'utf-16be' ? bytes.swap16() : bytes).toString();
}

function unknownLoads(file: SkillFile, { hosts }: Hosts): Loads {
  const reason = 'The file could not be read.';
  const results = hosts.map(({ id }): HostResult => ({ host: id, outcome: 'unknown', reason }));
  return { file, results, loads: results.map((result) => ({ result, troubles: [] })), memo: [] };
}
