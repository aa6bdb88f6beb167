// What a bundled file is for, as far as its path says.
import { isMarkdown } from '../../skill/document.js';
import { anyOf } from '../../text/pattern.js';

const TEMPLATE = /(?:^|\/)(?:assets|boilerplate|scaffolds?)\/|template|example|sample|skeleton|starter/i;
const SCRIPT = /\.(?:(?:ba|z)?sh|py|[cm]?[jt]s|rb|pl|php|ps1)$/i;
const HIDDEN = /(?:^|\/)(?:\.|__pycache__\/|__init__\.py$)/;
const FOR_PEOPLE =
  /(?:^|\/)(?:readme|licen[cs]e|notice|copying|changelog|contributing|code_of_conduct|trademarks?|disclaimer|third[-_]party[-_]notices|release[-_]notes)(?:[._-][^/]*)?$|[-_]licen[cs]e\.\w+$|(?:^|\/)OFL\.txt$|-OFL\.txt$/i;
// In a folder, these are subjects like any other: `references/security.md`.
const FOR_PEOPLE_AT_TOP = /^(?:changes|history|authors|security|backlog|todo)(?:[._-][^/]*)?$/;
const FOR_TOOLS =
  /^agents\/[^/]+\.ya?ml$|^(?:_?meta(?:data)?|skill|plugin|manifest|marketplace|tile|skill[-_]report)\.(?:json|ya?ml|toml)$|^(?:AGENTS|CLAUDE|GEMINI|SPEC|SOURCES|EVAL)\.md$|^SKILL[._-][^/]+$/i;
const FOR_BUILDS =
  /(?:^|\/)(?:package(?:-lock)?\.json|[tj]sconfig[^/]*\.json|requirements[^/]*\.txt|pyproject\.toml|setup\.(?:py|cfg)|go\.(?:mod|sum)|Cargo\.toml|Makefile|Gemfile|[^/]+\.lockb?|pnpm-lock\.yaml|[^/]+\.config\.[cm]?[jt]s)$/;
const TESTS =
  /(?:^|\/)(?:tests?|__tests__|evals?|evaluations?|fixtures|test_[^/]+)(?:\/|\.\w+$)|[._](?:test|spec)\.\w+$/;
const NOT_FOR_AGENT = anyOf([HIDDEN, FOR_PEOPLE, FOR_PEOPLE_AT_TOP, FOR_TOOLS, FOR_BUILDS, TESTS], 'i');

/** Markdown that an agent reads and acts on. */
export function isInstructions(path: string): boolean {
  return isMarkdown(path) && !isTemplate(path) && !isHousekeeping(path);
}

export function isScript(path: string): boolean {
  return SCRIPT.test(path);
}

/** It is copied or imitated, so its blanks and links are meant for the place where it ends up. */
export function isTemplate(path: string): boolean {
  return TEMPLATE.test(path) || TESTS.test(path);
}

/** People, hosts, package managers and test runners find it by its name; no instruction needs to point to it. */
export function isHousekeeping(path: string): boolean {
  return NOT_FOR_AGENT.test(path);
}
