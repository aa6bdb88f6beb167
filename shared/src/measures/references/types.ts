import type { Span } from '../../text/span.js';

/** `label`: the text of a link. `fence`: any code block. `source`: the frontmatter, or a file that is not Markdown. */
export type Form = 'link' | 'label' | 'code' | 'prose' | 'fence' | 'source';

/** Something in a text that may be a path. */
export interface Mention {
  readonly form: Form;
  /** The path as written, without its anchor. Empty for a link within the same file. */
  readonly at: Span;
  /** With forward slashes, and with escapes resolved. */
  readonly path: string;
  /** The span leaves out the `#`. */
  readonly anchor?: { readonly name: string; readonly at: Span } | undefined;
}

/** A mention and what it leads to. `at` and `path` leave out a prefix that stands for the skill's own folder. */
export interface Reference extends Mention {
  readonly target: Target;
  /** It had such a prefix: `${CLAUDE_SKILL_DIR}/`, `{baseDir}/`, `.claude/skills/NAME/`. */
  readonly rooted: boolean;
}

/** Paths are relative to the skill's folder and spelt as on disk; the skill's own file is `SKILL_FILE`. */
export type Target = Found | Several | Missing;

export interface Found {
  /**
   * `wrong-case`: it exists only in another letter case. `outside`: it exists, above the skill's folder.
   * `unlisted`: it exists in the folder but not in the bundle, as when git ignores it.
   */
  readonly kind: 'file' | 'folder' | 'wrong-case' | 'outside' | 'unlisted';
  readonly path: string;
  /** The folder that the written path starts from: `references` for a bare `tides.md` that lies there. */
  readonly from: string;
}

/** A glob, a path with a placeholder, or a name that several files have. */
export interface Several {
  readonly kind: 'several';
  readonly paths: readonly string[];
  /** Only its capitals mark the placeholder, so no route rests on it. */
  readonly guessed?: true;
}

/** Written as a file of the skill, and not there. */
export interface Missing {
  readonly kind: 'missing';
  /** The words before it tell the agent to read or run it. */
  readonly ordered?: boolean;
  /** The words around it say that it comes with the skill. */
  readonly calledBundled?: boolean;
  readonly path: string;
  readonly from: string;
}

export const SKILL_FILE = 'SKILL.md';
