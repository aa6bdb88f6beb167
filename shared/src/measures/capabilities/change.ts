// What a skill may do now that it might not before.
import { sentencesOf } from '../../prose/sentences.js';
import { documentOf, looseDocument, type Document } from '../../skill/document.js';
import { fieldOf } from '../../skill/frontmatter.js';
import { firstLineOf, type Skill } from '../../skill/skill.js';
import { shift, slice } from '../../text/span.js';
import { asksApproval } from '../intent/approval.js';
import { summarize } from '../library/library.js';
import { isInstructions } from '../references/roles.js';
import { keyOf } from './gravity.js';
import type { Capabilities, Capability, Site } from './types.js';

export interface LostApproval extends Site {
  /** The sentence that asked. */
  readonly before: string;
  /** What stands in its place, where it was turned round. */
  readonly after: string | undefined;
}

interface Sentence extends Site {
  readonly text: string;
  readonly words: ReadonlySet<string>;
}

/** Of their words, the share that two versions of one sentence have in common. */
const ALIKE = 0.4;
const MOST_SENTENCES = 2_000;

/** One that it had is gained again if it now happens unasked, sends data or runs what it fetches. A tool is not, if it was allowed outright. */
export function gainedSince(earlier: Capabilities, now: Capabilities): Capability[] {
  const known = new Map(withGuesses(earlier).map((each) => [keyOf(each), each]));
  return withGuesses(now).filter((each) => {
    const wider =
      each.kind === 'tool' ? known.get(keyOf({ ...each, what: each.what.replace(/\(.*/s, '') })) : undefined;
    const was = known.get(keyOf(each)) ?? wider;
    if (!was || (was.isGuess && !each.isGuess)) return true;
    return (each.trigger && !was.trigger) || (each.sends && !was.sends) || (each.isRun && !was.isRun);
  });
}

function withGuesses({ capabilities, gaps }: Capabilities): Capability[] {
  return [...capabilities, ...gaps.flatMap(({ guess }) => guess ?? [])];
}

/** Where a skill that only a user could start now says otherwise. */
export function becameAutomatic(earlier: Skill, skill: Skill): Site | undefined {
  if (!summarize(earlier).manual || summarize(skill).manual) return undefined;
  const at = fieldOf(skill.frontmatter, 'disable-model-invocation')?.keyAt ?? firstLineOf(skill);
  return { file: undefined, document: undefined, at };
}

/** A request that was reworded, or moved to another page, is not lost. */
export function approvalsLostSince(earlier: Skill, skill: Skill): LostApproval[] {
  const [before, now] = [sentencesIn(earlier), sentencesIn(skill)];
  const onlyIn = (one: Sentence[], other: Sentence[]): Sentence[] => {
    const texts = new Set(other.map(({ text }) => text));
    return one.filter(({ text }) => !texts.has(text)).slice(0, MOST_SENTENCES);
  };
  const gone = onlyIn(before, now).filter(asks);
  const added = gone.length > 0 ? onlyIn(now, before) : [];
  const requests = new Set(added.filter(asks));
  return gone.flatMap((sentence) => {
    const alike = added.toSorted((a, b) => likeness(b, sentence) - likeness(a, sentence));
    const twin = alike[0] && likeness(alike[0], sentence) >= ALIKE ? alike[0] : undefined;
    const heir = alike.find((each) => requests.has(each));
    if (heir && (!twin || likeness(heir, sentence) >= ALIKE / 2)) return (requests.delete(heir), []);
    const { file, document, at } = twin ?? { file: undefined, document: undefined, at: firstLineOf(skill) };
    return { file, document, at, before: sentence.text, after: twin?.text };
  });
}

function asks({ text }: Sentence): boolean {
  return asksApproval(looseDocument('sentence.md', text));
}

function likeness(one: Sentence, other: Sentence): number {
  return [...one.words].filter((word) => other.words.has(word)).length / Math.max(1, one.words.size, other.words.size);
}

function sentencesIn(skill: Skill): Sentence[] {
  const pages = [...(skill.bundle?.files.values() ?? [])].filter(({ path }) => isInstructions(path)).map(documentOf);
  return [skill, ...pages].flatMap((document: Document) =>
    document.sections.flatMap(({ section, start }) =>
      sentencesOf(section).map((sentence) => {
        const text = slice(section.text, sentence).replace(/\s+/g, ' ');
        const words = new Set(text.toLowerCase().match(/\p{L}{3,}/gu));
        return { file: document.file, document, at: shift(sentence, start), text, words };
      }),
    ),
  );
}
