// What a bundled file is for.
import { isMarkdown } from '../../skill/document.js';
import { anyOf, pattern } from '../../text/pattern.js';

const TEMPLATE = /(?:^|\/)(?:assets|boilerplate|scaffolds?)\/|template|example|sample|skeleton|starter/i;
const SCRIPT = /\.(?:(?:ba|z)?sh|py|[cm]?[jt]s|rb|pl|php|ps1)$/i;
const HIDDEN = /(?:^|\/)(?:\.|__pycache__\/|__init__\.py$)/;
const PAPERWORK = /readme|licen[cs]e|notice|copying|changelog|contributing|code_of_conduct|trademarks?|disclaimer/;
const FOR_PEOPLE = anyOf([
  pattern()`(?:^|/)(?:${PAPERWORK}|third[-_]party[-_]notices|release[-_]notes)(?:[._-][^/]*)?$`,
  /[-_]licen[cs]e\.\w+$|(?:^|[/-])OFL\.txt$/,
]);
// In a folder, these are subjects like any other: `references/security.md`.
const FOR_PEOPLE_AT_TOP = /^(?:changes|history|authors|security|backlog|todo)(?:[._-][^/]*)?$/;
const FOR_TOOLS = anyOf([
  /^(?:_?meta(?:data)?|skill|plugin|manifest|marketplace|tile|skill[-_]report)\.(?:json|ya?ml|toml)$/,
  /^agents\/[^/]+\.ya?ml$|^(?:AGENTS|CLAUDE|GEMINI|SPEC|SOURCES|EVAL)\.md$|^SKILL[._-][^/]+$/,
]);
const FOR_BUILDS = anyOf([
  /(?:^|\/)(?:package(?:-lock)?\.json|[tj]sconfig[^/]*\.json|pnpm-lock\.yaml|[^/]+\.(?:config\.[cm]?[jt]s|lockb?))$/,
  /(?:^|\/)(?:requirements[^/]*\.txt|(?:pyproject|Cargo)\.toml|setup\.(?:py|cfg)|go\.(?:mod|sum)|Makefile|Gemfile)$/,
]);
const TESTS =
  /(?:^|\/)(?:tests?|__tests__|evals?|evaluations?|fixtures|test_[^/]+)(?:\/|\.\w+$)|[._](?:test|spec)\.\w+$/;
const HOUSEKEEPING = anyOf([HIDDEN, FOR_PEOPLE, FOR_PEOPLE_AT_TOP, FOR_TOOLS, FOR_BUILDS, TESTS], 'i');

/**
 * An asset is copied or imitated, so its blanks and links are meant for the place where it ends up. People, hosts and
 * tools find tests and housekeeping by their names, so no instruction needs to point to them.
 */
export type FileKind = 'reference' | 'script' | 'asset' | 'test' | 'housekeeping';

/** A file that the agent is sent to is for the agent, whatever it is called. Without `referred` the name decides. */
export function fileKind(path: string, referred?: ReadonlySet<string>): FileKind {
  if (!referred?.has(path) && HOUSEKEEPING.test(path)) return TESTS.test(path) ? 'test' : 'housekeeping';
  if (TEMPLATE.test(path)) return 'asset';
  return isScript(path) ? 'script' : 'reference';
}

/** Markdown that an agent reads and acts on. */
export function isInstructions(path: string, referred?: ReadonlySet<string>): boolean {
  return isMarkdown(path) && fileKind(path, referred) === 'reference';
}

/** Tests included. */
export function isHousekeeping(path: string, referred?: ReadonlySet<string>): boolean {
  return ['test', 'housekeeping'].includes(fileKind(path, referred));
}

/** An asset or a test, or the housekeeping that comes with an asset. */
export function isTemplate(path: string, referred?: ReadonlySet<string>): boolean {
  return TEMPLATE.test(path) || fileKind(path, referred) === 'test';
}

/** It lies in a folder of things to copy, whatever its own name. */
export function isAmongTemplates(path: string): boolean {
  return /^(?:templates?|examples?|samples?)\//.test(path);
}

/** Claude Code's manual gives these names to the pages that lie beside SKILL.md. */
export function isPageBeside(path: string): boolean {
  return /^(?:reference|examples)\.md$/i.test(path);
}

/** By its extension, whatever its kind. */
export function isScript(path: string): boolean {
  return SCRIPT.test(path);
}
