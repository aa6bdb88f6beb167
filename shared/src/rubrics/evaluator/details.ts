import type { AdviceKind } from '../../ids.js';

export interface EvaluatorDetails {
  readonly platform: Platform;
  readonly strengths: readonly string[];
  readonly issues: readonly Issue[];
  readonly descriptionLacks: readonly DescriptionPart[];
  readonly measurements: FrontmatterChecks &
    Inventory &
    DescriptionFacts & { readonly bodyWords: number; readonly fields: readonly string[] };
}

export interface Platform {
  /** The hosts by name. "Both" is Claude Code and Claude Desktop. */
  readonly name: string;
  /** The stricter rules of an upload apply. */
  readonly uploads: boolean;
  /** How it was decided. */
  readonly reason: string;
}

export interface Issue {
  readonly severity: 'Critical' | 'Major' | 'Minor';
  readonly dimension: string;
  readonly text: string;
  /** A path in the bundle; absent for SKILL.md. */
  readonly file?: string;
  readonly line?: number;
  readonly rule?: string;
  readonly criterion?: string;
  readonly kind?: AdviceKind | 'none';
  /** The lines that the rule's fix changes. */
  readonly rewrite?: { readonly before: string; readonly after: string };
}

export type DescriptionPart = 'what' | 'when' | 'trigger words' | 'boundary';

export interface FrontmatterChecks {
  readonly kebabCase: boolean;
  readonly reservedWord: boolean;
  readonly descriptionCharacters: number;
  readonly angleBrackets: boolean;
  /** The description holds quotation marks and is neither quoted nor a block. */
  readonly bareQuotes: boolean;
}

export interface DescriptionFacts {
  readonly triggerPhrases: number;
  /** These two are absent unless there is a description in English. */
  readonly saysWhat?: boolean;
  readonly saysWhen?: boolean;
}

export interface Inventory {
  /** How many files each supporting folder holds, for those that are present. */
  readonly folders: Readonly<Record<string, number>>;
  readonly otherFiles: number;
  readonly referenceWords: number;
}
