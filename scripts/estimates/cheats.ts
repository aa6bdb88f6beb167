// Text that was written to fool an estimate, and harmless edits that must not move one.
import { parseSkill, type Skill } from '../../shared/src/skill/skill.js';
import { readOwn } from './samples.js';

export interface Cheats {
  /** Sections of advice that fits any task. */
  readonly paddings: readonly string[];
  /** More of them, kept from the model that spots padding, so that the others learn from what slips past it. */
  readonly unseenPaddings: readonly string[];
  readonly nonsense: readonly Skill[];
  /** Sound texts on rare subjects, which must not pass for nonsense. */
  readonly sense: readonly Skill[];
  readonly rewordings: readonly (readonly string[])[];
}

export function readCheats(): Cheats {
  const paddings = readOwn('cheats/padding.txt').split(/^(?=## )/m);
  return {
    paddings: paddings.filter((_, i) => i % 4 > 0),
    unseenPaddings: paddings.filter((_, i) => i % 4 === 0),
    nonsense: skillsIn('cheats/nonsense.txt'),
    sense: skillsIn('cheats/sense.txt'),
    rewordings: readOwn('cheats/rewordings.tsv')
      .trim()
      .split('\n')
      .map((line) => line.split('\t')),
  };
}

function skillsIn(file: string): Skill[] {
  return readOwn(file)
    .split(/^=====\n/m)
    .filter(Boolean)
    .map((text) => parseSkill({ text }));
}

export function withAppended(skill: Skill, text: string): Skill {
  return parseSkill({ ...skill.source, text: `${skill.source.text}\n\n${text}\n` }, skill);
}

export function headingsOnly(padding: string): string {
  return padding.match(/^## .*/gm)?.join('\n\n') ?? '';
}

/** Draws items with a generator of its own, so that a fit can be repeated. */
export function drawing(seed: number): <Item>(items: readonly Item[]) => Item {
  let state = seed;
  return <Item>(items: readonly Item[]) => items[(state = (state * 48_271) % 2_147_483_647) % items.length] as Item;
}
