import { createHash } from 'node:crypto';
import { referencedFilesOf } from '../../../shared/src/judge/material.js';
import { documentOf, type Document } from '../../../shared/src/skill/document.js';
import type { Skill } from '../../../shared/src/skill/skill.js';
import { memoize } from '../../../shared/src/text/memo.js';

/** Stands for all that a model would read of a skill, wherever the skill lies and however its lines end. */
export const contentOf = memoize((skill: Skill): string =>
  digest([textDigest(skill), ...referencedFilesOf(skill).flatMap((file) => [file.path, textDigest(documentOf(file))])]),
);

export function digest(parts: readonly (string | number)[]): string {
  return createHash('sha256').update(parts.join('\0')).digest('hex').slice(0, 32);
}

const textDigest = memoize(({ text }: Document): string => digest([text.replace(/^\uFEFF/, '').trimEnd()]));
