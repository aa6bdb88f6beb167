import type { AnyNode, CallExpression, NewExpression } from 'acorn';
import { setOf } from '../../../text/sets.js';
import type { Options } from '../types.js';
import { nameOf, stringOf } from './nodes.js';

type Call = CallExpression | NewExpression;
type Constants = ReadonlyMap<string | undefined, AnyNode | null | undefined>;

const DEFINES_OPTION = setOf('option requiredOption Option createOption helpOption');
const OPENS_UP = setOf('allowUnknownOption passThroughOptions addCommand executableDir parseOptions');
const OPTION = /(?<![\w-])--?\w[\w.-]*/g;

/** Of a script that spells out all that it gives to Node's `parseArgs` or to commander. */
export function optionsIn(nodes: readonly AnyNode[]): Options | undefined {
  const strings = nodes.flatMap((node) => stringOf(node) ?? []);
  const calls = nodes.filter((node) => node.type === 'CallExpression' || node.type === 'NewExpression');
  // Any string counts, since a script may look at `process.argv` before its parser does.
  const names = new Set(strings.flatMap((text) => (text.startsWith('-') && text.match(OPTION)) || []));
  if (strings.includes('commander')) return commanderOptions(calls, names);
  if (!strings.includes('node:util') && !strings.includes('util')) return undefined;
  if (nodes.some((node) => node.type === 'FunctionDeclaration' && nameOf(node.id) === 'parseArgs')) return undefined;
  const constants = new Map<string | undefined, AnyNode | null | undefined>();
  const uses = new Map<string, number>();
  for (const node of nodes) if (node.type === 'Identifier') uses.set(node.name, (uses.get(node.name) ?? 0) + 1);
  // One that is used more often than to declare it and to pass it, as `{ options }`, may be added to.
  for (const node of nodes)
    if (node.type === 'VariableDeclarator' && node.id.type === 'Identifier' && (uses.get(node.id.name) ?? 0) <= 3)
      constants.set(node.id.name, node.init);
  const [call, ...others] = calls.filter(({ callee }) => nameOf(callee) === 'parseArgs');
  return call && others.length === 0 ? parseArgsOptions(call, constants, names) : undefined;
}

function parseArgsOptions(call: Call, constants: Constants, names: Set<string>): Options | undefined {
  const config = entriesOf(call.arguments[0], constants);
  const options = entriesOf(config?.get('options'), constants);
  const strict = config?.get('strict');
  if (!options || (strict && !(strict.type === 'Literal' && strict.value === true))) return undefined;
  for (const [name, value] of options) {
    const option = entriesOf(value, constants);
    if (!option) return undefined;
    names.add(`--${name}`);
    if (config?.has('allowNegative')) names.add(`--no-${name}`);
    if (option.has('short')) names.add(`-${stringOf(option.get('short'))}`);
  }
  return { names, valued: new Set() };
}

/** Of an object whose keys are all written out. */
function entriesOf(node: AnyNode | undefined, constants: Constants): Map<string, AnyNode> | undefined {
  const object = node?.type === 'Identifier' ? constants.get(node.name) : node;
  if (object?.type !== 'ObjectExpression') return undefined;
  const entries = new Map<string, AnyNode>();
  for (const property of object.properties) {
    if (property.type !== 'Property' || property.computed) return undefined;
    entries.set(nameOf(property.key) ?? '', property.value);
  }
  return entries;
}

function commanderOptions(calls: readonly Call[], names: Set<string>): Options | undefined {
  const valued = new Set<string>();
  const receivers = new Set<string | undefined>();
  for (const { callee, arguments: list } of calls) {
    const [method = '', flags] = [nameOf(callee), stringOf(list[0])];
    // A command with a description here is another program.
    if (OPENS_UP.has(method) || (method === 'command' && list.length > 1)) return undefined;
    if (method === 'addOption' && list[0]?.type === 'Identifier') return undefined;
    if (method === 'version') names.add('-V').add('--version');
    if (/^parse(?:Async)?$/.test(method) && callee.type === 'MemberExpression') receivers.add(nameOf(callee.object));
    if (!DEFINES_OPTION.has(method)) continue;
    if (flags === undefined) return undefined;
    if (flags.includes('<')) for (const name of flags.match(OPTION) ?? []) valued.add(name);
  }
  const isHandedOn = calls.some((call) =>
    call.arguments.some((node) => node.type === 'Identifier' && receivers.has(node.name)),
  );
  return receivers.size === 0 || isHandedOn ? undefined : { names: names.add('-h').add('--help'), valued };
}
