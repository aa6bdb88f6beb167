// What a skill's scripts do together, and none of them tells alone.
import { posix } from 'node:path';
import { documentOf } from '../../skill/document.js';
import type { BundleFile } from '../../skill/source.js';
import { memoize, remembered } from '../../text/memo.js';
import { scriptLanguageOf } from '../code/script-files.js';
import { codeOf, type Code } from './code-text.js';
import { evaluatorFor, type Evaluator } from './code-values.js';
import type { Ground } from './reach.js';
import { capabilitiesAt, readScript, scriptCapabilitiesOf, startOf } from './scripts.js';
import { endpointsIn } from './services.js';
import { UNDECIDED_HOST } from './subjects.js';
import { merged, NO_CAPABILITIES, NOTHING_READ, type Capabilities } from './types.js';

const MOST_MODULES = 200;
const MOST_GROUPS = 100;

export function capabilitiesOfScripts(scripts: readonly BundleFile[]): Capabilities {
  const own = merged(scripts.map((script) => withImports(script, scripts.slice(0, MOST_MODULES))));
  const hasOpenRequest = own.capabilities.some(({ what }) => what === UNDECIDED_HOST);
  return hasOpenRequest ? merged([own, ...scripts.map(endpointsOf)]) : own;
}

/** Of the scripts that one command leads to. Past a number of such groups, each script is read alone. */
export function capabilitiesOfReached(ground: Ground, reached: ReadonlySet<BundleFile>): Capabilities {
  const [scripts, groups] = [[...reached], groupsIn(ground)];
  if (scripts.length < 2 || groups.size >= MOST_GROUPS) return merged(scripts.map(scriptCapabilitiesOf));
  return remembered(groups, scripts.map(({ path }) => path).join('\0'), () => capabilitiesOfScripts(scripts));
}

const groupsIn = memoize<Ground, Map<string, Capabilities>>(() => new Map());

/** Of some scripts, and of those that may take a value from them. */
export function capabilitiesAround(some: readonly BundleFile[], scripts: readonly BundleFile[]): Capabilities {
  const near = scripts.filter((script) => some.some((one) => one === script || imports(script, one)));
  return merged(near.map((script) => withImports(script, scripts.slice(0, MOST_MODULES))));
}

/** A name that the script does not define is looked for in the modules that it mentions, and a parameter in its callers. */
function withImports(script: BundleFile, scripts: readonly BundleFile[]): Capabilities {
  const alone = scriptCapabilitiesOf(script);

  const others = scripts.filter((other) => other !== script);
  const [modules, callers] = [
    others.filter((other) => imports(script, other)),
    others.filter((other) => imports(other, script)),
  ];
  const reading = modules.length + callers.length > 0 ? readScript(script) : NOTHING_READ;
  if (!reading.given) return alone;
  const known = new Map<string, string[] | undefined>();
  const valuesOf = (asked: string): string[] | undefined => {
    const [name = '', parameter] = asked.split(' ');
    const answers = (parameter ? callers : modules)
      .filter(({ text }) => text?.includes(name))
      .map((other) => evaluatorOf(other)?.exported(asked));
    return parameter ? answers.flatMap((values) => values ?? []) : answers.find(Boolean);
  };
  return capabilitiesAt(startOf(script), {
    ...reading,
    acts: reading.given((name) => remembered(known, name, valuesOf)),
  });
}

function imports(script: BundleFile, module: BundleFile): boolean {
  return (
    scriptLanguageOf(script) !== 'shell' &&
    scriptLanguageOf(script) === scriptLanguageOf(module) &&
    mentions(script, module)
  );
}

function mentions({ text = '' }: BundleFile, { path }: BundleFile): boolean {
  return text.includes(posix.parse(path).name);
}

const codeIn = memoize((file: BundleFile): Code | undefined => {
  const language = readScript(file) === NOTHING_READ ? undefined : scriptLanguageOf(file);
  return language && language !== 'shell' ? codeOf(documentOf(file).text, language) : undefined;
});

const evaluatorOf = memoize((file: BundleFile): Evaluator | undefined => {
  const code = codeIn(file);
  return code && evaluatorFor(code);
});

const endpointsOf = memoize((file: BundleFile): Capabilities => {
  if (!file.text?.includes('://') || readScript(file) === NOTHING_READ) return NO_CAPABILITIES;
  // The mark of a string stands on its prefix, if it has one.
  const isString = (quote: number): boolean =>
    codeIn(file)
      ?.bare.slice(quote - 1, quote + 1)
      .includes('"') ?? true;
  return capabilitiesAt(startOf(file), { ...NOTHING_READ, acts: endpointsIn(documentOf(file).text, isString) });
});
