import type { HostId } from '../ids.js';
import type { MachineFacts } from '../measures/code/machine.js';
import type { SkillSource, Tree } from '../skill/source.js';
import type { Span } from '../text/span.js';

/**
 * A skill named `tide-tables`, of which only the part that matters is written out. The docs show it, and the tests
 * complete it with a sound name, description and body and run it.
 */
export interface Example {
  /** Frontmatter lines, without the fences. */
  readonly header?: string;
  readonly body?: string;
  /** The whole file, in place of `header` and `body`. */
  readonly text?: string;
  /** Bundled files by path. One that starts with `../` lies outside the skill. */
  readonly files?: Readonly<Record<string, string>>;
  /** Files that the last commit has and that are gone, by such paths. */
  readonly removed?: readonly string[];
  /** Bundled files that lack the run bit. */
  readonly notExecutable?: readonly string[];
  /** The frontmatter lines of other skills in the library, by folder. */
  readonly neighbours?: Readonly<Record<string, string>>;
  readonly hosts?: readonly HostId[];
  readonly source?: Omit<SkillSource, 'text'>;
  readonly machine?: MachineFacts;
  readonly remarks?: readonly { readonly at: Span; readonly message: string }[];
  /** Shown in place of an example that is too long to print or is not a matter of text. */
  readonly shown?: string;
}

/** For an example that spells out its own bundle. */
export function nothingAround(): Tree {
  const nothing = (): undefined => undefined;
  return { listFolder: nothing, readOutside: nothing, kindOf: nothing, linkTargetOf: nothing, memo: [] };
}

const labelled = (label: string, text: string): string => `${label}\n${text.trimEnd().replace(/^(?=.)/gm, '    ')}`;

/** The example as a reader should see it. */
export function exampleText({ shown, text, header, body, files = {}, removed = [], neighbours = {} }: Example): string {
  const parts = [
    text ?? header,
    body,
    ...Object.entries(files).map(([path, content]) => labelled(`File ${path}:`, content)),
    ...removed.map((path) => `The last commit has ${path}, which is gone.`),
    ...Object.entries(neighbours).map(([folder, lines]) => labelled(`Another skill, in ${folder}/:`, lines)),
  ];
  return shown ?? parts.flatMap((part) => part?.trimEnd() ?? []).join('\n\n');
}
