import type { CodeBlock, Section } from '../../markdown/types.js';
import { memoize } from '../../text/memo.js';
import { anyOf, pattern } from '../../text/pattern.js';
import { slice, type Span } from '../../text/span.js';

export type CodeFault = 'types' | 'comments' | 'guards' | 'placeholder';

/** How a fenced block does on those of the four tests that make sense in its language. */
export interface BlockQuality {
  /** The opening fence, relative to the section. */
  readonly at: Span;
  /** From 0 to 1. */
  readonly share: number;
  readonly faults: readonly CodeFault[];
  /** It is empty, or its only statement is `pass`. */
  readonly hollow: boolean;
}

/** A test that is left out does not apply. */
type Tests = Partial<Record<Exclude<CodeFault, 'placeholder'>, RegExp>>;

const ALWAYS = /^/;
const PYTHON_TYPE = /(?:int|float|str|bool|bytes|list|dict|tuple|set|(?:\w{1,20}\.)?[A-Z]\w{0,60})\b/;
const PYTHON_NAME = /(?:^[ \t]{0,40}|[(,] ?)\*{0,2}(?!else|try|finally)[a-z_][\w.]{0,60}/;
const PYTHON_ANNOTATION = pattern('m')`\) ?-> ?\S|${PYTHON_NAME}: ?${PYTHON_TYPE}(?:[[,)]| [=|]| {0,40}(?:#|$))`;
const TYPESCRIPT_ANNOTATION =
  /[\w)?]: (?:string|number|boolean|void|unknown|any|never|[A-Z]\w{0,60})\b(?![.(])|\b(?:interface|type) [A-Z]|\w<[A-Z]/;
const HASH_COMMENT = /(?:^|[ \t])#(?!!)/m;
const SLASH_COMMENT = /(?:^|[\s;{])\/[/*]/;
const DASH_COMMENT = /(?:^|\s)-- |\/\*/;
const DOCSTRING = /"""|'''/;
const EARLY_EXIT = /\b(?:if|unless)\b.{0,200}(?:\n.{0,120}){0,2}?\b(?:return|raise|throw|continue|exit|panic|revert)\b/;
const VALIDATION = /\bassert|\bguard |\brequire(?:NonNull)?\((?!['"])|ThrowIf|\bif .{1,200} is (?:not )?\w{1,40} ?:/;
const GUARD = anyOf([EARLY_EXIT, VALIDATION]);
const SHELL_GUARD = /\bset -\w{0,4}[eu]|\|\||\bif |\[\[? |\btest -|:\?/;
const SHELL_LOGIC = /^#!|^[ \t]{0,40}(?:for |while |function |\w{1,60} ?\(\) ?\{)/m;

const PYTHON: Tests = { types: PYTHON_ANNOTATION, comments: anyOf([HASH_COMMENT, DOCSTRING], 'm'), guards: GUARD };
const SHELL: Tests = { comments: HASH_COMMENT };
const FAMILIES: readonly (readonly [languages: string, tests: Tests])[] = [
  ['python python3 py', PYTHON],
  ['typescript ts tsx mts', { types: TYPESCRIPT_ANNOTATION, comments: SLASH_COMMENT, guards: GUARD }],
  [
    'go golang rust rs java kotlin kt scala swift c cpp c++ cuda csharp cs c# dart solidity apex zig',
    { types: ALWAYS, comments: SLASH_COMMENT, guards: GUARD },
  ],
  ['javascript js jsx mjs cjs php groovy', { comments: SLASH_COMMENT, guards: GUARD }],
  ['ruby rb perl r elixir julia', { comments: HASH_COMMENT, guards: GUARD }],
  ['lua', { comments: DASH_COMMENT, guards: GUARD }],
  ['bash sh shell zsh', SHELL],
  ['powershell ps1 yaml yml toml dockerfile makefile hcl terraform graphql', { comments: HASH_COMMENT }],
  ['css scss jsonc proto prisma', { comments: SLASH_COMMENT }],
  ['sql', { comments: DASH_COMMENT }],
];
const TESTS = new Map(FAMILIES.flatMap(([languages, tests]) => languages.split(' ').map((name) => [name, tests])));

const EVIDENT_PYTHON = /^[ \t]{0,40}(?:(?:async )?def \w{1,80}\(|class \w.{0,80}:$|from [\w.]{1,80} import |pass$)/m;
const PASS_STATEMENT = /(?:^[ \t]{0,80}|: )pass[ \t]{0,40}(?:#|$)/m;
const TODO_COMMENT = /(?:#|\/\/|\/\*|--) ?todo\b/i;
const EMPTY_RETURN = /\breturn \{\}/;
// Not a spread, a Go path, the end of a message or a part of a type.
const ELLIPSIS = /(?<=^|[\s({[])(?<!(?:[Tt]uple|Callable)\[[\w, ]{0,40})\.\.\.(?=$|[\s)}\],;])/m;
const PLACEHOLDER = anyOf([TODO_COMMENT, EMPTY_RETURN, ELLIPSIS], 'im');
const DECLARATION_OR_COMMENT = /^(?:$|#|@|import |from |(?:async def|def|class) .{0,400}:$)/;

export const blockQualitiesOf = memoize(({ text, blocks }: Section): readonly BlockQuality[] =>
  blocks.flatMap((block) => (block.kind === 'code' && block.fence ? qualityOf(block, slice(text, block.content)) : [])),
);

function qualityOf({ start, fence, language }: CodeBlock, code: string): BlockQuality {
  const tests = testsFor(language, code);
  const hasPass = tests === PYTHON && PASS_STATEMENT.test(code);
  const hollow = ['', 'pass'].includes(code.trim()) || (hasPass && onlyPasses(code));
  const faults = Object.entries(tests).flatMap(([fault, test]) => (test.test(code) ? [] : (fault as CodeFault)));
  if (hollow || hasPass || PLACEHOLDER.test(code)) faults.push('placeholder');
  return {
    at: { start, end: start + fence.length + language.length },
    share: hollow ? 0 : 1 - faults.length / (Object.keys(tests).length + 1),
    faults,
    hollow,
  };
}

function testsFor(language: string, code: string): Tests {
  const tests = language ? TESTS.get(language) : EVIDENT_PYTHON.test(code) ? PYTHON : undefined;
  // A plain list of commands has no input to guard.
  return tests === SHELL && SHELL_LOGIC.test(code) ? { ...SHELL, guards: SHELL_GUARD } : (tests ?? {});
}

function onlyPasses(python: string): boolean {
  const outsideDocstrings = python.split(DOCSTRING).filter((_, i) => i % 2 === 0);
  const lines = outsideDocstrings.join('').split('\n');
  return lines.every((line) => PASS_STATEMENT.test(line) || DECLARATION_OR_COMMENT.test(line.trim()));
}
