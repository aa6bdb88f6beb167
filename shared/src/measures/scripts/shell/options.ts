import type { Case, CaseItem, Command, SyntaxNode } from 'unbash';
import { matchesOf } from '../../../text/pattern.js';
import type { Options } from '../types.js';

const OPTION = /^(--?\w[\w.-]*)(?:=\*)?$/;
const CATCHES_OPTIONS = /^(?:-{0,2}\*|-\?\*|--\?\*)$/;
const COMPARED = /[=~] {1,4}["'^(]{0,3}(--?\w[\w-]*)/g;
const ALL_ARGUMENTS = /^"?\$\{?[@*]/;
const GIVES_UP = /^_?(?:exit|die|fail|fatal|abort|usage\w*|(?:show|print)_(?:usage|help))$/;

/** Of a script whose `case` or `getopts` gives up at an option that it does not name. */
export function optionsIn(nodes: readonly SyntaxNode[], text: string): Options | undefined {
  const commands = nodes.filter((node) => node.type === 'Command');
  const functions = new Set(nodes.flatMap((node) => (node.type === 'Function' ? node.name.text : [])));
  const handsOn = ({ name, args }: Command): boolean =>
    args.some((word) => ALL_ARGUMENTS.test(word.text)) &&
    !functions.has(name?.text ?? '') &&
    !/^(?:echo|printf)$/.test(name?.text ?? '');
  if (commands.some(handsOn)) return undefined;

  const names = new Set(Array.from(matchesOf(text, COMPARED), ([, name = '']) => name));
  const valued = new Set<string>();
  const cases = nodes.filter((node) => node.type === 'Case');
  for (const item of cases.flatMap(({ items }) => items))
    for (const { value } of item.pattern) {
      const name = OPTION.exec(value)?.[1];
      if (!name && /^-.*\w/.test(value)) return undefined;
      if (name) names.add(name);
      if (name === value && /\$\{?2|shift 2|shift\b[^]{0,80}\$\{?1/.test(text.slice(item.pos, item.end)))
        valued.add(name);
    }

  const getopts = commands.filter(({ name }) => name?.text === 'getopts');
  for (const { args } of getopts) {
    const letters = args[0]?.text.replace(/["']/g, '') ?? '';
    if (!/^[\w:?]+$/.test(letters)) return undefined;
    for (const [, letter, colon] of letters.matchAll(/(\w)(:?)/g)) {
      names.add(`-${letter}`);
      if (colon) valued.add(`-${letter}`);
    }
  }
  if (getopts.length > 0) return { names, valued, stopsAtOperand: true };

  const parsing = cases.filter(({ items }) =>
    items.some(({ pattern }) => pattern.some(({ value }) => OPTION.test(value))),
  );
  const loops = nodes.filter(({ type }) => type === 'While' || type === 'For');
  const looped = parsing.filter(({ pos, end }) => loops.some((loop) => loop.pos < pos && end <= loop.end));
  if (looped.length === 0 || !looped.every(refusesOthers)) return undefined;
  return { names, valued, stopsAtOperand: looped.some(({ items }) => items.some(leavesLoopAtOperand)) };
}

function refusesOthers({ items }: Case): boolean {
  const last = items.find(({ pattern }) => pattern.some(({ text }) => CATCHES_OPTIONS.test(text)));
  return commandsOf(last).some(({ name, args }) =>
    name?.text === 'return' ? /^[1-9]/.test(args[0]?.text ?? '') : GIVES_UP.test(name?.text ?? ''),
  );
}

function leavesLoopAtOperand(item: CaseItem): boolean {
  return (
    !item.pattern.some(({ value }) => value === '--') && commandsOf(item).some(({ name }) => name?.text === 'break')
  );
}

function commandsOf(item: CaseItem | undefined): Command[] {
  return item?.body.commands.flatMap(({ command }) => (command.type === 'Command' ? command : [])) ?? [];
}
