import type { Section } from '../markdown/types.js';
import { textOf } from '../skill/frontmatter.js';
import type { Skill } from '../skill/skill.js';
import type { Bundle, BundleFile } from '../skill/source.js';
import { composed } from '../text/accents.js';
import { normalizeLineEnds } from '../text/lines.js';
import { memoize } from '../text/memo.js';
import { sum } from '../text/numbers.js';

/** What the skill costs in every session, when it is invoked, and when all its files are read. */
export interface Tokens {
  readonly listing: number;
  readonly body: number;
  readonly bundle: number;
}

export const tokensOf = memoize((skill: Skill): Tokens => {
  const listing = ['name', 'description', 'when_to_use'].map((key) => textOf(skill.frontmatter, key) ?? '');
  return {
    listing: tokensFor(sum(listing, bytesIn)),
    body: tokensFor(bodyBytesOf(skill)),
    bundle: skill.bundle ? bundleTokens(skill.bundle) : 0,
  };
});

/** The same whether or not the file ends in a line end. */
export function bodyBytesOf(skill: Skill): number {
  if (skill.unread === 'too-large') return skill.size - bytesIn(skill.frontmatter.text);
  const unterminated = skill.sections.length > 0 && !skill.text.endsWith('\n');
  return sum(skill.sections, ({ section }) => sectionBytes(section)) + (unterminated ? 1 : 0);
}

export function sectionTokensOf(section: Section): number {
  return tokensFor(sectionBytes(section));
}

/** A binary file costs none: an agent does not read it as text. */
export const fileTokensOf = memoize((file: BundleFile): number => {
  if (file.text !== undefined) return tokensFor(bytesIn(normalizeLineEnds(file.text)));
  return file.unread === 'too-large' ? tokensFor(file.size) : 0;
});

/** An estimate: a real tokenizer would take longer than the rest of the analysis. */
export function tokensFor(bytes: number): number {
  return Math.round(bytes / 4);
}

/** UTF-8 bytes, the same however accents and spaces were encoded. */
export function bytesIn(text: string): number {
  const bytes = Buffer.byteLength(text);
  return bytes === text.length ? bytes : Buffer.byteLength(composed(text).replaceAll('\u00A0', ' '));
}

const sectionBytes = memoize((section: Section): number => bytesIn(section.text));
const bundleTokens = memoize((bundle: Bundle): number => sum(bundle.files.values(), fileTokensOf));
