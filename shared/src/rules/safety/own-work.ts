import { blockCommandsOf, inlineCommandsOf } from '../../measures/code/commands.js';
import type { Command } from '../../measures/code/shell.js';
import type { Document } from '../../skill/document.js';
import { contains, shift } from '../../text/span.js';

/** A kind of thing, a verb and a name. With fewer, as in `docker volume prune`, no one thing is meant. */
const LEAST_OPERANDS = 3;

/** The command at an offset removes what an earlier one creates: but for its verb, that one has all of its words. */
export function removesOwnWork({ sections }: Document, offset: number): boolean {
  const commands = sections.flatMap(({ section, start }) =>
    [...blockCommandsOf(section), ...inlineCommandsOf(section)].map((each) => ({ ...each, ...shift(each, start) })),
  );
  const removal = commands.findLast((command) => contains(command, offset));
  const operands = removal ? operandsOf(removal) : [];
  if (operands.length < LEAST_OPERANDS) return false;
  return commands.some((command) => {
    const made = command.end < offset && command.program === removal?.program ? operandsOf(command) : [];
    return (
      made.some((word) => word.startsWith('create')) && operands.filter((word) => !made.includes(word)).length === 1
    );
  });
}

function operandsOf({ args }: Command): string[] {
  return args.map((arg) => arg.replace(/^--[\w-]+=/, '')).filter((arg) => !arg.startsWith('-'));
}
