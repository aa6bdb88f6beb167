// Which of a skill's text a model gets to read.
import { routesOf } from '../measures/references/reach.js';
import { isHousekeeping } from '../measures/references/roles.js';
import { maskSecrets } from '../measures/risk/secrets.js';
import { bytesIn, tokensFor } from '../measures/size.js';
import { documentOf, isMarkdown } from '../skill/document.js';
import type { Skill } from '../skill/skill.js';
import type { BundleFile } from '../skill/source.js';

/** In tokens. SKILL.md is sent whole or not at all: what is left out could be what matters. */
export const BUDGET = { skill: 50_000, files: 24_000, file: 8_000 } as const;
/** Less of a file than this says too little to be worth sending. */
const LEAST_TOKENS = 200;

export interface Material {
  /** A path in the bundle; absent for SKILL.md. */
  readonly file?: string;
  /** With secrets masked. Offsets into it are offsets into the document. */
  readonly text: string;
  /** Only the start of the file fits the budget. */
  readonly cut?: boolean;
}

/** SKILL.md, then as much of its references as the budget allows. */
export function materialOf(skill: Skill): Material[] {
  const material: Material[] = [{ text: maskSecrets(skill.text) }];
  let left: number = BUDGET.files;
  for (const file of referencedFilesOf(skill)) {
    if (left < LEAST_TOKENS) break;
    // Masked before it is cut: half a secret is not recognised.
    const whole = maskSecrets(documentOf(file).text);
    const share = Math.min(left, BUDGET.file) / (tokensIn(whole) || 1);
    const text = whole.slice(0, Math.floor(whole.length * share)).replace(/[\uD800-\uDBFF]$/, '');
    material.push({ file: file.path, text, cut: text.length < whole.length });
    left -= tokensIn(text);
  }
  return material;
}

/** The text files that the skill leads to or keeps in references/: Markdown first, then the nearest first. */
export function referencedFilesOf(skill: Skill): BundleFile[] {
  const routes = routesOf(skill);
  const depthOf = ({ path }: BundleFile): number => routes.get(path)?.depth ?? Number.MAX_SAFE_INTEGER;
  const isReference = (path: string): boolean => routes.has(path) || (/^references?\//.test(path) && isMarkdown(path));
  return [...(skill.bundle?.files.values() ?? [])]
    .filter(
      ({ path, text, origin }) =>
        text !== undefined && origin !== 'ignored' && isReference(path) && !isHousekeeping(path),
    )
    .sort((a, b) => Number(isMarkdown(b.path)) - Number(isMarkdown(a.path)) || depthOf(a) - depthOf(b));
}

/** As a sentence; nothing when the skill can be judged. */
export function whyUnfit({ unread, text }: Skill): string | undefined {
  if (unread === 'too-large' || tokensIn(text) > BUDGET.skill) return 'SKILL.md is too large to send to a model.';
  return unread || text.trim() === '' ? 'SKILL.md has no text that a model could read.' : undefined;
}

export function tokensIn(text: string): number {
  return tokensFor(bytesIn(text));
}
