import type { Section } from '../../markdown/types.js';
import { phrase } from '../../prose/phrase.js';
import type { Document } from '../../skill/document.js';
import { metadataOf } from '../../skill/frontmatter.js';
import type { Skill } from '../../skill/skill.js';
import { memoize } from '../../text/memo.js';
import { anyOf } from '../../text/pattern.js';
import { slice } from '../../text/span.js';
import { sectionsNamed } from '../structure/named-sections.js';
import { examplePairsOf } from './depth.js';

/** Something that a skill of one domain has to contain. */
export interface Requirement {
  /** As the object of "add". */
  readonly what: string;
  readonly isMetBy: (document: Document) => boolean;
}

export interface Domain {
  readonly name: string;
  readonly requirements: readonly [Requirement, Requirement, Requirement];
  /** The one that also counts as a part of the skill's structure. */
  readonly structural?: Requirement;
}

const ARROW_OR_BRANCH = /[├└▼→↓]|-->/;
const BOXED_ARROW = /\|[^|\n]{0,200}\|[^|\n]{0,200}(?:[→▼]|->)[^|\n]{0,200}\|/;
const STANDARD = anyOf([
  /\b(?:OWASP|[Oo]wasp|SOLID|KISS|DRY(?![ -]RUN))\b/,
  /\b(?:[Ss]olid|[Dd]ry|[Kk]iss) [Pp]rinciple/,
]);
const TYPED_SIGNATURE = /\bdef \w{1,80}\([^():]{0,400}:[^]{1,600}?\)\s{0,4}->/;

const FLOW_DIAGRAM = inSomeSection(
  'an ASCII flow diagram',
  (section) => BOXED_ARROW.test(section.text) || hasCode(section, (_, code) => ARROW_OR_BRANCH.test(code)),
);
const MANIFEST = inSomeSection('a YAML manifest with a "kind"', (section) =>
  hasCode(section, (language, code) => /^ya?ml$/.test(language) && /^[ \t-]{0,40}kind:/m.test(code)),
);
const EXAMPLE_PAIR: Requirement = {
  what: 'a BAD and a GOOD example side by side',
  isMetBy: (document) => examplePairsOf(document) > 0,
};

const DOMAINS: readonly Domain[] = [
  {
    name: 'agent',
    structural: FLOW_DIAGRAM,
    requirements: [
      FLOW_DIAGRAM,
      inText('a fallback route', /fall ?back|\belse\b.{0,200}route/i),
      inText('a reference to code-philosophy', /code-philosophy|5 laws of elegant defense/i),
    ],
  },
  {
    name: 'cncf',
    structural: MANIFEST,
    requirements: [
      MANIFEST,
      asSection('a "Purpose" section', sectionsNamed(phrase`^ purpose`)),
      asSection('an "Architecture" or "Design" section', sectionsNamed(phrase`^ (architecture | design)`)),
    ],
  },
  {
    name: 'coding',
    structural: EXAMPLE_PAIR,
    requirements: [
      EXAMPLE_PAIR,
      inText('a reference to OWASP, SOLID, DRY or KISS', STANDARD),
      asSection('a "MUST DO" section', sectionsNamed(phrase`^ must do`)),
    ],
  },
  {
    name: 'go',
    requirements: [
      inText('error wrapping with %w', /%w/),
      inText("a word on a goroutine's lifecycle", /context.{0,200}cancel|waitgroup|goroutine/i),
      inText('an example that passes a context on', /NewRequestWithContext|\bctx ?\./),
    ],
  },
  {
    name: 'linux',
    requirements: [
      inText('"set -euo pipefail" in its scripts', /set -E?euo pipefail/),
      inText('a word on permissions or least privilege', /permission|chmod|least.privilege|SELinux/i),
      inText('a word on idempotence, backup or restore', /idempoten|back ?up.{0,200}before|restore/i),
    ],
  },
  {
    name: 'trading',
    structural: EXAMPLE_PAIR,
    requirements: [
      inText('a Python signature with parameter and return types', TYPED_SIGNATURE),
      inText('an emergency stop, a max loss or a risk limit', /emergency.stop|max.loss|risk.limit/i),
      inText('an APEX path (risk_engine/, execution/ or data_pipeline/)', /risk_engine\/|execution\/|data_pipeline\//),
    ],
  },
];

/** Nothing for a skill that declares no domain, or one without requirements. */
export function declaredDomainOf({ frontmatter }: Skill): Domain | undefined {
  const declared = metadataOf(frontmatter, 'domain');
  return typeof declared === 'string' ? DOMAINS.find(({ name }) => name === declared.trim().toLowerCase()) : undefined;
}

function inText(what: string, sign: RegExp): Requirement {
  return inSomeSection(what, ({ text }) => sign.test(text));
}

function hasCode({ text, blocks }: Section, holds: (language: string, code: string) => boolean): boolean {
  return blocks.some((block) => block.kind === 'code' && holds(block.language, slice(text, block.content)));
}

function inSomeSection(what: string, holds: (section: Section) => boolean): Requirement {
  const holdsIn = memoize(holds);
  return { what, isMetBy: ({ sections }) => sections.some(({ section }) => holdsIn(section)) };
}

function asSection(what: string, find: (document: Document) => readonly unknown[]): Requirement {
  return { what, isMetBy: (document) => find(document).length > 0 };
}
