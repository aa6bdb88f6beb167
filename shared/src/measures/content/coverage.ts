import { wordsIn } from '../../prose/sentences.js';
import { documentOf, type Document } from '../../skill/document.js';
import type { Skill } from '../../skill/skill.js';
import type { BundleFile } from '../../skill/source.js';
import { memoize } from '../../text/memo.js';
import { wordingOf } from '../../prose/wording.js';
import { referenceFilesOf } from './design.js';
import { headingCuesOf } from './substance.js';

/** Whether a heading of the skill or of a reference, or a reference's name, is about one of these cues. */
export function isCovered(skill: Skill, cues: readonly string[]): boolean {
  const isAmong = (covered: readonly string[]): boolean => covered.some((cue) => cues.includes(cue));
  return isAmong(headingCuesIn(skill)) || referenceFilesOf(skill).some((file) => isAmong(cuesOfFile(file)));
}

function headingCuesIn({ sections }: Document): string[] {
  return sections.flatMap(({ section }) => headingCuesOf(section));
}

const cuesOfFile = memoize((file: BundleFile): string[] => [
  ...new Set([...wordingOf(wordsIn(file.path.replace(/[-_/.]/g, ' '))).cues, ...headingCuesIn(documentOf(file))]),
]);
