import { blockCommandsOf, inlineCommandsOf } from '../../measures/code/commands.js';
import type { Command } from '../../measures/code/shell.js';
import type { Document } from '../../skill/document.js';
import { memoize } from '../../text/memo.js';
import { contains, lastStartingBy, shift } from '../../text/span.js';

type Creation = Command & { readonly words: ReadonlySet<string> };

/** A kind of thing, a verb and a name. With fewer, as in `docker volume prune`, no one thing is meant. */
const LEAST_OPERANDS = 3;

/** The command at an offset removes what an earlier one creates: but for its verb, that one has all of its words. */
export function removesOwnWork(document: Document, offset: number): boolean {
  const creations = creationsOf(document);
  const removal = creations.length > 0 ? lastStartingBy(commandsOf(document), offset) : undefined;
  if (!removal || !contains(removal, offset)) return false;
  const operands = operandsOf(removal);
  const isMadeBy = ({ end, program, words }: Creation): boolean =>
    end < offset && program === removal.program && operands.filter((word) => !words.has(word)).length === 1;
  return operands.length >= LEAST_OPERANDS && creations.some(isMadeBy);
}

const commandsOf = memoize(({ sections }: Document): readonly Command[] =>
  sections
    .flatMap(({ section, start }) =>
      [...blockCommandsOf(section), ...inlineCommandsOf(section)].map((each) => ({ ...each, ...shift(each, start) })),
    )
    .sort((a, b) => a.start - b.start),
);

const creationsOf = memoize((document: Document): readonly Creation[] =>
  commandsOf(document).flatMap((command) => {
    const words = operandsOf(command);
    return words.some((word) => word.startsWith('create')) ? { ...command, words: new Set(words) } : [];
  }),
);

function operandsOf({ args }: Command): string[] {
  return args.map((arg) => arg.replace(/^--[\w-]+=/, '')).filter((arg) => !arg.startsWith('-'));
}
